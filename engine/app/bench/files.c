#include "app/bench/files.h"

#include "app/disk.h"
#include "level/sample.h"

#include <ftw.h>

enum { TILE_KINDS = 64, PIXELS = 16, STRETCH = 40, COINS = 15 };

const char *bench_folder(Arena *arena, Faults *faults) {
  const char *parent = getenv("TMPDIR");
  char *path = arena_format(arena, "%s/tobi-bench-XXXXXX", parent && *parent ? parent : "/tmp");
  return mkdtemp(path) || disk_failed(path, faults) ? path : NULL;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
  (void)status, (void)type, (void)place;
  return remove(path);
}

void bench_remove_folder(const char *folder) {
  if (folder) nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

bool bench_write(const char *path, void (*write)(FILE *stream, const Tilemap *tiles), const Tilemap *tiles,
                 Faults *faults) {
  if (!disk_make_way(path, faults)) return false;
  FILE *stream = fopen(path, "w");
  if (stream) write(stream, tiles);
  return (stream && fclose(stream) == 0) || disk_failed(path, faults);
}

static void print_layer(FILE *stream, const Tilemap *tiles, const char *name, unsigned flag) {
  fprintf(stream, " <layer name=\"%s\" width=\"%d\" height=\"%d\">\n  <data encoding=\"csv\">", name,
          tiles->width, tiles->height);
  for (int y = 0; y < tiles->height; y++) {
    for (int x = 0; x < tiles->width; x++)
      fprintf(stream, "%s%s%d", x || y ? "," : "", x ? "" : "\n",
              tilemap_at(tiles, x, y).flags & flag ? 1 + (x * 7 + y) % TILE_KINDS : 0);
  }
  fputs("\n</data>\n </layer>\n", stream);
}

static void print_ground(FILE *stream, const Tilemap *tiles) {
  fprintf(stream,
          "<?xml version=\"1.0\"?>\n<map orientation=\"orthogonal\" width=\"%d\" height=\"%d\" "
          "tilewidth=\"16\" tileheight=\"16\">\n"
          " <tileset firstgid=\"1\" name=\"rock\" tilewidth=\"16\" tileheight=\"16\" tilecount=\"%d\" "
          "columns=\"8\">"
          "<image source=\"rock.png\" width=\"128\" height=\"128\"/></tileset>\n",
          tiles->width, tiles->height, TILE_KINDS);
  print_layer(stream, tiles, "Ground", CELL_SOLID);
}

void bench_print_map(FILE *stream, const Tilemap *tiles) {
  print_ground(stream, tiles);
  fputs("</map>\n", stream);
}

static void print_object(FILE *stream, const char *type, int x, int y, int width, const char *inside) {
  fprintf(stream,
          "  <object name=\"%s%d\" type=\"%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">%s</object>\n",
          type, x, type, x * PIXELS, y * PIXELS, width * PIXELS, PIXELS, inside);
}

void bench_print_level(FILE *stream, const Tilemap *tiles) {
  int row = tiles->height - 2;
  print_ground(stream, tiles);
  print_layer(stream, tiles, "Ledges", CELL_ONE_WAY);
  fputs(" <objectgroup name=\"Objects\">\n", stream);
  print_object(stream, "player", 1, row, 1, "");
  print_object(stream, "exit", tiles->width - 2, row, 1, "");
  for (int x = 0; x + STRETCH <= tiles->width; x += STRETCH) {
    print_object(stream, "moving_platform", x + 4, row - 1, 3,
                 "<properties><property name=\"move_x\" type=\"float\" value=\"7\"/></properties>");
    print_object(stream, "encounter", x + 20, 1, 1, "");
    print_object(stream, "enemy", x + 30, row, 1, "");
    print_object(stream, "crate", x + 18, row, 1, "");
    print_object(stream, "crate", x + 36, row, 1, "");
    for (int i = 0; i < COINS; i++) print_object(stream, "coin", x + 3 + 2 * i, row, 1, "");
  }
  fputs(" </objectgroup>\n</map>\n", stream);
}

Tilemap bench_tiles(int scale, uint64_t seed) {
  return sample_level(SAMPLE_STOREYS, 400 * scale, 48, seed);
}
