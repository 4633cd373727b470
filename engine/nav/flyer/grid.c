#include "nav/flyer/grid.h"

#include "base/geometry.h"

static BitLines lines_new(int count, int length) {
  BitLines lines = {.lines = count + 2, .words = (length + 2 + 63) / 64};
  lines.open = memory_new((size_t)lines.lines * (size_t)lines.words, sizeof(uint64_t));
  lines.stops = memory_new((size_t)lines.lines * (size_t)lines.words, sizeof(uint64_t));
  return lines;
}

/// The word and the bit of the spot `at` on `line`. Both may be in the border.
static inline int word_of(const BitLines *lines, int line, int at) {
  return (line + 1) * lines->words + ((at + 1) >> 6);
}

static inline uint64_t bit_of(int at) {
  return (uint64_t)1 << ((at + 1) & 63);
}

static inline bool is_open(const Grid *grid, int x, int y) {
  return grid->rows.open[word_of(&grid->rows, y, x)] & bit_of(x);
}

static inline bool is_stop(const Grid *grid, int x, int y) {
  return grid->rows.stops[word_of(&grid->rows, y, x)] & bit_of(x);
}

Grid grid_new(int width, int height) {
  Grid grid = {width, height, lines_new(height, width), lines_new(width, height), .stale = true};
  grid.corners_before = memory_new((size_t)grid.rows.lines * (size_t)grid.rows.words, sizeof(int));
  grid.first_run = memory_new((size_t)height + 1, sizeof(int));
  return grid;
}

void grid_free(Grid *grid) {
  free(grid->rows.open);
  free(grid->rows.stops);
  free(grid->columns.open);
  free(grid->columns.stops);
  free(grid->corners_before);
  free(grid->first_run);
  ARRAY_FREE(grid->corners);
  ARRAY_FREE(grid->runs);
}

void grid_set(Grid *grid, GridSpot spot, bool open) {
  if (is_open(grid, spot.x, spot.y) == open) return;
  grid->rows.open[word_of(&grid->rows, spot.y, spot.x)] ^= bit_of(spot.x);
  grid->columns.open[word_of(&grid->columns, spot.x, spot.y)] ^= bit_of(spot.y);
  grid->stale = true;
}

bool grid_open(const Grid *grid, GridSpot spot) {
  return spot.x >= 0 && spot.x < grid->width && spot.y >= 0 && spot.y < grid->height &&
         is_open(grid, spot.x, spot.y);
}

/// For each bit of a word, the bit before it or after it.
static inline uint64_t bits_before(const uint64_t *word, bool first) {
  return word[0] << 1 | (first ? 0 : word[-1] >> 63);
}

static inline uint64_t bits_after(const uint64_t *word, bool last) {
  return word[0] >> 1 | (last ? 0 : word[1] << 63);
}

static void find_stops(BitLines *lines) {
  for (int line = 0; line < lines->lines; line++) {
    for (int i = 0; i < lines->words; i++) {
      const uint64_t *here = &lines->open[line * lines->words + i];
      bool first = i == 0, last = i == lines->words - 1;
      uint64_t stops = ~*here;
      for (int side = -1; side <= 1 && *here; side += 2) {
        const uint64_t *beside = here + side * lines->words;
        stops |= *beside & ((bits_before(here, first) & ~bits_before(beside, first)) |
                            (bits_after(here, last) & ~bits_after(beside, last)));
      }
      lines->stops[line * lines->words + i] = stops;
    }
  }
}

static void list_row(Grid *grid, int y) {
  const BitLines *rows = &grid->rows;
  for (int i = 0, word = word_of(rows, y, -1); i < rows->words; i++, word++) {
    uint64_t open = rows->open[word];
    grid->corners_before[word] = grid->corners.count;
    for (uint64_t bits = open & rows->stops[word]; bits; bits &= bits - 1)
      ARRAY_PUSH(grid->corners, (GridSpot){64 * i + __builtin_ctzll(bits) - 1, y});
    for (uint64_t ends = open ^ bits_before(&rows->open[word], i == 0); ends; ends &= ends - 1) {
      int x = 64 * i + __builtin_ctzll(ends) - 1, index = grid->runs.count;
      if (open & bit_of(x))
        ARRAY_PUSH(grid->runs, (GridRun){x, x, index});
      else
        grid->runs.items[index - 1].last = x - 1;
    }
  }
  grid->first_run[y + 1] = grid->runs.count;
}

/// While regions are being found, a run's `region` is an earlier run that it is joined to, or itself.
static int earliest_joined(GridRun *runs, int run) {
  while (runs[run].region != run) run = runs[run].region = runs[runs[run].region].region;
  return run;
}

static void find_regions(Grid *grid) {
  GridRun *runs = grid->runs.items;
  for (int y = 1; y < grid->height; y++) {
    int above = grid->first_run[y - 1], below = grid->first_run[y];
    while (above < grid->first_run[y] && below < grid->first_run[y + 1]) {
      if (runs[above].first <= runs[below].last && runs[below].first <= runs[above].last) {
        int one = earliest_joined(runs, above), other = earliest_joined(runs, below);
        runs[greater_int(one, other)].region = lesser_int(one, other);
      }
      if (runs[above].last < runs[below].last)
        above++;
      else
        below++;
    }
  }
  grid->region_count = 0;
  for (int i = 0; i < grid->runs.count; i++)
    runs[i].region = runs[i].region == i ? grid->region_count++ : runs[runs[i].region].region;
}

void grid_survey(Grid *grid) {
  find_stops(&grid->rows);
  find_stops(&grid->columns);
  grid->corners.count = grid->runs.count = 0;
  for (int y = 0; y < grid->height; y++) list_row(grid, y);
  find_regions(grid);
  grid->stale = false;
}

/// The first run of the spot's row that does not end before it.
static int run_from(const Grid *grid, GridSpot spot) {
  int low = grid->first_run[spot.y], high = grid->first_run[spot.y + 1];
  while (low < high) {
    int middle = (low + high) / 2;
    if (grid->runs.items[middle].last < spot.x)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

int grid_region(const Grid *grid, GridSpot spot) {
  return grid->runs.items[run_from(grid, spot)].region;
}

/// Looks along row `y` for a spot whose squared distance is less than `*least`.
static void nearest_in_row(const Grid *grid, GridSpot spot, int y, int region, GridSpot *nearest,
                           double *least) {
  if (y < 0 || y >= grid->height) return;
  int middle = run_from(grid, (GridSpot){spot.x, y});
  for (int side = -1; side <= 1; side += 2) {
    for (int i = middle - (side < 0); i >= grid->first_run[y] && i < grid->first_run[y + 1]; i += side) {
      GridRun run = grid->runs.items[i];
      int x = lesser_int(greater_int(spot.x, run.first), run.last);
      Vec2 way = {x - spot.x, y - spot.y};
      if (vec_dot(way, way) >= *least) break;
      if (region == ANY_REGION || region == run.region)
        *nearest = (GridSpot){x, y}, *least = vec_dot(way, way);
    }
  }
}

bool grid_nearest(const Grid *grid, GridSpot spot, int region, GridSpot *nearest) {
  double least = INFINITY;
  for (int off = 0; off < grid->height && (double)off * off < least; off++) {
    nearest_in_row(grid, spot, spot.y - off, region, nearest, &least);
    nearest_in_row(grid, spot, spot.y + off, region, nearest, &least);
  }
  return least < INFINITY;
}

int grid_corner(const Grid *grid, GridSpot spot) {
  int word = word_of(&grid->rows, spot.y, spot.x);
  uint64_t corners = grid->rows.open[word] & grid->rows.stops[word], bit = bit_of(spot.x);
  return corners & bit ? grid->corners_before[word] + __builtin_popcountll(corners & (bit - 1)) : -1;
}

/// The steps from `at` along `line` to the next stop on that `side`.
static inline int scan(const BitLines *lines, int line, int at, int side) {
  const uint64_t *words = &lines->stops[word_of(lines, line, -1)];
  int start = at + 1 + side, word = start >> 6;
  if (side > 0) {
    uint64_t bits = words[word] & UINT64_MAX << (start & 63);
    while (!bits) bits = words[++word];
    return 64 * word + __builtin_ctzll(bits) - (at + 1);
  }
  uint64_t bits = words[word] & UINT64_MAX >> (63 - (start & 63));
  while (!bits) bits = words[--word];
  return at + 1 - (64 * word + 63 - __builtin_clzll(bits));
}

/// Looks at most `most` steps along a row or column for a corner. Returns how many hold nothing at all.
static inline int look(const Grid *grid, GridSpot from, int dx, int dy, int most, Spots *found) {
  if (most == 0) return 0;
  int steps = dx ? scan(&grid->rows, from.y, from.x, dx) : scan(&grid->columns, from.x, from.y, dy);
  if (steps > most) return most;
  GridSpot stop = {from.x + steps * dx, from.y + steps * dy};
  if (is_open(grid, stop.x, stop.y)) ARRAY_PUSH(*found, stop);
  return steps - 1;
}

static inline bool can_step(const Grid *grid, GridSpot at, int dx, int dy) {
  return is_open(grid, at.x + dx, at.y) && is_open(grid, at.x, at.y + dy) &&
         is_open(grid, at.x + dx, at.y + dy);
}

void grid_corners_in_reach(const Grid *grid, GridSpot from, Spots *found) {
  int sideways[2], upright[2];
  for (int i = 0; i < 2; i++) {
    sideways[i] = look(grid, from, 2 * i - 1, 0, INT32_MAX, found);
    upright[i] = look(grid, from, 0, 2 * i - 1, INT32_MAX, found);
  }
  for (int i = 0; i < 4; i++) {
    int dx = 2 * (i % 2) - 1, dy = 2 * (i / 2) - 1, across = sideways[i % 2], along = upright[i / 2];
    for (GridSpot at = from; can_step(grid, at, dx, dy);) {
      at = (GridSpot){at.x + dx, at.y + dy};
      if (is_stop(grid, at.x, at.y)) {
        ARRAY_PUSH(*found, at);
        break;
      }
      across = look(grid, at, dx, 0, across, found);
      along = look(grid, at, 0, dy, along, found);
    }
  }
}

GridSpot grid_elbow(GridSpot from, GridSpot to) {
  int steps = lesser_int(abs(to.x - from.x), abs(to.y - from.y));
  return (GridSpot){from.x + steps * sign(to.x - from.x), from.y + steps * sign(to.y - from.y)};
}

bool grid_direct(const Grid *grid, GridSpot from, GridSpot to) {
  while (!same_spot(from, to)) {
    int dx = sign(to.x - from.x), dy = sign(to.y - from.y);
    if (!can_step(grid, from, dx, dy)) return false;
    from = (GridSpot){from.x + dx, from.y + dy};
  }
  return true;
}
