#include "app/album.h"

#include "app/disk.h"
#include "render/image.h"

#include <unistd.h>

enum { PICTURE_LIMIT = 200 }; ///< so that a script cannot fill the disk

/// The first of NAME-1.png, NAME-2.png and so on that is free; NULL after a fault.
static const char *free_path(Arena *arena, const char *name, Faults *faults) {
  const char *stem = disk_data_path(arena, arena_format(arena, "pictures/%s", name), faults);
  if (!stem || !disk_make_way(stem, faults)) return NULL;
  for (int number = 1;; number++) {
    const char *path = arena_format(arena, "%s-%d.png", stem, number);
    if (access(path, F_OK) != 0) return path;
  }
}

/// NULL when the renderer cannot draw at that size.
static SDL_Surface *develop(View *view, SDL_Renderer *renderer, int width, int height, double blend) {
  SDL_Texture *film =
      SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, width, height);
  if (!film) return NULL;
  SDL_Surface *print = SDL_SetRenderTarget(renderer, film) == 0
                           ? SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888)
                           : NULL;
  if (print) {
    view_draw(view, blend);
    SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGB888, print->pixels, print->pitch);
  }
  SDL_SetRenderTarget(renderer, NULL);
  SDL_DestroyTexture(film);
  return print;
}

void album_tend(View *view, SDL_Renderer *renderer, double blend) {
  PictureWish wish = view_wishes(view)->picture;
  if (!*wish.name) return;
  Arena arena = {0};
  Faults faults = {0};
  static int taken;
  if (taken == PICTURE_LIMIT)
    warn(&faults, (Place){0}, "no more pictures are saved until tobi starts again: the limit is %d",
         PICTURE_LIMIT);
  taken += taken <= PICTURE_LIMIT;
  const char *path = taken <= PICTURE_LIMIT ? free_path(&arena, wish.name, &faults) : NULL;
  SDL_Surface *print = path ? develop(view, renderer, wish.width, wish.height, blend) : NULL;
  bool saved = path && image_save(print, path, &faults);
  *view_wishes(view)->picture.name = '\0';
  view_tell(view, "picture", saved ? path : NULL);
  faults_print(&faults, stderr);
  faults_free(&faults);
  SDL_FreeSurface(print);
  arena_free(&arena);
}
