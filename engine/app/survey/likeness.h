/// Which bodies count as one state of the search.
#pragma once

#include "app/survey/strides.h"

enum { KEY_LIMIT = 6, WAIT_TICKS = 16 };

/// A body is a new state if any of its keys is new. None is 0.
///
/// The first tells its place and speed finely, whatever the time. The second may add, to the tick of
/// `WAIT_TICKS`, where the nearby platforms are that are looked at `closely`. Each further one tells the body
/// roughly, with where one other platform is.
typedef struct {
  uint64_t items[KEY_LIMIT];
  int count;
  int fine; ///< how many of them are not rough
} Keys;

void likeness_keys(const Strides *graph, const Runner *body, Keys *keys);

/// A key for jumps that go on alike: with the same `moves` and speed, and within an eighth of a tile in
/// height. It is 0 near a platform that is looked at `closely`.
uint64_t likeness_course(const Strides *graph, const Runner *body, unsigned moves);
