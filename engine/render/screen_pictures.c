/// The textures that hold a screen's pictures.
#include "render/screen_parts.h"

enum { RETIRED_PIXEL_LIMIT = 16 << 20 };

/// A texture that holds many pictures. It goes with the last of them.
struct Page {
  SDL_Texture *texture;
  SDL_Rect shelf;
  int pictures;
};

bool screen_has_room(const Screen *screen, SDL_Rect area) {
  return greater_int(area.w, area.h) <= screen->longest_side &&
         screen->picture_pixels + (int64_t)area.w * area.h <= PICTURE_PIXEL_LIMIT;
}

/// NULL when there is no room.
static SDL_Texture *texture_new(Screen *screen, SDL_Rect area) {
  if (screen->retired_pixels > RETIRED_PIXEL_LIMIT) screen_flush(screen);
  SDL_Texture *texture = screen_has_room(screen, area)
                             ? SDL_CreateTexture(screen->renderer, SDL_PIXELFORMAT_ARGB8888,
                                                 SDL_TEXTUREACCESS_STATIC, area.w, area.h)
                             : NULL;
  if (texture) screen->picture_pixels += (int64_t)area.w * area.h;
  return texture;
}

static void retire(Screen *screen, SDL_Texture *texture, SDL_Rect area) {
  ARRAY_PUSH(screen->retired, texture);
  screen->picture_pixels -= (int64_t)area.w * area.h;
  screen->retired_pixels += (int64_t)area.w * area.h;
}

Picture picture_new(Screen *screen, const Canvas *canvas) {
  SDL_Texture *texture = texture_new(screen, canvas->area);
  if (!texture) return (Picture){0};
  SDL_UpdateTexture(texture, NULL, canvas->pixels, canvas->pitch * (int)sizeof(Argb));
  return (Picture){texture, canvas->area, canvas_is_opaque(canvas)};
}

Picture picture_new_packed(Screen *screen, const Canvas *canvas) {
  SDL_Rect place = canvas->area;
  if (greater_int(place.w, place.h) > SHEET_SIDE / 4) return picture_new(screen, canvas);
  // Software copies what is opaque much faster than it blends. On a GPU, a change of blending ends a run.
  bool opaque = !screen->accelerated && canvas_is_opaque(canvas);
  struct Page *page = screen->pages[opaque];
  if (!page || !shelve(&page->shelf, &place)) {
    SDL_Texture *texture = texture_new(screen, WHOLE_SHEET);
    if (!texture) return (Picture){0};
    page = screen->pages[opaque] = memory_new(1, sizeof *page);
    page->texture = texture;
    shelve(&page->shelf, &place);
  }
  page->pictures++;
  SDL_UpdateTexture(page->texture, &place, canvas->pixels, canvas->pitch * (int)sizeof(Argb));
  return (Picture){page->texture, canvas->area, opaque, page, {place.x, place.y}};
}

void picture_free(Screen *screen, Picture *picture) {
  struct Page *page = picture->page;
  if (page && --page->pictures == 0) {
    retire(screen, page->texture, WHOLE_SHEET);
    if (screen->pages[picture->opaque] == page) screen->pages[picture->opaque] = NULL;
    free(page);
  } else if (!page && picture->texture) {
    retire(screen, picture->texture, picture->area);
  }
  *picture = (Picture){0};
}
