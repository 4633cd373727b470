# The air of Echo. It stays the same, so that it gives no hunter away.
reverb: 0.5
layers:
  drone: {pitch: D2, partials: [1, 1.006, {ratio: 1.5, gain: 0.4}, {ratio: 2.003, gain: 0.5}], gain: 0.05, attack: 2}
  draught: {wave: noise, bandpass: 310, resonance: 5, gain: 0.06, attack: 3}
