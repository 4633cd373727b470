# Knows every wind-up, and is about as quick as people get.
script: human
reaction: 0.2 # s
dodge: 0.9 # share of attacks
anticipation: 0.8 # share of the reaction time
misjudge: 0.2 # tiles
attack_gap: 0.3 # s
