# A floor of Echo is done.
reverb: 0.6
most: 1
tempo: 480
layers:
  bells: {notes: A5 E5 D5 A4, fm: {ratio: 3, depth: "fade(1.2, 0.1, 0.1)"}, gain: 0.1, decay: 1.6}
