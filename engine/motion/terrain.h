/// Everything that a body can stand on or run into: tiles, moving platforms, and the boxes of props.
#pragma once

#include "base/memory.h"
#include "level/platform.h"
#include "level/tilemap.h"

/// A prop, as actors meet it.
typedef struct {
  Box box;
  bool resting; ///< while this is set, `box` stays exactly the same and routes may use its top
} Block;

/// A view; whoever fills it in owns what it points to.
typedef struct {
  const Tilemap *tiles;
  const Platform *platforms;
  int platform_count;
  const Block *blocks; ///< in order of `box.left`
  int block_count;
  double widest_block;
  int tick; ///< the tick about to be run, which places the platforms
} Terrain;

/// Things closer than this count as touching, not overlapping.
#define SKIN 1e-6

/// A quick test that settles most queries: true when `box` is within the level's sides, and no cell that it
/// overlaps has one of `flags`.
static inline bool terrain_lacks(const Terrain *terrain, Box box, unsigned flags) {
  const Tilemap *tiles = terrain->tiles;
  if (box.left < 0 || box.right > tiles->width) return false;
  int left = (int)(box.left + SKIN), columns = (int)(box.right - SKIN) - left + 1;
  int top = (int)clamp(box.top + SKIN, 0, tiles->height),
      bottom = (int)clamp(box.bottom + 1 - SKIN, 0, tiles->height);
  unsigned found = 0;
  for (int y = top; y < bottom; y++) {
    const Cell *cells = tiles->cells + (size_t)y * (size_t)tiles->width + (size_t)left;
    for (int x = 0; x < columns; x++) found |= cells[x].flags;
  }
  return !(found & flags);
}

bool terrain_has_block(const Terrain *terrain, Box box);

/// Whether `box` overlaps a block or the cell of a slope.
bool terrain_uneven(const Terrain *terrain, Box box);

/// What `terrain_blocks` calls when the quick test does not settle it.
bool terrain_overlaps(const Terrain *terrain, Box box);

/// Whether `box` overlaps a solid tile or a block.
static inline bool terrain_blocks(const Terrain *terrain, Box box) {
  return (terrain->block_count || !terrain_lacks(terrain, box, CELL_SOLID)) && terrain_overlaps(terrain, box);
}

/// The shortest move straight up, down or sideways after which `box` overlaps nothing.
Vec2 terrain_way_out(const Terrain *terrain, Box box);

/// The flags of all cells that `box` overlaps, and `CELL_HAZARD` for a solid hazard that it touches.
unsigned terrain_touched(const Terrain *terrain, Box box);

/// The highest floor under the span from `area.left` to `area.right`, between `area.top` and `area.bottom`;
/// INFINITY when there is none. Solids and blocks are floors. So are one-way tiles and the tops of ladders,
/// when `ledges` has `CELL_ONE_WAY` or `CELL_LADDER`. Moving platforms are not.
double terrain_floor(const Terrain *terrain, Box area, unsigned ledges);

/// The lowest ceiling in `area`; -INFINITY when there is none.
double terrain_ceiling(const Terrain *terrain, Box area);

/// How much of the sideways move `dx` the box can make before a wall stops it. Slopes do not stop it.
double terrain_room(const Terrain *terrain, Box box, double dx);
