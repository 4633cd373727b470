behavior: crow
health: 8
stun_time: 0.25
body: {width: 0.8, height: 0.6}
move: {run_speed: 9, run_accel: 30, air_accel: 30, gravity: 0}
chase: {sight: 16, slow_within: 6, stop_within: 4}
skills: [swoop]
climb: 4 # tiles, after an attack
climb_time: 1.2 # s
