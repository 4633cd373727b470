// How long a map takes to read, and how that grows with its size.
#include "app/bench/scenes.h"

#include "app/bench/files.h"
#include "base/clock.h"
#include "level/level.h"
#include "level/sample.h"

enum { LOADS = 9, USUAL_WIDTH = 2000, USUAL_HEIGHT = 200 };

static void measure(const Arguments *arguments, const Content *content, const char *path, const char *name,
                    Faults *faults) {
  double least = INFINITY;
  int width = 0, height = 0;
  for (int i = 0; i < LOADS && !faults->errors; i++) {
    Level level;
    Faults found = {0};
    double start = clock_work_ms();
    if (!level_load(&level, path, content, &found)) faults_add_all(faults, &found);
    least = lesser(least, clock_work_ms() - start);
    width = level.tiles.width, height = level.tiles.height;
    level_free(&level);
    faults_free(&found);
  }
  if (faults->errors) return;
  if (arguments->json)
    print_json(json_pack("{ss so si si sf}", "scene", "load", "level", json_text(name), "width", width,
                         "height", height, "load_ms", least));
  else
    printf("load %s %dx%d: %.1f ms\n", name, width, height, least);
}

static void measure_sample(const Arguments *arguments, const Content *content, int width, Faults *faults) {
  Arena arena = {0};
  const char *folder = bench_folder(&arena, faults),
             *path = folder ? arena_format(&arena, "%s/map.tmx", folder) : NULL;
  Tilemap tiles = sample_level(SAMPLE_ISLANDS, width, USUAL_HEIGHT, arguments->seed);
  if (path && bench_write(path, bench_print_map, &tiles, faults))
    measure(arguments, content, path, "csv", faults);
  tilemap_free(&tiles);
  bench_remove_folder(folder);
  arena_free(&arena);
}

int bench_load(const Arguments *arguments, Faults *faults) {
  const char *name = arguments->operands[1];
  Content content;
  if (content_load(&content, &arguments->content, faults) && name)
    measure(arguments, &content, name, name, faults);
  for (int times = 1; times <= 10 && !name && !faults->errors; times += 9)
    measure_sample(arguments, &content, times * USUAL_WIDTH, faults);
  content_free(&content);
  return STATUS_OK;
}
