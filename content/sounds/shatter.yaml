# A gate of glass gives way.
reverb: 0.5
layers:
  burst: {wave: noise, highpass: 3800, gain: 0.2, decay: 0.5}
  ring: {pitch: A5, partials: [1, {ratio: 1.5, gain: 0.7}, {ratio: 2.76, gain: 0.5}, {ratio: 5.4, gain: 0.3}], gain: 0.08, decay: 1.4}
  thud: {pitch: "fade(150, 50, 0.05)", gain: 0.3, decay: 0.5}
