# A core of Tether. The mode steers it.
team: player
body: {width: 0.7, height: 0.7}
hazard_damage: 0 # the mode takes a touch as a fall
move:
  run_speed: 7
  run_accel: 50 # also the pull that it withstands without anchoring
  air_accel: 24
  gravity: 40
  jump_height: 2.3
  min_jump_height: 1.1
  max_fall_speed: 26
  coyote_time: 0.08
  jump_buffer: 0.08
  corner_correction: 0.3
look: {figure: core, glow: "#ff8a3c", heart: "#fff0d0"}
