look: {figure: flame, glow: owner}
damage: 12 # health
speed: 7 # tiles/s
radius: 0.28 # tiles
homing: 9 # tiles/s²
lifetime: 2.6 # s
knockback: 5 # tiles/s
