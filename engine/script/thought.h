/// An actor's latest choice of state, as the overlay shows it.
#pragma once

#include "decide/verdict.h"

enum { THOUGHT_CANDIDATES = 8 };

/// Its names last as long as the scripts.
typedef struct Thought {
  const char *state;
  char cause[REASON_SIZE + 1];
  double threshold;
  int count;
  struct ThoughtCandidate {
    const char *state;
    double score;
  } candidates[THOUGHT_CANDIDATES + 1]; ///< the best first; the last place is spare
} Thought;
