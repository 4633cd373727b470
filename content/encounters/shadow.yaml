script: waves
title: Your shadow
waves: [{enemies: [shadow]}]
