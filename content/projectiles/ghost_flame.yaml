look: {figure: flame, glow: owner}
damage: 12
speed: 7
radius: 0.28
homing: 9
lifetime: 2.6
knockback: 5
