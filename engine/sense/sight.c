#include "sense/sight.h"

/// How far short of a wall the line that looks at it ends.
static const double STANDOFF = 1e-3;

static Vec2 before_wall(Vec2 eye, int x, int y) {
  Vec2 nearest = {clamp(eye.x, x, x + 1), clamp(eye.y, y, y + 1)};
  return vec_add(nearest, vec_scale(vec_unit(vec_sub(eye, nearest)), STANDOFF));
}

void sight_survey(const Tilemap *map, Vec2 eye, double radius, void (*visit)(SeenCell cell, void *data),
                  void *data) {
  int left = (int)clamp(eye.x - radius, 0, map->width), top = (int)clamp(eye.y - radius, 0, map->height);
  for (int y = top; y < lesser(eye.y + radius, map->height); y++) {
    for (int x = left; x < lesser(eye.x + radius, map->width); x++) {
      Vec2 middle = {x + 0.5, y + 0.5};
      SeenCell cell = {x, y, vec_distance(eye, middle), tilemap_at(map, x, y).flags & CELL_SOLID};
      if (cell.distance <= radius && sight_clear(map, eye, cell.solid ? before_wall(eye, x, y) : middle))
        visit(cell, data);
    }
  }
}
