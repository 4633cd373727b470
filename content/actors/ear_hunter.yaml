behavior: stalker
body: {width: 0.6, height: 0.6} # tiles
move: {run_speed: 2.0, air_accel: 40, gravity: 0} # tiles/s on patrol, tiles/s²
chase: {hearing: 1} # share of a noise's radius
look: {figure: stalker, eyes: 2}

alert_speed: 3.1 # tiles/s
alert_speed_step: 0.15 # tiles/s more on each further floor
most_alert_speed: 4.2 # tiles/s
roam: 4.5 # tiles
least_pause: 0.8 # s
most_pause: 2.0 # s
search_time: 2.5 # s
notice_within: 1.5 # tiles
catch_within: 0.6 # tiles
