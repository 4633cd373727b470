/// Paints shapes, a band of rows at a time: first how much of each pixel they cover, then their colour.
#include "render/canvas.h"

#include <string.h>

enum { BAND_WIDTH = 512, BAND_HEIGHT = 16, SAMPLES_PER_ROW = 8 };

/// The share of each pixel of `area` that a shape covers. Rows have two spare entries for polygons' edges.
typedef struct {
  SDL_Rect area;
  float rows[BAND_HEIGHT][BAND_WIDTH + 2];
} Band;

static Box bounds_of(const Shape *shape) {
  Box box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
  for (const Vec2 *point = shape->points; point < shape->points + shape->count; point++)
    box = box_union(box, (Box){point->x, point->y, point->x, point->y});
  return shape->kind == SHAPE_STROKE ? box_grown(box, greater(shape->first_radius, shape->last_radius) + 0.5)
                                     : box;
}

static SDL_Rect pixels_of(Box box) {
  int left = floor_int(box.left), top = floor_int(box.top);
  return (SDL_Rect){left, top, ceil_int(box.right) - left, ceil_int(box.bottom) - top};
}

SDL_Rect shape_area(const Shape *shape) {
  return pixels_of(bounds_of(shape));
}

/// Notes where an edge crosses each row. Summing a row from the left then gives its coverage.
static void cross_edge(Band *band, Vec2 from, Vec2 to) {
  double top = lesser(from.y, to.y) - band->area.y, bottom = greater(from.y, to.y) - band->area.y;
  if (bottom <= 0 || top >= band->area.h || top == bottom) return;
  double slant = (to.x - from.x) / (to.y - from.y), weight = (to.y > from.y ? 1.0 : -1.0) / SAMPLES_PER_ROW;
  int end = ceil_int(lesser(bottom, band->area.h) * SAMPLES_PER_ROW - 0.5);
  for (int sample = ceil_int(greater(top, 0) * SAMPLES_PER_ROW - 0.5); sample < end; sample++) {
    double y = band->area.y + (sample + 0.5) / SAMPLES_PER_ROW;
    double x = clamp(from.x + (y - from.y) * slant - band->area.x, 0, band->area.w);
    float *entry = &band->rows[sample / SAMPLES_PER_ROW][(int)x];
    entry[0] += (float)(weight * (1 - (x - (int)x)));
    entry[1] += (float)(weight * (x - (int)x));
  }
}

static void cover_polygon(Band *band, const Shape *shape) {
  for (int i = 0; i < shape->count; i++)
    cross_edge(band, shape->points[i ? i - 1 : shape->count - 1], shape->points[i]);
  for (int y = 0; y < band->area.h; y++) {
    float sum = 0;
    for (float *entry = band->rows[y]; entry < band->rows[y] + band->area.w; entry++) {
      sum += *entry;
      *entry = fabsf(sum) < 1 ? fabsf(sum) : 1;
    }
  }
}

static void cover_segment(Band *band, Vec2 from, Vec2 to, double from_radius, double to_radius) {
  Box box = box_union((Box){from.x, from.y, from.x, from.y}, (Box){to.x, to.y, to.x, to.y});
  double reach = greater(from_radius, to_radius) + 0.5;
  bool flat = fabs(to.y - from.y) < 1;
  SDL_Rect near = pixels_of(box_grown(box, reach));
  if (!SDL_IntersectRect(&band->area, &near, &near)) return;
  Vec2 along = vec_sub(to, from), measure = vec_scale(along, 1 / greater(vec_dot(along, along), 1e-9));
  for (int y = near.y; y < near.y + near.h; y++) {
    // Of a slanted segment, only a part comes near this row.
    double first = flat ? 0 : clamp((y + 0.5 - reach - from.y) / along.y, 0, 1);
    double last = flat ? 1 : clamp((y + 0.5 + reach - from.y) / along.y, 0, 1);
    int end =
        lesser_int(near.x + near.w, ceil_int(from.x + greater(first * along.x, last * along.x) + reach));
    for (int x = greater_int(near.x, floor_int(from.x + lesser(first * along.x, last * along.x) - reach));
         x < end; x++) {
      Vec2 offset = {x + 0.5 - from.x, y + 0.5 - from.y};
      double share = clamp(vec_dot(offset, measure), 0, 1);
      double radius = from_radius + (to_radius - from_radius) * share;
      Vec2 away = vec_sub(offset, vec_scale(along, share));
      if (vec_dot(away, away) >= (radius + 0.5) * (radius + 0.5)) continue;
      double inside = radius + 0.5 - sqrt(vec_dot(away, away));
      float *entry = &band->rows[y - band->area.y][x - band->area.x];
      *entry = (float)greater(*entry, lesser(inside, lesser(2 * radius, 1)));
    }
  }
}

static void cover_stroke(Band *band, const Shape *shape) {
  int segments = greater_int(shape->count - 1, 1);
  double taper = (shape->last_radius - shape->first_radius) / segments;
  for (int i = 0; i < segments; i++) {
    double radius = shape->first_radius + taper * i;
    cover_segment(band, shape->points[i], shape->points[shape->count > 1 ? i + 1 : i], radius,
                  radius + taper);
  }
}

static void cover_haze(Band *band, Box box) {
  Vec2 middle = box_centre(box);
  Vec2 measure = {2 / greater(box.right - box.left, 1e-9), 2 / greater(box.bottom - box.top, 1e-9)};
  for (int y = 0; y < band->area.h; y++) {
    for (int x = 0; x < band->area.w; x++) {
      Vec2 offset = {(band->area.x + x + 0.5 - middle.x) * measure.x,
                     (band->area.y + y + 0.5 - middle.y) * measure.y};
      double rest = greater(1 - vec_dot(offset, offset), 0);
      band->rows[y][x] = (float)(rest * rest * rest);
    }
  }
}

/// From `a`, where `share` is 0, to `b`, where it is 256.
static Argb mix(Argb a, Argb b, Argb share) {
  const Argb even = 0x00ff00ff, half = 0x00800080;
  Argb low = (a & even) * (256 - share) + (b & even) * share + half;
  Argb high = (a >> 8 & even) * (256 - share) + (b >> 8 & even) * share + half;
  return (low >> 8 & even) | (high & ~even);
}

static void blend_row(Argb *row, const float *coverage, int count, Argb color) {
  float strength = (float)(color >> 24);
  for (int x = 0; x < count; x++) {
    Argb alpha = (Argb)(coverage[x] * strength + 0.5F), under = row[x] >> 24;
    if (!alpha) continue;
    if (alpha == 255 || !under) {
      row[x] = alpha << 24 | (color & 0xffffff);
    } else if (under == 255) {
      row[x] = 0xff000000 | mix(row[x], color, alpha + (alpha >> 7));
    } else {
      Argb both = alpha + (under * (255 - alpha) + 127) / 255;
      row[x] = both << 24 | (mix(row[x], color, alpha * 256 / both) & 0xffffff);
    }
  }
}

static void paint_band(const Canvas *canvas, Band *band, const Shape *shape, Box bounds) {
  for (int y = 0; y < band->area.h; y++) memset(band->rows[y], 0, (size_t)(band->area.w + 2) * sizeof(float));
  switch (shape->kind) {
  case SHAPE_POLYGON: cover_polygon(band, shape); break;
  case SHAPE_STROKE: cover_stroke(band, shape); break;
  case SHAPE_HAZE: cover_haze(band, bounds); break;
  }
  for (int y = 0; y < band->area.h; y++) {
    double down = clamp((band->area.y + y + 0.5 - bounds.top) / greater(bounds.bottom - bounds.top, 1), 0, 1);
    blend_row(canvas_at(canvas, band->area.x, band->area.y + y), band->rows[y], band->area.w,
              mix(shape->top, shape->bottom, (Argb)(down * 256)));
  }
}

void canvas_paint(const Canvas *canvas, const Shape *shape) {
  Box bounds = bounds_of(shape);
  SDL_Rect area = pixels_of(bounds);
  if (!SDL_IntersectRect(&canvas->area, &area, &area)) return;
  Band band;
  for (int y = 0; y < area.h; y += BAND_HEIGHT) {
    for (int x = 0; x < area.w; x += BAND_WIDTH) {
      band.area = (SDL_Rect){area.x + x, area.y + y, lesser_int(area.w - x, BAND_WIDTH),
                             lesser_int(area.h - y, BAND_HEIGHT)};
      paint_band(canvas, &band, shape, bounds);
    }
  }
}
