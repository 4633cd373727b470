script: throw
projectile: shuriken
count: 12
spacing: 0 # tiles
fan: 30
cooldown: 7 # s
range: 14 # tiles
windup: 0.9 # s
recovery: 0.8 # s
pose: charge
needs_ground: true
stands: true
