#include "render/sheets/sheet.h"
#include "render/viewport.h"

/// A frame that shows larger than `LONGEST_SIDE` is kept smaller, and stretched.
enum { SHOWINGS_KEPT = 8, LONGEST_SIDE = 2048 };

typedef struct {
  SDL_Point size;
  bool mirrored, white;
  Picture picture;
} Showing;

/// The latest ways in which a frame was shown.
typedef struct Showings {
  Showing list[SHOWINGS_KEPT];
  int oldest;
} Showings;

static const SDL_Surface *pixels_of(SheetImage *image, Faults *faults) {
  if (image->tried) return image->pixels;
  image->tried = true;
  image->pixels = image_decode(image->bytes);
  if (!image->pixels) fault(faults, (Place){image->path}, "this PNG file is damaged: %s", SDL_GetError());
  return image->pixels;
}

void sheets_check(Sheets *sheets, Faults *faults) {
  EACH (image, sheets->images) {
    if (!(*image)->size.x) continue;
    SheetImage copy = **image;
    pixels_of(&copy, faults);
    SDL_FreeSurface(copy.pixels);
  }
}

/// It has no pixels when the frame is empty, or the image does not decode.
static Canvas canvas_of(Sheet *sheet, const SheetFrame *frame, Faults *faults) {
  const SDL_Surface *image = pixels_of(sheet->image, faults);
  if (!image || SDL_RectEmpty(&frame->part)) return (Canvas){0};
  Canvas whole = image_canvas(image);
  return canvas_part(&whole, frame->part);
}

SDL_Rect sheet_drawn_part(Sheet *sheet, int frame, Faults *faults) {
  const SheetFrame *stored = &sheet->frames.items[frame];
  Canvas canvas = canvas_of(sheet, stored, faults), drawn = canvas.pixels ? canvas_trimmed(&canvas) : canvas;
  if (!drawn.pixels || (drawn.area.w * drawn.area.h == 1 && !(*drawn.pixels >> 24)))
    return (SDL_Rect){0, 0, greater_int(sheet->size.x, 1), greater_int(sheet->size.y, 1)};
  return (SDL_Rect){drawn.area.x - stored->part.x + stored->offset.x,
                    drawn.area.y - stored->part.y + stored->offset.y, drawn.area.w, drawn.area.h};
}

static const Picture *picture_of(SheetFrame *frame, const Canvas *source, Screen *screen, Showing wanted) {
  if (!frame->showings) frame->showings = memory_new(1, sizeof(Showings));
  Showings *showings = frame->showings;
  for (const Showing *each = showings->list; each < showings->list + SHOWINGS_KEPT; each++)
    if (each->size.x == wanted.size.x && each->size.y == wanted.size.y && each->mirrored == wanted.mirrored &&
        each->white == wanted.white)
      return &each->picture;
  Showing *slot = &showings->list[showings->oldest];
  showings->oldest = (showings->oldest + 1) % SHOWINGS_KEPT;
  picture_free(screen, &slot->picture);
  Canvas canvas = canvas_new((SDL_Rect){0, 0, wanted.size.x, wanted.size.y});
  canvas_resample(&canvas, source, wanted.mirrored ? MIRROR_X : 0, ARGB_WHITE);
  for (int i = 0; wanted.white && i < canvas.pitch * canvas.area.h; i++) canvas.pixels[i] |= 0xffffff;
  *slot = wanted;
  slot->picture = picture_new(screen, &canvas);
  free(canvas.pixels);
  return &slot->picture;
}

void sheet_show(Sheet *sheet, int frame, Screen *screen, SDL_Point at, FrameStyle style, Faults *faults) {
  SheetFrame *stored = &sheet->frames.items[frame];
  Canvas source = canvas_of(sheet, stored, faults);
  Vec2 corner = vec_sub((Vec2){stored->offset.x, stored->offset.y}, style.anchor);
  SDL_Rect area =
      viewport_rect((Viewport){.scale = style.scale},
                    (Box){corner.x, corner.y, corner.x + stored->part.w, corner.y + stored->part.h});
  if (style.mirrored) area.x = -area.x - area.w;
  if (!source.pixels || SDL_RectEmpty(&area)) return;
  SDL_Point size = {lesser_int(area.w, LONGEST_SIDE), lesser_int(area.h, LONGEST_SIDE)};
  screen_stretch(screen, picture_of(stored, &source, screen, (Showing){size, style.mirrored, style.white}),
                 at, area, style.ink);
}

void sheets_free(Sheets *sheets, Screen *screen) {
  EACH (sheet, sheets->list) {
    EACH (frame, sheet->frames) {
      for (int i = 0; frame->showings && i < SHOWINGS_KEPT; i++)
        picture_free(screen, &frame->showings->list[i].picture);
      free(frame->showings);
    }
    ARRAY_FREE(sheet->frames);
    ARRAY_FREE(sheet->animations);
  }
  EACH (image, sheets->images) SDL_FreeSurface((*image)->pixels);
  ARRAY_FREE(sheets->list);
  ARRAY_FREE(sheets->images);
  arena_free(&sheets->arena);
}
