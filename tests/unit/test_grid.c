#include "support/test.h"

#include "base/random.h"
#include "nav/flyer/grid_search.h"

static GridSpot random_spot(const Grid *grid, Random *random) {
  int x = random_below(random, grid->width);
  return (GridSpot){x, random_below(random, grid->height)};
}

/// Open, with rectangles closed at random. Its sides straddle the 64 bits of a word.
static GridSearch random_grid(Random *random) {
  int width = 58 + random_below(random, 12), largest = 1 + random_below(random, 9);
  GridSearch search = {grid_new(width, 1 + random_below(random, 70))};
  Grid *grid = &search.grid;
  for (int i = 0; i < grid->width * grid->height; i++) grid_set(grid, (GridSpot){i % width, i / width}, true);
  for (int i = random_below(random, 2 * width * grid->height / (largest + 1) / (largest + 1) + 1); i > 0;
       i--) {
    GridSpot at = random_spot(grid, random);
    int right = at.x + random_below(random, largest), bottom = at.y + random_below(random, largest);
    for (int y = at.y; y <= bottom && y < grid->height; y++)
      for (int x = at.x; x <= right && x < width; x++) grid_set(grid, (GridSpot){x, y}, false);
  }
  return search;
}

/// The distance from `from` to every spot, step by step; INFINITY where there is no way.
static double *flood(const Grid *grid, GridSpot from) {
  int width = grid->width, count = width * grid->height;
  double *distances = memory_new((size_t)count, sizeof(double));
  for (int i = 0; i < count; i++) distances[i] = INFINITY;
  AStar astar = {0};
  astar_begin(&astar, count);
  if (grid_open(grid, from)) astar_offer(&astar, from.y * width + from.x, ASTAR_NONE, 0, 0);
  for (int node; (node = astar_next(&astar)) != ASTAR_NONE;) {
    distances[node] = astar_cost(&astar, node);
    for (int i = 0, x = node % width, y = node / width; i < 9; i++) {
      GridSpot to = {x + i % 3 - 1, y + i / 3 - 1};
      if (grid_open(grid, to) && grid_open(grid, (GridSpot){to.x, y}) && grid_open(grid, (GridSpot){x, to.y}))
        astar_offer(&astar, to.y * width + to.x, node, (float)(distances[node] + hypot(to.x - x, to.y - y)),
                    0);
    }
  }
  astar_free(&astar);
  return distances;
}

static double path_length(const GridSearch *search) {
  double length = 0;
  for (int i = 1; i < search->path.count; i++) {
    GridSpot from = search->path.items[i - 1], to = search->path.items[i], elbow = grid_elbow(from, to);
    assert_true(grid_direct(&search->grid, from, to));
    if (search->path.count > 2) assert_true(grid_direct(&search->grid, to, from));
    length += hypot(elbow.x - from.x, elbow.y - from.y) + hypot(to.x - elbow.x, to.y - elbow.y);
  }
  return length;
}

static void assert_nearest(const Grid *grid, const double *distances, GridSpot from, GridSpot to) {
  double least = INFINITY;
  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++)
      if (isfinite(distances[y * grid->width + x]))
        least = lesser(least, vec_length((Vec2){x - to.x, y - to.y}));
  GridSpot nearest = {0};
  assert_true(grid_nearest(grid, to, grid_region(grid, from), &nearest));
  assert_near(hypot(nearest.x - to.x, nearest.y - to.y), least, 1e-9);
}

static void assert_shortest_paths(GridSearch *search, Random *random) {
  const Grid *grid = &search->grid;
  GridSpot from = random_spot(grid, random);
  double *distances = flood(grid, from);
  for (int i = 0; i < 40; i++) {
    GridSpot to = random_spot(grid, random);
    double shortest = distances[to.y * grid->width + to.x];
    assert_int_equal(grid_search(search, from, to), isfinite(shortest) != 0);
    if (isfinite(shortest)) {
      assert_true(same_spot(search->path.items[0], from) &&
                  same_spot(search->path.items[search->path.count - 1], to));
      assert_near(path_length(search), shortest, 1e-3);
    } else {
      assert_int_equal(search->work, 0);
      if (grid_open(grid, from)) assert_nearest(grid, distances, from, to);
    }
  }
  free(distances);
}

TEST(paths_are_shortest_when_baked_and_after_changes) {
  for (uint64_t seed = 0; seed < 150; seed++) {
    Random random = {seed};
    GridSearch search = random_grid(&random);
    grid_search_bake(&search);
    for (int round = 0; round < 4; round++) {
      assert_shortest_paths(&search, &random);
      for (int i = 0; i < 30; i++) grid_set(&search.grid, random_spot(&search.grid, &random), i % 2);
    }
    grid_search_free(&search);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(paths_are_shortest_when_baked_and_after_changes),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
