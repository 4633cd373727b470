#include "motion/outline.h"

static bool same(Vec2 a, Vec2 b) {
  return fabs(a.x - b.x) + fabs(a.y - b.y) < 1e-9;
}

/// Lengthens an edge that this one continues, or else appends it.
static void add_edge(Outline *outline, Vec2 from, Vec2 to, bool one_way) {
  if (same(from, to)) return;
  Vec2 normal = vec_unit((Vec2){to.y - from.y, from.x - to.x});
  EACH (edge, *outline) {
    if (edge->one_way != one_way || !same(edge->normal, normal)) continue;
    if (same(edge->to, from))
      edge->to = to;
    else if (same(edge->from, to))
      edge->from = from;
    else
      continue;
    return;
  }
  ARRAY_PUSH(*outline, (OutlineEdge){from, to, normal, one_way});
}

static double fill_at(const Tilemap *map, int x, int y, double across) {
  Cell cell = tilemap_at(map, x, y);
  return cell.flags & CELL_SOLID ? cell_fill(cell, across) : 0;
}

/// The top and the bottom of the part of a solid cell from the share `start` of its width to `end`.
static void trace_strip(Outline *outline, const Tilemap *map, int x, int y, double start, double end) {
  double middle = (start + end) / 2, fill = fill_at(map, x, y, middle);
  if (end <= start || fill == 0) return;
  if (fill < 1 || fill_at(map, x, y - 1, middle) == 0)
    add_edge(outline, (Vec2){x + start, y + 1 - fill_at(map, x, y, start)},
             (Vec2){x + end, y + 1 - fill_at(map, x, y, end)}, false);
  if (fill_at(map, x, y + 1, middle) < 1)
    add_edge(outline, (Vec2){x + end, y + 1}, (Vec2){x + start, y + 1}, false);
}

/// A shaped cell has up to three strips, parted where its floor leaves through its bottom and its top.
static void trace_solid(Outline *outline, const Tilemap *map, int x, int y) {
  Cell cell = tilemap_at(map, x, y);
  double rise = cell.flags & CELL_SHAPED ? cell.right - cell.left : 0, empty = 0, full = 0;
  if (rise != 0) empty = clamp(-cell.left / rise, 0, 1), full = clamp((CELL_HEIGHT - cell.left) / rise, 0, 1);
  trace_strip(outline, map, x, y, 0, lesser(empty, full));
  trace_strip(outline, map, x, y, lesser(empty, full), greater(empty, full));
  trace_strip(outline, map, x, y, greater(empty, full), 1);
}

void outline_trace(Outline *outline, const Tilemap *map, int left, int top, int side) {
  for (int y = top; y < lesser_int(top + side, map->height); y++) {
    for (int x = left; x < lesser_int(left + side, map->width); x++) {
      unsigned flags = tilemap_at(map, x, y).flags;
      if (flags & CELL_SOLID)
        trace_solid(outline, map, x, y);
      else if (flags & CELL_ONE_WAY)
        add_edge(outline, (Vec2){x, y}, (Vec2){x + 1, y}, true);
      // The step up or down from the cell before.
      if (x > 0)
        add_edge(outline, (Vec2){x, y + 1 - fill_at(map, x - 1, y, 1)},
                 (Vec2){x, y + 1 - fill_at(map, x, y, 0)}, false);
    }
  }
}
