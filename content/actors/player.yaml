behavior: player
team: player
health: 100
invulnerable_time: 0.25
hazard_damage: 25
fade_time: 1.6
body: {width: 0.7, height: 1.4}
move:
  run_speed: 11.25
  run_accel: 125
  air_accel: 81.25
  gravity: 66
  jump_height: 3.2
  min_jump_height: 0.9
  max_fall_speed: 20
  apex_speed: 3
  coyote_time: 0.1
  jump_buffer: 0.08
  corner_correction: 0.5
  climb_speed: 6
  spring_height: 7
  wall_slide_speed: 2.5
  wall_jump_height: 3.2
  wall_jump_speed: 16
  wall_jump_reach: 0.375
  dash_speed: 30
  dash_time: 0.15
  dash_freeze: 0.05
  dash_cooldown: 0.2
# Each is used by the control of its name. Of those in the group `thrown`, `throw` uses the one that `swap` has picked.
skills: [sword, throw, spread, fire_bomb, bow]
