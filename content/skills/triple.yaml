script: throw
projectile: light_shuriken
count: 3
spacing: 0.45 # tiles
cooldown: 2.8 # s
first_cooldown: 1 # s
range: 8 # tiles
windup: 0.35 # s
recovery: 0.3 # s
pose: aim
