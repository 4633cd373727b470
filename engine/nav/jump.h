/// Plans a single jump toward a waypoint: cheap filters, then a parabola swept with linecasts, then proof.
#pragma once

#include "nav/sketch.h"

typedef struct {
  bool ok;
  const char *why; ///< when not `ok`, the reason in a few words
  Vec2 landing, normal;
  double height, seconds;
  Programme programme;
} Jump;

/// A jump from where `mover` stands that lands at `waypoint`, or past one in the air,, on the way to
/// `target`. `sketch`, unless NULL, receives the arc, its linecasts and the landing normal.
Jump jump_plan(const Terrain *terrain, const Physique *physique, const Mover *mover, Vec2 waypoint,
               Vec2 target, Sketch *sketch);

/// Commits the follower to a jump that was planned from this very state.
void follower_jump(Follower *follower, const Jump *jump);
