/// Everything that a body can stand on or run into: tiles, moving platforms, and the boxes of props.
#pragma once

#include "base/strips.h"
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
  int tick;            ///< the tick about to be run, which places the platforms
  const Strips *lanes; ///< of the platforms, from `terrain_index_platforms`; or NULL
} Terrain;

/// `lanes` hold each platform as far as this beyond its way, which is more than half of the widest body.
enum { PLATFORM_REACH = 9 };

/// Fills `lanes`, which has to outlive the terrain, so that a body no longer looks at every platform.
void terrain_index_platforms(Terrain *terrain, Strips *lanes);

/// The platforms whose way may come within `PLATFORM_REACH` of a span. One may be listed several times.
static inline IndexList terrain_platforms_between(const Terrain *terrain, double left, double right) {
  return terrain->lanes && terrain->platform_count ? strips_between(terrain->lanes, left, right)
                                                   : (IndexList){NULL, terrain->platform_count};
}

/// The same for one `x`: each once, and in their order.
static inline IndexList terrain_platforms_near(const Terrain *terrain, double x) {
  return terrain_platforms_between(terrain, x, x);
}

/// The index in `Terrain.platforms` of one in such a list.
static inline int platform_number(IndexList near, int which) {
  return near.items ? near.items[which] : which;
}

/// Things closer than this count as touching, not overlapping.
#define SKIN 1e-6

/// What `terrain_flags` calls for a box that is large, or at the level's edge.
unsigned terrain_flags_of_any(const Tilemap *tiles, double left, double top, double right, double bottom);

/// The flags of all cells that `box` overlaps by more than `SKIN`. This settles most queries, so for a box of
/// up to three cells a side it has no loop, whose length the processor would keep guessing wrong.
ALWAYS_INLINE unsigned terrain_flags(const Terrain *terrain, Box box) {
  const Tilemap *tiles = terrain->tiles;
  if (lesser(box.left, box.top) >= 0) {
    size_t left = (size_t)(int64_t)(box.left + SKIN), right = (size_t)(int64_t)(box.right - SKIN);
    size_t top = (size_t)(int64_t)(box.top + SKIN), bottom = (size_t)(int64_t)(box.bottom - SKIN);
    size_t width = (size_t)tiles->width, middle = (left + right) / 2;
    if (right - left < 3 && bottom - top < 3 && right < width && bottom < (size_t)tiles->height) {
      const Cell *high = tiles->cells + top * width, *low = tiles->cells + bottom * width;
      const Cell *between = tiles->cells + (top + bottom) / 2 * width;
      return high[left].flags | high[middle].flags | high[right].flags | between[left].flags |
             between[middle].flags | between[right].flags | low[left].flags | low[middle].flags |
             low[right].flags;
    }
  }
  return terrain_flags_of_any(tiles, box.left, box.top, box.right, box.bottom);
}

/// Whether no cell that `box` overlaps has one of `flags`.
ALWAYS_INLINE bool terrain_lacks(const Terrain *terrain, Box box, unsigned flags) {
  return !(terrain_flags(terrain, box) & flags);
}

/// What `terrain_has_block` calls where there are blocks.
bool terrain_finds_block(const Terrain *terrain, double left, double top, double right, double bottom);

ALWAYS_INLINE bool terrain_has_block(const Terrain *terrain, Box box) {
  return terrain->block_count && terrain_finds_block(terrain, box.left, box.top, box.right, box.bottom);
}

/// Whether `box` overlaps a block or the cell of a slope.
ALWAYS_INLINE bool terrain_uneven(const Terrain *terrain, Box box) {
  return ((terrain->tiles->flags & CELL_SHAPED) && !terrain_lacks(terrain, box, CELL_SHAPED)) ||
         terrain_has_block(terrain, box);
}

/// What `terrain_blocks` calls when the quick test does not settle it.
bool terrain_overlaps(const Terrain *terrain, Box box);

/// Whether `box` overlaps a solid tile or a block.
ALWAYS_INLINE bool terrain_blocks(const Terrain *terrain, Box box) {
  return (!terrain_lacks(terrain, box, CELL_SOLID) || terrain_has_block(terrain, box)) &&
         terrain_overlaps(terrain, box);
}

/// The shortest move straight up, down or sideways after which `box` overlaps nothing. Out of blocks it
/// leads through a tile only when there is no other way.
Vec2 terrain_way_out(const Terrain *terrain, Box box);

/// The flags of all cells that `box` overlaps, and `CELL_HAZARD` for a solid hazard that it touches.
unsigned terrain_touched(const Terrain *terrain, Box box);

/// Whether `terrain_touched` has one of `flags`.
ALWAYS_INLINE bool touches_any(const Terrain *terrain, Box box, unsigned flags) {
  return (terrain->tiles->flags & flags) && !terrain_lacks(terrain, box_grown(box, 2 * SKIN), flags) &&
         (terrain_touched(terrain, box) & flags);
}

/// The highest floor under the span from `area.left` to `area.right`, between `area.top` and `area.bottom`;
/// INFINITY when there is none. Solids and blocks are floors. So are one-way tiles and the tops of ladders,
/// when `ledges` has `CELL_ONE_WAY` or `CELL_LADDER`. Moving platforms are not.
double terrain_floor(const Terrain *terrain, Box area, unsigned ledges);

/// The lowest ceiling in `area`; -INFINITY when there is none.
double terrain_ceiling(const Terrain *terrain, Box area);

/// How much of the sideways move `dx` the box can make before a wall stops it. Slopes do not stop it.
double terrain_room(const Terrain *terrain, Box box, double dx);
