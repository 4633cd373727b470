extends: shuriken
damage: 6
lifetime: 0.7
