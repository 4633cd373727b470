script: throw
projectile: shuriken
cooldown: 1.1 # s
first_cooldown: 0.5 # s
range: 12 # tiles
windup: 0.25 # s
recovery: 0.2 # s
pose: aim
