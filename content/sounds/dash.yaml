vary: 1.5
layers:
  wind: {wave: noise, bandpass: "fade(3200, 600, 0.08)", resonance: 1.5, gain: 0.5, attack: 0.025, decay: 0.45}
  push: {pitch: "fade(210, 80, 0.06)", gain: 0.13, attack: 0.01, decay: 0.25}
