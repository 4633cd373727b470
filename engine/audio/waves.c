// The loops here have no branches, so that the compiler works on several samples at once.
#include "audio/waves.h"

#include <math.h>

#define HALF_CYCLE 0x80000000U
#define HIGHEST_PITCH (0.45F * SAMPLE_RATE)

/// Rises from 0 to 1, and from -1 back to 0.
static inline float ramp(uint32_t phase) {
  return (float)(int32_t)phase * 0x1p-31F;
}

static inline float triangle(uint32_t phase) {
  return 2 * fabsf(ramp(phase + HALF_CYCLE / 2)) - 1;
}

/// Within a few millionths.
static inline float sine(uint32_t phase) {
  float x = triangle(phase), square = x * x;
  return x * (1.5707910F + square * (-0.6458929F + square * (0.0794343F - square * 0.0043331F)));
}

/// A ramp whose drop is rounded over a sample each side, which keeps most of its aliases out.
static inline float saw(uint32_t phase, float half_cycle_frames) {
  float value = ramp(phase), near = 1 - (1 - fabsf(value)) * half_cycle_frames;
  near = (near + fabsf(near)) / 2;
  return value - copysignf(near * near, value);
}

static uint32_t stride_of(float hertz) {
  return (uint32_t)(int64_t)(hertz * (0x1p32 / SAMPLE_RATE));
}

#define ADD_WAVE(value)                                                                                      \
  for (int i = 0; i < BLOCK_FRAMES; i++, phase += stride) {                                                  \
    uint32_t at = phase + shifts[i];                                                                         \
    out[i] += (value)*slide(from, to, i);                                                                    \
  }

void oscillator_add(Oscillator *oscillator, Wave wave, float hertz, float gain,
                    const uint32_t *restrict shifts, float *restrict out) {
  float from = oscillator->gain, to = oscillator->gain = hertz < HIGHEST_PITCH ? gain : 0;
  if (from == 0 && to == 0) return;
  uint32_t phase = oscillator->phase, stride = stride_of(hertz);
  float frames = SAMPLE_RATE / 2.0F / (hertz > 1 ? hertz : 1);
  switch (wave) {
  case WAVE_TRIANGLE: ADD_WAVE(triangle(at)) break;
  case WAVE_SAW: ADD_WAVE(saw(at, frames)) break;
  case WAVE_SQUARE: ADD_WAVE(saw(at, frames) - saw(at + HALF_CYCLE, frames)) break;
  default: ADD_WAVE(sine(at))
  }
  oscillator->phase = phase;
}

void oscillator_modulate(Oscillator *oscillator, float hertz, float depth, uint32_t *restrict shifts) {
  uint32_t phase = oscillator->phase, stride = stride_of(hertz);
  float from = oscillator->gain;
  for (int i = 0; i < BLOCK_FRAMES; i++, phase += stride)
    shifts[i] = (uint32_t)(int32_t)(sine(phase) * slide(from, depth, i) * (float)(0x1p23 / M_PI)) << 8;
  *oscillator = (Oscillator){phase, depth};
}

void noise_fill(Noise *restrict noise, float *restrict out) {
  for (int i = 0; i < BLOCK_FRAMES; i += COUNT_OF(noise->lanes)) {
    for (int lane = 0; lane < COUNT_OF(noise->lanes); lane++) {
      uint32_t bits = noise->lanes[lane];
      bits ^= bits << 13, bits ^= bits >> 17, bits ^= bits << 5;
      out[i + lane] = ramp(noise->lanes[lane] = bits);
    }
  }
}

void filter_run(Filter *filter, FilterKind kind, float cutoff, float resonance, float *restrict samples) {
  if (cutoff != filter->cutoff) filter->slope = tanf((float)M_PI / SAMPLE_RATE * cutoff);
  filter->cutoff = cutoff;
  float damping = 1 / resonance, a = 2 / (1 + filter->slope * (filter->slope + damping));
  float b = filter->slope * a, c = filter->slope * b;
  float bands[BLOCK_FRAMES + 1] = {filter->band}, lows[BLOCK_FRAMES + 1] = {filter->low};
  float band = filter->band, low = filter->low;
  for (int i = 0; i < BLOCK_FRAMES; i++) {
    bands[i + 1] = (a - 1) * band + (b * samples[i] - b * low);
    low = lows[i + 1] = (1 - c) * low + (c * samples[i] + b * band);
    band = bands[i + 1];
  }
  float of_input = kind == FILTER_HIGHPASS;
  float of_band = (float)((kind == FILTER_BANDPASS) - (kind == FILTER_HIGHPASS)) * damping / 2;
  float of_low = (float)((kind == FILTER_LOWPASS) - (kind == FILTER_HIGHPASS)) / 2;
  for (int i = 0; i < BLOCK_FRAMES; i++)
    samples[i] =
        of_input * samples[i] + of_band * (bands[i] + bands[i + 1]) + of_low * (lows[i] + lows[i + 1]);
  // Numbers near the smallest that a float holds are very slow.
  bool rings = fabsf(band) + fabsf(low) > 1e-12F;
  filter->band = rings ? band : 0, filter->low = rings ? low : 0;
}
