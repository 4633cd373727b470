look: {figure: knife, glow: owner}
damage: 5
speed: 30
radius: 0.2
lifetime: 0.6
knockback: 3
mass: 0.15
linger: 5
noise: 7
