/// Proving a move: the mover flies it, and the body has to end where it can stop or go on.
#pragma once

#include "nav/graph.h"

typedef struct {
  Trial trial;
  int spot; ///< where it ends; `NO_SPOT` when it fails
} Proof;

Proof prove(const Graph *graph, const Terrain *terrain, const Mover *mover, const Programme *programme,
            Playback playback);
