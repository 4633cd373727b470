#include "render/canvas.h"

#include "base/memory.h"

#include <ctype.h>

bool argb_parse(const char *text, Argb *color) {
  if (*text++ != '#') return false;
  Argb value = 0;
  int digits = 0;
  for (; digits < 8 && isxdigit((unsigned char)text[digits]); digits++)
    value = value << 4 | (Argb)((text[digits] & 15) + (text[digits] > '9' ? 9 : 0));
  if ((digits != 6 && digits != 8) || text[digits]) return false;
  *color = digits == 6 ? 0xff000000 | value : value << 24 | value >> 8;
  return true;
}

Canvas canvas_new(SDL_Rect area) {
  return (Canvas){memory_new((size_t)area.w * (size_t)area.h, sizeof(Argb)), area.w, area};
}

static bool is_blank(const Canvas *canvas, SDL_Rect part) {
  for (int y = part.y; y < part.y + part.h; y++) {
    const Argb *row = canvas_at(canvas, part.x, y);
    for (int x = 0; x < part.w; x++)
      if (row[x] >> 24) return false;
  }
  return true;
}

Canvas canvas_trimmed(const Canvas *canvas) {
  SDL_Rect kept = canvas->area;
  while (kept.h > 1 && is_blank(canvas, (SDL_Rect){kept.x, kept.y + kept.h - 1, kept.w, 1})) kept.h--;
  for (; kept.h > 1 && is_blank(canvas, (SDL_Rect){kept.x, kept.y, kept.w, 1}); kept.h--) kept.y++;
  while (kept.w > 1 && is_blank(canvas, (SDL_Rect){kept.x + kept.w - 1, kept.y, 1, kept.h})) kept.w--;
  for (; kept.w > 1 && is_blank(canvas, (SDL_Rect){kept.x, kept.y, 1, kept.h}); kept.w--) kept.x++;
  return canvas_part(canvas, kept);
}

bool canvas_is_opaque(const Canvas *canvas) {
  for (int y = 0; y < canvas->area.h; y++) {
    const Argb *row = canvas_at(canvas, canvas->area.x, canvas->area.y + y);
    for (int x = 0; x < canvas->area.w; x++)
      if (row[x] >> 24 != 255) return false;
  }
  return true;
}

/// What the pixel `index` of `count` covers along an axis that is `length` long.
static Interval span_of(int index, int count, int length, bool mirrored) {
  if (mirrored) index = count - 1 - index;
  return (Interval){(double)index * length / count, (double)(index + 1) * length / count};
}

static double overlap(Interval span, int pixel) {
  return lesser(span.to, pixel + 1) - greater(span.from, pixel);
}

/// Colours count by their alpha, so that those of transparent pixels do not bleed in.
static Argb mean_of(const Canvas *canvas, Interval across, Interval down, Argb tint) {
  double alpha = 0, red = 0, green = 0, blue = 0;
  for (int y = (int)down.from; y < down.to; y++) {
    const Argb *row = canvas_at(canvas, canvas->area.x, canvas->area.y + y);
    for (int x = (int)across.from; x < across.to; x++) {
      double weight = overlap(across, x) * overlap(down, y) * (row[x] >> 24);
      alpha += weight;
      red += weight * (row[x] >> 16 & 255);
      green += weight * (row[x] >> 8 & 255);
      blue += weight * (row[x] & 255);
    }
  }
  if (alpha <= 0) return 0;
  double area = (across.to - across.from) * (down.to - down.from), share = 1 / (255 * alpha);
  return (Argb)(alpha / (255 * area) * (tint >> 24) + 0.5) << 24 |
         (Argb)(red * share * (tint >> 16 & 255) + 0.5) << 16 |
         (Argb)(green * share * (tint >> 8 & 255) + 0.5) << 8 | (Argb)(blue * share * (tint & 255) + 0.5);
}

void canvas_resample(const Canvas *to, const Canvas *from, unsigned mirrors, Argb tint) {
  bool turned = mirrors & MIRROR_DIAGONAL;
  for (int y = 0; y < to->area.h; y++) {
    Argb *row = canvas_at(to, to->area.x, to->area.y + y);
    Interval down = span_of(y, to->area.h, turned ? from->area.w : from->area.h, mirrors & MIRROR_Y);
    for (int x = 0; x < to->area.w; x++) {
      Interval across = span_of(x, to->area.w, turned ? from->area.h : from->area.w, mirrors & MIRROR_X);
      row[x] = turned ? mean_of(from, down, across, tint) : mean_of(from, across, down, tint);
    }
  }
}
