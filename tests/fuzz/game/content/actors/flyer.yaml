extends: walker
body: {width: 0.8, height: 0.6}
move: {run_speed: 9, gravity: 0}
