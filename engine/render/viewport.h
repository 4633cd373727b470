/// How places in some unit, such as tiles, map to pixels.
#pragma once

#include "render/canvas.h"

typedef struct {
  Vec2 origin;  ///< the pixel of the place (0, 0); whole numbers, so that what stands still does not shimmer
  double scale; ///< pixels to a unit
} Viewport;

/// Kept within `PIXEL_LIMIT`.
static inline Vec2 viewport_point(Viewport viewport, Vec2 place) {
  Vec2 point = vec_add(viewport.origin, vec_scale(place, viewport.scale));
  return (Vec2){clamp(point.x, -PIXEL_LIMIT, PIXEL_LIMIT), clamp(point.y, -PIXEL_LIMIT, PIXEL_LIMIT)};
}

/// The nearest corner between pixels.
static inline SDL_Point viewport_pixel(Viewport viewport, Vec2 place) {
  Vec2 point = viewport_point(viewport, place);
  return (SDL_Point){floor_int(point.x + 0.5), floor_int(point.y + 0.5)};
}

/// Boxes that touch give rectangles that touch.
static inline SDL_Rect viewport_rect(Viewport viewport, Box box) {
  SDL_Point first = viewport_pixel(viewport, (Vec2){box.left, box.top});
  SDL_Point last = viewport_pixel(viewport, (Vec2){box.right, box.bottom});
  return (SDL_Rect){first.x, first.y, last.x - first.x, last.y - first.y};
}

/// The places that show in `area`.
static inline Box viewport_box(Viewport viewport, SDL_Rect area) {
  double left = (area.x - viewport.origin.x) / viewport.scale,
         top = (area.y - viewport.origin.y) / viewport.scale;
  return (Box){left, top, left + area.w / viewport.scale, top + area.h / viewport.scale};
}
