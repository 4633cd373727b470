script: melee
damage: 18 # health
reach: 2.1 # tiles
knockback: 12 # tiles/s
cooldown: 1.8 # s
range: 2 # tiles
windup: 0.4 # s
recovery: 0.35 # s
pose: windup
needs_ground: true
stands: true
interruptible: true
