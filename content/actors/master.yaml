# The last fight. No blow staggers him, so strike in the pause after each of his own.
behavior: master
health: 220
invulnerable_time: 0.15
hazard_damage: 0
fade_time: 2.5
body: {width: 0.8, height: 1.7}
move: {run_speed: 15, run_accel: 70, air_accel: 70, gravity: 50, jump_height: 5.4, climb_speed: 9}
chase: {sight: 40, slow_within: 6, stop_within: 2.6}
skills: [star_wheel, cleave, lunge, barrage, triple]
phases:
  - {from: 1, skills: [cleave, lunge, triple], rest: 0.7}
  - {from: 0.66, skills: [star_wheel, cleave, lunge, triple], rest: 0.5, calls: [crow, crow]}
  - {from: 0.33, skills: [star_wheel, cleave, lunge, barrage, triple], rest: 0.25, calls: [wisp]}
