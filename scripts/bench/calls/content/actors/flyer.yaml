health: 1000000
body: {width: 0.6, height: 0.6}
move: {run_speed: 9, air_accel: 40, gravity: 0}
