/// Finds things by their x, without looking at them all: a list of their indices for each upright strip of a
/// level. The outermost strips also hold what is beyond them.
#pragma once

#include "base/geometry.h"
#include "base/memory.h"

enum { STRIP_WIDTH = 8 };

/// Starts zeroed.
typedef struct {
  ARRAY(int) starts; ///< of each strip in `indices`, and then the end
  ARRAY(int) indices;
  int last; ///< the rightmost strip
} Strips;

typedef struct {
  const int *items;
  int count;
} IndexList;

/// Replaces what it holds by `count` things, each of which is in every strip that its box touches.
void strips_fill(Strips *strips, int width, int count, Box (*box_of)(int index, const void *data),
                 const void *data);
void strips_free(Strips *strips);

static inline int strip_at(const Strips *strips, double x) {
  return (int)clamp(x / STRIP_WIDTH, 0, strips->last);
}

/// What the strips from `left` to `right` hold: strip by strip, and within each in rising order.
static inline IndexList strips_between(const Strips *strips, double left, double right) {
  int first = strips->starts.items[strip_at(strips, left)],
      end = strips->starts.items[strip_at(strips, right) + 1];
  return (IndexList){strips->indices.items + first, end - first};
}
