/// What the whole mix goes through: a reverb, and a limiter that keeps it from clipping.
#pragma once

#include "audio/block.h"

enum { REVERB_LINES = 8, REVERB_BLOCKS = 40 };

/// Delay lines that feed each other. Starts zeroed.
typedef struct {
  /// Each is a ring, with its first block and a sample once more at its end, so that no read has to wrap.
  float lines[REVERB_LINES][(REVERB_BLOCKS + 1) * BLOCK_FRAMES + 1];
  int block;
  int ringing; ///< blocks until it is silent
} Reverb;

/// Adds the echoes of `send`, which is NULL for silence, and of what was sent before.
void reverb_run(Reverb *reverb, const float *send, Stereo *out);

#define LIMITER_CEILING 0.95F

/// It looks a block ahead, so the gain is down before a peak comes. Starts zeroed.
typedef struct {
  Stereo waiting;
  double waiting_cut, cut; ///< 0 leaves the sound alone, and 1 would silence it
} Limiter;

/// Takes `in`, and writes the block before it as pairs of samples.
void limiter_run(Limiter *limiter, const Stereo *in, float *out);
