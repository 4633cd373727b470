/// Where a mixer's sound goes: to the audio device, or to a WAV file.
#pragma once

#include "audio/mixer.h"

#include <SDL_audio.h>

/// Starts zeroed, which is silent and needs no closing.
typedef struct {
  Mixer *mixer;
  SDL_AudioDeviceID device;
  FILE *file;
  const char *path;
  int64_t frames; ///< written to the file
} Speaker;

/// A WAV file holds at most 4 GiB, which is a little over this.
enum { SPEAKER_SECONDS_LIMIT = 6 * 3600 };

/// Plays from another thread. When there is no device it returns false, with the reason in `SDL_GetError`.
bool speaker_open_device(Speaker *speaker, uint64_t seed);

/// The file is 16-bit stereo, and gets what `speaker_write` renders.
bool speaker_open_file(Speaker *speaker, const char *path, uint64_t seed, Faults *faults);

/// Does nothing unless it is a file.
void speaker_write(Speaker *speaker, int frames);

void speaker_close(Speaker *speaker, Faults *faults);
