# The kunai: quick and straight.
projectile: knife
group: thrown
cooldown: 0.6
range: 14
windup: 0.07
recovery: 0.15
pose: aim
