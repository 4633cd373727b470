# Both cores at once.
reverb: 0.5
layers:
  low: {pitch: A4, partials: [1, {ratio: 2, gain: 0.3}], gain: 0.09, decay: 1.2, pan: -0.3}
  high: {pitch: E5, partials: [1, {ratio: 2, gain: 0.3}], gain: 0.08, decay: 1.2, pan: 0.3}
