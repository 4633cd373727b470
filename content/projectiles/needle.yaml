extends: knife
damage: 4
speed: 26
radius: 0.14
lifetime: 0.27
knockback: 6
linger: 1
