behavior: player
team: player
health: 100
invulnerable_time: 0.25 # s
hazard_damage: 25 # health
fade_time: 1.6 # s
body: {width: 0.7, height: 1.4} # tiles
move:
  run_speed: 11.25 # tiles/s
  run_accel: 125 # tiles/s²
  air_accel: 81.25 # tiles/s²
  gravity: 66 # tiles/s²
  jump_height: 3.2 # tiles
  min_jump_height: 0.9 # tiles
  max_fall_speed: 20 # tiles/s
  apex_speed: 3 # tiles/s
  coyote_time: 0.1 # s
  jump_buffer: 0.08 # s
  corner_correction: 0.5 # tiles
  climb_speed: 6 # tiles/s
  spring_height: 7 # tiles
  wall_slide_speed: 2.5 # tiles/s
  wall_jump_height: 3.2 # tiles
  wall_jump_speed: 16 # tiles/s
  wall_jump_reach: 0.375 # tiles
  wall_kick_time: 0.15 # s
  dash_speed: 30 # tiles/s
  dash_time: 0.15 # s
  dash_freeze: 0.05 # s
  dash_cooldown: 0.2 # s
# Each is used by the control of its name. Of those in the group `thrown`, `throw` uses the one that `swap` has picked.
skills: [sword, throw, spread, fire_bomb, bow]
