hook: {keys: [V], gamepad: [leftshoulder]}
