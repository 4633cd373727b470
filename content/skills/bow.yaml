# Slow to draw, and the archer stands still; the arrow goes through a whole rank.
script: throw
projectile: long_arrow
group: thrown
cooldown: 1.1 # s
range: 24 # tiles
min_range: 4 # tiles
windup: 0.42 # s
recovery: 0.15 # s
pose: aim
stands: true
