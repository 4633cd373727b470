#include "level/tilemap.h"

#include "base/memory.h"

#include <string.h>

Tilemap tilemap_new(int width, int height) {
  return (Tilemap){width, height, memory_new((size_t)width * (size_t)height, sizeof(Cell))};
}

Tilemap tilemap_copy(const Tilemap *map) {
  Tilemap copy = *map;
  size_t count = (size_t)map->width * (size_t)map->height;
  copy.cells = memcpy(memory_new(count, sizeof(Cell)), map->cells, count * sizeof(Cell));
  return copy;
}

void tilemap_free(Tilemap *map) {
  free(map->cells);
  *map = (Tilemap){0};
}

void tilemap_set(Tilemap *map, int x, int y, Cell cell) {
  if (x < 0 || x >= map->width || y < 0 || y >= map->height) return;
  map->cells[(size_t)y * (size_t)map->width + (size_t)x] = cell;
  map->flags |= cell.flags;
  map->has_costs |= cell.cost > 0;
}
