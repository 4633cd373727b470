vary: 0.3
reverb: 0.3
layers:
  ting: {pitch: D7, partials: [1, {ratio: 2.4, gain: 0.4, decay: 0.2}], gain: 0.07, decay: 0.4}
