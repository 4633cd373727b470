behavior: stalker
body: {width: 0.6, height: 0.6} # tiles
move: {run_speed: 2.0, air_accel: 40, gravity: 0} # on patrol
chase: {hearing: 1}
look: {figure: stalker, eyes: 2}

alert_speed: 3.1
alert_speed_step: 0.15
most_alert_speed: 4.2
least_pause: 0.8
most_pause: 2.0
search_time: 2.5
notice_within: 1.5
catch_within: 0.6
