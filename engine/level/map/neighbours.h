/// The levels that border on this one in an LDtk or Tiled world. Each becomes a mark of the class
/// `neighbour`, just beyond the stretch of edge that the two share.
#pragma once

#include "level/map/draft.h"

/// `own` and `other` are where the two levels are in their world, in any one unit. Does nothing unless they
/// share an edge. The mark's properties are `to` (`#` and `name`), `side`, and `bounds`: the other level's
/// left, top, right and bottom in this one's tiles.
void neighbours_consider(Draft *draft, Box own, Box other, const char *name, Place place);
