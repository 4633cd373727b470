# Every word that the view shows, in English; languages/ has the others.
# `{jump}` stands for the key or button of that control.
window: Tobi
hints:
  - {keys: "{left} {right}", does: move}
  - {keys: "{jump}", does: jump}
  - {keys: "{dash}", does: dash}
  - {keys: "{sword}", does: sword}
  - {keys: "{throw}", does: throw}
  - {keys: "{overlay}", does: show why}
  - {keys: "{pause}", does: pause}
arena_hints:
  - {keys: "{left} {right}", does: move}
  - {keys: "{jump}", does: jump}
  - {keys: "{dash}", does: dash}
  - {keys: "{sword}", does: sword}
  - {keys: "{throw}", does: throw}
  - {keys: "{swap}", does: next weapon}
  - {keys: "{pause}", does: pause}
menu:
  title: {title: Tobi, resume: Play}
  paused: {title: Paused, resume: Resume, retry: Start again}
  won: {title: Victory, retry: Play again}
  lost: {title: Defeat, retry: Try again}
  fights: Choose a fight
  maps: Choose a map
  modes: Arena and more
  about:
    classic: Four captains at once, and two minutes to fell them.
    survival: Five waves in five minutes.
    echo: A maze in the dark, where each way of seeing has a price.
    tether: Two cores on one rope, for two players or one.
  difficulty: Difficulty
  locked: locked
  waves: wave %d
  earlier: "%s (old)" # a record from before the level was changed
  continue: Continue
  about_continue: From the last lantern that you lit.
  to_lantern: Back to the lantern
  to_title: Back to the title
  back: Back
  quit: Quit
  help: "{up} {down} choose     {confirm} confirm"
results: {time: Time, record: "Time: a new record", defeated: Enemies defeated, damage: Damage taken, deaths: Deaths,
          campaign: "Your best times, in all"}
options:
  title: Options
  music: Music
  effects: Sound effects
  fullscreen: Full screen
  quality: Picture quality
  shake: Screen shake
  flashes: Flashes
  language: Language
  keys: Keyboard and mouse
  gamepad: Gamepad
  reset: Restore the defaults
  enabled: "On"
  disabled: "Off"
  qualities: {auto: "Auto: %s", low: Low, mid: Mid, high: High}
  press: {keys: Press a key or click, gamepad: Press a button}
  notes:
    quality: Mid adds bloom, and High every effect. Auto measures for three seconds, and picks one.
    shake: Off keeps the camera steady, and leaves out shock waves.
    flashes: Off leaves out flashes, flicker and split colours.
    bindings: Choose a control, and press its new input. {pause} cancels.
controls: {left: Left, right: Right, up: Up, down: Down, jump: Jump, dash: Dash, sword: Sword, throw: Throw, swap: Next weapon, ping: Ping, torch: Torch}
mods:
  title: Mods
  fixed: always on
  where: To add a mod, put its folder or zip in %s
dark:
  hints: [{keys: "{ping}", does: ping}, {keys: "{torch}", does: torch}, {keys: "{throw}", does: throw to lure}]
  echo_hints:
    - {keys: "{left} {up} {down} {right}", does: drift}
    - {keys: "{ping}", does: "ping, which they hear"}
    - {keys: "{torch}", does: "torch, which some see"}
    - {does: Find the gate.}
  recap_hints: [{keys: "{jump}", does: go on}]
  floor: Floor
  score: Score
  record: Record
  why: Why it came
  ago: "%.1f s ago"
  causes:
    ping: It heard your ping from %s tiles, and ran to where that was.
    noise: It heard a noise from %s tiles, and ran to where that was.
    glare: Your torch was in its eye for too long, and it ran at you.
    hit: You struck it, and it ran at you.
    near: You were within %s tiles of it, with no wall between.
    caught: It caught you.
enemies: "%s left"
weapons: {throw: Kunai, spread: Needle fan, fire_bomb: Fire bomb, bow: Long bow}
maps: {rooftops: Rooftops, shrine: Shrine, pagodas: Twin Pagodas, grotto: Grotto, ferry: Ferry Crossing, courtyard: Courtyard}
difficulties: {easy: Easy, normal: Normal, hard: Hard}
bosses: {master: The Master} # these have a bar of their own
trials:
  title: Ghosts and challenges
  ghosts: Ghosts
  hardcore: HARDCORE
  assist: ASSIST
  tension_bar: Tension bar
  warning_tone: Warning tone
  notes:
    ghosts: Shows your fastest run beside you.
    hardcore: No checkpoints, one try, and records of its own. It counts from the next start.
    assist: The game runs at three quarters of its speed, and records are marked. It counts from the next start.
    warning_tone: Beeps when the rope is about to snap.
photo:
  title: Photo
  card: Save a card
  saved: Saved as %s
  failed: The picture could not be saved.
  hints:
    - {does: drag to move}
    - {keys: "{zoom_in} {zoom_out}", does: zoom}
    - {keys: "{photo_save}", does: save}
    - {keys: "{pause}", does: back}
tether:
  tension: TENSION
  sync: SYNC
  resonance: RESONANCE
  cores: {ember: EMBER, azure: AZURE}
  hints: # of each player's own controls
    - {keys: "{left} {right}", does: move}
    - {keys: "{jump}", does: jump}
    - {keys: "{anchor}", does: anchor}
    - {keys: "{pull}", does: pull}
  solo_hints: [{keys: "{switch_core}", does: switch}, {keys: "{both_cores}", does: hold for both}]
  players: Players
  teams: {duo: Two, swap: SWAP, solo: SOLO}
  about_players: SWAP trades the cores at each checkpoint. SOLO is one player, who switches between them.
  next: Next stage
  stages: Stages and players
  mishaps: Snaps and falls
  report: Tension bar and snaps
  with_bar: With the bar
  without_bar: Without it
  rate: "%d of %d tries, %.0f%%"
  too_few: Advice needs five tries with the bar and five without. The counts stay on this computer.
  advice: The rates differ by over 10 points. Try the warning tone.
  no_advice: The rates are close, so you do not need the warning tone.
script_error: A script has stopped
refused: Not loaded; the last good version is still running
more_errors: and %d more
clock:
  away: Paused until you are back
  tick: tick %d
  frozen: [{keys: "{freeze}", does: go on}, {keys: "{step}", does: step}]
  speed: speed %g×
replay:
  time: Replay %.1f of %.1f s
  seeking: Going to %.1f s
  hints: [{keys: "{left} {right}", does: seek}, {keys: "{freeze}", does: freeze}, {keys: "{overlay}", does: show why}]
  differs: not as recorded from %.2f s
teaching_hints: [{keys: "{state_1} {state_2} {state_3}", does: choose its state}, {keys: "{slow}", does: slow down}]
console: "Lua, in the running game. Try world.spawn('crow', world.player()). Esc closes this."
inspector: {health: health, place: place, velocity: velocity, state: state, order: order, tasks: Tasks, events: Lately}
profile: {title: Time in each frame, game: Game, view: View, columns: "runs      ms", total: In all}
legend:
  route: route
  arc: jump arc
  linecast: linecasts
  normal: landing normal
  slow: slowing ring
  stop: stopping ring
  skill: cooldown
# How keys and gamepad inputs are shown, where SDL's name will not do.
labels:
  Left: ←
  Right: →
  Up: ↑
  Down: ↓
  Left Shift: Shift
  Escape: Esc
  Return: Enter
  Mouse Left: Left click
  Mouse Middle: Middle click
  Mouse Right: Right click
  Wheel Up: Wheel ↑
  Wheel Down: Wheel ↓
  leftx: Stick
  lefty: Stick
  -leftx: Stick ←
  +leftx: Stick →
  -lefty: Stick ↑
  +lefty: Stick ↓
  dpleft: Pad ←
  dpright: Pad →
  dpup: Pad ↑
  dpdown: Pad ↓
  leftstick: LS
  rightstick: RS
  a: A
  b: B
  x: X
  y: Y
  start: Start
  back: Back
  leftshoulder: LB
  rightshoulder: RB
  lefttrigger: LT
  righttrigger: RT

items: {coin: Coins, key: Keys, seal: Seals}
# What levels and the game's scripts say, such as titles and signs, and how to show that. # stands for any number.
phrases: {}
