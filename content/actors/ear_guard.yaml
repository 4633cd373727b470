# An ear hunter that walks. Alert, it is a little slower than the running player.
extends: ear_hunter
health: 15
stun_time: 0.3 # s
body: {width: 0.7, height: 1.4} # tiles
move: {run_speed: 3, run_accel: 60, air_accel: 60, gravity: 50, jump_height: 4.4, climb_speed: 5} # tiles/s, tiles/s², tiles
alert_speed: 10.25
most_alert_speed: 10.25
