/// Decoding and saving image files.
#pragma once

#include "content/files.h"
#include "render/canvas.h"

#include <SDL_surface.h>

enum { IMAGE_PIXEL_LIMIT = 64 << 20 };

/// The size that a PNG file states; false for any other file.
bool image_png_size(Bytes bytes, uint32_t *width, uint32_t *height);

/// Its pixels, as `Argb`. NULL, with the reason in `SDL_GetError`, when it cannot be decoded.
SDL_Surface *image_decode(Bytes bytes);

/// Writes a PNG file, with no transparency. NULL stands for a picture that SDL could not make.
bool image_save(SDL_Surface *image, const char *path, Faults *faults);

static inline Canvas image_canvas(const SDL_Surface *image) {
  return (Canvas){image->pixels, image->pitch / (int)sizeof(Argb), {0, 0, image->w, image->h}};
}
