/// Sprite sheets: frames of a PNG file, and animations of them. docs/sprites.md explains their keys.
///
/// Every sheet is checked when the content is loaded. Its image is decoded when it is first used, and a frame
/// is scaled once for each way that it is shown.
#pragma once

#include "content/content.h"
#include "content/fields.h"
#include "render/image.h"
#include "render/screen.h"

enum {
  SHEET_FRAME_LIMIT = 4096,
  SHEET_ANIMATION_LIMIT = 1024,
  SHEET_JSON_LIMIT = 3 << 20, ///< bytes
  // Over all sheets:
  SHEETS_PIXEL_LIMIT = 256 << 20,
  SHEETS_STEP_LIMIT = 1 << 20, ///< frames, counting each again in every animation that shows it
  SHEETS_BYTE_LIMIT = 512 << 20,
};

typedef struct {
  const char *path;
  Bytes bytes;
  SDL_Point size;
  bool tried;
  SDL_Surface *pixels;
} SheetImage;

typedef struct {
  SDL_Rect part;    ///< of the image
  SDL_Point offset; ///< of that part within the frame as it was drawn, before any trimming
  double seconds;
  struct Showings *showings;
} SheetFrame;

typedef struct {
  int frame;
  double start; ///< in seconds
} SheetStep;

typedef struct {
  const char *name;       ///< in lower case
  const SheetStep *steps; ///< of one round, there and back if it goes both ways
  int count;
  double seconds; ///< of a round
  double turn;    ///< when the last frame of the way there begins
  double rest;    ///< when it stops, or infinity
} Animation;

typedef struct {
  const char *name; ///< a sprite's, or such as `actors/hero` for the `look` in a kind's own file
  SheetImage *image;
  SDL_Point size; ///< of its first frame, before any trimming
  bool has_pivot;
  Vec2 pivot;
  ARRAY(SheetFrame) frames;
  ARRAY(Animation) animations; ///< at least one
} Sheet;

/// Starts zeroed.
typedef struct {
  Arena arena;
  ARRAY(Sheet) list;
  ARRAY(SheetImage *) images;
} Sheets;

extern const Field SHEET_FIELDS[];

/// Reads every sprite and `look` that has a `sheet`. Returns whether it added no error.
bool sheets_read(Sheets *sheets, const Content *content, Faults *faults);

/// Decodes every image, which finds what is damaged within one.
void sheets_check(Sheets *sheets, Faults *faults);

/// `screen` is the one that they were shown on, or NULL.
void sheets_free(Sheets *sheets, Screen *screen);

/// In any letter case; NULL when there is none.
const Animation *sheet_animation(const Sheet *sheet, const char *name);

/// `idle`, or else the first.
const Animation *sheet_usual_animation(const Sheet *sheet);

/// The frame that shows after `seconds`. With `once`, one that would repeat for ever stays at its last frame.
int animation_frame(const Animation *animation, double seconds, bool once);

/// The part of a frame that is not transparent. An image that does not decode is a fault, once.
SDL_Rect sheet_drawn_part(Sheet *sheet, int frame, Faults *faults);

/// How a frame is laid on the screen.
typedef struct {
  Vec2 anchor;  ///< the place in the frame that goes to the given pixel, and that it turns round
  double scale; ///< the screen's pixels to one of the sheet's
  bool mirrored, white;
  Ink ink;
} FrameStyle;

void sheet_show(Sheet *sheet, int frame, Screen *screen, SDL_Point at, FrameStyle style, Faults *faults);
