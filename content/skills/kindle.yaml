script: throw
projectile: ghost_flame
cooldown: 3.2 # s
first_cooldown: 1 # s
range: 10 # tiles
windup: 0.8 # s
recovery: 0.4 # s
pose: charge
stands: true
interruptible: true
