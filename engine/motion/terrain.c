#include "motion/terrain.h"

#include "motion/blocks.h"

/// The first and last cell that a span overlaps by more than `SKIN`.
static inline int first_cell(double low) {
  return floor_int(low + SKIN);
}

static inline int last_cell(double high) {
  return floor_int(high - SKIN);
}

/// The y of the highest solid point of the cell at (`x`, `y`) between `left` and `right`.
static inline double solid_top(Cell cell, int x, int y, double left, double right) {
  if (!(cell.flags & CELL_SHAPED)) return y;
  double fill = cell_fill(cell, clamp((cell.right > cell.left ? right : left) - x, 0, 1));
  return fill > 0 ? y + 1 - fill : INFINITY;
}

static Box platform_reach(int index, const void *platforms) {
  return box_grown(platform_way((const Platform *)platforms + index), PLATFORM_REACH);
}

void terrain_index_platforms(Terrain *terrain, Strips *lanes) {
  strips_fill(lanes, terrain->tiles->width, terrain->platform_count, platform_reach, terrain->platforms);
  terrain->lanes = lanes;
}

typedef struct {
  const Block *items;
  int count;
} Blocks;

/// The blocks that may reach into the span from `left` to `right`.
static Blocks blocks_between(const Terrain *terrain, double left, double right) {
  if (terrain->block_count == 0) return (Blocks){0};
  int first = first_block_reaching(terrain, left), end = first;
  while (end < terrain->block_count && terrain->blocks[end].box.left < right) end++;
  return (Blocks){terrain->blocks + first, end - first};
}

bool terrain_finds_block(const Terrain *terrain, double left, double top, double right, double bottom) {
  const Block *end = terrain->blocks + terrain->block_count;
  for (const Block *block = terrain->blocks + first_block_reaching(terrain, left);
       block < end && block->box.left < right; block++)
    if (left < block->box.right && top < block->box.bottom && block->box.top < bottom) return true;
  return false;
}

unsigned terrain_flags_of_any(const Tilemap *tiles, double left, double top, double right, double bottom) {
  unsigned flags = 0;
  int first = first_cell(left), last = last_cell(right), lowest = last_cell(bottom);
  for (int y = first_cell(top); y <= lowest; y++)
    for (int x = first; x <= last; x++) flags |= tilemap_at(tiles, x, y).flags;
  return flags;
}

static bool spans_meet(Box a, Box b) {
  return a.left + SKIN < b.right && b.left + SKIN < a.right;
}

/// Whether `box` overlaps anything; then `extent`, unless NULL, is grown round all of that.
static inline bool overlapped(const Terrain *terrain, Box box, Box *extent) {
  bool found = false;
  int left = first_cell(box.left), right = last_cell(box.right), bottom = last_cell(box.bottom);
  for (int y = first_cell(box.top); y <= bottom; y++) {
    for (int x = left; x <= right; x++) {
      Cell cell = tilemap_at(terrain->tiles, x, y);
      if (!(cell.flags & CELL_SOLID)) continue;
      double top = solid_top(cell, x, y, box.left, box.right);
      if (top > box.bottom - SKIN) continue;
      if (!extent) return true;
      *extent = box_union(*extent, (Box){x, top, x + 1, y + 1});
      found = true;
    }
  }
  Blocks blocks = blocks_between(terrain, box.left, box.right);
  EACH (block, blocks) {
    if (!boxes_overlap(box_grown(box, -SKIN), block->box)) continue;
    if (!extent) return true;
    *extent = box_union(*extent, block->box);
    found = true;
  }
  return found;
}

bool terrain_overlaps(const Terrain *terrain, Box box) {
  return overlapped(terrain, box, NULL);
}

/// How far `box` has to go along `way` to be free; INFINITY when that is more than `limit`.
static double depth_along(const Terrain *terrain, Box box, Vec2 way, double limit) {
  for (double depth = 0; depth < limit;) {
    Box moved = box_moved(box, vec_scale(way, depth)), extent = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    if (!overlapped(terrain, moved, &extent)) return depth;
    depth += way.y < 0   ? moved.bottom - extent.top
             : way.y > 0 ? extent.bottom - moved.top
             : way.x < 0 ? moved.right - extent.left
                         : extent.right - moved.left;
  }
  return INFINITY;
}

Vec2 terrain_way_out(const Terrain *terrain, Box box) {
  static const Vec2 WAYS[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
  enum { FARTHEST = 32 };
  Terrain bare = {terrain->tiles};
  bool in_tiles = overlapped(&bare, box, NULL);
  // Each is the shortest so far: of the ways that lead through no tile, and of all.
  double open = FARTHEST, least = FARTHEST;
  Vec2 best_open = {0}, best = box.left < 0 ? WAYS[2] : box.right > terrain->tiles->width ? WAYS[1] : WAYS[0];
  for (int i = 0; i < COUNT_OF(WAYS); i++) {
    double depth = depth_along(terrain, box, WAYS[i], in_tiles ? least : open);
    if (depth < least - SKIN) least = depth, best = WAYS[i];
    if (depth < open - SKIN &&
        !overlapped(&bare, box_union(box, box_moved(box, vec_scale(WAYS[i], depth))), NULL))
      open = depth, best_open = WAYS[i];
  }
  return open < FARTHEST ? vec_scale(best_open, open) : vec_scale(best, least);
}

unsigned terrain_touched(const Terrain *terrain, Box box) {
  unsigned flags = terrain_flags(terrain, box);
  Box reach = box_grown(box, 2 * SKIN);
  if (!(terrain->tiles->flags & ~flags & CELL_HAZARD) || terrain_lacks(terrain, reach, CELL_HAZARD))
    return flags;

  int left = first_cell(box.left), right = last_cell(box.right);
  int top = first_cell(box.top), bottom = last_cell(box.bottom);
  for (int y = first_cell(reach.top); y <= last_cell(reach.bottom); y++) {
    for (int x = first_cell(reach.left); x <= last_cell(reach.right); x++) {
      unsigned cell = tilemap_at(terrain->tiles, x, y).flags;
      bool beside = (x >= left && x <= right) || (y >= top && y <= bottom);
      if (beside && (cell & CELL_SOLID)) flags |= cell & CELL_HAZARD;
    }
  }
  return flags;
}

double terrain_floor(const Terrain *terrain, Box area, unsigned ledges) {
  double floor = INFINITY, top = area.top - SKIN, bottom = area.bottom + SKIN;
  int left = first_cell(area.left), right = last_cell(area.right);
  int last = lesser_int(floor_int(bottom), terrain->tiles->height - 1);
  for (int y = greater_int(floor_int(top), 0); y <= last && floor == INFINITY; y++) {
    for (int x = left; x <= right; x++) {
      Cell cell = tilemap_at(terrain->tiles, x, y);
      unsigned flags = cell.flags & (ledges | CELL_SOLID);
      if (!flags || (flags == CELL_LADDER && (tilemap_at(terrain->tiles, x, y - 1).flags & CELL_LADDER)))
        continue;
      double height = flags & CELL_SOLID ? solid_top(cell, x, y, area.left, area.right) : y;
      if (height >= top && height <= bottom) floor = lesser(floor, height);
    }
  }
  Blocks blocks = blocks_between(terrain, area.left, area.right);
  EACH (block, blocks)
    if (spans_meet(area, block->box) && block->box.top >= top && block->box.top <= bottom)
      floor = lesser(floor, block->box.top);
  return floor;
}

double terrain_ceiling(const Terrain *terrain, Box area) {
  double ceiling = -INFINITY;
  int left = first_cell(area.left), right = last_cell(area.right),
      last = greater_int(first_cell(area.top), 0);
  for (int y = first_cell(area.bottom) - 1; y >= last && ceiling == -INFINITY; y--) {
    for (int x = left; x <= right; x++) {
      Cell cell = tilemap_at(terrain->tiles, x, y);
      if ((cell.flags & CELL_SOLID) && solid_top(cell, x, y, area.left, area.right) < y + 1) ceiling = y + 1;
    }
  }
  Blocks blocks = blocks_between(terrain, area.left, area.right);
  EACH (block, blocks)
    if (spans_meet(area, block->box) && block->box.bottom > area.top &&
        block->box.bottom <= area.bottom + SKIN)
      ceiling = greater(ceiling, block->box.bottom);
  return ceiling;
}

/// Whether the face that column `x` turns to something moving along `side` is in the way of `box`.
static inline bool column_stops(const Tilemap *tiles, int x, int side, Box box) {
  int bottom = last_cell(box.bottom);
  for (int y = first_cell(box.top); y <= bottom; y++) {
    Cell cell = tilemap_at(tiles, x, y);
    if (!(cell.flags & CELL_SOLID)) continue;
    double fill = cell_fill(cell, side < 0);
    if (y + 1 - fill < box.bottom - SKIN) return true;
  }
  return false;
}

double terrain_room(const Terrain *terrain, Box box, double dx) {
  int side = dx > 0 ? 1 : -1;
  double room = fabs(dx), edge = side > 0 ? box.right : box.left;
  int x = side > 0 ? last_cell(edge) + 1 : first_cell(edge) - 1;
  for (double gap = side * (x + (side < 0) - edge); gap < room; gap++, x += side)
    if (column_stops(terrain->tiles, x, side, box)) room = greater(gap, 0);
  Blocks blocks = blocks_between(terrain, lesser(edge, edge + dx) - SKIN, greater(edge, edge + dx) + SKIN);
  EACH (block, blocks) {
    double gap = side > 0 ? block->box.left - edge : edge - block->box.right;
    if (gap >= -SKIN && block->box.top < box.bottom - SKIN && box.top + SKIN < block->box.bottom)
      room = lesser(room, greater(gap, 0));
  }
  return side * room;
}
