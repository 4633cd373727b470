#include "audio/master.h"

#include <math.h>
#include <string.h>

enum { RING_FRAMES = REVERB_BLOCKS * BLOCK_FRAMES };

#define REVERB_SECONDS 1.7
#define RECOVERY_SECONDS 0.25

/// In frames: primes, so that echoes do not pile up.
static const int DELAYS[REVERB_LINES] = {1087, 1361, 1637, 1949, 2309, 2689, 3119, 3581};

/// Gives each line a share of every other, and keeps their energy but for a factor of their number.
static void scatter(float taps[REVERB_LINES][BLOCK_FRAMES]) {
  for (int span = 1; span < REVERB_LINES; span *= 2) {
    for (int line = 0; line < REVERB_LINES; line++) {
      for (int i = 0; !(line & span) && i < BLOCK_FRAMES; i++) {
        float a = taps[line][i], b = taps[line + span][i];
        taps[line][i] = a + b, taps[line + span][i] = a - b;
      }
    }
  }
}

void reverb_run(Reverb *reverb, const float *send, Stereo *out) {
  if (send) reverb->ringing = (int)(1.5 * REVERB_SECONDS / BLOCK_SECONDS);
  if (!reverb->ringing) return;
  int now = reverb->block * BLOCK_FRAMES;
  float taps[REVERB_LINES][BLOCK_FRAMES];
  for (int line = 0; line < REVERB_LINES; line++) {
    const float *past = reverb->lines[line] + (now - DELAYS[line] + RING_FRAMES) % RING_FRAMES;
    float kept =
        expf((float)(DYING_AWAY / REVERB_SECONDS / SAMPLE_RATE) * (float)DELAYS[line]) / sqrtf(REVERB_LINES);
    float *side = line % 2 ? out->right : out->left;
    // The mean of two neighbours makes high sounds die sooner.
    for (int i = 0; i < BLOCK_FRAMES; i++) taps[line][i] = (past[i] + past[i + 1]) * (kept / 2);
    for (int i = 0; i < BLOCK_FRAMES; i++) side[i] += taps[line][i];
  }
  scatter(taps);
  for (int line = 0; line < REVERB_LINES; line++) {
    float *ring = reverb->lines[line], share = line % 3 ? 0.5F : -0.5F;
    for (int i = 0; send && i < BLOCK_FRAMES; i++) taps[line][i] += send[i] * share;
    memcpy(ring + now, taps[line], sizeof taps[line]);
    if (reverb->block < 2) memcpy(ring + RING_FRAMES, ring, (BLOCK_FRAMES + 1) * sizeof *ring);
  }
  reverb->block = (reverb->block + 1) % REVERB_BLOCKS;
  if (!--reverb->ringing) memset(reverb, 0, sizeof *reverb);
}

static float larger(float a, float b) {
  return a > b ? a : b;
}

void limiter_run(Limiter *limiter, const Stereo *in, float *out) {
  float peak = LIMITER_CEILING;
  for (int i = 0; i < BLOCK_FRAMES; i++) peak = larger(peak, larger(fabsf(in->left[i]), fabsf(in->right[i])));
  double needed = 1 - (double)LIMITER_CEILING / peak;
  double eased = limiter->cut > 1e-5 ? limiter->cut * (1 - BLOCK_SECONDS / RECOVERY_SECONDS) : 0;
  double cut = fmax(fmax(needed, limiter->waiting_cut), eased);
  for (int i = 0; i < BLOCK_FRAMES; i++) {
    float gain = slide((float)(1 - limiter->cut), (float)(1 - cut), i);
    out[2 * i] = limiter->waiting.left[i] * gain;
    out[2 * i + 1] = limiter->waiting.right[i] * gain;
  }
  *limiter = (Limiter){*in, needed, cut};
}
