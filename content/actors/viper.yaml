# The first of the master's four captains: a blade that darts in and out.
behavior: skirmisher
health: 170
hazard_damage: 0 # health
fade_time: 1.6 # s
body: {width: 0.7, height: 1.4} # tiles
move: {run_speed: 14, run_accel: 60, air_accel: 60, gravity: 50, jump_height: 4.4, climb_speed: 8, spring_height: 7}
chase: {sight: 40, slow_within: 5, stop_within: 2.2} # tiles
skills: [lunge, slash, triple]
attacks: 2
flinch: 30 # health
rest: 3.5 # s
leap_back: 12 # tiles/s
leap_up: 14 # tiles/s
leap_time: 0.5 # s
retreat_time: 4 # s
