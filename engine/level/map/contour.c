#include "level/map/contour.h"

#include "base/memory.h"

#include <string.h>

/// Each column of cells is probed by this many upright lines.
enum { PROBES = 8 };

/// How far, in tiles, a shape drawn by hand may miss the grid.
static const double SLACK = 0.13;

/// What the probes met in one cell.
typedef struct {
  double height[PROBES]; ///< of the shape's top over the cell's bottom; 0 where the probe missed
  double thickness;      ///< summed over the probes
} Cover;

Box contour_bounds(const Contour *contour) {
  const Vec2 *point = contour->points;
  Box bounds = box_at(*point);
  for (; point < contour->points + contour->count; point++) bounds = box_union(bounds, box_at(*point));
  return bounds;
}

static int floor_sum(Cell cell) {
  return !(cell.flags & CELL_SOLID)
             ? 0
             : (int)((cell_fill(cell, 0.25) + cell_fill(cell, 0.75)) * CELL_HEIGHT) + 1;
}

bool cell_paint(Tilemap *map, int x, int y, Cell paint) {
  if (x < 0 || x >= map->width || y < 0 || y >= map->height) return false;
  Cell old = tilemap_at(map, x, y), cell = paint;
  if (old.flags & CELL_SOLID && floor_sum(old) >= floor_sum(paint)) cell = old;
  cell.flags |= (old.flags | paint.flags) & ~CELL_SHAPED;
  cell.cost = (uint8_t)greater_int(old.cost, paint.cost);
  if (cell.flags & CELL_SOLID) cell.flags &= ~(CELL_LADDER | CELL_SPRING | CELL_ONE_WAY);
  tilemap_set(map, x, y, cell);
  return memcmp(&old, &cell, sizeof cell) != 0;
}

/// A height in the unit of cells, drawn to a quarter or third of the cell if it is that near.
static int snapped(double height) {
  double exact = height * CELL_HEIGHT, quarter = round(exact / 15) * 15, third = round(exact / 20) * 20;
  return (int)(fabs(exact - quarter) <= 2 ? quarter : fabs(exact - third) <= 2 ? third : round(exact));
}

/// Whether the top is one straight slope that bodies can walk.
static bool fit_slope(const Cover *cover, Cell *cell) {
  int first = -1, last = -1;
  for (int i = 0; i < PROBES; i++) {
    if (cover->height[i] <= 0 || cover->height[i] >= 1) continue;
    if (first < 0) first = i;
    last = i;
  }
  if (first == last) return false;
  double rise = (cover->height[last] - cover->height[first]) * PROBES / (last - first);
  double left = cover->height[first] - rise * (first + 0.5) / PROBES;
  if (fabs(rise) < SLACK || fabs(rise) > 1 + SLACK) return false;
  for (int i = 0; i < PROBES; i++)
    if (fabs(clamp(left + rise * (i + 0.5) / PROBES, 0, 1) - lesser(cover->height[i], 1)) > SLACK)
      return false;
  double middle = left + rise / 2, half = clamp(rise, -1, 1) / 2;
  cell->left = (int8_t)snapped(middle - half);
  cell->right = (int8_t)clamp(snapped(middle + half), cell->left - CELL_HEIGHT, cell->left + CELL_HEIGHT);
  cell->flags |= CELL_SHAPED;
  return true;
}

/// Whether `paint` belongs in the cell; it may be given a shape.
static bool fit(const Cover *cover, Cell *paint) {
  int met = 0;
  double height = 0, top = 0;
  for (int i = 0; i < PROBES; i++) {
    met += cover->height[i] > 0;
    height += lesser(cover->height[i], 1);
    top += cover->height[i];
  }
  if (!met) return false;
  if (paint->flags & CELL_SOLID && fit_slope(cover, paint)) return true;
  if (met < PROBES / 2) return false;
  height /= met;
  top /= met;
  if (paint->flags & CELL_ONE_WAY) return top > 0.5 && top <= 1.5;
  bool half_covered = cover->thickness / met > 0.49;
  if (!(paint->flags & CELL_SOLID) || (top > 1 + SLACK && !half_covered)) return half_covered;
  if (height < 1 - SLACK) {
    paint->flags |= CELL_SHAPED;
    paint->left = paint->right = (int8_t)snapped(height);
  }
  return height > SLACK;
}

/// Where the upright line at `x` enters and leaves the polygon, from the top down. Returns how many places.
static int crossings_at(const Contour *polygon, double x, double *crossings) {
  int count = 0;
  for (int i = 0; i < polygon->count; i++) {
    Vec2 a = polygon->points[i], b = polygon->points[i ? i - 1 : polygon->count - 1];
    if ((a.x <= x) != (b.x <= x)) crossings[count++] = a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x);
  }
  qsort(crossings, (size_t)count, sizeof *crossings, compare_doubles);
  return count;
}

/// `covers` are those of the rows from `first_row` up to `end_row`.
static void cover_span(Cover *covers, int first_row, int end_row, int probe, double top, double bottom) {
  for (int y = floor_int(clamp(top, first_row, end_row)); y < end_row && y < bottom; y++) {
    Cover *cover = &covers[y - first_row];
    cover->height[probe] = greater(cover->height[probe], y + 1 - top);
    cover->thickness += lesser(bottom, y + 1) - greater(top, y);
  }
}

static Box cells_under(const Tilemap *map, Box box) {
  return (Box){floor(clamp(box.left, 0, map->width)), floor(clamp(box.top, 0, map->height)),
               ceil(clamp(box.right, 0, map->width)), ceil(clamp(box.bottom, 0, map->height))};
}

static int paint_polygon(Tilemap *map, const Contour *polygon, Cell paint) {
  Box cells = cells_under(map, contour_bounds(polygon));
  int first_row = (int)cells.top, end_row = (int)cells.bottom, changed = 0;
  Cover *covers = memory_new((size_t)(end_row - first_row), sizeof *covers);
  double *crossings = memory_new((size_t)polygon->count, sizeof *crossings);
  for (int x = (int)cells.left; x < cells.right; x++) {
    for (int probe = 0; probe < PROBES; probe++) {
      int count = crossings_at(polygon, x + (probe + 0.5) / PROBES, crossings);
      for (int i = 0; i + 1 < count; i += 2)
        cover_span(covers, first_row, end_row, probe, crossings[i], crossings[i + 1]);
    }
    for (int y = first_row; y < end_row; y++) {
      Cell fitted = paint;
      if (fit(&covers[y - first_row], &fitted)) changed += cell_paint(map, x, y, fitted);
      covers[y - first_row] = (Cover){0};
    }
  }
  free(crossings);
  free(covers);
  return changed;
}

/// Paints the band between the line from `a` to `b` and that line moved by `depth`.
static int paint_band(Tilemap *map, Vec2 a, Vec2 b, Vec2 depth, Cell paint) {
  return paint_polygon(map, &(Contour){(Vec2[]){a, b, vec_add(b, depth), vec_add(a, depth)}, 4}, paint);
}

static int paint_segment(Tilemap *map, Vec2 a, Vec2 b, Cell paint) {
  if (fabs(b.y - a.y) <= fabs(b.x - a.x) * (1 + SLACK)) return paint_band(map, a, b, (Vec2){0, 1}, paint);
  return paint_band(map, (Vec2){a.x - 0.5, a.y}, (Vec2){b.x - 0.5, b.y}, (Vec2){1, 0}, paint);
}

int contour_paint(Tilemap *map, const Contour *contour, Cell paint) {
  Box box = contour_bounds(contour);
  int changed = 0;
  if (contour->open) {
    for (int i = 1; i < contour->count; i++)
      changed += paint_segment(map, contour->points[i - 1], contour->points[i], paint);
    return changed;
  }
  bool solid = paint.flags & CELL_SOLID;
  bool narrow = box.right - box.left <= 0.5, thin = box.bottom - box.top < (solid ? 2 * SLACK : 1 - SLACK);
  if (!narrow && !thin) return paint_polygon(map, contour, paint);
  Vec2 centre = box_centre(box);
  if (narrow) box = (Box){floor(centre.x), box.top, floor(centre.x) + 1, box.bottom};
  if (thin && !(paint.flags & (CELL_SOLID | CELL_ONE_WAY))) box.top = floor(centre.y);
  // A thin floor that lies on the bottom of a cell must not fill the cell below.
  double depth = !thin ? box.bottom - box.top : solid ? 2 * SLACK : 1;
  return paint_band(map, (Vec2){box.left, box.top}, (Vec2){box.right, box.top}, (Vec2){0, depth}, paint);
}

double contour_cost(const Tilemap *map, const Contour *contour) {
  double cost = 0;
  for (int i = 0; i < (contour->open ? contour->count - 1 : 1); i++) {
    Contour part = contour->open ? (Contour){contour->points + i, 2} : *contour;
    Box cells = cells_under(map, contour_bounds(&part));
    cost += (cells.right - cells.left + 1) * (cells.bottom - cells.top + 1 + part.count / 4.0);
  }
  return cost;
}
