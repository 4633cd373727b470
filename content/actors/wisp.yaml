# Drifts in the dark and breathes a slow flame that follows: cut it, or lead it into a wall.
behavior: keep_post
health: 10
stun_time: 0.3 # s
body: {width: 0.8, height: 1.1} # tiles
move: {run_speed: 3.5, run_accel: 14, air_accel: 14, gravity: 0} # tiles/s, tiles/s²
chase: {sight: 11, slow_within: 6, stop_within: 4} # tiles
skills: [kindle]
