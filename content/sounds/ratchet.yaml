# A rope being reeled in.
params:
  tension: {value: 0}
tempo: 480 + 1200 * tension
layers:
  click: {wave: noise, notes: x, step: 1, highpass: 2200, decay: 0.03, gain: 0.12}
  pawl: {notes: x, step: 1, pitch: 700 + 700 * tension, decay: 0.04, gain: 0.07}
