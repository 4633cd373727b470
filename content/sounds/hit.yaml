vary: 1.5
reverb: 0.1
layers:
  punch: {pitch: "fade(280, 75, 0.022)", gain: 0.3, decay: 0.3}
  cut: {wave: noise, bandpass: "fade(4200, 1200, 0.03)", gain: 0.55, decay: 0.3}
  edge: {pitch: 880, fm: {ratio: 1.41, depth: "fade(5, 0, 0.03)"}, gain: 0.11, decay: 0.35}
