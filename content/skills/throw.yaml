# The kunai: quick and straight.
projectile: knife
group: thrown
cooldown: 0.45 # s
range: 14 # tiles
windup: 0.07 # s
recovery: 0.15 # s
pose: aim
