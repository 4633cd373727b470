# Nothing staggers it, and its club sends a wave along the ground: jump that, and strike while it recovers.
behavior: keep_post
health: 70
body: {width: 0.95, height: 1.95} # tiles
move: {run_speed: 4.5, run_accel: 30, jump_height: 4.4, climb_speed: 3} # tiles/s, tiles/s², tiles
chase: {sight: 12, slow_within: 4, stop_within: 2.4} # tiles
skills: [smash, quake]
