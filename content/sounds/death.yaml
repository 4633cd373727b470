vary: 1
reverb: 0.35
layers:
  boom: {pitch: "fade(150, 44, 0.07)", gain: 0.3, delay: 0.02, decay: 0.8}
  smoke: {wave: noise, lowpass: "fade(6000, 260, 0.16)", resonance: 1.4, gain: 0.35, attack: 0.03, decay: 1.3}
  spirit: {pitch: "fade(A5, D5, 0.2)", partials: [1, 1.5], vibrato: {rate: 9, depth: 0.3}, gain: 0.05, attack: 0.08, decay: 1.2}
