vary: 2
most: 2
tempo: 1300
layers:
  crack: {pitch: "fade(160, 60, 0.03)", gain: 0.22, decay: 0.25}
  rubble:
    wave: noise
    notes: x x . x x . . x . x
    bandpass: pick(count, 1500, 700, 2100, 900, 1700, 1200)
    resonance: 1.6
    gain: 0.9 / (1 + count / 2)
    decay: 0.16
