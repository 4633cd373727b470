/// Shapes of any form, fitted to the grid of cells.
#pragma once

#include "level/tilemap.h"

typedef struct {
  Vec2 *points;
  int count;
  bool open; ///< a line through the points, not the area inside them
} Contour;

/// Around a contour that has points.
Box contour_bounds(const Contour *contour);

/// Lays `paint` over the cell (x, y), which may be outside the map. Returns whether that cell changed.
/// Flags add up and floors rise. Solid overrules ladder, spring and one-way.
bool cell_paint(Tilemap *map, int x, int y, Cell paint);

/// Paints the cells that `contour` covers by half or more, and returns how many changed. A shape that is
/// smaller than a cell still gets one, and a line stands for the ground under it. Solid cells follow its top
/// where that is flat or slopes by 45 degrees at most; one-way cells are painted along its top only.
int contour_paint(Tilemap *map, const Contour *contour, Cell paint);

/// The work of painting it, in cells.
double contour_cost(const Tilemap *map, const Contour *contour);
