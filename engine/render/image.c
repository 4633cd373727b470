#include "render/image.h"

#include <SDL_image.h>
#include <string.h>

bool image_png_size(Bytes bytes, uint32_t *width, uint32_t *height) {
  uint32_t size[2];
  if (bytes.size < 24 || memcmp(bytes.data, "\x89PNG", 4) != 0) return false;
  memcpy(size, bytes.data + 16, sizeof size);
  *width = SDL_SwapBE32(size[0]), *height = SDL_SwapBE32(size[1]);
  return true;
}

SDL_Surface *image_decode(Bytes bytes) {
  // A small PNG file can unpack to gigabytes, and SDL_image has no limit of its own.
  uint32_t width = 0, height = 0;
  if (image_png_size(bytes, &width, &height) && (uint64_t)width * height > IMAGE_PIXEL_LIMIT) {
    SDL_SetError("it has more than %d pixels", IMAGE_PIXEL_LIMIT);
    return NULL;
  }
  SDL_Surface *read = IMG_Load_RW(SDL_RWFromConstMem(bytes.data, (int)bytes.size), true);
  SDL_Surface *image = read ? SDL_ConvertSurfaceFormat(read, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
  SDL_FreeSurface(read);
  return image;
}
