behavior: hunter
health: 20
stun_time: 0.2 # s
hurt_pose: hurt
body: {width: 0.7, height: 1.4} # tiles
move:
  run_speed: 18 # a player who dashes without a pause makes 17
  run_accel: 60 # tiles/s²
  air_accel: 60 # tiles/s²
  gravity: 50 # tiles/s²
  jump_height: 4.4 # tiles
  max_fall_speed: 25 # tiles/s
  climb_speed: 8 # tiles/s
  spring_height: 7 # tiles
chase: {sight: 14, hearing: 1, slow_within: 5, stop_within: 2.5} # tiles
skills: [slash, barrage, triple, shuriken]
