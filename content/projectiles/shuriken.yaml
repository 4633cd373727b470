look: {figure: star, glow: owner}
damage: 8 # health
speed: 20 # tiles/s
radius: 0.18 # tiles
lifetime: 1.2 # s
mass: 0.2
linger: 5 # s
