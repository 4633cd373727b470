# A ninja who has lived long enough to know when to break away.
extends: ninja
behavior: skirmisher
health: 70
chase: {sight: 30} # tiles
attacks: 3
flinch: 20 # health
rest: 1.5 # s
leap_back: 12 # tiles/s
leap_up: 14 # tiles/s
leap_time: 0.5 # s
retreat_time: 4 # s
