damage: 8 # health
knockback: 8 # tiles/s
speed: 17 # tiles/s
duration: 0.45 # s
cooldown: 2.5 # s
first_cooldown: 1 # s
range: 6 # tiles
windup: 0.5 # s
recovery: 0.3 # s
pose: windup
stands: true
interruptible: true
