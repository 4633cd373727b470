# A core of Tether. The mode steers it.
team: player
body: {width: 0.7, height: 0.7} # tiles
hazard_damage: 0 # the mode takes a touch as a fall
move:
  run_speed: 7 # tiles/s
  run_accel: 50 # also the pull that it withstands without anchoring
  air_accel: 24 # tiles/s²
  gravity: 40 # tiles/s²
  jump_height: 2.3 # tiles
  min_jump_height: 1.1 # tiles
  max_fall_speed: 26 # tiles/s
  coyote_time: 0.08 # s
  jump_buffer: 0.08 # s
  corner_correction: 0.3 # tiles
look: {figure: core, glow: "#ff8a3c", heart: "#fff0d0"}
