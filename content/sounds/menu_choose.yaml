reverb: 0.25
most: 2
tempo: 900
layers:
  pluck: {notes: D5 A5, fm: {ratio: 2, depth: "fade(2, 0.2, 0.05)"}, gain: 0.13, decay: 0.45}
