vary: 2
most: 3
layers:
  whirr:
    wave: noise
    bandpass: fade(5200, 2000, 0.07)
    resonance: 4
    gain: 0.55 + 0.3 * sine(42 * t)
    attack: 0.008
    decay: 0.32
  flick: {pitch: "fade(1500, 600, 0.03)", gain: 0.05, decay: 0.09}
