#include "app/route/grid.h"

#include "base/clock.h"
#include "base/text.h"
#include "level/tilemap.h"
#include "nav/flyer/grid_search.h"

#include <string.h>
#include <strings.h>

typedef struct {
  GridSpot from, to;
} Query;

typedef ARRAY(Query) Queries;

/// Reads up to the line "map".
static bool read_header(Lines *lines, const char *name, GridSpot *size, Faults *faults) {
  for (char *line, *words[2]; (line = lines_next_filled(lines));) {
    Place place = {name, lines->number};
    int count = text_words(line, words, COUNT_OF(words));
    if (count == 0 || (count == 2 && !strcasecmp(words[0], "type") && !strcasecmp(words[1], "octile")))
      continue;
    if (count == 1 && !strcasecmp(words[0], "map")) {
      if (!size->x || !size->y) return fault(faults, place, "'height' and 'width' have to come before 'map'");
      if (size->x * size->y <= TILEMAP_CELL_LIMIT) return true;
      return fault(faults, place, "the map has more than %d cells", TILEMAP_CELL_LIMIT);
    }
    int *side = !strcasecmp(words[0], "width") ? &size->x : !strcasecmp(words[0], "height") ? &size->y : NULL;
    if (!side) return fault(faults, place, "expected 'type octile', 'height N', 'width N' or 'map'");
    if (count != 2 || !text_to_int(words[1], side) || *side < 1 || *side > TILEMAP_SIDE_LIMIT)
      return fault(faults, place, "%s has to be a whole number from 1 to %d", words[0], TILEMAP_SIDE_LIMIT);
  }
  return fault(faults, (Place){name, lines->number}, "the file ends before the line 'map'");
}

static bool read_row(Grid *grid, int y, const char *row, Place place, Faults *faults) {
  int length = (int)strspn(row, ".GS@OTWgsotw");
  if (row[length]) {
    place.column = length + 1;
    return fault(faults, place,
                 "unknown cell; '.', 'G' and 'S' are open, and '@', 'O', 'T' and 'W' are closed");
  }
  if (length != grid->width)
    return fault(faults, place, "the row has %d cells, but the width is %d", length, grid->width);
  for (int x = 0; x < length; x++) grid_set(grid, (GridSpot){x, y}, strchr(".GSgs", row[x]));
  return true;
}

static bool read_map(Grid *grid, Arena *arena, const char *name, Faults *faults) {
  Lines lines = {file_read_text(arena, file_on_disk(name), faults).data};
  GridSpot size = {0};
  if (!lines.rest || !read_header(&lines, name, &size, faults)) return false;
  *grid = grid_new(size.x, size.y);
  for (int y = 0; y < size.y; y++) {
    const char *row = lines_next_filled(&lines);
    Place place = {name, lines.number};
    if (!row) return fault(faults, place, "the map has %d rows, but its height is %d", y, size.y);
    if (!read_row(grid, y, row, place, faults)) return false;
  }
  if (!lines_next_filled(&lines)) return true;
  return fault(faults, (Place){name, lines.number}, "the map has more rows than its height of %d", size.y);
}

/// The columns are counted from the end, as the map's name may hold blanks.
static bool read_query(Query *query, char **words, int count, const Grid *grid, Place place, Faults *faults) {
  static const char *const NAMES[] = {"width", "height", "start x", "start y", "goal x", "goal y"};
  int numbers[COUNT_OF(NAMES)];
  for (int i = 0; i < COUNT_OF(NAMES); i++) {
    const char *word = words[count - 1 - COUNT_OF(NAMES) + i];
    int side = i % 2 ? grid->height : grid->width;
    if (!text_to_int(word, &numbers[i]))
      return fault(faults, place, "%s is '%s', not a whole number", NAMES[i], word);
    if (i < 2 && numbers[i] != side)
      return fault(faults, place, "%s is %d, but the map's is %d", NAMES[i], numbers[i], side);
    if (i >= 2 && (numbers[i] < 0 || numbers[i] >= side))
      return fault(faults, place, "%s is %d, outside the map's 0 to %d", NAMES[i], numbers[i], side - 1);
  }
  *query = (Query){{numbers[2], numbers[3]}, {numbers[4], numbers[5]}};
  return true;
}

static bool read_queries(Queries *queries, Arena *arena, const char *name, const Grid *grid, Faults *faults) {
  enum { COLUMNS = 9 };
  Lines lines = {file_read_text(arena, file_on_disk(name), faults).data};
  if (!lines.rest) return false;
  for (char *line, *words[32]; (line = lines_next_filled(&lines));) {
    Place place = {name, lines.number};
    int count = text_words(line, words, COUNT_OF(words));
    if (count == 0 || (count == 2 && !strcasecmp(words[0], "version"))) continue;
    if (count < COLUMNS || count > COUNT_OF(words))
      return fault(
          faults, place,
          "expected %d columns (bucket, map, width, height, start x and y, goal x and y, length), found %d",
          COLUMNS, count);
    Query query = {0};
    if (!read_query(&query, words, count, grid, place, faults)) return false;
    ARRAY_PUSH(*queries, query);
  }
  return queries->count > 0 || fault(faults, (Place){name, lines.number}, "the file holds no query");
}

/// Appends `spot`, in place of the last one if the path goes straight on through that.
static void add_turn(Spots *turns, GridSpot spot) {
  if (turns->count > 0 && same_spot(turns->items[turns->count - 1], spot)) return;
  if (turns->count > 1) {
    GridSpot before = turns->items[turns->count - 2], last = turns->items[turns->count - 1];
    if (sign(last.x - before.x) == sign(spot.x - last.x) && sign(last.y - before.y) == sign(spot.y - last.y))
      turns->count--;
  }
  ARRAY_PUSH(*turns, spot);
}

static void print_answer(const Spots *path, Query query, double microseconds, bool json) {
  Spots turns = {0};
  for (int i = 0; i < path->count; i++) {
    if (i > 0) add_turn(&turns, grid_elbow(path->items[i - 1], path->items[i]));
    add_turn(&turns, path->items[i]);
  }
  double length = 0;
  for (int i = 1; i < turns.count; i++)
    length += hypot(turns.items[i].x - turns.items[i - 1].x, turns.items[i].y - turns.items[i - 1].y);
  if (json) {
    json_t *points = json_array();
    EACH (turn, turns) json_array_append_new(points, json_pack("[ii]", turn->x, turn->y));
    print_json(json_pack("{sososf}", "length", turns.count ? json_real(length) : json_null(), "path", points,
                         "us", microseconds));
  } else {
    printf("%d,%d to %d,%d: ", query.from.x, query.from.y, query.to.x, query.to.y);
    if (turns.count)
      printf("length %.5f, %d turns, %.1f us\n", length, greater_int(turns.count - 2, 0), microseconds);
    else
      puts("no way");
  }
  ARRAY_FREE(turns);
}

int route_grid(const Arguments *arguments, Faults *faults) {
  const char *map = flag_text(arguments, "grid"), *scenario = flag_text(arguments, "scen");
  if (!map || !scenario) return usage_error(arguments->command, "--grid and --scen go together");
  Arena arena = {0};
  GridSearch search = {0};
  Queries queries = {0};
  bool ok = read_map(&search.grid, &arena, map, faults) &&
            read_queries(&queries, &arena, scenario, &search.grid, faults);
  if (ok) {
    grid_search_bake(&search);
    EACH (query, queries) {
      double began = clock_wall_ms();
      grid_search(&search, query->from, query->to);
      print_answer(&search.path, *query, (clock_wall_ms() - began) * 1000, arguments->json);
    }
  }
  ARRAY_FREE(queries);
  grid_search_free(&search);
  arena_free(&arena);
  return ok ? STATUS_OK : STATUS_FAULT;
}
