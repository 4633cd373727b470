#include "script/heap.h"

#include "base/memory.h"

#include <string.h>

enum { STRETCH_SIZE = 16 << 20 };

Heap heap_open(void) {
  return (Heap){memory_new(STRETCH_SIZE, 1), .open = true};
}

void heap_free(Heap *heap) {
  free(heap->stretch);
  free(heap->copy);
}

bool heap_mark(Heap *heap) {
  if (heap->open) heap->copy = memcpy(memory_new(heap->used, 1), heap->stretch, heap->used);
  heap->open = false;
  return heap->copy;
}

void heap_rewind(const Heap *heap) {
  memcpy(heap->stretch, heap->copy, heap->used);
}

void *heap_resize_in_stretch(Heap *heap, void *block, size_t old_size, size_t size) {
  heap->open &= size <= STRETCH_SIZE - heap->used;
  void *moved = heap->open ? heap->stretch + heap->used : malloc(size);
  heap->used += heap->open ? size : 0;
  return moved && block ? memcpy(moved, block, old_size < size ? old_size : size) : moved;
}
