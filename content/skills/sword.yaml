script: melee
damage: 10 # health
reach: 2.1 # tiles
knockback: 11 # tiles/s
breaks_blocks: true
deflects: true
cooldown: 0.34 # s
range: 2.2 # tiles
windup: 0.05 # s
recovery: 0.1 # s
pose: windup
