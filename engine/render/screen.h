/// A frame, drawn as a list of copies through an `SDL_Renderer`. Everything here is measured in pixels.
///
/// What lasts is painted once into a `Picture` of the size that it is shown at. What changes in each frame
/// is painted into one shared texture, which is uploaded once.
#pragma once

#include "render/effects.h"

typedef struct Screen Screen;

/// Starts zeroed, which draws nothing.
typedef struct {
  SDL_Texture *texture;
  SDL_Rect area; ///< where it lies around its anchor
  bool opaque;
  struct Page *page; ///< if it shares its texture with others
  SDL_Point corner;  ///< on the texture
} Picture;

/// How a picture is laid on the frame.
typedef struct {
  Argb tint;    ///< multiplies it; `ARGB_WHITE` leaves it alone and is the quickest
  bool light;   ///< it is added to what is there, instead of covering it
  double angle; ///< in radians, clockwise round its anchor
} Ink;

/// All the pictures of a screen together hold at most this many pixels.
enum { PICTURE_PIXEL_LIMIT = 256 << 20, OVERDRAW_LIMIT = 500 };

/// `renderer` has to outlive the result.
Screen *screen_new(SDL_Renderer *renderer);
void screen_free(Screen *screen);

/// Starts a frame, black, at whatever size the renderer has now.
void screen_begin(Screen *screen);

/// Hands the frame to the renderer, to be presented or read.
void screen_finish(Screen *screen);

/// Whether the frame has covered the screen more than `OVERDRAW_LIMIT` times. If so, what waits is dropped.
bool screen_drop_excess(Screen *screen);

/// Holds from the next frame on. It starts as `QUALITY_LOW`.
void screen_set_quality(Screen *screen, Quality quality);

/// While this is on, whatever is drawn blooms as lights do. Returns whether it was on.
bool screen_shine(Screen *screen, bool on);

/// Acts on what has been drawn so far, if the quality allows. A frame blooms once.
void screen_apply(Screen *screen, Effect effect);

SDL_Rect screen_area(const Screen *screen);

/// Whether a picture of this size is within the limits.
bool screen_has_room(const Screen *screen, SDL_Rect area);

/// A copy of the canvas, anchored at its (0, 0). It has no texture when there was no room.
Picture picture_new(Screen *screen, const Canvas *canvas);

/// The same, for one of many that come and go together. Small ones share a texture, so that a GPU draws a run
/// of them at once.
Picture picture_new_packed(Screen *screen, const Canvas *canvas);

/// Zeroes it. It may be part of the current frame.
void picture_free(Screen *screen, Picture *picture);

void screen_show(Screen *screen, const Picture *picture, SDL_Point anchor, Ink ink);

/// The same, with the picture stretched over `area` around the anchor.
void screen_stretch(Screen *screen, const Picture *picture, SDL_Point anchor, SDL_Rect area, Ink ink);

/// The quickest of these: untinted and upright, over `to`.
void screen_lay(Screen *screen, const Picture *picture, SDL_Rect to);

void screen_fill(Screen *screen, SDL_Rect area, Argb color);
void screen_paint(Screen *screen, const Shape *shape);

/// Paints the shape of such a light as `screen_glow` adds, over the whole canvas.
void paint_light(const Canvas *canvas, Argb color);

/// Adds a round light that is `color` in the middle of `area`, and fades out toward its sides.
void screen_glow(Screen *screen, SDL_Rect area, Argb color);
