/// Shapes of any form, fitted to the grid of cells.
#pragma once

#include "level/tilemap.h"

typedef struct {
  Vec2 *points;
  int count;
  bool open; ///< a line through the points, not the area inside them
} Outline;

/// Around an outline that has points.
Box outline_bounds(const Outline *outline);

/// Lays `paint` over the cell (x, y), which may be outside the map. Returns whether that cell changed.
/// Flags add up and floors rise. Solid overrules ladder, spring and one-way.
bool cell_paint(Tilemap *map, int x, int y, Cell paint);

/// Paints the cells that `outline` covers by half or more, and returns how many changed. A shape that is
/// smaller than a cell still gets one, and a line stands for the ground under it. Solid cells follow its top
/// where that is flat or slopes by 45 degrees at most; one-way cells are painted along its top only.
int outline_paint(Tilemap *map, const Outline *outline, Cell paint);

/// The work of painting it, in cells.
double outline_cost(const Tilemap *map, const Outline *outline);
