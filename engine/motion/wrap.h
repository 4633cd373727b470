/// The line that a rope takes when it is pulled tight: straight, but for the corners that it has caught on.
/// It follows its ends as they move, so it stays on the side of each wall that it was taken round.
#pragma once

#include "base/memory.h"
#include "level/tilemap.h"

enum { WRAP_POINT_LIMIT = 64 };

typedef struct {
  Vec2 at;
  int side; ///< the way that the line turns round its corner, -1 or 1; 0 for a point that nothing holds
} WrapPoint;

/// Just outside a corner that juts out.
typedef struct {
  Vec2 at, inward;
} Peg;

typedef struct {
  WrapPoint points[WRAP_POINT_LIMIT]; ///< the first and the last are its ends
  int count;
  ARRAY(Peg) pegs; ///< all those in `surveyed`
  Box surveyed;
} Wrap;

Wrap wrap_between(Vec2 from, Vec2 to);
void wrap_free(Wrap *wrap);

/// Lets go of corners that have gone from the map.
void wrap_changed(Wrap *wrap, const Tilemap *map);

/// Moves its ends. False if it cannot follow: an end has gone through a wall, a wall now lies across it, or
/// it would have over `WRAP_POINT_LIMIT` points. It is then of no more use.
bool wrap_follow(Wrap *wrap, const Tilemap *map, Vec2 from, Vec2 to);

double wrap_length(const Wrap *wrap);

/// The point that is `way` along it. `*piece` is the index of the last of `points` before that.
Vec2 wrap_point(const Wrap *wrap, double way, int *piece);

/// The direction in which it leaves its end 0 or 1.
Vec2 wrap_heading(const Wrap *wrap, int end);

/// From the nearest part of it.
double wrap_distance(const Wrap *wrap, Vec2 point);
