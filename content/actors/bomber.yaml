# Lobs over cover, so that nobody can wait behind it.
behavior: keep_post
roam: 0
health: 15
stun_time: 0.3 # s
hurt_pose: hurt
body: {width: 0.8, height: 1.3} # tiles
move: {run_speed: 5.5, run_accel: 40, jump_height: 3.2, climb_speed: 4} # tiles/s, tiles/s², tiles
chase: {sight: 12, slow_within: 8, stop_within: 6} # tiles
skills: [lob]
