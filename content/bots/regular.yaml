script: human
reaction: 0.28 # s
dodge: 0.55 # share of attacks
anticipation: 0.5 # share of the reaction time
misjudge: 0.5 # tiles
attack_gap: 0.5 # s
