extends: cleave
damage: 18 # health
cooldown: 4 # s
first_cooldown: 0.8 # s
windup: 0.8 # s
recovery: 1 # s
