damage: 12 # health
speed: 19 # tiles/s
radius: 0.16 # tiles
lifetime: 1.1 # s
knockback: 4 # tiles/s
linger: 5 # s
