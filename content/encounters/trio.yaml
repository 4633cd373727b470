script: waves
title: Three at once
waves: [{enemies: [ninja, ninja, ninja]}]
attackers: 2
