extends: sword
damage: 2 # health
knockback: 6 # tiles/s
cooldown: 1.5 # s
windup: 0.35 # s
