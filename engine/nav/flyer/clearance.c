#include "nav/flyer/clearance.h"

#include "motion/blocks.h"

static Shares overlap(Passage passage, Box box) {
  Vec2 half = passage.half;
  return line_in_box(passage.from, passage.to,
                     (Box){box.left - half.x, box.top - half.y, box.right + half.x, box.bottom + half.y});
}

/// A slope is its upright box, cut by the line of its floor.
static bool meets_slope(Passage passage, Cell cell, int x, int y) {
  double highest = greater(cell_fill(cell, 0), cell_fill(cell, 1));
  Shares part = overlap(passage, (Box){x, y + 1 - highest, x + 1, y + 1});
  if (part.enter >= part.leave) return false;
  double rise = (double)(cell.right - cell.left) / CELL_HEIGHT;
  for (int end = 0; end < 2; end++) {
    Vec2 at = vec_lerp(passage.from, passage.to, end ? part.leave : part.enter);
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
    Shares part = shares_between((Shares){0, 1}, from.y, to.y, y - half.y, y + 1 + half.y);
    if (part.enter >= part.leave) continue;
    double one = from.x + (to.x - from.x) * part.enter, other = from.x + (to.x - from.x) * part.leave;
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
    Shares part = overlap(passage, block->box);
    if (part.enter < part.leave) return false;
  }
  return true;
}
