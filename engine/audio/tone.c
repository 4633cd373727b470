#include "audio/tone.h"

#include "base/geometry.h"

#include <string.h>

/// A level below this is taken for silence.
#define FAINTEST 5e-4

/// What a level is multiplied by in each block.
static double dying_factor(double seconds) {
  return seconds > 0 ? exp(DYING_AWAY * BLOCK_SECONDS / seconds) : 1;
}

void tone_start(Tone *tone, const Layer *layer, float note, Random *random) {
  *tone = (Tone){.layer = layer,
                 .note = note,
                 .last_beat = INFINITY,
                 .age = -layer->delay,
                 .release_age = layer->length > 0 ? layer->length : INFINITY,
                 .decay_factor = dying_factor(layer->decay),
                 .release_factor = dying_factor(layer->release)};
  for (int i = 0; i < layer->partial_count; i++) {
    tone->partial_gains[i] = (float)layer->series[i].gain;
    tone->partial_factors[i] = (float)dying_factor(layer->series[i].decay);
  }
  for (int i = 0; i < COUNT_OF(tone->noise.lanes); i++)
    tone->noise.lanes[i] = (uint32_t)random_bits(random) | 1;
}

void tone_release(Tone *tone, double seconds) {
  tone->release_age = lesser(tone->release_age, tone->age + seconds);
}

/// Moves the level on by a block, and returns whether it will be heard again.
static bool follow_envelope(Tone *tone) {
  const Layer *layer = tone->layer;
  bool released = tone->age >= tone->release_age;
  if (released) {
    tone->level *= tone->release_factor;
  } else if (tone->risen) {
    tone->level = layer->sustain + (tone->level - layer->sustain) * tone->decay_factor;
  } else {
    tone->level = lesser(tone->level + BLOCK_SECONDS / greater(layer->attack, BLOCK_SECONDS), 1);
    tone->risen = tone->level == 1;
  }
  return tone->level > FAINTEST || !(released || tone->risen);
}

static void synthesise(Tone *tone, const Setting *setting, float bend, float *out) {
  static const uint32_t NO_SHIFTS[BLOCK_FRAMES];
  const Layer *layer = tone->layer;
  if (layer->wave == WAVE_NOISE) {
    noise_fill(&tone->noise, out);
    return;
  }
  float hertz = formula_value(&layer->pitch, setting->inputs) * bend;
  float depth = formula_value(&layer->fm.depth, setting->inputs);
  uint32_t shifts[BLOCK_FRAMES];
  bool modulated = depth > 0 || tone->modulator.gain > 0;
  if (modulated)
    oscillator_modulate(&tone->modulator, hertz * formula_value(&layer->fm.ratio, setting->inputs), depth,
                        shifts);
  memset(out, 0, BLOCK_FRAMES * sizeof *out);
  for (int i = 0; i < layer->partial_count; i++)
    oscillator_add(&tone->oscillators[i], layer->wave, hertz * (float)layer->series[i].ratio,
                   tone->partial_gains[i], modulated ? shifts : NO_SHIFTS, out);
}

/// A frame near the ends, which is silent beyond them unless it loops.
static float edge_sample(const Tone *tone, int frame, int channel) {
  const Clip *clip = tone->layer->clip;
  if (tone->loops) frame = (frame + clip->frames) % clip->frames;
  bool there = frame >= 0 && frame < clip->ready;
  return there ? (float)clip->samples[(ptrdiff_t)frame * clip->channels + channel] : 0;
}

/// Draws a cubic through each four samples.
static void resample(const Tone *tone, double stride, int channel, float *out) {
  const Clip *clip = tone->layer->clip;
  for (int i = 0; i < BLOCK_FRAMES; i++) {
    double position = tone->position + stride * i;
    int frame = (int)position;
    float share = (float)(position - frame), p[4];
    if (frame > 0 && frame + 2 < clip->ready) {
      const int16_t *first = clip->samples + (ptrdiff_t)(frame - 1) * clip->channels + channel;
      for (int k = 0; k < 4; k++) p[k] = first[k * clip->channels];
    } else {
      for (int k = 0; k < 4; k++) p[k] = edge_sample(tone, frame - 1 + k, channel);
    }
    float cubic = 3 * (p[1] - p[2]) + p[3] - p[0], square = 2 * p[0] - 5 * p[1] + 4 * p[2] - p[3];
    out[i] = (p[1] + share / 2 * (p[2] - p[0] + share * (square + share * cubic))) / 32768;
  }
}

/// Plays on in the clip, into `out` unless that is NULL. Returns whether another whole block is left.
static bool play_back(Tone *tone, const Setting *setting, float bend, Stereo *out) {
  Clip *clip = tone->layer->clip;
  double speed = formula_value(&tone->layer->speed, setting->inputs) * bend * tone->note / PLAIN_NOTE;
  double stride = lesser(speed, 16) * clip->rate / SAMPLE_RATE, end = tone->position + stride * BLOCK_FRAMES;
  clip_reach(clip, (int)end + 3);
  for (int channel = 0; out && channel < clip->channels; channel++)
    resample(tone, stride, channel, channel ? out->right : out->left);
  tone->position = tone->loops ? fmod(end, clip->frames) : end;
  return tone->loops || end + stride * BLOCK_FRAMES <= clip->frames;
}

static float bend_of(Tone *tone, const Setting *setting) {
  const Vibrato *vibrato = &tone->layer->vibrato;
  float depth = formula_value(&vibrato->depth, setting->inputs);
  if (depth == 0) return setting->pitch;
  tone->wobble += formula_value(&vibrato->rate, setting->inputs) * BLOCK_SECONDS;
  tone->wobble -= tone->wobble >= 1;
  return setting->pitch * exp2f(depth / 12 * sinf((float)(2 * M_PI * tone->wobble)));
}

static void add_sliding(float *restrict out, const float *restrict samples, float from, float to) {
  for (int i = 0; i < BLOCK_FRAMES; i++) out[i] += samples[i] * slide(from, to, i);
}

bool tone_render(Tone *tone, Setting *setting, Stereo *out) {
  const Layer *layer = tone->layer;
  if (tone->age < 0) {
    tone->age += BLOCK_SECONDS;
    return tone->release_age > 0;
  }
  setting->inputs[INPUT_T] = (float)tone->age;
  setting->inputs[INPUT_NOTE] = tone->note;
  setting->inputs[INPUT_COUNT] = tone->count;
  bool goes_on = follow_envelope(tone);
  tone->age += BLOCK_SECONDS;
  for (int i = 0; i < layer->partial_count; i++)
    tone->partial_gains[i] =
        tone->partial_gains[i] > FAINTEST / 10 ? tone->partial_gains[i] * tone->partial_factors[i] : 0;
  float gain = (float)tone->level * setting->gain * formula_value(&layer->gain, setting->inputs);
  if (gain < 1e-6F) gain = 0;
  bool heard = gain > 0 || tone->left > 0 || tone->right > 0;
  Stereo own;
  if (layer->clip)
    goes_on &= play_back(tone, setting, bend_of(tone, setting), heard ? &own : NULL);
  else if (heard)
    synthesise(tone, setting, bend_of(tone, setting), own.left);
  if (!heard) return goes_on;

  bool stereo = layer->clip && layer->clip->channels == 2;
  for (int channel = 0; layer->filter && channel <= stereo; channel++)
    filter_run(&tone->filters[channel], layer->filter, formula_value(&layer->cutoff, setting->inputs),
               (float)layer->resonance, channel ? own.right : own.left);
  float pan = (float)clamp(setting->pan + formula_value(&layer->pan, setting->inputs), -1, 1);
  float left = goes_on ? gain * sqrtf(1 - pan) : 0, right = goes_on ? gain * sqrtf(1 + pan) : 0;
  add_sliding(out->left, own.left, tone->left, left);
  add_sliding(out->right, stereo ? own.right : own.left, tone->right, right);
  tone->left = left, tone->right = right;
  return goes_on;
}
