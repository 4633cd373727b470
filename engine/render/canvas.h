/// Pixels in memory, and smooth-edged shapes painted on them. Everything here is measured in pixels.
///
/// SDL draws no smooth edges, and in software it is quick only at copying. So every shape is painted here
/// and copied from there, which also makes the picture the same with and without a GPU.
#pragma once

#include "base/geometry.h"

#include <SDL_rect.h>
#include <stdint.h>

/// 0xAARRGGBB. The colour is not multiplied by its alpha.
typedef uint32_t Argb;

#define ARGB_WHITE 0xffffffffU

/// `color` with its alpha scaled by `opacity`, from 0 to 1.
static inline Argb argb_faded(Argb color, double opacity) {
  return (Argb)((color >> 24) * opacity + 0.5) << 24 | (color & 0xffffff);
}

/// Reads `#rrggbb` or `#rrggbbaa`.
bool argb_parse(const char *text, Argb *color);

typedef enum {
  SHAPE_POLYGON,
  SHAPE_STROKE, ///< a line with round ends through the points; with one point, a disc
  SHAPE_HAZE,   ///< an ellipse that fills the box round the points, and fades from its middle outward
} ShapeKind;

typedef struct {
  ShapeKind kind;
  const Vec2 *points;
  int count;                        ///< at least 1
  double first_radius, last_radius; ///< of a stroke, which tapers from one to the other
  Argb top, bottom;                 ///< its colour runs from one to the other
} Shape;

/// A view of pixels. `area` is the part of the plane that they show.
typedef struct {
  Argb *pixels;
  int pitch; ///< pixels from one row to the next
  SDL_Rect area;
} Canvas;

/// No coordinate may be further from 0 than this.
enum { PIXEL_LIMIT = 1 << 24 };

/// A stretch of one axis.
typedef struct {
  double from, to;
} Interval;

/// What two rectangles share; all 0 when that is nothing.
static inline SDL_Rect rect_common(SDL_Rect a, SDL_Rect b) {
  int left = greater_int(a.x, b.x), top = greater_int(a.y, b.y);
  int width = lesser_int(a.x + a.w, b.x + b.w) - left, height = lesser_int(a.y + a.h, b.y + b.h) - top;
  return width > 0 && height > 0 ? (SDL_Rect){left, top, width, height} : (SDL_Rect){0};
}

/// A transparent canvas. Release its `pixels` with `free`.
Canvas canvas_new(SDL_Rect area);

/// The pixel at a place within `area`.
static inline Argb *canvas_at(const Canvas *canvas, int x, int y) {
  return canvas->pixels + (ptrdiff_t)(y - canvas->area.y) * canvas->pitch + (x - canvas->area.x);
}

/// A view of the pixels in `area`, which lies within the canvas.
static inline Canvas canvas_part(const Canvas *canvas, SDL_Rect area) {
  return (Canvas){canvas_at(canvas, area.x, area.y), canvas->pitch, area};
}

/// The pixels that `shape` may touch.
SDL_Rect shape_area(const Shape *shape);

/// The same within `area`. For a long line, that is much less than its whole area's part there.
SDL_Rect shape_area_within(const Shape *shape, SDL_Rect area);

/// Paints `shape` over what is there.
void canvas_paint(const Canvas *canvas, const Shape *shape);

/// Paints `color` over what is there, as strongly as each pixel of `stencil` is opaque.
void canvas_stencil(const Canvas *canvas, const Canvas *stencil, Argb color);

enum { PIXEL_LANES = 8 };

static inline int lanes_for(int width) {
  return (width + PIXEL_LANES - 1) & -PIXEL_LANES;
}

/// Paints `shape` in place of what is there, which is quicker. The canvas lies within the shape's area, and
/// each row of it is written up to `lanes_for` its width.
void canvas_stamp(const Canvas *canvas, const Shape *shape);

/// The smallest view that has every pixel that is not transparent; it has at least one pixel.
Canvas canvas_trimmed(const Canvas *canvas);

bool canvas_is_opaque(const Canvas *canvas);

enum { MIRROR_X = 1, MIRROR_Y = 2, MIRROR_DIAGONAL = 4 };

/// Fills `to` with the whole of `from`, mirrored (across the diagonal first) and multiplied by `tint`. Each
/// pixel is the mean of the area that it covers, so large art shrinks smoothly and pixel art stays crisp.
void canvas_resample(const Canvas *to, const Canvas *from, unsigned mirrors, Argb tint);
