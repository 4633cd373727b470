/// Seeded random maps, and seeded damage to every kind of level file.
#include "support/maps.h"

#include "support/damage.h"

#include <string.h>

enum { TEXT_ROOM = 32768 };

TEST(a_random_level_is_the_same_as_text_and_as_a_map) {
  static const char SIGNS[] = ".#/=H^S%\\";
  static const char *const GIDS[] = {"0", "1", "2", "3", "4", "5", "6", "7", "2147483650"};
  Random random = {1};
  for (int round = 0; round < 100; round++) {
    Arena arena = {0};
    int width = 1 + random_below(&random, 12), height = 1 + random_below(&random, 12);
    const char *rows = "", *cells = "";
    for (int i = 1; i <= width * height; i++) {
      int pick = random_below(&random, COUNT_OF(GIDS));
      rows = arena_format(&arena, "%s%c%s", rows, SIGNS[pick], i % width ? "" : "\n");
      cells = arena_format(&arena, "%s%s%s", cells, i > 1 ? "," : "", GIDS[pick]);
    }
    assert_cells(level_opened(scratch_file("level.txt", rows)), rows);
    const char *body = arena_format(&arena, "<tileset firstgid='1' source='%s'/>" LAYER("Solid", "%s"),
                                    TESTS_FOLDER "/levels/sampler.tsx", cells);
    assert_cells(level_opened(tmx_file(width, height, body)), rows);
    arena_free(&arena);
  }
}

/// The highest floor in the level at `x`.
static double floor_at(const Tilemap *tiles, double x) {
  for (int y = 0; y < tiles->height; y++) {
    Cell cell = tilemap_at(tiles, (int)x, y);
    if (cell.flags & CELL_SOLID && cell_fill(cell, x - floor(x)) > 0)
      return y + 1 - cell_fill(cell, x - floor(x));
  }
  return INFINITY;
}

TEST(cells_follow_any_hill_that_can_be_walked) {
  enum { WIDTH = 24, HEIGHT = 60 };
  Random random = {2};
  for (int round = 0; round < 200; round++) {
    Arena arena = {0};
    double heights[WIDTH + 1] = {random_between(&random, 28, 32)}, rise = 0;
    const char *points =
        arena_format(&arena, "%d,%d 0,%d 0,%f", WIDTH * 16, HEIGHT * 16, HEIGHT * 16, heights[0] * 16);
    for (int x = 1; x <= WIDTH; x++) {
      if (!random_below(&random, 3)) rise = random_between(&random, -1, 1);
      heights[x] = heights[x - 1] + rise;
      points = arena_format(&arena, "%s %d,%f", points, x * 16, heights[x] * 16);
    }
    const char *body =
        arena_format(&arena, OBJECTS("Solid", "<object><polygon points='%s'/></object>"), points);
    const Level *level = level_opened(tmx_file(WIDTH, HEIGHT, body));
    for (int i = 0; i < WIDTH * 10; i++) {
      double x = (i + 0.5) / 10,
             drawn = heights[i / 10] + (heights[i / 10 + 1] - heights[i / 10]) * (x - floor(x));
      assert_near(floor_at(&level->tiles, x), drawn, 0.2);
    }
    arena_free(&arena);
  }
}

static void assert_drawable(const Level *level, ArtCell cell) {
  assert_in_range(art_tile_index(cell), 0, level->art->tiles.count - 1);
  assert_in_range(art_tile_at(level->art, cell, 0.25)->image + 1, 0, level->art->images.count);
}

/// Checks what the rest of the engine relies on.
static void assert_sound(const Level *level) {
  const Tilemap *tiles = &level->tiles;
  assert_true(tiles->width > 0 && tiles->height > 0);
  for (int i = 0; i < lesser_int(tiles->width * tiles->height, 4096); i++) {
    Cell cell = tiles->cells[i];
    assert_true(abs(cell.left - cell.right) <= CELL_HEIGHT);
    assert_true(cell.flags & CELL_SOLID || !(cell.flags & CELL_SHAPED));
  }
  EACH (mark, level->marks) {
    assert_true(isfinite(mark->feet.x) && isfinite(mark->feet.y) && !mark->role == !mark->kind);
    assert_true(!mark->role ||
                (mark->feet.x > 0 && mark->feet.x < tiles->width && mark->feet.y <= tiles->height));
  }
  EACH (platform, level->platforms)
    assert_true(isfinite(platform_at(platform, 1000).x) && platform->width >= 0);
  if (!level->art) return;
  EACH (layer, level->art->layers) {
    EACH (sprite, layer->sprites) assert_drawable(level, sprite->cell);
    if (layer->kind != ART_GRID) continue;
    CellRange range = art_cells_in_view(level->art, layer, (Box){0, 0, 30, 20});
    for (int y = range.top; y < range.bottom; y++) {
      for (int x = range.left; x < range.right; x++) {
        ArtCell cell = layer->grid.cells[(size_t)y * (size_t)layer->grid.width + (size_t)x];
        if (cell) assert_drawable(level, cell);
      }
    }
  }
}

/// Each of the samples, and the level that is opened to read it.
static const char *const SAMPLES[][2] = {
    {"sampler.tmx", "sampler.tmx"}, {"sampler.tsx", "sampler.tmx"},   {"sampler.tx", "sampler.tmx"},
    {"sampler.tmj", "sampler.tmj"}, {"sampler.ldtk", "sampler.ldtk"}, {"endless.tmx", "endless.tmx"},
    {"sampler.txt", "sampler.txt"},
};

/// Copies all samples to the scratch folder, and the one at `index` to `text`.
static void restore_samples(int index, char *text) {
  Arena arena = {0};
  scratch_file("sampler.png", "");
  for (int i = 0; i < COUNT_OF(SAMPLES); i++) {
    File file = file_on_disk(arena_format(&arena, TESTS_FOLDER "/levels/%s", SAMPLES[i][0]));
    Bytes bytes = file_read_text(&arena, file, &level_faults);
    scratch_file(SAMPLES[i][0], bytes.data);
    if (i == index) snprintf(text, TEXT_ROOM, "%s", bytes.data);
  }
  arena_free(&arena);
}

TEST(a_damaged_file_gives_a_sound_level_or_a_fault) {
  Random random = {(uint64_t)test_setting("TOBI_SEED", 3)};
  for (int i = 0; i < COUNT_OF(SAMPLES); i++) {
    char whole[TEXT_ROOM], text[TEXT_ROOM];
    restore_samples(i, whole);
    int read = 0, rounds = test_setting("TOBI_ROUNDS", 600);
    for (int round = 0; round < rounds; round++) {
      memcpy(text, whole, sizeof text);
      for (int changes = random_below(&random, 3); changes >= 0; changes--)
        damage(text, sizeof text, &(Vocabulary){0}, &random);
      scratch_file(SAMPLES[i][0], text);
      const Level *level = level_tried(scratch_path(SAMPLES[i][1]));
      if (level) assert_sound(level);
      if (!level) assert_faults_say(&level_faults, scratch_path(""));
      read += level != NULL;
    }
    assert_in_range(read, rounds / 100, rounds - 1);
  }
}

TEST(a_map_that_is_cut_anywhere_says_so) {
  for (int i = 0; i < COUNT_OF(SAMPLES); i++) {
    if (strstr(SAMPLES[i][0], ".txt")) continue;
    char text[TEXT_ROOM];
    restore_samples(i, text);
    for (int size = (int)strlen(text) - 2; size >= 0; size -= 3) {
      text[size] = '\0';
      const char *path = scratch_file(SAMPLES[i][0], text);
      assert_null(level_tried(scratch_path(SAMPLES[i][1])));
      assert_string_equal(level_faults.list.items[0].place.file, path);
      assert_faults_say(&level_faults, size ? "the file is cut short" : "the file is empty");
    }
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_random_level_is_the_same_as_text_and_as_a_map),
      cmocka_unit_test(cells_follow_any_hill_that_can_be_walked),
      cmocka_unit_test(a_damaged_file_gives_a_sound_level_or_a_fault),
      cmocka_unit_test(a_map_that_is_cut_anywhere_says_so),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
