# Slow, and outreaches the sword: draw the thrust, then step in.
behavior: keep_post
health: 16
stun_time: 0.15 # s
hurt_pose: hurt
body: {width: 0.7, height: 1.5} # tiles
move: {run_speed: 5.5, run_accel: 40, jump_height: 3.2, climb_speed: 4} # tiles/s, tiles/s², tiles
chase: {sight: 10, slow_within: 4, stop_within: 2.6} # tiles
skills: [thrust]
