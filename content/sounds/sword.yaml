vary: 1.5
reverb: 0.12
layers:
  swish:
    wave: noise
    bandpass: curve(t, 0, 1100, 0.045, 4600, 0.2, 1300)
    resonance: 2.4
    gain: 0.7
    attack: 0.035
    decay: 0.3
  steel: {pitch: 2350, partials: [1, 1.48, 2.17], gain: 0.022, delay: 0.02, attack: 0.01, decay: 0.45}
