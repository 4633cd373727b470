#include "render/image.h"

#include "script/sandbox.h"

#include <SDL_image.h>
#include <string.h>

bool image_png_size(Bytes bytes, uint32_t *width, uint32_t *height) {
  uint32_t size[2];
  if (bytes.size < 24 || memcmp(bytes.data, "\x89PNG", 4) != 0) return false;
  memcpy(size, bytes.data + 16, sizeof size);
  *width = SDL_SwapBE32(size[0]), *height = SDL_SwapBE32(size[1]);
  return true;
}

static SDL_malloc_func plain_malloc;
static _Thread_local enum { IDLE, DECODING, REFUSED } decoder;

static void *capped_malloc(size_t size) {
  enum { PADDING = 1 << 20 };
  if (decoder == IDLE || size <= IMAGE_PIXEL_LIMIT * sizeof(Argb) + PADDING) return plain_malloc(size);
  decoder = REFUSED;
  return NULL;
}

/// A small file of any format can unpack to gigabytes, and SDL_image has no limit of its own. Each of its
/// decoders asks SDL for the pixels' memory, so it is refused there.
static SDL_Surface *load_capped(Bytes bytes) {
  if (!plain_malloc) {
    SDL_calloc_func plain_calloc = NULL;
    SDL_realloc_func plain_realloc = NULL;
    SDL_free_func plain_free = NULL;
    SDL_GetMemoryFunctions(&plain_malloc, &plain_calloc, &plain_realloc, &plain_free);
    SDL_SetMemoryFunctions(capped_malloc, plain_calloc, plain_realloc, plain_free);
  }
  decoder = DECODING;
  SDL_Surface *read = IMG_Load_RW(SDL_RWFromConstMem(bytes.data, (int)bytes.size), true);
  if (decoder == REFUSED || (read && (long long)read->w * read->h > IMAGE_PIXEL_LIMIT)) {
    SDL_FreeSurface(read);
    read = NULL;
    SDL_SetError("it has more than %d pixels", IMAGE_PIXEL_LIMIT);
  }
  decoder = IDLE;
  return read;
}

SDL_Surface *image_decode(Bytes bytes) {
  sandbox_excuse(true); // an image is decoded when a script first draws it
  SDL_Surface *read = load_capped(bytes);
  SDL_Surface *image = read ? SDL_ConvertSurfaceFormat(read, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
  SDL_FreeSurface(read);
  sandbox_excuse(false);
  return image;
}

bool image_save(SDL_Surface *image, const char *path, Faults *faults) {
  SDL_Surface *plain = image ? SDL_ConvertSurfaceFormat(image, SDL_PIXELFORMAT_RGB24, 0) : NULL;
  bool saved = plain && IMG_SavePNG(plain, path) == 0;
  SDL_FreeSurface(plain);
  return saved || fault(faults, (Place){path}, "cannot save the picture: %s", SDL_GetError());
}
