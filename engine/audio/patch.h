/// What a sound is made of, as a file of `content/sounds/` describes it. docs/sound.md explains each key.
#pragma once

#include "audio/clip.h"
#include "audio/formula.h"
#include "audio/score.h"

enum { LAYER_LIMIT = 24, PARTIAL_LIMIT = 12, PARAM_VALUE_LIMIT = 1000000 };

typedef enum { WAVE_SINE, WAVE_TRIANGLE, WAVE_SAW, WAVE_SQUARE, WAVE_NOISE } Wave;

/// Another oscillator of the layer's wave, which dies away by itself if it has a `decay`.
typedef struct {
  double ratio, gain, decay;
} Partial;

typedef struct {
  Formula ratio, depth;
} Modulator;

typedef struct {
  Formula rate, depth;
} Vibrato;

typedef enum { FILTER_NONE, FILTER_LOWPASS, FILTER_HIGHPASS, FILTER_BANDPASS } FilterKind;

/// One source of sound, with its envelope and filter.
typedef struct {
  int wave;
  const char *file; ///< like `notes` and `partials`, of use only while it is read
  const Node *notes, *partials;
  Formula pitch, speed, gain, pan, lowpass, highpass, bandpass;
  double resonance, delay, attack, decay, sustain, length, release, step;
  Modulator fm;
  Vibrato vibrato;

  Clip *clip;  ///< or NULL
  Score score; ///< with no steps, it sounds once
  Partial series[PARTIAL_LIMIT];
  int partial_count; ///< at least 1
  FilterKind filter;
  Formula cutoff;
} Layer;

typedef struct {
  const char *name;
  double value, rise, fall;
} Param;

typedef struct {
  const char *name;
  const char *extends, *file; ///< like `layers` and `params`, of use only while it is read
  const Node *layers, *params;
  Formula gain, tempo;
  double reverb, vary;
  int most;
  bool loop;

  Layer *layer_list;
  Param param_list[PARAM_LIMIT];
  int layer_count, param_count;
  bool endless;    ///< it goes on until it is stopped
  uint64_t digest; ///< the same for patches that were written the same
} Patch;

extern const Field PATCH_FIELDS[], LAYER_FIELDS[];

/// What reading a patch needs from its bank.
typedef struct {
  Arena *arena;
  Faults *faults;
  Clip *(*open)(void *context, const char *name, Place place); ///< NULL after a fault
  void *context;
} PatchReader;

void patch_read(Patch *patch, const Node *node, const PatchReader *reader);

/// The place of a parameter in `param_list`, or -1 with the reason in `why`.
int patch_find_param(const Patch *patch, const char *name, char *why, size_t size);

/// Whether its envelope ends a note, without a stop or the note's end.
static inline bool layer_ends_itself(const Layer *layer) {
  return layer->length > 0 || (layer->decay > 0 && layer->sustain == 0);
}
