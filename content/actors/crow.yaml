behavior: crow
health: 5
stun_time: 0.25 # s
body: {width: 0.8, height: 0.6} # tiles
move: {run_speed: 9, run_accel: 30, air_accel: 30, gravity: 0} # tiles/s, tiles/s²
chase: {sight: 16, slow_within: 6, stop_within: 4} # tiles
skills: [swoop]
climb: 4 # tiles, after an attack
climb_time: 1.2 # s
