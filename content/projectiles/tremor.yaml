look: {figure: flame, glow: owner}
damage: 10 # health
speed: 11 # tiles/s
radius: 0.35 # tiles
lifetime: 1.2 # s
knockback: 9 # tiles/s
