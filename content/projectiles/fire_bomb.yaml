damage: 0 # health
speed: 20 # tiles/s
radius: 0.3 # tiles
gravity: 36 # tiles/s²
bounces: 8
lifetime: 0.9 # its fuse
mass: 0.4
