/// The samples of a WAV or Ogg Vorbis file. An Ogg file is decoded only as far as it has been played, so a
/// long piece of music costs nothing to load.
#pragma once

#include "content/files.h"

enum { CLIP_SECONDS_LIMIT = 1200, CLIP_LEAST_RATE = 4000, CLIP_MOST_RATE = 192000 };

typedef struct {
  int rate, channels, frames; ///< one channel or two
  int16_t *samples;           ///< interleaved
  int ready;                  ///< the frames of `samples` that are decoded
  uint64_t digest;            ///< of the file
  struct Decoder *decoder;
} Clip;

/// Returns whether it added no fault. Either way, `clip_free` releases it.
bool clip_read(Clip *clip, File file, Faults *faults);
void clip_free(Clip *clip);

/// Decodes until `frames` are ready, or all. From a damaged place on it is silent, and this returns false.
bool clip_reach(Clip *clip, int frames);
