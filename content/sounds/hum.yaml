# A rope under strain.
params:
  tension: {value: 0, rise: 0.04, fall: 0.04}
gain: curve(tension, 0, 0, 0.23, 0.14, 0.55, 0.25, 0.6, 0.28, 0.72, 0.32, 1, 0.36)
layers:
  saw:
    wave: saw
    pitch: 110 * (1 + 1.5 * tension)
    vibrato: {rate: 4 + 7 * tension, depth: 0.05 + 0.3 * tension}
    lowpass: 180 + 2600 * tension
    gain: 0.5
  sine:
    pitch: 110 * (1 + 1.5 * tension)
    vibrato: {rate: 4 + 7 * tension, depth: 0.05 + 0.3 * tension}
    gain: 0.5
