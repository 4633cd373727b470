# It arcs, bounces, and bursts on a foe or when its fuse ends. It throws props about, and clears rubble.
script: explosive
projectile: fire_bomb
damage: 16 # health
radius: 3 # tiles
knockback: 24 # tiles/s
carry: 6.5 # tiles; a longer throw would pass over their heads
breaks_blocks: true
group: thrown
cooldown: 1.7 # s
range: 9 # tiles
min_range: 3 # tiles
windup: 0.15 # s
recovery: 0.2 # s
pose: aim
