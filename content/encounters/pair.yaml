script: waves
title: Two at once
waves: [{enemies: [ninja, ninja]}]
