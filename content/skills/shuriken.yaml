script: throw
projectile: shuriken
cooldown: 1.1
first_cooldown: 0.5
range: 12
windup: 0.25
recovery: 0.2
pose: aim
