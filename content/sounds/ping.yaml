# A call into the dark, and its answer from the walls.
reverb: 0.6
most: 3
layers:
  call: {pitch: "fade(1500, 1175, 0.02)", partials: [1, {ratio: 2.01, gain: 0.2, decay: 0.25}], gain: 0.16, attack: 0.004, decay: 1.4}
  body: {pitch: D4, gain: 0.1, attack: 0.004, decay: 0.35}
