# The player in Echo.
behavior: drifter
team: player
fade_time: 30
body: {width: 0.6, height: 0.6}
move: {run_speed: 3.4, air_accel: 40, gravity: 0}
look: {figure: mote, glow: "#6ff3ff"}
