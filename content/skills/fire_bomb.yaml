# It arcs, bounces, and bursts on a foe or when its fuse ends. It throws props about, and clears rubble.
script: explosive
projectile: fire_bomb
damage: 20
radius: 3
knockback: 24
breaks_blocks: true
group: thrown
cooldown: 1.7
range: 9
min_range: 3
windup: 0.15
recovery: 0.2
pose: aim
