/// Looking at the level through the fan: which arcs from a few spots seem to lead somewhere, best first.
#pragma once

#include "nav/graph.h"

/// An arc that seems to end at the spot `to`.
typedef struct {
  float score; ///< lower is better
  int from, to, arc, ticks;
} Prospect;

enum { PROSPECT_LIMIT = 6 };

/// The best prospects toward one side that end in one place: a floor, a ladder, a wall or a platform.
typedef struct {
  int place, side, count;
  Prospect best[PROSPECT_LIMIT];
} Bundle;

typedef struct {
  const Graph *graph;
  ARRAY(Bundle) bundles;
  Box read; ///< round every cell that was looked at

  const Spot *anchor;
  int stamp;
  struct SpotNotes *notes;
  uint64_t *alive;
  ARRAY(int) batches; ///< where each batch of arcs with one launch and start begins; then their end
} Prospects;

Prospects prospects_new(const Graph *graph);
void prospects_free(Prospects *prospects);

/// Forgets the bundles, to begin on moves from `anchor` and the spots that it can walk to nearby.
void prospects_begin(Prospects *prospects, int anchor);

/// Adds the arcs that leave `from` toward `side`.
void prospects_add(Prospects *prospects, int from, int side);

/// The place that a spot belongs to, named by its spot nearest to the anchor.
int prospects_place(Prospects *prospects, int spot);
