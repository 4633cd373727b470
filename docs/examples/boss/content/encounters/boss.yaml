script: waves
title: The oni
waves: [{enemies: [oni]}]
