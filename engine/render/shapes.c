/// Paints shapes, a band of rows at a time: first how much of each pixel they cover, then their colour.
#include "render/canvas.h"

#include <string.h>

/// Rows are worked on `PIXEL_LANES` at a time, in loops that the compiler turns into single instructions.
#if defined(__x86_64__) && !defined(__clang__)
#define WIDEST_LANES __attribute__((target_clones("avx2", "default"), flatten))
#else
#define WIDEST_LANES
#endif

enum { BAND_WIDTH = 512, BAND_ENTRIES = 8192, SAMPLES_PER_ROW = 8 };

/// The share of each pixel of `area` that a shape covers. Rows have spare entries, for the last lanes and for
/// polygons' edges.
typedef struct {
  SDL_Rect area;
  int pitch;
  float entries[BAND_ENTRIES];
} Band;

static float *row_of(Band *band, int row) {
  return band->entries + (ptrdiff_t)row * band->pitch;
}

static float least(float a, float b) {
  return a < b ? a : b;
}

static float most(float a, float b) {
  return a > b ? a : b;
}

static Box bounds_of(const Shape *shape) {
  Box box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
  for (const Vec2 *point = shape->points; point < shape->points + shape->count; point++)
    box = box_union(box, box_at(*point));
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
    float *entry = row_of(band, sample / SAMPLES_PER_ROW) + (int)x;
    entry[0] += (float)(weight * (1 - (x - (int)x)));
    entry[1] += (float)(weight * (x - (int)x));
  }
}

static void cover_polygon(Band *band, const Shape *shape) {
  for (int i = 0; i < shape->count; i++)
    cross_edge(band, shape->points[i ? i - 1 : shape->count - 1], shape->points[i]);
  for (int y = 0; y < band->area.h; y++) {
    float sum = 0;
    for (float *entry = row_of(band, y), *end = entry + band->area.w; entry < end; entry++) {
      sum += *entry;
      *entry = fabsf(sum) < 1 ? fabsf(sum) : 1;
    }
  }
}

static SDL_Rect pixels_near(Vec2 from, Vec2 to, double reach) {
  return pixels_of(box_grown(box_between(from, to), reach));
}

/// A piece of a stroke that starts at (0, 0).
typedef struct {
  float along_x, along_y;
  float measure_x, measure_y; ///< what turns a place into its share of the way along
  float radius, taper;
} Segment;

static void cover_lanes(float *entries, Segment segment, float left, float y) {
#pragma GCC unroll 1
  for (int lane = 0; lane < PIXEL_LANES; lane++) {
    float x = left + (float)lane;
    float share = least(most(x * segment.measure_x + y * segment.measure_y, 0), 1);
    float radius = segment.radius + segment.taper * share;
    float away_x = x - segment.along_x * share, away_y = y - segment.along_y * share;
    float inside = radius + 0.5F - sqrtf(away_x * away_x + away_y * away_y);
    entries[lane] = most(entries[lane], least(inside, least(2 * radius, 1)));
  }
}

static void cover_segment(Band *band, Vec2 from, Vec2 to, double from_radius, double to_radius) {
  double reach = greater(from_radius, to_radius) + 0.5;
  SDL_Rect near = rect_common(band->area, pixels_near(from, to, reach));
  if (!near.w) return;
  Vec2 along = vec_sub(to, from), measure = vec_scale(along, 1 / greater(vec_dot(along, along), 1e-9));
  Segment segment = {(float)along.x,   (float)along.y,     (float)measure.x,
                     (float)measure.y, (float)from_radius, (float)(to_radius - from_radius)};
  bool slants = near.w > 2 * PIXEL_LANES && fabs(along.x) >= 1;
  double slope = slants ? along.y / along.x : 0;
  double spread = reach * sqrt(1 + slope * slope) + fabs(slope) * PIXEL_LANES / 2;
  for (int x = near.x - ((near.x - band->area.x) % PIXEL_LANES); x < near.x + near.w; x += PIXEL_LANES) {
    int first = near.y, end = near.y + near.h;
    if (slants) { // only a part of it comes near these columns
      double middle = from.y + (x + PIXEL_LANES / 2.0 - from.x) * slope;
      first = floor_int(clamp(middle - spread, first, end)),
      end = ceil_int(clamp(middle + spread, first, end));
    }
    float left = (float)(x + 0.5 - from.x), y = (float)(first + 0.5 - from.y);
    for (int row = first; row < end; row++, y++)
      cover_lanes(row_of(band, row - band->area.y) + (x - band->area.x), segment, left, y);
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
  float left = (float)(band->area.x + 0.5 - middle.x), step = (float)measure.x;
  for (int y = 0; y < band->area.h; y++) {
    float down = (float)((band->area.y + y + 0.5 - middle.y) * measure.y), *row = row_of(band, y);
    for (int x = 0; x < band->area.w; x++) {
      float across = (left + (float)x) * step, rest = most(1 - across * across - down * down, 0);
      row[x] = rest * rest * rest;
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

static Argb blend_channel(Argb under, Argb color, int shift, float share) {
  float from = (float)(int)(under >> shift & 255), to = (float)(int)(color >> shift & 255);
  return (Argb)(int)(from + (to - from) * share + 0.5F) << shift;
}

static void blend_row(Argb *restrict row, const float *restrict coverage, int count, Argb color) {
  float strength = (float)(color >> 24);
  for (int x = 0; x < count; x++) {
    float alpha = (float)(int)(coverage[x] * strength + 0.5F);
    float both = alpha + (float)(int)(row[x] >> 24) * (255 - alpha) * (1.0F / 255),
          share = alpha / most(both, 1);
    row[x] = (Argb)(int)(both + 0.5F) << 24 | blend_channel(row[x], color, 16, share) |
             blend_channel(row[x], color, 8, share) | blend_channel(row[x], color, 0, share);
  }
}

static void stamp_lanes(Argb *restrict pixels, const float *restrict coverage, Argb color) {
#pragma GCC unroll 1
  for (int lane = 0; lane < PIXEL_LANES; lane++) {
    Argb alpha = (Argb)(int)(coverage[lane] * (float)(int)(color >> 24) + 0.5F);
    pixels[lane] = alpha ? alpha << 24 | (color & 0xffffff) : 0;
  }
}

WIDEST_LANES static void paint_band(const Canvas *canvas, Band *band, const Shape *shape, const Box *bounds,
                                    bool stamps) {
  memset(band->entries, 0, (size_t)band->area.h * (size_t)band->pitch * sizeof(float));
  switch (shape->kind) {
  case SHAPE_POLYGON: cover_polygon(band, shape); break;
  case SHAPE_STROKE: cover_stroke(band, shape); break;
  case SHAPE_HAZE: cover_haze(band, *bounds); break;
  }
  SDL_Rect area = band->area;
  Argb *corner = canvas_at(canvas, area.x, area.y), color = shape->top;
  ptrdiff_t pitch = canvas->pitch;
  int rows_alike = shape->top == shape->bottom ? area.h : 1;
  for (int top = 0; top < area.h; top += rows_alike) {
    if (shape->top != shape->bottom) {
      double down = (area.y + top + 0.5 - bounds->top) / greater(bounds->bottom - bounds->top, 1);
      color = mix(shape->top, shape->bottom, (Argb)(clamp(down, 0, 1) * 256));
    }
    for (int y = top; !stamps && y < top + rows_alike; y++)
      blend_row(corner + y * pitch, row_of(band, y), area.w, color);
    for (int x = 0; stamps && x < area.w; x += PIXEL_LANES)
      for (int y = top; y < top + rows_alike; y++)
        stamp_lanes(corner + y * pitch + x, row_of(band, y) + x, color);
  }
}

static void paint(const Canvas *canvas, const Shape *shape, bool stamps) {
  Box bounds = bounds_of(shape);
  SDL_Rect area = rect_common(canvas->area, pixels_of(bounds));
  Band band;
  band.pitch = lanes_for(lesser_int(area.w, BAND_WIDTH) + 2);
  int height = BAND_ENTRIES / band.pitch;
  for (int y = 0; y < area.h; y += height) {
    for (int x = 0; x < area.w; x += BAND_WIDTH) {
      band.area = (SDL_Rect){area.x + x, area.y + y, lesser_int(area.w - x, BAND_WIDTH),
                             lesser_int(area.h - y, height)};
      paint_band(canvas, &band, shape, &bounds, stamps);
    }
  }
}

void canvas_paint(const Canvas *canvas, const Shape *shape) {
  paint(canvas, shape, false);
}

void canvas_stencil(const Canvas *canvas, const Canvas *stencil, Argb color) {
  SDL_Rect area = rect_common(canvas->area, stencil->area);
  for (int y = area.y; y < area.y + area.h; y++) {
    for (int x = area.x; x < area.x + area.w; x++) {
      float coverage = (float)(*canvas_at(stencil, x, y) >> 24) / 255;
      if (coverage > 0) blend_row(canvas_at(canvas, x, y), &coverage, 1, color);
    }
  }
}

void canvas_stamp(const Canvas *canvas, const Shape *shape) {
  paint(canvas, shape, true);
}

SDL_Rect shape_area_within(const Shape *shape, SDL_Rect area) {
  SDL_Rect whole = shape_area(shape), part = rect_common(whole, area);
  if (shape->kind != SHAPE_STROKE || shape->count < 2 || !part.w || SDL_RectEquals(&part, &whole))
    return part;
  double reach = greater(shape->first_radius, shape->last_radius) + 0.5;
  Box near = box_grown((Box){area.x, area.y, area.x + area.w, area.y + area.h}, reach);
  Box found = {INFINITY, INFINITY, -INFINITY, -INFINITY};
  for (const Vec2 *from = shape->points; from < shape->points + shape->count - 1; from++) {
    Shares inside = line_in_box(*from, from[1], near);
    for (int end = 0; end < 2 && inside.enter <= inside.leave; end++) {
      Vec2 at = vec_lerp(*from, from[1], end ? inside.leave : inside.enter);
      found = box_union(found, box_at(at));
    }
  }
  if (found.left > found.right) return (SDL_Rect){0};
  return rect_common(pixels_of(box_grown(found, reach)), part);
}
