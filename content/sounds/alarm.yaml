# A hunter has noticed.
vary: 1
most: 3
reverb: 0.35
layers:
  shriek: {wave: saw, pitch: "fade(330, 740, 0.07)", vibrato: {rate: 23, depth: 0.8}, lowpass: 2600, gain: 0.16, attack: 0.01, decay: 0.9}
  growl: {pitch: 78, fm: {ratio: 1.41, depth: 4}, gain: 0.2, attack: 0.01, decay: 0.7}
