reverb: 0.6
layers:
  chime: {pitch: D5, partials: [1, {ratio: 1.5, gain: 0.6}, {ratio: 2.25, gain: 0.4}], attack: 0.03, gain: 0.09, decay: 2}
