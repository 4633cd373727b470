projectile: heavy_shuriken
offsets: [[0.9, -0.9], [1.0, -0.3], [0.9, 0.3], [1.6, -0.6], [1.6, 0]] # tiles
spawn_interval: 0.25 # s
throw_interval: 0.16 # s
cooldown: 9 # s
first_cooldown: 3 # s
range: 18 # tiles
windup: 0.15 # s
recovery: 0.4 # s
pose: charge
needs_ground: true
stands: true
interruptible: true
