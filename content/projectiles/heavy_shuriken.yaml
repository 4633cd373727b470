extends: shuriken
damage: 14
speed: 26
radius: 0.24
knockback: 5
mass: 0.3
