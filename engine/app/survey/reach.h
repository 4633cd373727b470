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
  int *ends;            ///< for each state, of those that lead from it in `sources`
  Cell *cells;          ///< as they were at the last search
  ARRAY(Block) blocks;  ///< likewise
} Reach;

/// A stride to play, and where it leaves the feet.
typedef struct {
  Stride stride;
  Vec2 feet;
} Leg;

typedef ARRAY(Leg) Legs;

/// `landmarks` may have grown since the last search.
void reach_search(Reach *reach, const Terrain *terrain, const Physique *physique, const Mover *start,
                  const Landmarks *landmarks);

/// The strides from the exact start of the last search to a touch that is as good as this one. There may be
/// none unless that search was the first.
Legs reach_way(const Reach *reach, const Touch *touch);

/// Leaves it zeroed.
void reach_free(Reach *reach);
