script: explosive
projectile: powder_pot
damage: 12 # health
radius: 2.2 # tiles
knockback: 15 # tiles/s
cooldown: 3 # s
first_cooldown: 1 # s
range: 11 # tiles
windup: 0.65 # s
recovery: 0.5 # s
pose: aim
needs_sight: false
needs_ground: true
stands: true
interruptible: true
