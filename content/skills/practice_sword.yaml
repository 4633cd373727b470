extends: sword
damage: 2
knockback: 6
cooldown: 1.5
windup: 0.35
