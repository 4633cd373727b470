#include "level/sample.h"

#include "base/random.h"

const char *const SAMPLE_NAMES[SAMPLE_COUNT] = {"islands", "storeys", "tunnels"};

static void fill(Tilemap *map, int left, int top, int width, int height, uint8_t flags) {
  for (int y = top; y < top + height; y++)
    for (int x = left; x < left + width; x++) tilemap_set(map, x, y, (Cell){flags});
}

static void make_islands(Tilemap *map, Random *random) {
  for (int x = 0, width = 0; x < map->width; x += width) {
    width = 4 + random_below(random, 9);
    int depth = 2 + random_below(random, 4);
    fill(map, x, map->height - depth, width, depth, CELL_SOLID);
    if (random_below(random, 2)) x += 2 + random_below(random, 4);
  }
  for (int left = map->width * map->height / 60; left > 0; left--) {
    int x = random_below(random, map->width), y = 3 + random_below(random, map->height - 10);
    int width = 1 + random_below(random, 8);
    fill(map, x, y, width, 1, random_below(random, 3) ? CELL_SOLID : CELL_ONE_WAY);
  }
}

static void make_storeys(Tilemap *map, Random *random) {
  fill(map, 0, map->height - 1, map->width, 1, CELL_SOLID);
  for (int y = map->height - 5; y > 2; y -= 4) {
    for (int x = -random_below(random, 8), width = 0; x < map->width;
         x += width + 3 + random_below(random, 7)) {
      width = 4 + random_below(random, 9);
      fill(map, x, y, width, 1, random_below(random, 3) ? CELL_ONE_WAY : CELL_SOLID);
    }
  }
}

static void make_tunnels(Tilemap *map, Random *random) {
  fill(map, 0, 0, map->width, map->height, CELL_SOLID);
  for (int diggers = 1 + map->width * map->height / 300; diggers > 0; diggers--) {
    int x = random_below(random, map->width), y = 1 + random_below(random, map->height - 7);
    int side = 2 * random_below(random, 2) - 1;
    for (int steps = 0; steps < 20; steps++) {
      fill(map, x, y, 4, 3 + random_below(random, 3), 0);
      x += side * (1 + random_below(random, 3));
      y = (int)clamp(y + random_below(random, 5) - 2, 1, map->height - 7);
    }
  }
}

Tilemap sample_level(SampleShape shape, int width, int height, uint64_t seed) {
  static void (*const MAKERS[SAMPLE_COUNT])(Tilemap *, Random *) = {make_islands, make_storeys, make_tunnels};
  Tilemap map = tilemap_new(width, height);
  MAKERS[shape](&map, &(Random){seed});
  return map;
}
