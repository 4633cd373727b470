# Knows every wind-up, and is about as quick as people get.
script: human
reaction: 0.2 # s
dodge: 0.9 # share of attacks
anticipation: 0.8 # share of the reaction time
misjudge: 0.2 # tiles
attack_gap: 0.3 # s
glance: 0.1 # s between looks at the enemy
patience: 5 # s without a blow, until it finds a route
dodge_time: 0.3 # s
weapon_time: 1 # s between choices of a weapon
keep_off: 7 # tiles from a hunter whose touch kills
