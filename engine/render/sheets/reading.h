/// What the files that read a sheet share.
#pragma once

#include "render/sheets/sheet.h"

typedef struct {
  Sheets *sheets;
  const Content *content;
  Faults *faults;
  Sheet *sheet; ///< being read
  long long pixels, steps, bytes;
} SheetReader;

/// Aseprite's names, in its order.
typedef enum { PLAY_FORWARD, PLAY_REVERSE, PLAY_PINGPONG, PLAY_PINGPONG_REVERSE } Direction;
extern const char *const DIRECTIONS[];

/// An animation as it is written.
typedef struct {
  const char *name;
  Place place;
  ARRAY(int) frames;
  int direction;
  int repeat; ///< 0 for ever. Each way of a ping-pong counts.
  double fps; ///< 0 for the frames' own times
} Tag;

/// Makes `file` the sheet's image.
bool reader_open_image(SheetReader *reader, File file);

/// Counts against the limits over all sheets, and returns whether they hold.
bool reader_spend(SheetReader *reader, long long steps, long long bytes, Place place);

/// Appends the frames from `first` to `last`, which may count down.
bool tag_add_frames(SheetReader *reader, Tag *tag, int first, int last, Place place);

/// Adds it in place of any of its name, unless it has no frames. Frees its frames.
void reader_add_animation(SheetReader *reader, Tag *tag);

/// Reads the frames, the image and the tags.
bool aseprite_read(SheetReader *reader, File file);
