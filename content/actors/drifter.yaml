# The player in Echo.
behavior: drifter
team: player
fade_time: 30 # s
body: {width: 0.6, height: 0.6} # tiles
move: {run_speed: 3.4, air_accel: 40, gravity: 0} # tiles/s, tiles/s²
look: {figure: mote, glow: "#6ff3ff"}
