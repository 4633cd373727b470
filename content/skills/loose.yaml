script: throw
projectile: arrow
cooldown: 2.2 # s
first_cooldown: 0.5 # s
range: 13 # tiles
windup: 0.75 # s
recovery: 0.3 # s
pose: aim
needs_ground: true
stands: true
interruptible: true
