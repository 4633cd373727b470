#include "base/memory.h"

#include <limits.h>
#include <stdalign.h>
#include <stdio.h>
#include <string.h>

// AddressSanitizer knows where a block ends, but not where a piece of one does.
#ifdef TOBI_SANITIZE
enum { BLOCK_SIZE = 0, ALIGNMENT = 1 };
#else
// With its head, a block just fits a size that allocators do not round up.
enum { BLOCK_SIZE = 32 * 1024 - 64, ALIGNMENT = alignof(max_align_t) };
#endif

typedef struct ArenaBlock {
  struct ArenaBlock *older;
  size_t used, size;
  alignas(max_align_t) char bytes[];
} ArenaBlock;

static _Thread_local size_t requests;

size_t memory_requests(void) {
  return requests;
}

static void *or_exit(void *memory) {
  requests++;
  if (memory) return memory;
  fputs("tobi: out of memory\n", stderr);
  exit(EXIT_FAILURE);
}

void *memory_new(size_t count, size_t size) {
  return or_exit(calloc(count ? count : 1, size));
}

void *memory_grow(void *items, int *capacity, int wanted, size_t size) {
  int doubled = *capacity > INT_MAX / 2 ? INT_MAX : *capacity * 2;
  *capacity = wanted > doubled ? wanted : doubled;
  return or_exit(realloc(items, (size_t)*capacity * size));
}

void *memory_trim(void *items, int *capacity, int count, size_t size) {
  enum { SMALL = 4096, SLACK = 16 };
  if (*capacity <= SMALL || count > *capacity / SLACK) return items;
  *capacity /= 2;
  return or_exit(realloc(items, (size_t)*capacity * size));
}

void *arena_new(Arena *arena, size_t count, size_t size) {
  size_t wanted = (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
  ArenaBlock *block = arena->newest;
  if (!block || wanted > block->size - block->used) {
    size_t room = block ? BLOCK_SIZE : BLOCK_SIZE / 32; // many arenas only ever hold a line of text
    if (room < wanted) room = wanted;
    block = memory_new(1, sizeof *block + room);
    *block = (ArenaBlock){.older = arena->newest, .size = room};
    arena->newest = block;
  }
  block->used += wanted;
  return block->bytes + block->used - wanted;
}

void *arena_copy(Arena *arena, const void *bytes, size_t size) {
  void *copy = arena_new(arena, size + 1, 1);
  return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_text(Arena *arena, const char *text) {
  return text ? arena_copy(arena, text, strlen(text)) : NULL;
}

char *arena_format_list(Arena *arena, const char *format, va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  size_t size = (size_t)vsnprintf(NULL, 0, format, again) + 1;
  va_end(again);
  char *text = arena_new(arena, size, 1);
  vsnprintf(text, size, format, arguments);
  return text;
}

char *arena_format(Arena *arena, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = arena_format_list(arena, format, arguments);
  va_end(arguments);
  return text;
}

void arena_free(Arena *arena) {
  while (arena->newest) {
    ArenaBlock *older = arena->newest->older;
    free(arena->newest);
    arena->newest = older;
  }
}
