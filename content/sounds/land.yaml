vary: 2
layers:
  thud: {pitch: "fade(170, 65, 0.02)", gain: 0.24, decay: 0.16}
  grit: {wave: noise, lowpass: "fade(2600, 500, 0.03)", gain: 0.22, decay: 0.14}
