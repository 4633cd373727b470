# Keys are named for their place on a US keyboard. Gamepad inputs have SDL's names, for an Xbox layout; an axis takes
# a sign. The hint on screen shows the first of each list.
left: {keys: [Left, A], gamepad: [-leftx, dpleft]}
right: {keys: [Right, D], gamepad: [+leftx, dpright]}
up: {keys: [Up, W], gamepad: [-lefty, dpup]}
down: {keys: [Down, S], gamepad: [+lefty, dpdown]}
jump: {keys: [Space, Z], gamepad: [a]}
sword: {keys: [X, J], gamepad: [x]}
throw: {keys: [C, K], gamepad: [b]}
dash: {keys: [Left Shift, L], gamepad: [rightshoulder, +righttrigger]}

pause: {keys: [Escape, P], gamepad: [start]}
retry: {keys: [R, Return], gamepad: [y]}
quit: {keys: [Q], gamepad: [leftshoulder]} # while paused, or once the fight is over
overlay: {keys: [F1], gamepad: [back]}
fullscreen: {keys: [F11]}
