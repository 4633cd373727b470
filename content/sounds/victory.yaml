reverb: 0.5
most: 1
tempo: 520
layers:
  strings: {notes: . . . D4 A4 D5 E5 . A5+D5+F#5, fm: {ratio: 2, depth: "fade(2.4, 0.3, 0.1)"}, gain: 0.12, decay: 2.2}
  drum: {notes: . . . x . . . . x, pitch: "fade(150, 68, 0.03)", gain: 0.3, decay: 0.7}
