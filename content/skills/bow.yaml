# Slow to draw, and the archer stands still; the arrow goes through a whole rank.
script: throw
projectile: long_arrow
group: thrown
cooldown: 1.2
range: 24
min_range: 4
windup: 0.42
recovery: 0.15
pose: aim
stands: true
