script: melee
damage: 16 # health
reach: 3 # tiles
height: 2.6 # tiles
knockback: 16 # tiles/s
cooldown: 2 # s
first_cooldown: 1.5 # s
range: 3 # tiles
windup: 0.5 # s
recovery: 0.6 # s
pose: windup
needs_ground: true
stands: true
