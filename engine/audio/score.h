/// A layer's notes, written a word to a step: `D3 - . F3+A3 | x . x x`.
#pragma once

#include "content/node.h"

enum { SCORE_STEP_LIMIT = 16384, CHORD_LIMIT = 6 };

/// The pitch of `x`, and of a layer that has no notes.
#define PLAIN_NOTE 440.0F

typedef struct {
  int step, length; ///< in steps
  float hertz;
} Note;

typedef struct {
  const Note *notes; ///< in the order of their steps
  int count, steps;
} Score;

bool score_read(Score *score, const Node *node, Arena *arena, Faults *faults);
