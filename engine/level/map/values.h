/// Typed values out of a map's document. Each takes the child `key` of `map`, which may be NULL.
/// A child that is absent gives the fallback; one of the wrong form gives a fault and the fallback.
#pragma once

#include "level/map/draft.h"

/// The largest size or distance in a map, in its pixels, and its deepest nesting.
enum { VALUE_LIMIT = 10000000, MAP_DEPTH_LIMIT = 64 };

double value_number(Draft *draft, const Node *map, const char *key, double fallback);

/// Two numbers that each fall back to `fallback`.
Vec2 value_point(Draft *draft, const Node *map, const char *x, const char *y, double fallback);

/// From `least` to `VALUE_LIMIT`. A fallback below `least` makes it required; the result never is below.
int value_int(Draft *draft, const Node *map, const char *key, int least, int fallback);

/// True or false, 1 or 0.
bool value_flag(Draft *draft, const Node *map, const char *key, bool fallback);

/// Empty when it is absent.
const char *value_text(Draft *draft, const Node *map, const char *key);

/// `#RRGGBB` or `#AARRGGBB`. Returns whether there is one.
bool value_color(Draft *draft, const Node *map, const char *key, ArtColor *color);

/// The first item of a list of maps, or NULL. Follow `next` for the rest.
const Node *value_items(Draft *draft, const Node *map, const char *key);

/// Reads exactly `count` whole numbers, with commas or blanks between them, from the text of `node`.
bool value_cells(Draft *draft, const Node *node, uint32_t *cells, size_t count);

/// A copy of `value` under the name `key` that lasts as long as the level, added to the map `properties`.
/// It is NULL past the limits.
Node *property_add(Draft *draft, Node *properties, const char *key, const Node *value);
