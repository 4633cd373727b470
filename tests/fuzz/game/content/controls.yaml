left: {keys: [Left], gamepad: [-leftx]}
right: {keys: [Right]}
jump: {keys: [Space], gamepad: [a]}
