/// What the files of a screen share.
#pragma once

#include "base/memory.h"
#include "render/screen.h"

enum { SHEET_SIDE = 1024 };

/// At a power of two, all rows would compete for one place in the cache.
enum { SHEET_PITCH = SHEET_SIDE + 16 };

#define WHOLE_SHEET ((SDL_Rect){0, 0, SHEET_PITCH, SHEET_SIDE})

typedef struct {
  SDL_Texture *texture; ///< NULL fills `to` with the tint
  SDL_Rect from, to;
  SDL_Point pivot; ///< within `to`
  Ink ink;
  bool opaque;
  float bloom; ///< the share of it that is gathered as light
  int effect;  ///< when not 0, this is no copy but that one of `due`, counted from 1
} Copy;

struct Screen {
  SDL_Renderer *renderer;
  SDL_Rect area;
  ARRAY(Copy) copies;
  ARRAY(Effect) due;
  Effects effects;
  Quality quality, next_quality;
  bool shines, gathers_light;
  bool begun;                   ///< the renderer has some of this frame
  ARRAY(SDL_Texture *) retired; ///< destroyed once `copies` no longer needs them
  int64_t picture_pixels, retired_pixels;
  int64_t covered;  ///< pixels of this frame, each as often as it is drawn over
  int longest_side; ///< of a texture
  bool accelerated;
  struct Page *pages[2]; ///< being filled: with what is blended, and with what is opaque
  Picture glow;
  Canvas sheet; ///< the shapes that `copies` needs, packed on shelves
  SDL_Texture *sheet_texture;
  SDL_Rect shelf; ///< the filled part of the lowest shelf
};

/// Hands the renderer what is waiting.
void screen_flush(Screen *screen);

/// Finds a place of that size on a sheet whose lowest shelf is filled as far as `shelf`. False when there is
/// none.
static inline bool shelve(SDL_Rect *shelf, SDL_Rect *place) {
  SDL_Rect next = shelf->w + place->w > SHEET_SIDE ? (SDL_Rect){0, shelf->y + shelf->h} : *shelf;
  if (next.y + place->h > SHEET_SIDE) return false;
  place->x = next.w, place->y = next.y;
  *shelf = (SDL_Rect){0, next.y, next.w + place->w, greater_int(next.h, place->h)};
  return true;
}
