/// The level as Chipmunk sees it: a space with the tiles' outlines, the side walls and the moving platforms.
/// Outlines are made only where they are asked for, so a large level costs no more than a small one.
#pragma once

#include "motion/terrain.h"

#include <chipmunk/chipmunk.h>

typedef struct Stage Stage;

/// How far above the map the side walls go on.
enum { STAGE_HEADROOM = 256 };

/// `terrain` has to outlive the result.
Stage *stage_new(const Terrain *terrain);

/// Call it after freeing the bodies that were added to its space.
void stage_free(Stage *stage);

/// The shapes that are added to it need a collision type of 0, which is Chipmunk's default.
cpSpace *stage_space(const Stage *stage);

/// Makes the outlines in `area`, unless that is done.
void stage_cover(Stage *stage, Box area);

/// Forgets the outlines of the changed cells in `area`, and wakes the bodies that touched them.
void stage_changed(Stage *stage, Box area);

/// Puts the platforms where this tick begins, under way to where it ends. Returns the highest speed.
double stage_move_platforms(Stage *stage);

/// Takes a shape out of its space and frees it.
void shape_discard(cpShape *shape);

static inline cpVect to_chipmunk(Vec2 a) {
  return cpv(a.x, a.y);
}

static inline Vec2 from_chipmunk(cpVect a) {
  return (Vec2){a.x, a.y};
}
