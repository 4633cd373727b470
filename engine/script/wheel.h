/// Alarms by the tick in which they ring, in the order in which they were set. Its memory follows how many
/// are set at once, and is used again and again.
#pragma once

#include "base/memory.h"

#include <stdbool.h>

/// A task's place in a queue. It lapses when the task ends or its wait is over.
typedef struct {
  struct Task *task;
  unsigned turn;
  int subject; ///< of its wait, so that the events of others pass it by without a look at the task
} Alarm;

/// Ticks that are this far apart share a slot.
enum { WHEEL_SIZE = 1024 };

/// Starts zeroed.
typedef struct {
  struct Slot {
    struct Chunk *first, *last;
  } slots[WHEEL_SIZE], later;
  struct Chunk *spare;
  Arena arena;
} Wheel;

void wheel_free(Wheel *wheel);
void wheel_set(Wheel *wheel, int tick, Alarm alarm);

/// Takes the next alarm from the slot of `tick`. False when none is left.
bool wheel_take(Wheel *wheel, int tick, Alarm *alarm);

/// Has an alarm that was just taken stay in its slot for the next round.
void wheel_keep(Wheel *wheel, Alarm alarm);
