# What the options are until the player changes them.
settings:
  language: auto # the system's, or a file of languages/
  quality: auto # or low, mid or high
  music: 1 # volumes, from 0 to 1
  effects: 1
  shake: true
  flashes: true
  fullscreen: false
  ghosts: true
  hardcore: false
  assist: false
  players: duo # of Tether; or swap or solo
  tension_bar: true
  warning_tone: false
assist_speed: 0.75
rebindable: [left, right, up, down, jump, dash, sword, throw, swap, ping, torch]
title:
  mode: campaign # what Play leads to, as long as game.yaml has this level:
  level: rooftops
fights: [duel, pair, trio, night_hunt, shadow, master] # the first of "Choose a fight", in this order
benchmark: trio # the encounter that `tobi bench draw` shows
benchmark_bot: fight # and who plays it
effects:
  bloom: 0.36 # from 0 to 1
  vignette: 0.7
  # Seconds for which the game stands still:
  hit_pause: 0.045 # when the player's blow lands
  hurt_pause: 0.07
  kill_pause: 0.1
camera:
  tiles_high: 17 # shown in a window of 16:9; any other shape shows about the same area
  look_ahead: 3 # tiles in front of a running player
  lift: 1.6 # tiles from the player's feet up to the middle of the window
  follow_time: 0.16 # seconds in which it closes most of a gap
  shake: 1 # 0 turns it off
hud:
  hint_time: 9 # seconds that the controls show for
  text: "#eaf6ff"
  dim: "#9db3d1"
  panel: "#060918"
  health: "#6ff3ff"
  danger: "#ff5a4a"
  victory: "#ffe2a0"
overlay:
  route: "#ffffff"
  arc: "#ff2d2d"
  linecast: "#ffd84a"
  normal: "#5dff8a"
  slow: "#2f8bff"
  stop: "#ff2d2d"
  skill: "#1f8f78"
  in_use: "#e0701a"
