most: 2
layers:
  block: {pitch: A5, partials: [1, {ratio: 2.6, gain: 0.4, decay: 0.06}], gain: 0.12, decay: 0.1}
