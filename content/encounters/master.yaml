script: waves
title: The master
waves: [{enemies: [master]}]
