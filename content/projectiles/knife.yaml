look: {figure: knife, glow: owner}
damage: 8 # health
speed: 30 # tiles/s
radius: 0.2 # tiles
lifetime: 0.6 # s
knockback: 3 # tiles/s
mass: 0.15
linger: 5 # s
noise: 7 # tiles
