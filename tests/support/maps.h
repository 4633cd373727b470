/// For tests of the level readers. One level is open at a time: opening another frees it.
#pragma once

#include "level/art.h"
#include "level/level.h"
#include "support/test.h"

/// What the last reading reported.
extern Faults level_faults;

/// Reads `path` with the stock content; NULL when it is refused.
const Level *level_tried(const char *path);

/// The same, but a refusal fails the test.
const Level *level_opened(const char *path);

/// Writes a scratch file in which each `'` has become `"`, and returns its path.
const char *quoted_file(const char *name, const char *format, ...) __attribute__((format(printf, 2, 3)));

/// Writes `map.tmx`, with cells of 16 pixels, and returns its path. `body` begins on line 2.
const char *tmx_file(int width, int height, const char *body);

/// A tileset with the gids 1 to 8, around its `<tile>` elements.
#define TILESET(tiles)                                                                                       \
  "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16' tilecount='8' columns='4'>" tiles           \
  "</tileset>"
#define LAYER(name, cells) "<layer name='" name "'><data encoding='csv'>" cells "</data></layer>"
#define OBJECTS(name, objects) "<objectgroup name='" name "'>" objects "</objectgroup>"
#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define PROPERTIES(list) "<properties>" list "</properties>"

/// Fails unless the cells are `rows`, as `tilemap_drawn` takes them.
void assert_cells(const Level *level, const char *rows);

/// Fails unless reading `path` is refused with a message that contains `text`.
void assert_refused(const char *path, const char *text);

void assert_box(Box box, Box expected);

/// Fails unless the mark at `index` has this role and kind (NULL for none) and stands at (x, y).
void assert_mark(const Level *level, int index, MarkRole role, const char *kind, double x, double y);
