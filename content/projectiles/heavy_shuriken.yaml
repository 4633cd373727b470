extends: shuriken
damage: 14 # health
speed: 26 # tiles/s
radius: 0.24 # tiles
knockback: 5 # tiles/s
mass: 0.3
