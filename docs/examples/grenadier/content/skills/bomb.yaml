projectile: bomb
cooldown: 2
range: 12
windup: 0.4
pose: aim
needs_sight: false
radius: 2.5
