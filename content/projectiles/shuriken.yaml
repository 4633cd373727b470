look: {figure: star, glow: owner}
damage: 8
speed: 20
radius: 0.18
lifetime: 1.2
mass: 0.2
linger: 5
