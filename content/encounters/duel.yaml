script: waves
title: The duel
waves: [{enemies: [ninja]}]
