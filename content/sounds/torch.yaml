# The switch, which no hunter hears.
layers:
  click: {wave: noise, bandpass: 2400, resonance: 4, gain: 0.25, decay: 0.05}
  knock: {pitch: "fade(420, 260, 0.01)", gain: 0.08, decay: 0.07}
