behavior: hunter
health: 20
stun_time: 0.2
hurt_pose: hurt
body: {width: 0.7, height: 1.4}
move:
  run_speed: 18 # a player who dashes without a pause makes 17
  run_accel: 60
  air_accel: 60
  gravity: 50
  jump_height: 4.4
  max_fall_speed: 25
  climb_speed: 8
  spring_height: 7
chase: {sight: 14, hearing: 1, slow_within: 5, stop_within: 2.5}
skills: [slash, barrage, triple, shuriken]
