/// The repertoire of a body: every move that the bake tries, worked out from its numbers alone.
///
/// An arc heads right. Its x counts from the middle of the column that it leaves.
#pragma once

#include "nav/programme.h"

/// What an arc needs of the place that it leaves.
typedef enum {
  LAUNCH_JUMP,    ///< any footing
  LAUNCH_ASIDE,   ///< a floor, with room half a column from its middle
  LAUNCH_RUN,     ///< a floor, with room behind for the run-up
  LAUNCH_EDGE,    ///< a floor that ends here
  LAUNCH_THROUGH, ///< a ledge to drop through, or a ladder to let go of
  LAUNCH_SPRING,
  LAUNCH_WALL, ///< on its left
} Launch;

typedef struct {
  Launch launch;
  double start; ///< the x at which it begins, at rest
  Programme programme;
  int run_up_ticks;
  float bother; ///< the seconds by which a simpler arc may be slower and still be preferred
} Arc;

/// Arcs with the same `launch`, `start` and take-off follow one another.
typedef ARRAY(Arc) Arcs;

/// How much of a body's width has to be on a floor for a route to stop there.
static inline double least_support(const Physique *physique) {
  return lesser(0.1, physique->body.width / 4);
}

/// How many columns past a floor's end the body still has that support.
static inline int overhang_columns(const Physique *physique) {
  return floor_int(physique->body.width / 2 + 0.5 - least_support(physique) - SKIN);
}

/// How far past the middle of the last such column it has.
static inline double lip_distance(const Physique *physique) {
  return physique->body.width / 2 + 0.5 - least_support(physique) - overhang_columns(physique);
}

/// How far from the middle of the last free column beside a wall it touches the wall.
static inline double wall_distance(const Physique *physique) {
  return ceil_int(physique->body.width / 2 - 0.5 - SKIN) + 0.5 - physique->body.width / 2;
}

/// None is aimed more than `reach` columns away.
Arcs arcs_of(const Physique *physique, int reach);

/// The arc's programme for leaving the column whose middle is `middle`, toward `side`.
Programme arc_placed(const Arc *arc, double middle, int side);
