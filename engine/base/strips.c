#include "base/strips.h"

/// A counting sort.
void strips_fill(Strips *strips, int width, int count, Box (*box_of)(int index, const void *data),
                 const void *data) {
  strips->last = width / STRIP_WIDTH;
  ARRAY_RESERVE(strips->starts, strips->last + 2);
  int *starts = strips->starts.items;
  for (int strip = 0; strip < strips->last + 2; strip++) starts[strip] = 0;
  for (int i = 0; i < count; i++) {
    Box box = box_of(i, data);
    for (int strip = strip_at(strips, box.left); strip <= strip_at(strips, box.right); strip++)
      starts[strip]++;
  }
  for (int strip = 0; strip <= strips->last; strip++) starts[strip + 1] += starts[strip];
  ARRAY_RESERVE(strips->indices, starts[strips->last + 1] + 1);
  for (int i = count; i-- > 0;) {
    Box box = box_of(i, data);
    for (int strip = strip_at(strips, box.left); strip <= strip_at(strips, box.right); strip++)
      strips->indices.items[--starts[strip]] = i;
  }
}

void strips_free(Strips *strips) {
  ARRAY_FREE(strips->starts);
  ARRAY_FREE(strips->indices);
}
