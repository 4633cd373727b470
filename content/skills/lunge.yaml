script: swoop
damage: 16 # health
knockback: 14 # tiles/s
speed: 26 # tiles/s
duration: 0.36 # s
cooldown: 4 # s
first_cooldown: 1.5 # s
range: 10 # tiles
min_range: 3.5 # tiles
windup: 0.6 # s
recovery: 0.7 # s
pose: windup
needs_ground: true
stands: true
