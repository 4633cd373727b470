extends: knife
damage: 5 # health
speed: 26 # tiles/s
radius: 0.14 # tiles
lifetime: 0.27 # s
knockback: 6 # tiles/s
linger: 1 # s
