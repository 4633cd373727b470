damage: 12
speed: 19
radius: 0.16
lifetime: 1.1
knockback: 4
linger: 5
