# Tether's music, with no beat. `chord` goes through Dm9, Bbmaj7, Fmaj9 and Cadd9.
params:
  chord: {rise: 0, fall: 0}
  arpeggio: {rise: 1.5, fall: 6}
  resonance: {rise: 0.8, fall: 2}
reverb: 0.45
tempo: 96
layers:
  root: {wave: saw, pitch: "pick(chord, D2, Bb1, F2, C2)", lowpass: 380 + 200 * sine(clock / 8 - 0.25), attack: 1.5, gain: 0.07}
  fifth: {wave: saw, pitch: "pick(chord, A2, F2, C3, G2)", lowpass: 520 + 320 * sine(clock / 8 - 0.25), attack: 2, gain: 0.04, pan: -0.4}
  third: {wave: saw, pitch: "pick(chord, F3, D3, A3, E3)", lowpass: 600 + 360 * sine(clock / 8 - 0.25), attack: 2, gain: 0.03, pan: 0.4}
  seventh: {wave: triangle, pitch: "pick(chord, C4, A3, E4, C4)", lowpass: 800 + 500 * sine(clock / 8 - 0.25), attack: 3, gain: 0.03, pan: -0.6}
  ninth: {wave: triangle, pitch: "pick(chord, E4, Bb3, G4, D4)", lowpass: 800 + 500 * sine(clock / 8 - 0.25), attack: 3, gain: 0.025, pan: 0.6}
  arpeggio:
    notes: x
    step: 0.333
    pitch: >-
      pick(chord, pick(count, D5, F5, A5, C6, E6, A5), pick(count, D5, F5, A5, Bb5, D6, A5),
      pick(count, C5, F5, A5, E6, G5, A5), pick(count, C5, E5, G5, D6, E6, G5))
    partials: [1, {ratio: 2, gain: 0.2, decay: 0.3}]
    decay: 0.9
    pan: 0.5 * sine(count / 5)
    gain: 0.12 * arpeggio
  lead:
    wave: triangle
    notes: A4 - - G4 | D5 - C5 - | A4 - - - | F4 G4 D4 -
    step: 1
    vibrato: {rate: 5, depth: 0.15}
    attack: 0.15
    release: 0.5
    gain: 0.12 * resonance
