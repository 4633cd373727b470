damage: 0
speed: 20
radius: 0.3
gravity: 36
bounces: 8
lifetime: 0.9 # its fuse
mass: 0.4
