// The part of disk.h that needs SDL.
#include "app/disk.h"

#include <SDL.h>

const char *disk_data_path(Arena *arena, const char *name, Faults *faults) {
  char *folder = SDL_GetPrefPath(NULL, "tobi");
  if (!folder) fault(faults, (Place){0}, "there is no data folder for %s: %s", name, SDL_GetError());
  const char *path = folder ? arena_format(arena, "%s%s", folder, name) : NULL;
  SDL_free(folder);
  return path;
}
