damage: 18 # health
speed: 48 # tiles/s
radius: 0.22 # tiles
lifetime: 0.55 # s
pierce: 8
knockback: 9 # tiles/s
mass: 0.3
linger: 5 # s
