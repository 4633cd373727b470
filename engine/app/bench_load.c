// How long a map takes to read, and how that grows with its size.
#include "app/bench.h"

#include "app/disk.h"
#include "base/clock.h"
#include "level/level.h"
#include "level/sample.h"

#include <unistd.h>

enum { LOADS = 9, USUAL_WIDTH = 2000, USUAL_HEIGHT = 200, TILE_KINDS = 64 };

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

/// As Tiled saves it with CSV cells: one layer, in which the solid cells have tiles of many kinds.
static void write_map(FILE *stream, const Tilemap *tiles) {
  fprintf(stream,
          "<?xml version=\"1.0\"?>\n<map orientation=\"orthogonal\" width=\"%d\" height=\"%d\" "
          "tilewidth=\"16\" tileheight=\"16\">\n"
          " <tileset firstgid=\"1\" name=\"rock\" tilewidth=\"16\" tileheight=\"16\" tilecount=\"%d\" "
          "columns=\"8\">"
          "<image source=\"rock.png\" width=\"128\" height=\"128\"/></tileset>\n"
          " <layer name=\"Ground\" width=\"%d\" height=\"%d\">\n  <data encoding=\"csv\">",
          tiles->width, tiles->height, TILE_KINDS, tiles->width, tiles->height);
  for (int y = 0; y < tiles->height; y++) {
    for (int x = 0; x < tiles->width; x++)
      fprintf(stream, "%s%s%d", x || y ? "," : "", x ? "" : "\n",
              tilemap_at(tiles, x, y).flags & CELL_SOLID ? 1 + (x * 7 + y) % TILE_KINDS : 0);
  }
  fputs("\n</data>\n </layer>\n</map>\n", stream);
}

static void measure_sample(const Arguments *arguments, const Content *content, int width, Faults *faults) {
  Arena arena = {0};
  const char *folder = getenv("TMPDIR");
  char *path = arena_format(&arena, "%s/tobi-bench-XXXXXX", folder && *folder ? folder : "/tmp");
  int descriptor = mkstemp(path);
  FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, "w");
  if (stream) {
    Tilemap tiles = sample_level(0, width, USUAL_HEIGHT, arguments->seed);
    write_map(stream, &tiles);
    tilemap_free(&tiles);
  }
  if (stream && fclose(stream) == 0)
    measure(arguments, content, path, "csv", faults);
  else
    disk_failed(path, faults);
  if (descriptor >= 0) unlink(path);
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
