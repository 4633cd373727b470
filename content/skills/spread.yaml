# A fan of needles: it can hardly miss a flyer, and at arm's length all five hit.
script: throw
projectile: needle
count: 5
spacing: 0
fan: 11
group: thrown
cooldown: 0.85
range: 6
windup: 0.08
recovery: 0.2
pose: aim
