/// One note of one layer, from its attack to the end of its release.
#pragma once

#include "audio/waves.h"
#include "base/random.h"

typedef struct Tone {
  struct Tone *next;
  const Layer *layer;
  float note, count;
  double last_beat; ///< at which its note ends; infinite when that does not release it
  bool loops;       ///< its clip does

  double age, release_age; ///< in seconds; it waits while its age is negative
  double level, decay_factor, release_factor;
  bool risen;
  float left, right; ///< its gains at the end of the last block
  double wobble;     ///< the phase of its vibrato, in cycles
  double position;   ///< in its clip, in frames
  Oscillator modulator, oscillators[PARTIAL_LIMIT];
  float partial_gains[PARTIAL_LIMIT], partial_factors[PARTIAL_LIMIT];
  Noise noise;
  Filter filters[2];
} Tone;

/// What a tone takes from the sound that it is part of.
typedef struct {
  float inputs[INPUT_LIMIT];
  float gain, pan, pitch; ///< `pitch` multiplies
} Setting;

void tone_start(Tone *tone, const Layer *layer, float note, Random *random);

/// Begins its release after `seconds`, unless that comes sooner anyway.
void tone_release(Tone *tone, double seconds);

/// Adds its next block to `out`, and returns whether there is more. It sets its own inputs in `setting`.
bool tone_render(Tone *tone, Setting *setting, Stereo *out);
