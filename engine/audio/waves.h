/// Oscillators, noise and the filter, a block at a time. A phase is a share of a cycle, out of 2^32.
#pragma once

#include "audio/block.h"
#include "audio/patch.h"

typedef struct {
  uint32_t phase;
  float gain; ///< at the end of the last block
} Oscillator;

/// Adds the wave to `out`, with `shifts` added to its phase. One that is too high to be sampled fades out.
void oscillator_add(Oscillator *oscillator, Wave wave, float hertz, float gain, const uint32_t *shifts,
                    float *out);

/// Fills `shifts` with a sine that reaches `depth` radians each way.
void oscillator_modulate(Oscillator *oscillator, float hertz, float depth, uint32_t *shifts);

/// No lane may be 0.
typedef struct {
  uint32_t lanes[8];
} Noise;

void noise_fill(Noise *noise, float *out);

/// A state-variable filter of two poles, which stays stable however fast its cutoff moves. Starts zeroed.
typedef struct {
  float band, low;
  float cutoff, slope; ///< the last cutoff, and its tangent
} Filter;

void filter_run(Filter *filter, FilterKind kind, float cutoff, float resonance, float *samples);
