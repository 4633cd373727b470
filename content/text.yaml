# Every word that the view shows. `{jump}` stands for the key or button of that control.
window: Tobi
hints:
  - {keys: "{left} {right}", does: move}
  - {keys: "{jump}", does: jump}
  - {keys: "{dash}", does: dash}
  - {keys: "{sword}", does: sword}
  - {keys: "{throw}", does: throw}
  - {keys: "{overlay}", does: show why}
  - {keys: "{pause}", does: pause}
paused:
  title: Paused
  choices: [{keys: "{pause}", does: resume}, {keys: "{retry}", does: start again}, {keys: "{quit}", does: quit}]
won:
  title: Victory
  choices: [{keys: "{retry}", does: play again}, {keys: "{quit}", does: quit}]
lost:
  title: Defeat
  choices: [{keys: "{retry}", does: try again}, {keys: "{quit}", does: quit}]
enemies: "%s left"
script_error: A script has stopped
more_errors: and %d more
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
  leftx: Stick
  lefty: Stick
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
