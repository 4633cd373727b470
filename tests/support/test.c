#include "support/test.h"

#include <ftw.h>
#include <string.h>
#include <sys/stat.h>

static Arena scratch_arena;
static char scratch_folder[] = "/tmp/tobi-test-XXXXXX";

void assert_near_at(double value, double expected, double tolerance, const char *text, const char *file,
                    int line) {
  if (fabs(value - expected) <= tolerance) return;
  print_error("%s is %.9g, not %.9g within %g\n", text, value, expected, tolerance);
  _fail(file, line);
}

void assert_faults_say(Faults *faults, const char *text) {
  char printed[8192] = "";
  FILE *stream = fmemopen(printed, sizeof printed - 1, "w");
  faults_print(faults, stream);
  fclose(stream);
  faults_free(faults);
  if (!strstr(printed, text)) fail_msg("expected \"%s\" in \"%s\"", text, printed);
}

void assert_no_errors(Faults *faults) {
  int errors = faults->errors;
  if (errors) faults_print(faults, stderr);
  faults_free(faults);
  assert_int_equal(errors, 0);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
  (void)status, (void)type, (void)walk;
  return remove(path);
}

static void remove_scratch(void) {
  nftw(scratch_folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
  arena_free(&scratch_arena);
}

const char *scratch_path(const char *name) {
  if (!scratch_arena.newest) {
    assert_non_null(mkdtemp(scratch_folder));
    atexit(remove_scratch);
  }
  char *path = arena_format(&scratch_arena, "%s/%s", scratch_folder, name);
  for (char *slash = path + sizeof scratch_folder; (slash = strchr(slash, '/')); *slash++ = '/') {
    *slash = '\0';
    mkdir(path, S_IRWXU);
  }
  return path;
}

const char *scratch_file(const char *name, const char *text) {
  const char *path = scratch_path(name);
  FILE *stream = fopen(path, "wb");
  assert_non_null(stream);
  fputs(text, stream);
  fclose(stream);
  return path;
}

static Cell cell_drawn(char letter) {
  switch (letter) {
  case '#': return (Cell){CELL_SOLID};
  case '=': return (Cell){CELL_ONE_WAY};
  case 'H': return (Cell){CELL_LADDER};
  case '^': return (Cell){CELL_HAZARD};
  case 'S': return (Cell){CELL_SPRING};
  case 'x': return (Cell){CELL_FORBIDDEN};
  case '%': return (Cell){CELL_SOLID | CELL_BREAKABLE};
  case '$': return (Cell){.cost = 20};
  case '/': return (Cell){CELL_SOLID | CELL_SHAPED, 0, CELL_HEIGHT};
  case '\\': return (Cell){CELL_SOLID | CELL_SHAPED, CELL_HEIGHT, 0};
  default: return (Cell){0};
  }
}

Tilemap tilemap_drawn(const char *rows) {
  int stride = (int)strcspn(rows, "\n") + 1, length = (int)strlen(rows);
  assert_int_equal(length % stride, 0);
  Tilemap map = tilemap_new(stride - 1, length / stride);
  for (int i = 0; i < length; i++) tilemap_set(&map, i % stride, i / stride, cell_drawn(rows[i]));
  return map;
}

Vec2 drawn_at(const char *rows, char letter) {
  assert_non_null(strchr(rows, letter));
  div_t cell = div((int)(strchr(rows, letter) - rows), (int)strcspn(rows, "\n") + 1);
  return (Vec2){cell.rem + 0.5, cell.quot + 1};
}

int test_setting(const char *name, int fallback) {
  const char *text = getenv(name);
  return text ? (int)strtol(text, NULL, 10) : fallback;
}
