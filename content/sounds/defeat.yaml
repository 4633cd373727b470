reverb: 0.5
most: 1
layers:
  gong:
    pitch: D2
    partials: [1, 2.02, {ratio: 2.93, gain: 0.8}, {ratio: 4.17, gain: 0.7, decay: 6}, {ratio: 5.63, gain: 0.5, decay: 4}, {ratio: 8.21, gain: 0.3, decay: 2}]
    gain: 0.13
    delay: 0.5
    attack: 0.008
    decay: 4.5
