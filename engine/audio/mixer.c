#include "audio/mixer.h"

#include "audio/master.h"
#include "audio/tone.h"

#include <SDL_mutex.h>
#include <string.h>

/// Some voices are kept for those that are fading out to make room.
enum { SLOT_COUNT = VOICE_LIMIT + 24 };

#define QUICK_FADE 0.01
#define KNOB_SECONDS 0.015
#define WIDEST_PAN 0.75

/// How far a layer is in its notes.
typedef struct {
  int note, round;
} Cursor;

typedef struct {
  VoiceId id; ///< 0 for a free one
  Bank *bank;
  const Patch *patch;
  const void *owner;
  Bus bus;
  Knobs knobs;
  Setting setting; ///< follows the knobs
  double detune, clock, beat;
  double presence, fading; ///< from 0 to 1, and how much that changes in a block
  bool stopped;
  Cursor cursors[LAYER_LIMIT];
  Tone *tones;
  int tone_count;
} Voice;

struct Mixer {
  SDL_mutex *lock;
  Random random;
  VoiceId last_id, music;
  Voice voices[SLOT_COUNT];
  Tone tones[TONE_LIMIT], *free_tones;
  double volumes[BUS_COUNT];
  Ears ears;
  Reverb reverb;
  Limiter limiter;
  float ready[2 * BLOCK_FRAMES];
  int fade_frames, frames_left; ///< of a fade out
  int unread;                   ///< frames at the end of `ready`
};

#define EACH_VOICE(voice, mixer)                                                                             \
  for (Voice *voice = (mixer)->voices; voice < (mixer)->voices + SLOT_COUNT; voice++)                        \
    if (voice->id)

Knobs knobs_of(const Patch *patch) {
  Knobs knobs = {.gain = 1, .pitch = 1};
  for (int i = 0; i < patch->param_count; i++) knobs.params[i] = patch->param_list[i].value;
  return knobs;
}

Mixer *mixer_new(uint64_t seed) {
  Mixer *mixer = memory_new(1, sizeof *mixer);
  mixer->lock = SDL_CreateMutex();
  mixer->random = (Random){seed};
  mixer->ears.reach = mixer->volumes[BUS_EFFECTS] = mixer->volumes[BUS_MUSIC] = 1;
  for (int i = 1; i < TONE_LIMIT; i++) mixer->tones[i - 1].next = &mixer->tones[i];
  mixer->free_tones = mixer->tones;
  return mixer;
}

/// Frees the tone at `*link`.
static void end_tone(Mixer *mixer, Voice *voice, Tone **link) {
  Tone *tone = *link;
  *link = tone->next;
  tone->next = mixer->free_tones, mixer->free_tones = tone;
  voice->tone_count--;
}

static void end_voice(Mixer *mixer, Voice *voice) {
  while (voice->tones) end_tone(mixer, voice, &voice->tones);
  bank_release(voice->bank);
  voice->id = 0;
}

void mixer_free(Mixer *mixer) {
  if (!mixer) return;
  EACH_VOICE(voice, mixer) end_voice(mixer, voice);
  SDL_DestroyMutex(mixer->lock);
  free(mixer);
}

static bool loops(const Voice *voice) {
  return voice->patch->loop || voice->bus == BUS_MUSIC;
}

/// NULL when there is no room.
static Tone *start_tone(Mixer *mixer, Voice *voice, const Layer *layer, float note) {
  Tone *tone = mixer->free_tones;
  if (!tone || voice->tone_count == VOICE_TONE_LIMIT) return NULL;
  mixer->free_tones = tone->next;
  tone_start(tone, layer, note, &mixer->random);
  tone->loops = loops(voice) && !layer->score.steps;
  tone->next = voice->tones, voice->tones = tone;
  voice->tone_count++;
  return tone;
}

/// Starts the notes of a layer that are due, and returns whether any are still to come.
static bool start_notes(Mixer *mixer, Voice *voice, const Layer *layer, Cursor *cursor) {
  const Score *score = &layer->score;
  if (!score->steps) {
    if (!cursor->round) start_tone(mixer, voice, layer, PLAIN_NOTE);
    cursor->round = 1;
    return false;
  }
  while (!cursor->round || loops(voice)) {
    const Note *note = &score->notes[cursor->note];
    double beat = ((double)cursor->round * score->steps + note->step) * layer->step;
    if (beat > voice->beat + 1e-9) return true;
    Tone *tone = start_tone(mixer, voice, layer, note->hertz);
    if (tone) tone->count = (float)cursor->round * (float)score->count + (float)cursor->note;
    if (tone && !layer_ends_itself(layer) && !layer->clip)
      tone->last_beat = beat + note->length * layer->step;
    cursor->note = (cursor->note + 1) % score->count;
    cursor->round += !cursor->note;
  }
  return false;
}

/// Moves `*value` toward `goal` with a time constant, or all the way in a voice's first block.
static void follow(const Voice *voice, float *value, double goal, double seconds) {
  if (*value == (float)goal) return;
  double kept = voice->clock > 0 && seconds > 0 ? exp(-BLOCK_SECONDS / seconds) : 0;
  *value = (float)(fabs(*value - goal) < 1e-6 ? goal : goal + (*value - goal) * kept);
}

static void follow_knobs(const Mixer *mixer, Voice *voice) {
  const Knobs *knobs = &voice->knobs;
  double gain = knobs->gain * mixer->volumes[voice->bus], pan = knobs->pan;
  if (knobs->placed) {
    Vec2 away = vec_scale(vec_sub(knobs->place, mixer->ears.place), 1 / mixer->ears.reach);
    double near = clamp((EARSHOT - vec_length(away)) / (EARSHOT - 1), 0, 1);
    gain *= near * near;
    pan += WIDEST_PAN * clamp(away.x, -1, 1);
  }
  follow(voice, &voice->setting.gain, gain, KNOB_SECONDS);
  follow(voice, &voice->setting.pan, pan, KNOB_SECONDS);
  follow(voice, &voice->setting.pitch, knobs->pitch * voice->detune, KNOB_SECONDS);
  for (int i = 0; i < voice->patch->param_count; i++) {
    const Param *param = &voice->patch->param_list[i];
    float *value = &voice->setting.inputs[INPUT_PARAMS + i];
    follow(voice, value, knobs->params[i], knobs->params[i] > *value ? param->rise : param->fall);
  }
  voice->setting.inputs[INPUT_T] = voice->setting.inputs[INPUT_CLOCK] = (float)voice->clock;
}

/// Adds its next block to `out`, and returns whether there is more.
static bool render_voice(Mixer *mixer, Voice *voice, Stereo *out) {
  const Patch *patch = voice->patch;
  follow_knobs(mixer, voice);
  bool more = false;
  for (int i = 0; !voice->stopped && i < patch->layer_count; i++)
    more |= start_notes(mixer, voice, &patch->layer_list[i], &voice->cursors[i]);
  voice->presence = clamp(voice->presence + voice->fading, 0, 1);
  Setting setting = voice->setting;
  setting.gain *= (float)voice->presence * formula_value(&patch->gain, setting.inputs);
  for (Tone **link = &voice->tones; *link;) {
    Tone *tone = *link;
    if (voice->beat >= tone->last_beat) tone_release(tone, tone->layer->delay);
    if (tone_render(tone, &setting, out))
      link = &tone->next;
    else
      end_tone(mixer, voice, link);
  }
  voice->clock += BLOCK_SECONDS;
  voice->beat += formula_value(&patch->tempo, voice->setting.inputs) * (BLOCK_SECONDS / 60);
  return (more || voice->tones) && (voice->presence > 0 || voice->fading > 0);
}

/// The same, and adds its share to what goes to the reverb.
static bool render_and_send(Mixer *mixer, Voice *voice, Stereo *out, float *send) {
  Stereo own = {0};
  bool more = render_voice(mixer, voice, &own);
  float share = (float)voice->patch->reverb / 2;
  for (int i = 0; i < BLOCK_FRAMES; i++) {
    out->left[i] += own.left[i], out->right[i] += own.right[i];
    send[i] += (own.left[i] + own.right[i]) * share;
  }
  return more;
}

static void render_block(Mixer *mixer) {
  Stereo mix = {0};
  float send[BLOCK_FRAMES] = {0};
  bool sent = false;
  EACH_VOICE(voice, mixer) {
    bool echoes = voice->patch->reverb > 0;
    sent |= echoes;
    if (!(echoes ? render_and_send(mixer, voice, &mix, send) : render_voice(mixer, voice, &mix)))
      end_voice(mixer, voice);
  }
  reverb_run(&mixer->reverb, sent ? send : NULL, &mix);
  limiter_run(&mixer->limiter, &mix, mixer->ready);
  mixer->unread = BLOCK_FRAMES;
}

void mixer_render(Mixer *mixer, float *out, int frames) {
  SDL_LockMutex(mixer->lock);
  while (frames > 0) {
    if (!mixer->unread) render_block(mixer);
    int taken = lesser_int(frames, mixer->unread);
    memcpy(out, mixer->ready + 2 * (BLOCK_FRAMES - mixer->unread), 2 * (size_t)taken * sizeof *out);
    for (int i = 0; mixer->fade_frames && i < taken; i++) {
      mixer->frames_left -= mixer->frames_left > 0;
      float gain = (float)mixer->frames_left / (float)mixer->fade_frames;
      out[2 * i] *= gain, out[2 * i + 1] *= gain;
    }
    out += 2 * taken, frames -= taken, mixer->unread -= taken;
  }
  SDL_UnlockMutex(mixer->lock);
}

static Voice *find(Mixer *mixer, VoiceId id) {
  EACH_VOICE(voice, mixer) {
    if (voice->id == id) return voice;
  }
  return NULL;
}

static void stop(Mixer *mixer, Voice *voice, double fade) {
  if (!voice) return;
  if (voice->id == mixer->music) mixer->music = 0;
  if (voice->clock == 0) {
    end_voice(mixer, voice);
  } else if (fade > 0) {
    voice->fading = lesser(voice->fading, -BLOCK_SECONDS / greater(fade, QUICK_FADE));
  } else {
    voice->stopped = true;
    for (Tone *tone = voice->tones; tone; tone = tone->next) tone_release(tone, 0);
  }
}

/// Fades out the oldest effect that plays `patch`, or any for NULL, if there are `most` of them. One that
/// would end by itself goes before one that a script is holding.
static void make_room(Mixer *mixer, const Patch *patch, int most) {
  Voice *oldest = NULL;
  bool held = true;
  EACH_VOICE(voice, mixer) {
    if (voice->bus != BUS_EFFECTS || voice->fading < 0 || (patch && voice->patch != patch)) continue;
    most--;
    bool endless = voice->patch->endless && !voice->stopped;
    if (!oldest || (endless == held ? voice->id < oldest->id : held)) oldest = voice, held = endless;
  }
  if (most <= 0) stop(mixer, oldest, QUICK_FADE);
}

/// NULL when there is no room.
static Voice *start_voice(Mixer *mixer, Bank *bank, const Patch *patch, const Knobs *knobs) {
  Voice *voice = mixer->voices;
  while (voice < mixer->voices + SLOT_COUNT && voice->id) voice++;
  if (voice == mixer->voices + SLOT_COUNT) return NULL;
  *voice = (Voice){++mixer->last_id, bank_hold(bank), patch, .knobs = *knobs, .presence = 1};
  voice->detune = exp2(random_between(&mixer->random, -patch->vary, patch->vary) / 12);
  voice->setting.inputs[INPUT_NOTE] = PLAIN_NOTE;
  voice->setting.inputs[INPUT_RANDOM] = (float)random_between(&mixer->random, 0, 1);
  return voice;
}

VoiceId mixer_play(Mixer *mixer, Bank *bank, const Patch *patch, const Knobs *knobs, const void *owner) {
  SDL_LockMutex(mixer->lock);
  Voice *voice = NULL;
  // What cannot be heard must not take the place of what can.
  if (patch->endless || !knobs->placed || ears_hear(mixer->ears, knobs->place)) {
    make_room(mixer, patch, patch->most);
    make_room(mixer, NULL, VOICE_LIMIT);
    voice = start_voice(mixer, bank, patch, knobs);
  }
  if (voice) voice->owner = owner;
  VoiceId id = voice ? voice->id : 0;
  SDL_UnlockMutex(mixer->lock);
  return id;
}

VoiceId mixer_play_music(Mixer *mixer, Bank *bank, const Patch *patch, const Knobs *knobs, double fade) {
  SDL_LockMutex(mixer->lock);
  Voice *voice = find(mixer, mixer->music);
  if (voice && patch && voice->patch->digest == patch->digest) {
    voice->knobs = *knobs;
  } else {
    fade = greater(fade, QUICK_FADE);
    bool crossing = voice && voice->clock > 0;
    stop(mixer, voice, fade);
    voice = patch ? start_voice(mixer, bank, patch, knobs) : NULL;
    if (voice) voice->bus = BUS_MUSIC;
    if (voice && crossing) voice->presence = 0, voice->fading = BLOCK_SECONDS / fade;
  }
  VoiceId id = mixer->music = voice ? voice->id : 0;
  SDL_UnlockMutex(mixer->lock);
  return id;
}

void mixer_turn(Mixer *mixer, VoiceId id, const Knobs *knobs) {
  SDL_LockMutex(mixer->lock);
  Voice *voice = find(mixer, id);
  if (voice) voice->knobs = *knobs;
  SDL_UnlockMutex(mixer->lock);
}

void mixer_stop(Mixer *mixer, VoiceId id, double fade) {
  SDL_LockMutex(mixer->lock);
  stop(mixer, find(mixer, id), fade);
  SDL_UnlockMutex(mixer->lock);
}

void mixer_stop_endless(Mixer *mixer, const void *owner) {
  SDL_LockMutex(mixer->lock);
  EACH_VOICE(voice, mixer) {
    if (voice->bus == BUS_EFFECTS && voice->owner == owner && voice->patch->endless) stop(mixer, voice, 0);
  }
  SDL_UnlockMutex(mixer->lock);
}

void mixer_hush(Mixer *mixer) {
  SDL_LockMutex(mixer->lock);
  EACH_VOICE(voice, mixer) {
    if (voice->bus == BUS_EFFECTS && !voice->patch->endless) stop(mixer, voice, QUICK_FADE);
  }
  SDL_UnlockMutex(mixer->lock);
}

bool mixer_is_playing(Mixer *mixer, VoiceId id) {
  SDL_LockMutex(mixer->lock);
  bool playing = find(mixer, id);
  SDL_UnlockMutex(mixer->lock);
  return playing;
}

void mixer_fade_out(Mixer *mixer, int frames) {
  SDL_LockMutex(mixer->lock);
  if (!mixer->fade_frames) mixer->fade_frames = mixer->frames_left = frames;
  SDL_UnlockMutex(mixer->lock);
}

bool mixer_is_silent(Mixer *mixer) {
  SDL_LockMutex(mixer->lock);
  bool silent = !mixer->reverb.ringing;
  EACH_VOICE(voice, mixer) silent = false;
  SDL_UnlockMutex(mixer->lock);
  return silent;
}

void mixer_listen(Mixer *mixer, Ears ears) {
  SDL_LockMutex(mixer->lock);
  mixer->ears = ears;
  SDL_UnlockMutex(mixer->lock);
}

void mixer_set_volume(Mixer *mixer, Bus bus, double volume) {
  SDL_LockMutex(mixer->lock);
  mixer->volumes[bus] = volume;
  SDL_UnlockMutex(mixer->lock);
}
