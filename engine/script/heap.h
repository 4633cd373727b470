/// The memory of a Lua state that can be wound back to a mark. Up to the mark its blocks come from one
/// stretch, which is then copied; later ones come from `malloc`. All zero is a heap that only uses `malloc`.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

/// Every block starts at a multiple of this. `malloc` promises that only for a block that is as large.
enum { HEAP_ALIGNMENT = 16 };
_Static_assert(_Alignof(max_align_t) % HEAP_ALIGNMENT == 0, "malloc aligns its blocks");

typedef struct {
  char *stretch, *copy;
  size_t used;
  bool open; ///< the mark has not been set, and the stretch has had room for everything
} Heap;

Heap heap_open(void);
void heap_free(Heap *heap);

/// Returns whether the heap can be wound back to this moment.
bool heap_mark(Heap *heap);

/// Call it once all blocks that came after the mark have been freed.
void heap_rewind(const Heap *heap);

/// What `heap_resize` calls while the stretch is concerned.
void *heap_resize_in_stretch(Heap *heap, void *block, size_t old_size, size_t size);

/// Like `realloc`; a `size` of 0 frees the block.
static inline void *heap_resize(Heap *heap, void *block, size_t old_size, size_t size) {
  size = (size + HEAP_ALIGNMENT - 1) / HEAP_ALIGNMENT * HEAP_ALIGNMENT;
  if (heap->open || (uintptr_t)block - (uintptr_t)heap->stretch < heap->used)
    return size ? heap_resize_in_stretch(heap, block, old_size, size) : NULL;
  if (size) return block ? realloc(block, size) : malloc(size);
  free(block);
  return NULL;
}
