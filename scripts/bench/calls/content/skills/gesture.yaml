cooldown: 0
