# The warning before a sword falls.
reverb: 0.3
layers:
  ring: {pitch: A6, partials: [1, 1.013, {ratio: 2.7, gain: 0.6}], gain: 0.06, attack: 0.03, decay: 0.7}
  scrape: {wave: noise, bandpass: "fade(3500, 8000, 0.1)", resonance: 6, gain: 0.45, attack: 0.06, decay: 0.3}
