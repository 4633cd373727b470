#include "level/linecast.h"

/// A stretch of the line, as shares of its length, and the normal of the edge that it came in by.
typedef struct {
  double begin, end;
  Vec2 normal;
} Stretch;

/// Where the line meets the solid part of a shaped cell. Moves `inside->begin` there.
static bool meets_shape(Cell cell, int x, int y, Vec2 from, Vec2 way, Stretch *inside) {
  double slope = (cell.right - cell.left) / (double)CELL_HEIGHT;
  double depth = from.y - (y + 1 - cell.left / (double)CELL_HEIGHT - slope * (from.x - x));
  double sinking = way.y + slope * way.x;
  if (depth + sinking * inside->begin > LINE_GRAZE) return true;
  if (sinking <= 0 || depth + sinking * inside->end < 0) return false;
  inside->begin = greater(-depth / sinking, inside->begin);
  inside->normal = vec_unit((Vec2){-slope, -1});
  return true;
}

/// The cell that a line at `position` is in, or is about to enter.
static int cell_ahead(double position, double way) {
  return floor_int(position + (way > 0 ? LINE_GRAZE : -LINE_GRAZE));
}

static double share_to_leave(int cell, double from, double way) {
  return way == 0 ? INFINITY : (cell + (way > 0) - from) / way;
}

/// Walks the cells of `rest`, which lies within the map, and moves `rest->begin` to the first hit.
static bool walk_cells(const Tilemap *map, Vec2 from, Vec2 way, unsigned stoppers, Stretch *rest) {
  Vec2 start = vec_add(from, vec_scale(way, rest->begin));
  int x = cell_ahead(start.x, way.x), y = cell_ahead(start.y, way.y);
  bool from_above = way.y > 0 && start.y <= y + LINE_GRAZE;
  Stretch inside = *rest;
  if (from_above) inside.normal = (Vec2){0, -1};
  for (;;) {
    double leave_x = share_to_leave(x, from.x, way.x), leave_y = share_to_leave(y, from.y, way.y);
    double leave = lesser(leave_x, leave_y);
    inside.end = lesser(leave, rest->end);
    Cell cell = tilemap_at(map, x, y);
    unsigned flags = cell.flags & stoppers;
    bool solid =
        (flags & CELL_SOLID) && (!(cell.flags & CELL_SHAPED) || meets_shape(cell, x, y, from, way, &inside));
    if (solid || ((flags & CELL_ONE_WAY) && from_above)) {
      *rest = inside;
      return true;
    }
    if (leave > rest->end) return false;
    bool sideways = leave_x < leave_y;
    x += sideways ? sign(way.x) : 0;
    y += sideways ? 0 : sign(way.y);
    from_above = !sideways && way.y > 0;
    inside = (Stretch){leave, .normal = sideways ? (Vec2){-sign(way.x), 0} : (Vec2){0, -sign(way.y)}};
  }
}

/// The part of `line` that lies between the map's top and bottom; it may be empty.
static Stretch within_rows(const Tilemap *map, Vec2 from, Vec2 way, Stretch line) {
  if (way.y == 0) return from.y >= 0 && from.y <= map->height ? line : (Stretch){1, 0};
  double top = -from.y / way.y, bottom = (map->height - from.y) / way.y;
  if (lesser(top, bottom) > 0) line = (Stretch){lesser(top, bottom), line.end, {0, -sign(way.y)}};
  line.end = lesser(line.end, greater(top, bottom));
  return line;
}

LineHit linecast(const Tilemap *map, Vec2 from, Vec2 to, unsigned stoppers) {
  if (line_in_the_open(map, from, to, stoppers)) return (LineHit){false, 1, to};
  Vec2 way = vec_sub(to, from), back = vec_unit(vec_scale(way, -1));
  if (from.x < -LINE_GRAZE || from.x > map->width + LINE_GRAZE) return (LineHit){true, 0, from, back};
  double side = way.x == 0 ? INFINITY : greater(((way.x > 0 ? map->width : 0) - from.x) / way.x, 0);
  Stretch hit = within_rows(map, from, way, (Stretch){0, lesser(side, 1), back});
  if (hit.begin > hit.end || !walk_cells(map, from, way, stoppers, &hit)) {
    if (side > 1) return (LineHit){false, 1, to};
    hit = (Stretch){side, .normal = {-sign(way.x), 0}};
  }
  return (LineHit){true, hit.begin, vec_add(from, vec_scale(way, hit.begin)), hit.normal};
}
