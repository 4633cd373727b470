extends: shuriken
damage: 6 # health
lifetime: 0.7 # s
