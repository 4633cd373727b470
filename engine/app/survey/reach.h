/// What the player can get to from where they are. The graph is kept from one search to the next, and only
/// the strides near what has changed are run again.
#pragma once

#include "app/survey/strides.h"

enum { STATE_LIMIT = 8000000 };

/// What the last search found of a state.
typedef struct {
  uint64_t leads_to; ///< the `wanted` bits of the landmarks that can be reached from it
  bool reached;
  bool unchanged; ///< there is a way here that touches nothing that `changes`
} Outlook;

/// Start it zeroed.
typedef struct {
  Strides graph;
  Indices reached;      ///< states, nearest first; the first is the start
  ARRAY(Touch) touches; ///< likewise
  Outlook *outlooks;    ///< for each state
  bool cut_short;       ///< by `STATE_LIMIT`
  Way *sources;         ///< the ways, turned round
  int *ends;            ///< for each state, of its own in `sources`
  Cell *cells;          ///< as they were at the last search
  ARRAY(Block) blocks;  ///< likewise
} Reach;

/// `landmarks` may have grown since the last search.
void reach_search(Reach *reach, const Terrain *terrain, const Physique *physique, const Mover *start,
                  const Landmarks *landmarks);

/// Repeats the last search, to try the strides that have been forgotten since.
void reach_search_again(Reach *reach, const Landmarks *landmarks);

/// Fills in `unchanged`, which a search leaves false.
void reach_mark_unchanged(Reach *reach);

/// Leaves it zeroed.
void reach_free(Reach *reach);

/// The ways that lead to `state`, each with its start in `to`.
static inline const Way *reach_sources(const Reach *reach, int state, const Way **end) {
  *end = reach->sources + reach->ends[state];
  return reach->sources + (state ? reach->ends[state - 1] : 0);
}
