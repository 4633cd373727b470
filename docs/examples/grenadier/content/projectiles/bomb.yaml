speed: 22
gravity: 35
damage: 0
lifetime: 4
