script: waves
title: The night hunt
waves:
  - {title: The duel, enemies: [ninja]}
  - {title: Wings in the dark, enemies: [ninja, crow, crow]}
  - {title: Three at once, enemies: [ninja, ninja, ninja]}
attackers: 2
heal: 50 # health
