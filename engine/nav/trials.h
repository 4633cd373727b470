/// Trials that have been played, for one level whose tiles do not change. A repair proves many moves again
/// that pass nowhere near the block that moved; these are looked up.
#pragma once

#include "nav/programme.h"

/// Starts zeroed.
typedef struct Trials {
  ARRAY(struct Known) known;
  int *slots; ///< 1 + an index into `known`, or 0
} Trials;

/// What `programme_try` gives for a programme from its start. `body` is a number for the physique.
Trial trials_try(Trials *trials, int body, const Programme *programme, const Physique *physique,
                 const Terrain *terrain, const Mover *mover, unsigned shunned);
void trials_free(Trials *trials);
