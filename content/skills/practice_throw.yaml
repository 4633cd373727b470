extends: throw
script: throw
projectile: practice_knife
cooldown: 2.5
windup: 0.3
