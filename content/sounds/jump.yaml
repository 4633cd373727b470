vary: 1
layers:
  spring: {wave: triangle, pitch: "fade(190, 470, 0.07)", gain: 0.2, attack: 0.004, decay: 0.28}
  cloth: {wave: noise, bandpass: "fade(700, 2400, 0.06)", resonance: 1.2, gain: 0.3, attack: 0.015, decay: 0.2}
