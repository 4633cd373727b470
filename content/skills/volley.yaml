extends: loose
count: 3
spacing: 0 # tiles
fan: 16
cooldown: 5 # s
min_range: 5 # tiles
windup: 0.9 # s
