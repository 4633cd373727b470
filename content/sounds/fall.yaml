# The player's death.
extends: death
most: 1
layers:
  smoke: {decay: 2.2}
  spirit: {wave: triangle, pitch: "fade(A4, D3, 0.45)", gain: 0.09, decay: 2.4}
