health: 1000000
fade_time: 0
body: {width: 0.7, height: 1.4}
move: {run_speed: 9, run_accel: 60, air_accel: 60, gravity: 50, jump_height: 4.4, max_fall_speed: 25}
chase: {sight: 14, hearing: 1}
skills: [gesture]
