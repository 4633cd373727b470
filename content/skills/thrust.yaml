script: melee
damage: 16 # health
reach: 3.2 # tiles
height: 1 # tiles
knockback: 13 # tiles/s
cooldown: 1.9 # s
first_cooldown: 0.5 # s
range: 3.2 # tiles
windup: 0.55 # s
recovery: 0.6 # s
pose: windup
needs_ground: true
stands: true
