extends: throw
script: throw
projectile: practice_knife
cooldown: 2.5 # s
windup: 0.3 # s
