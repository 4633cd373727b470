# A fan of needles: it can hardly miss a flyer, and at arm's length all five hit.
script: throw
projectile: needle
count: 5
spacing: 0 # tiles
fan: 11
group: thrown
cooldown: 0.85 # s
range: 6 # tiles
windup: 0.08 # s
recovery: 0.2 # s
pose: aim
