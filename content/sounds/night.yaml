# The music of the fight, on the scale D E F A Bb. Each line of notes is four bars, over D, D, Bb and A.
params:
  danger: {rise: 0.7, fall: 4}
  peril: {rise: 0.5, fall: 1.5}
  calm: {rise: 0.2, fall: 0.5}
tempo: 126
loop: true
reverb: 0.3
gain: 1 - 0.25 * calm
layers:
  # Always there.
  mist:
    wave: saw
    notes: D3+A3 - Bb2+F3 A2+E3 | D3+A3 - Bb2+D3+F3 A2+E3+A3
    step: 4
    partials: [1, 1.006]
    lowpass: 520 + 140 * sine(clock / 15) + 450 * danger - 200 * calm
    gain: 0.036
    attack: 1.1
    release: 3
  koto:
    notes: >
      D5 . . A4 . . F4 E4 | D4 . . . . . . . | . . Bb4 . D5 . F5 . | E5 . . . A4 . . .
      D5 . . E5 . . F5 A5 | F5 . E5 . D5 . . . | Bb4 . . D5 . . Bb4 A4 | E4 . . . . . . .
      A4 . . . D5 . E5 . | F5 . . E5 . . D5 . | . . F4 . Bb4 . D5 . | A4 . . . . . E4 F4
      D4 . . A4 . . D5 . | E5 F5 E5 . D5 . . . | F5 . . D5 . . Bb4 . | A4 . . . . . . .
    step: 0.5
    pitch: note * fade(1.012, 1, 0.03)
    fm: {ratio: 2, depth: "fade(2.2, 0.35, 0.08)"}
    gain: curve(danger, 0.7, 0.12, 0.95, 0.05)
    pan: -0.3
    decay: 1.9

  # An enemy is in sight.
  taiko:
    notes: >
      x . . x . . x . | x . . x . . x x | x . . x . . x . | x . x . x x x x
    step: 0.5
    pitch: fade(155, 66, 0.028)
    partials: [1, {ratio: 1.6, gain: 0.45, decay: 0.25}, {ratio: 2.7, gain: 0.25, decay: 0.1}]
    gain: curve(danger, 0.1, 0, 0.35, 0.16, 1, 0.2)
    decay: 0.5
  bass:
    wave: saw
    notes: >
      D2 . D2 D2 . D2 D3 . | D2 . D2 D2 . F2 E2 . | Bb1 . Bb1 Bb1 . Bb1 Bb2 . | A1 . A1 A1 . A2 E2 F2
    step: 0.5
    lowpass: fade(500 + 900 * danger, 220, 0.07)
    resonance: 1.6
    gain: curve(danger, 0.2, 0, 0.5, 0.11)
    attack: 0.004
    release: 0.08

  # It is close.
  rim:
    wave: noise
    notes: . . x . . . x . | . . x . . . x . | . . x . . . x . | . . x . . x x x
    step: 0.5
    bandpass: 1900
    resonance: 2.5
    gain: curve(danger, 0.4, 0, 0.6, 0.45)
    pan: 0.15
    decay: 0.15
  shaker:
    wave: noise
    notes: x
    step: 0.25
    highpass: 7000
    gain: curve(danger, 0.45, 0, 0.7, 0.05) * pick(count, 0.6, 0.3, 1, 0.4)
    pan: 0.45
    attack: 0.004
    decay: 0.08
  shamisen:
    wave: square
    notes: >
      D4 . A3 D4 . A3 E4 . F4 . E4 D4 . A3 D4 . | D4 . A3 D4 . A3 E4 . F4 . A4 F4 . E4 D4 .
      D4 . Bb3 D4 . Bb3 F4 . D4 . Bb3 D4 . F4 Bb4 . | E4 . A3 E4 . A3 A4 . E4 . A3 E4 . F4 E4 .
    step: 0.25
    lowpass: fade(4200, 700, 0.04)
    gain: curve(danger, 0.55, 0, 0.8, 0.055)
    pan: 0.35
    decay: 0.4

  # Blows are being traded.
  flute:
    notes: >
      A5 - - - - - F5 A5 | D6 - - - Bb5 - A5 - | F5 - - - - - D5 F5 | E5 - - - - - . .
      A5 - - - D6 - E6 - | F6 - - E6 D6 - - - | Bb5 - - - D6 - Bb5 - | A5 - - - - - . .
    step: 0.5
    pitch: note * fade(0.97, 1, 0.04)
    partials: [1, {ratio: 2, gain: 0.25}, {ratio: 3, gain: 0.12}]
    vibrato: {rate: 5.5, depth: "min(0.4 * t, 0.25)"}
    gain: curve(danger, 0.78, 0, 0.95, 0.06)
    pan: -0.15
    attack: 0.05
    release: 0.25

  # The player is nearly dead.
  heart:
    notes: x x . . . . . .
    step: 0.25
    wave: triangle
    pitch: fade(95, 52, 0.04)
    gain: peril * pick(count, 0.3, 0.2)
    attack: 0.008
    decay: 0.3
