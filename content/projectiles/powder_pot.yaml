extends: fire_bomb
speed: 15 # tiles/s
gravity: 20 # tiles/s²
lifetime: 1.4 # s
