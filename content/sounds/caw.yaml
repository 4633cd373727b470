vary: 1.5
reverb: 0.25
tempo: 280
layers:
  throat:
    wave: saw
    notes: E5 D5
    pitch: note * curve(t, 0, 0.75, 0.04, 1, 0.17, 0.72)
    fm: {ratio: 0.13, depth: 1.6}
    bandpass: 1500
    resonance: 2
    gain: 0.4
    attack: 0.02
    length: 0.13
