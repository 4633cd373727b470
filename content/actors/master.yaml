# The last fight. No blow staggers him, so strike in the pause after each of his own.
behavior: master
health: 400
hazard_damage: 0 # health
fade_time: 2.5 # s
body: {width: 0.8, height: 1.7} # tiles
move: {run_speed: 15, run_accel: 70, air_accel: 70, gravity: 50, jump_height: 5.4, climb_speed: 9} # tiles/s, tiles/s², tiles
chase: {sight: 40, slow_within: 6, stop_within: 2.6} # tiles
skills: [star_wheel, cleave, lunge, barrage, triple]
interlude: 1.6 # s between phases
leap_back: 14 # tiles/s
leap_up: 16 # tiles/s
calls_aside: 3 # tiles
calls_above: 4 # tiles
phases:
  - {from: 1, skills: [cleave, lunge, triple], rest: 1.4}
  - {from: 0.66, skills: [star_wheel, cleave, lunge, triple], rest: 1.1, calls: [crow, crow]}
  - {from: 0.33, skills: [star_wheel, cleave, lunge, barrage, triple], rest: 0.8, calls: [wisp]}
