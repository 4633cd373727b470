# Struck metal.
reverb: 0.3
layers:
  strike: {pitch: A2, fm: {ratio: 3.51, depth: "fade(6, 0.6, 0.12)"}, gain: 0.3, decay: 1.3}
