# A glass bell.
reverb: 0.3
layers:
  bell:
    pitch: E3
    partials: [1, {ratio: 2.76, gain: 0.6, decay: 4}, {ratio: 5.4, gain: 0.35, decay: 2}]
    gain: 0.2
    decay: 2.4
