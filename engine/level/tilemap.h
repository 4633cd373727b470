/// What a level is made of, as far as bodies can tell: a grid of cells, one a tile.
/// Beyond its sides are walls; above and below it is open.
#pragma once

#include "base/geometry.h"

#include <stddef.h>
#include <stdint.h>

enum {
  CELL_SOLID = 1 << 0,
  CELL_ONE_WAY = 1 << 1, ///< its top edge carries what comes from above
  CELL_LADDER = 1 << 2,
  CELL_HAZARD = 1 << 3,
  CELL_SPRING = 1 << 4,    ///< throws a body that stands in it; the floor is the cell below
  CELL_SHAPED = 1 << 5,    ///< with `CELL_SOLID`: solid only under the line from `left` to `right`
  CELL_FORBIDDEN = 1 << 6, ///< routes keep out of it
  CELL_BREAKABLE = 1 << 7, ///< tells scripts that they may clear it
};

/// The height of a whole cell, in the unit of `Cell.left` and `Cell.right`.
enum { CELL_HEIGHT = 60 };

typedef struct {
  uint8_t flags;
  /// The height of a shaped cell's floor at its two edges, at most `CELL_HEIGHT` apart. A slope that enters
  /// or leaves through the cell's bottom or top has an end below 0 or above `CELL_HEIGHT`.
  int8_t left, right;
  uint8_t cost; ///< a route counts the time that it spends here 1 + `cost` times
} Cell;

enum { TILEMAP_SIDE_LIMIT = 32768, TILEMAP_CELL_LIMIT = 16 << 20 };

typedef struct {
  int width, height;
  Cell *cells;    ///< row by row; write through `tilemap_set`
  uint8_t flags;  ///< every flag that any cell has had, so that queries can skip what a level lacks
  bool has_costs; ///< likewise
} Tilemap;

/// An empty map. Its size is within the limits.
Tilemap tilemap_new(int width, int height);
Tilemap tilemap_copy(const Tilemap *map);
void tilemap_free(Tilemap *map);

/// Does nothing outside the map.
void tilemap_set(Tilemap *map, int x, int y, Cell cell);

static inline Cell tilemap_at(const Tilemap *map, int x, int y) {
  if ((unsigned)x >= (unsigned)map->width) return (Cell){CELL_SOLID};
  return (unsigned)y < (unsigned)map->height ? map->cells[(size_t)y * (size_t)map->width + (size_t)x]
                                             : (Cell){0};
}

/// How much of a solid cell's height is filled, from 0 to 1, at the share `across` of its width.
static inline double cell_fill(Cell cell, double across) {
  if (!(cell.flags & CELL_SHAPED)) return 1;
  return clamp((cell.left + (cell.right - cell.left) * across) / CELL_HEIGHT, 0, 1);
}
