/// Allocation that cannot fail, growing arrays, and arenas for things that are freed together.
#pragma once

#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/// Zeroed room for `count` items, released with `free`. Ends the program when memory has run out.
void *memory_new(size_t count, size_t size);

/// How often the functions here have asked the system for memory. A steady tick should not.
size_t memory_requests(void);

/// A growing array. It starts zeroed, and `ARRAY_FREE` returns it to that state.
#define ARRAY(Type)                                                                                          \
  struct {                                                                                                   \
    Type *items;                                                                                             \
    int count, capacity;                                                                                     \
  }

/// Makes room for `wanted` items in all. Pointers into the array do not survive that.
#define ARRAY_RESERVE(array, wanted)                                                                         \
  ((array).items = (wanted) > (array).capacity                                                               \
                       ? memory_grow((array).items, &(array).capacity, (wanted), sizeof *(array).items)      \
                       : (array).items)

/// The count grows last, so a value that raises a Lua error leaves the array as it was.
#define ARRAY_PUSH(array, ...)                                                                               \
  (ARRAY_RESERVE(array, (array).count + 1), (array).items[(array).count] = (__VA_ARGS__), (array).count++)
/// Gives back the room that a burst has left in a large array.
#define ARRAY_TRIM(array)                                                                                    \
  ((array).items = memory_trim((array).items, &(array).capacity, (array).count, sizeof *(array).items))

#define ARRAY_FREE(array) (free((array).items), (array).items = NULL, (array).count = (array).capacity = 0)

/// Loops over anything with `items` and `count`, with `item` pointing at each in turn.
#define EACH(item, array)                                                                                    \
  for (__typeof__(&*(array).items) item = (array).items; item && item < (array).items + (array).count; item++)

/// What `ARRAY_RESERVE` and `ARRAY_TRIM` call.
void *memory_grow(void *items, int *capacity, int wanted, size_t size);
void *memory_trim(void *items, int *capacity, int count, size_t size);

/// Starts zeroed. Whatever it hands out lives until `arena_free`.
typedef struct {
  struct ArenaBlock *newest;
} Arena;

/// Zeroed room for `count` items.
void *arena_new(Arena *arena, size_t count, size_t size);

/// A copy of `size` bytes with a zero byte after them, so that copied text is terminated.
void *arena_copy(Arena *arena, const void *bytes, size_t size);

/// A copy of `text`; NULL stays NULL.
char *arena_text(Arena *arena, const char *text);

char *arena_format(Arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));
char *arena_format_list(Arena *arena, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));
void arena_free(Arena *arena);
