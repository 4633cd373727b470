#include "nav/flyer/clearance.h"

#include "motion/blocks.h"

/// A part of a passage, in shares of its way.
typedef struct {
  double enter, leave;
} Stretch;

/// The part of `stretch` in which a value that goes from `from` to `to` is between `low` and `high`.
static inline Stretch narrowed(Stretch stretch, double from, double to, double low, double high) {
  if (from == to) return from > low && from < high ? stretch : (Stretch){1, 0};
  double one = (low - from) / (to - from), other = (high - from) / (to - from);
  return (Stretch){greater(stretch.enter, lesser(one, other)), lesser(stretch.leave, greater(one, other))};
}

static Stretch overlap(Passage passage, Box box) {
  Vec2 from = passage.from, to = passage.to, half = passage.half;
  Stretch across = narrowed((Stretch){0, 1}, from.x, to.x, box.left - half.x, box.right + half.x);
  return narrowed(across, from.y, to.y, box.top - half.y, box.bottom + half.y);
}

/// A slope is its upright box, cut by the line of its floor.
static bool meets_slope(Passage passage, Cell cell, int x, int y) {
  double highest = greater(cell_fill(cell, 0), cell_fill(cell, 1));
  Stretch stretch = overlap(passage, (Box){x, y + 1 - highest, x + 1, y + 1});
  if (stretch.enter >= stretch.leave) return false;
  double rise = (double)(cell.right - cell.left) / CELL_HEIGHT;
  for (int end = 0; end < 2; end++) {
    Vec2 at = vec_lerp(passage.from, passage.to, end ? stretch.leave : stretch.enter);
    double height = (double)cell.left / CELL_HEIGHT + rise * (at.x - x) + fabs(rise) * passage.half.x;
    if (at.y + passage.half.y > y + 1 - height) return true;
  }
  return false;
}

static Passage without_skin(Passage passage) {
  passage.half = vec_sub(passage.half, (Vec2){SKIN, SKIN});
  return passage;
}

bool passage_clears_tiles(Passage passage, const Tilemap *map, unsigned avoid) {
  passage = without_skin(passage);
  Vec2 from = passage.from, to = passage.to, half = passage.half;
  if (lesser(from.x, to.x) < half.x || greater(from.x, to.x) > map->width - half.x) return false;
  int top = floor_int(clamp(lesser(from.y, to.y) - half.y, 0, map->height));
  int bottom = floor_int(clamp(greater(from.y, to.y) + half.y, -1, map->height - 1));
  for (int row = top; row <= bottom; row++) {
    int y =
        to.y < from.y ? top + bottom - row : row; // what is near comes first, as it is the likeliest to block
    Stretch stretch = narrowed((Stretch){0, 1}, from.y, to.y, y - half.y, y + 1 + half.y);
    if (stretch.enter >= stretch.leave) continue;
    double one = from.x + (to.x - from.x) * stretch.enter, other = from.x + (to.x - from.x) * stretch.leave;
    int last = lesser_int((int)(greater(one, other) + half.x), map->width - 1);
    const Cell *cells = &map->cells[(size_t)y * (size_t)map->width];
    for (int x = (int)(lesser(one, other) - half.x); x <= last; x++) {
      unsigned flags = cells[x].flags & avoid;
      if (!flags) continue;
      if (flags != CELL_SOLID || !(cells[x].flags & CELL_SHAPED) || meets_slope(passage, cells[x], x, y))
        return false;
    }
  }
  return true;
}

bool passage_clears_blocks(Passage passage, const Terrain *terrain, bool resting_only) {
  passage = without_skin(passage);
  double left = lesser(passage.from.x, passage.to.x), right = greater(passage.from.x, passage.to.x);
  for (int i = first_block_reaching(terrain, left - passage.half.x); i < terrain->block_count; i++) {
    const Block *block = &terrain->blocks[i];
    if (block->box.left > right + passage.half.x) break;
    if (resting_only && !block->resting) continue;
    Stretch stretch = overlap(passage, block->box);
    if (stretch.enter < stretch.leave) return false;
  }
  return true;
}
