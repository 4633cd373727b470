vary: 2.5
most: 3
layers:
  wood:
    pitch: 135
    partials: [1, {ratio: 2.31, gain: 0.8, decay: 0.4}, {ratio: 3.9, gain: 0.6, decay: 0.2}, {ratio: 6.2, gain: 0.3, decay: 0.1}]
    gain: 0.19
    decay: 0.26
  rap: {wave: noise, bandpass: 1100, resonance: 1.5, gain: 0.6, decay: 0.07}
