extends: fire_bomb
speed: 15
gravity: 20
lifetime: 1.4
