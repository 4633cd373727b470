damage: 20
speed: 48
radius: 0.22
lifetime: 0.55
pierce: 8
knockback: 9
mass: 0.3
linger: 5
