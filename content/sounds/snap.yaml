reverb: 0.4
layers:
  crack: {wave: noise, highpass: 1400, gain: 0.4, decay: 0.18}
  whip: {wave: saw, pitch: "fade(620, 45, 0.07)", lowpass: 2400, gain: 0.25, decay: 0.7}
