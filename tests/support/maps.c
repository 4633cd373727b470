#include "support/maps.h"

#include <string.h>

Faults level_faults;

static Content content;
static Level open_level;

static void close_all(void) {
  level_free(&open_level);
  content_free(&content);
  faults_free(&level_faults);
}

const Level *level_tried(const char *path) {
  faults_free(&level_faults);
  if (!content.root) {
    assert_true(content_load(&content, &(ContentChoice){0}, &level_faults));
    atexit(close_all);
  }
  level_free(&open_level);
  return level_load(&open_level, path, &content, &level_faults) ? &open_level : NULL;
}

const Level *level_opened(const char *path) {
  if (!level_tried(path)) assert_no_errors(&level_faults);
  return &open_level;
}

const char *quoted_file(const char *name, const char *format, ...) {
  Arena arena = {0};
  va_list arguments;
  va_start(arguments, format);
  char *text = arena_format_list(&arena, format, arguments);
  va_end(arguments);
  for (char *quote = text; (quote = strchr(quote, '\''));) *quote = '"';
  const char *path = scratch_file(name, text);
  arena_free(&arena);
  return path;
}

const char *tmx_file(int width, int height, const char *body) {
  return quoted_file("map.tmx",
                     "<map orientation='orthogonal' width='%d' height='%d' tilewidth='16' tileheight='16'>\n"
                     "%s\n</map>\n",
                     width, height, body);
}

void assert_cells(const Level *level, const char *rows) {
  Tilemap drawn = tilemap_drawn(rows);
  assert_int_equal(level->tiles.width, drawn.width);
  assert_int_equal(level->tiles.height, drawn.height);
  for (int i = 0; i < drawn.width * drawn.height; i++) {
    Cell cell = level->tiles.cells[i];
    if (memcmp(&cell, &drawn.cells[i], sizeof cell) != 0) {
      fail_msg("the cell at %d, %d has flags %#x, floor %d to %d and cost %d, unlike\n%s", i % drawn.width,
               i / drawn.width, cell.flags, cell.left, cell.right, cell.cost, rows);
    }
  }
  tilemap_free(&drawn);
}

void assert_refused(const char *path, const char *text) {
  if (level_tried(path)) fail_msg("expected a refusal with \"%s\"", text);
  assert_faults_say(&level_faults, text);
}

void assert_box(Box box, Box expected) {
  assert_near(box.left, expected.left, 1e-9);
  assert_near(box.top, expected.top, 1e-9);
  assert_near(box.right, expected.right, 1e-9);
  assert_near(box.bottom, expected.bottom, 1e-9);
}

void assert_mark(const Level *level, int index, MarkRole role, const char *kind, double x, double y) {
  assert_in_range(index, 0, level->marks.count - 1);
  const Mark *mark = &level->marks.items[index];
  assert_int_equal(mark->role, role);
  assert_string_equal(mark->kind ? mark->kind : "(none)", kind ? kind : "(none)");
  assert_near(mark->feet.x, x, 1e-9);
  assert_near(mark->feet.y, y, 1e-9);
}
