health: 3
stun_time: 0.05
hurt_pose: hurt
fade_time: 0
body: {width: 0.7, height: 1.4}
move: {run_speed: 18, run_accel: 60, air_accel: 60, gravity: 50, jump_height: 2.4, max_fall_speed: 25, climb_speed: 8}
chase: {sight: 14, hearing: 1, slow_within: 5, stop_within: 2.5, spacing: 1}
skills: [toss]
