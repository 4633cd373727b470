projectile: heavy_shuriken
offsets: [[0.9, -0.9], [1.0, -0.3], [0.9, 0.3], [1.6, -0.6], [1.6, 0]]
spawn_interval: 0.25
throw_interval: 0.16
cooldown: 9
first_cooldown: 3
range: 18
windup: 0.15
recovery: 0.4
pose: charge
needs_ground: true
stands: true
interruptible: true
