/// Finding spots: where a body can be in a cell, and which spot a body is at.
#pragma once

#include "nav/graph.h"

enum { CELL_SPOT_LIMIT = 3 };

/// Works out the spots of a cell, without links, and returns how many there are.
int spots_survey(const Graph *graph, int column, int row, Spot found[CELL_SPOT_LIMIT]);

/// Works out where walking toward `side` leads from a spot on a floor.
int spots_walk(const Graph *graph, const Spot *spot, int side);

/// The spot of a cell that has this kind (and for a wall, this side), or `NO_SPOT`.
int spot_in(const Graph *graph, int column, int row, SpotKind kind, int wall);

/// The spot on a floor or spring in `column` whose feet are nearest to `y`, and at most `slack` from it.
int spot_on_floor(const Graph *graph, int column, double y, double slack);

/// The spot on a wall at which `programme` ends, or `NO_SPOT`.
int spot_on_wall(const Graph *graph, const Programme *programme);

/// The spot of a body that stands, climbs or rides at `tick`; otherwise `NO_SPOT`.
int spot_of(const Graph *graph, const Mover *mover, int tick);

/// The spot that something with its feet at `point` is at or would come down on, or `NO_SPOT`.
int spot_under(const Graph *graph, Vec2 point, int tick);

/// Whether walking or riding leads from one spot to the other.
bool spots_joined(const Graph *graph, int from, int to);

/// Whether a body that is on a platform at `tick` gets to its spot `to` unhurt and still aboard, while it
/// keeps to the middle. Grows `reach` round the places of its feet.
bool spot_ride(const Graph *graph, Mover mover, int tick, int to, Box *reach);

/// The body at rest at a spot, with its feet at `x`. The terrain's tick places a platform.
Mover spot_mover(const Graph *graph, const Terrain *terrain, const Spot *spot, double x);

/// Of the spots off platforms that `suits` accepts, the nearest to `point`, and of equals the first; or
/// `NO_SPOT`.
int spot_nearest(const Graph *graph, Vec2 point,
                 bool (*suits)(const Graph *graph, int spot, const void *data), const void *data);
