extends: thrust
damage: 12 # health
reach: 2.3 # tiles
height: 1.6 # tiles
range: 2.3 # tiles
recovery: 0.9 # s
