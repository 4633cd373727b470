vary: 3
most: 3
reverb: 0.15
layers:
  metal: {pitch: 2100, partials: [1, {ratio: 1.63, gain: 0.7}, {ratio: 2.9, gain: 0.5, decay: 0.1}], gain: 0.05, decay: 0.2}
  tick: {wave: noise, highpass: 2200, gain: 0.13, decay: 0.04}
