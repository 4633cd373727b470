# New to the game: slow, often misses a wind-up, and swings from too far.
script: human
reaction: 0.4 # s
dodge: 0.25 # share of attacks
anticipation: 0.2 # share of the reaction time
misjudge: 0.9 # tiles
attack_gap: 0.8 # s
