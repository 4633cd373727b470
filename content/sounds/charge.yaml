# It climbs for as long as the stars take to appear, and says how soon they will fly.
reverb: 0.25
layers:
  whine:
    wave: saw
    pitch: D3 * 2 ^ min(t / 0.9, 1.6)
    partials: [1, 1.505]
    lowpass: 350 + 2200 * t
    resonance: 3
    gain: 0.065 + 0.025 * sine(5 * t + 5 * t * t)
    attack: 0.35
    length: 1.4
    release: 0.2
  air: {wave: noise, bandpass: 900 + 2800 * t, resonance: 5, gain: 0.35, attack: 1.2, length: 1.4, release: 0.15}
