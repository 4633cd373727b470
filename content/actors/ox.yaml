# The captain of the wardens: a brute behind a shield.
extends: viper
guards: true
health: 190
body: {width: 0.95, height: 1.95} # tiles
move: {run_speed: 7, run_accel: 40} # tiles/s, tiles/s²
skills: [smash, quake]
attacks: 2
flinch: 50 # health
