# The player is hit: lower and rougher than `hit`, so that the two are told apart without looking.
vary: 0.5
reverb: 0.15
most: 2
layers:
  punch: {pitch: "fade(200, 52, 0.035)", gain: 0.3, decay: 0.4}
  rasp: {wave: saw, pitch: "fade(330, 120, 0.09)", partials: [1, 1.07], lowpass: 1700, gain: 0.22, decay: 0.7}
  crunch: {wave: noise, lowpass: "fade(5000, 600, 0.04)", gain: 0.35, decay: 0.25}
