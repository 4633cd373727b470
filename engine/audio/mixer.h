/// Plays sounds, and mixes them to stereo. One thread may render while another calls the rest.
#pragma once

#include "audio/bank.h"
#include "audio/block.h"
#include "base/geometry.h"

/// Past `VOICE_LIMIT`, a new sound ends the oldest effect. Past a limit of tones, new notes are left out.
enum { VOICE_LIMIT = 48, TONE_LIMIT = 512, VOICE_TONE_LIMIT = 128 };

typedef struct Mixer Mixer;

/// A playing of a sound. None is used twice, and one that has ended is safe to use. 0 is none.
typedef int64_t VoiceId;

typedef enum { BUS_EFFECTS, BUS_MUSIC, BUS_COUNT } Bus;

/// What a script can change while a sound plays. Changes are smoothed.
typedef struct {
  double gain, pitch, pan; ///< `pitch` multiplies; `pan` is from -1 to 1
  bool placed;             ///< it comes from `place`, and is panned and faded by where the listener is
  Vec2 place;
  double params[PARAM_LIMIT];
} Knobs;

/// A placed sound is at full gain within `reach` of `place`, and silent from `EARSHOT` times as far.
typedef struct {
  Vec2 place;
  double reach;
} Ears;

enum { EARSHOT = 3 };

static inline bool ears_hear(Ears ears, Vec2 place) {
  return vec_distance(place, ears.place) < EARSHOT * ears.reach;
}

/// How `patch` plays when nothing is changed.
Knobs knobs_of(const Patch *patch);

/// The same seed and calls give the same samples.
Mixer *mixer_new(uint64_t seed);
void mixer_free(Mixer *mixer);

/// Writes `frames` pairs of samples, none beyond `LIMITER_CEILING`.
void mixer_render(Mixer *mixer, float *out, int frames);

/// Holds `bank` while it plays. `owner` is for `mixer_stop_endless`.
VoiceId mixer_play(Mixer *mixer, Bank *bank, const Patch *patch, const Knobs *knobs, const void *owner);

/// Loops `patch` as the music, and fades out the music before it; NULL leaves none. If a patch that was
/// written the same is the music already, that goes on.
VoiceId mixer_play_music(Mixer *mixer, Bank *bank, const Patch *patch, const Knobs *knobs, double fade);

void mixer_turn(Mixer *mixer, VoiceId id, const Knobs *knobs);

/// Releases its notes; with a positive `fade`, it fades out over that many seconds instead.
void mixer_stop(Mixer *mixer, VoiceId id, double fade);

/// Stops the effects of `owner` that would not end by themselves.
void mixer_stop_endless(Mixer *mixer, const void *owner);

/// Cuts off every effect that would end by itself.
void mixer_hush(Mixer *mixer);

bool mixer_is_playing(Mixer *mixer, VoiceId id);

/// Fades all that it renders, echoes too, to nothing within `frames`, for good.
void mixer_fade_out(Mixer *mixer, int frames);

/// Whether nothing plays or echoes.
bool mixer_is_silent(Mixer *mixer);

void mixer_listen(Mixer *mixer, Ears ears);

void mixer_set_volume(Mixer *mixer, Bus bus, double volume);
