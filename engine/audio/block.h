/// Sound is made a block at a time. Formulas and envelopes are worked out once for each, and gains slide
/// across it, so that nothing clicks.
#pragma once

enum { SAMPLE_RATE = 48000, BLOCK_FRAMES = 96 };

#define BLOCK_SECONDS ((double)BLOCK_FRAMES / SAMPLE_RATE)

/// A decay or release is the time in which a level falls by 60 dB; this is the logarithm of that fall.
#define DYING_AWAY (-6.907755)

typedef struct {
  float left[BLOCK_FRAMES], right[BLOCK_FRAMES];
} Stereo;

/// A value that goes from `from` at the end of the last block to `to` at the end of this one.
static inline float slide(float from, float to, int frame) {
  return from + (to - from) * (1.0F / BLOCK_FRAMES) * (float)(frame + 1);
}
