projectile: tremor
cooldown: 5 # s
first_cooldown: 1 # s
range: 11 # tiles
min_range: 4 # tiles
windup: 0.8 # s
recovery: 0.8 # s
pose: windup
needs_ground: true
stands: true
