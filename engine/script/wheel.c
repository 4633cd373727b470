#include "script/wheel.h"

enum { CHUNK_SIZE = 15 };

typedef struct Chunk {
  struct Chunk *next;
  int taken, count;
  Alarm alarms[CHUNK_SIZE];
} Chunk;

void wheel_free(Wheel *wheel) {
  arena_free(&wheel->arena);
}

static void append(Wheel *wheel, struct Slot *slot, Alarm alarm) {
  if (!slot->first || slot->last->count == CHUNK_SIZE) {
    Chunk *chunk = wheel->spare ? wheel->spare : arena_new(&wheel->arena, 1, sizeof *chunk);
    wheel->spare = chunk->next;
    chunk->next = NULL;
    chunk->taken = chunk->count = 0;
    *(slot->first ? &slot->last->next : &slot->first) = chunk;
    slot->last = chunk;
  }
  slot->last->alarms[slot->last->count++] = alarm;
}

void wheel_set(Wheel *wheel, int tick, Alarm alarm) {
  append(wheel, &wheel->slots[tick % WHEEL_SIZE], alarm);
}

void wheel_keep(Wheel *wheel, Alarm alarm) {
  append(wheel, &wheel->later, alarm);
}

bool wheel_take(Wheel *wheel, int tick, Alarm *alarm) {
  struct Slot *slot = &wheel->slots[tick % WHEEL_SIZE];
  Chunk *chunk = slot->first;
  if (!chunk) {
    *slot = wheel->later;
    wheel->later = (struct Slot){0};
    return false;
  }
  *alarm = chunk->alarms[chunk->taken++];
  if (chunk->taken < chunk->count) {
    __builtin_prefetch(chunk->alarms[chunk->taken].task);
    return true;
  }
  slot->first = chunk->next;
  chunk->next = wheel->spare;
  wheel->spare = chunk;
  return true;
}
