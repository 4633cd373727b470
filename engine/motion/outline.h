/// The surfaces of a tilemap as long straight edges, which give a sliding box no seams to snag on.
#pragma once

#include "base/memory.h"
#include "level/tilemap.h"

/// The open side is on the left of someone who walks, on the screen, from `from` to `to`.
typedef struct {
  Vec2 from, to;
  Vec2 normal; ///< toward the open side, at length 1
  bool one_way;
} OutlineEdge;

typedef ARRAY(OutlineEdge) Outline;

/// Appends the edges of the square of `side` cells whose first is (`left`, `top`). Squares that tile the map
/// yield each surface once. The walls beyond the map's sides are left out.
void outline_trace(Outline *outline, const Tilemap *map, int left, int top, int side);
