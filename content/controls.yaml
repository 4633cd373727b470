# Keys are named for their place on a US keyboard. Gamepad inputs have SDL's names, for an Xbox layout; an axis takes
# a sign. The hint on screen shows the first of each list.
left: {keys: [Left, A], gamepad: [-leftx, dpleft]}
right: {keys: [Right, D], gamepad: [+leftx, dpright]}
up: {keys: [Up, W], gamepad: [-lefty, dpup]}
down: {keys: [Down, S], gamepad: [+lefty, dpdown]}
jump: {keys: [Space, Z], gamepad: [a]}
sword: {keys: [X, J, Mouse Left], gamepad: [x]}
throw: {keys: [C, K, Mouse Right], gamepad: [b]}
swap: {keys: [V, I, Wheel Down], gamepad: [leftshoulder]}
dash: {keys: [Left Shift, L, Mouse 4], gamepad: [rightshoulder, +righttrigger]}
ping: {keys: [Q, U], gamepad: [y]} # in the dark
torch: {keys: [E, O], gamepad: [+lefttrigger]}

pause: {keys: [Escape, P], gamepad: [start]}
confirm: {keys: [Return, Space, Z], gamepad: [a]} # in a menu
back: {keys: [Backspace], gamepad: [b]}
retry: {keys: [R], gamepad: [y]} # while paused, or once the fight is over
overlay: {keys: [F1], gamepad: [back]}
profile: {keys: [F2]}
console: {keys: [F3, "`"]}
freeze: {keys: [F5]}
step: {keys: [F6]}
slow: {keys: [F7]}
mute: {keys: [M]}
fullscreen: {keys: [F11]}

# While you teach an enemy, these choose its state.
state_1: {keys: ["1"]}
state_2: {keys: ["2"]}
state_3: {keys: ["3"]}
state_4: {keys: ["4"]}
state_5: {keys: ["5"]}
state_6: {keys: ["6"]}
state_7: {keys: ["7"]}
state_8: {keys: ["8"]}
state_9: {keys: ["9"]}

# Tether's players. `pad` keeps a control to one gamepad.
p1_left: {keys: [A], gamepad: [-leftx, dpleft], pad: 1}
p1_right: {keys: [D], gamepad: [+leftx, dpright], pad: 1}
p1_jump: {keys: [W], gamepad: [a], pad: 1}
p1_anchor: {keys: [S], gamepad: [x, +lefttrigger], pad: 1}
p1_pull: {keys: [E], gamepad: [b, +righttrigger], pad: 1}
p2_left: {keys: [Left], gamepad: [-leftx, dpleft], pad: 2}
p2_right: {keys: [Right], gamepad: [+leftx, dpright], pad: 2}
p2_jump: {keys: [Up], gamepad: [a], pad: 2}
p2_anchor: {keys: [Down], gamepad: [x, +lefttrigger], pad: 2}
p2_pull: {keys: [Right Ctrl, /], gamepad: [b, +righttrigger], pad: 2}
switch_core: {keys: [Tab, Q], gamepad: [rightshoulder]} # in SOLO
both_cores: {keys: [Space], gamepad: [leftshoulder]}
# What its game reads. The view presses these for whoever has the core.
ember_left: {}
ember_right: {}
ember_jump: {}
ember_anchor: {}
ember_pull: {}
azure_left: {}
azure_right: {}
azure_jump: {}
azure_anchor: {}
azure_pull: {}

photo_save: {keys: [S, Mouse Middle], gamepad: [x]}
photo_size: {keys: [X], gamepad: [y]}
zoom_in: {keys: ["=", Keypad +], gamepad: [rightshoulder]}
zoom_out: {keys: ["-", Keypad -], gamepad: [leftshoulder]}
