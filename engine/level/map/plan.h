/// Which layers of a map are its ground, and so what each tile and object puts into the cells.
///
/// Maps mark their ground in many ways, often in more than one. Each layer gets the best `Claim` that it can
/// make, and the layers with the best claim in the map supply the solid cells.
#pragma once

#include "level/map/markings.h"

/// From the strongest to the weakest.
typedef enum {
  CLAIM_SOLID,        ///< the layer is marked solid
  CLAIM_MARKED_TILES, ///< tiles in it are marked solid; these always count, and the others do not
  CLAIM_GROUND,       ///< it, or something in it, is named as ground
  CLAIM_PLATFORM,
  CLAIM_SHAPES,        ///< tiles in it have collision shapes
  CLAIM_SCENERY_TILES, ///< it is scenery, but tiles in it are marked solid
  CLAIM_ONLY,          ///< it is the only tile layer that could be ground
  CLAIM_NONE,
} Claim;

typedef struct {
  DraftLayer *layer;
  Meaning meaning;
  Claim claim;
  bool used; ///< it holds a tile or an object
  /// Most of its tiles have collision shapes. Those without are then signs and grass, whatever its name.
  bool by_shapes;
} LayerPlan;

typedef struct {
  const Draft *draft;
  Meaning *tiles;    ///< one for each of the draft's
  LayerPlan *layers; ///< likewise
  Claim best;
} Plan;

typedef enum {
  FIGURE_OTHER,
  FIGURE_WITH_SHAPES, ///< a tile that has collision shapes
  FIGURE_BARE,        ///< an object with no picture, name or class, which can only be there for its shape
} Figure;

/// What goes into the cells, and the reason, which completes "because ...".
typedef struct {
  Cell cell;
  const char *why;
  bool ground; ///< solid for good, unlike a door or a breakable block
} Paint;

/// It lives in the draft's scratch arena.
Plan plan_make(Draft *draft, const Markings *markings);

/// For a tile or object that by itself means `own`, in `layer`.
Paint plan_paint(const Plan *plan, const LayerPlan *layer, Meaning own, Figure figure);
