#include "nav/flyer/grid_search.h"

#include "base/geometry.h"

/// The costs of steps. They are whole numbers, so equal paths tie exactly; their ratio is the root of 2 to
/// seven digits.
enum { STRAIGHT = 985, DIAGONAL = 1393 };
enum { LANDMARKS = 8, UNLINKED = -1, NO_EXIT = -1 };

/// Of equally good nodes, this makes A* take the one nearest to the end.
#define EAGERNESS 1.000001F

typedef struct GridCorner {
  int32_t to_landmark[LANDMARKS]; ///< 0 for those that are not measured
  GridSpot spot;
  int first_link, link_count;
  int exit_cost; ///< to the end of the current search, when that is in direct reach
} GridCorner;

static inline int open_cost(GridSpot a, GridSpot b) {
  int dx = abs(a.x - b.x), dy = abs(a.y - b.y);
  return STRAIGHT * greater_int(dx, dy) + (DIAGONAL - STRAIGHT) * lesser_int(dx, dy);
}

/// No way is shorter than on an empty grid, or than the difference of its ends' distances to a landmark.
static inline float estimate(const GridCorner *corner, const GridCorner *end) {
  int32_t most = 0;
  for (int i = 0; i < LANDMARKS; i++)
    most = greater_int(most, abs(corner->to_landmark[i] - end->to_landmark[i]));
  return (float)greater_int(most, open_cost(corner->spot, end->spot)) * EAGERNESS;
}

void grid_search_free(GridSearch *search) {
  grid_free(&search->grid);
  astar_free(&search->astar);
  ARRAY_FREE(search->path);
  ARRAY_FREE(search->corners);
  ARRAY_FREE(search->links);
  ARRAY_FREE(search->in_reach);
  ARRAY_FREE(search->exits);
}

const Grid *grid_search_survey(GridSearch *search) {
  if (!search->grid.stale) return &search->grid;
  grid_survey(&search->grid);
  search->corners.count = search->links.count = search->landmarks = search->unpaid_work = 0;
  ARRAY_RESERVE(search->corners, search->grid.corners.count);
  EACH (spot, search->grid.corners)
    ARRAY_PUSH(search->corners, (GridCorner){.spot = *spot, .first_link = UNLINKED, .exit_cost = NO_EXIT});
  return &search->grid;
}

static void link_corner(GridSearch *search, GridCorner *corner) {
  search->in_reach.count = 0;
  grid_corners_in_reach(&search->grid, corner->spot, &search->in_reach);
  corner->first_link = search->links.count;
  corner->link_count = search->in_reach.count;
  EACH (spot, search->in_reach)
    ARRAY_PUSH(search->links,
               (GridLink){grid_corner(&search->grid, *spot), (float)open_cost(corner->spot, *spot)});
}

/// Offers A* the corners that `node` links to. Without an `end` the search spreads evenly.
static inline void expand(GridSearch *search, int node, const GridCorner *end) {
  GridCorner *corner = &search->corners.items[node];
  if (corner->first_link == UNLINKED) link_corner(search, corner);
  float so_far = astar_cost(&search->astar, node);
  for (int i = 0; i < corner->link_count; i++) {
    GridLink link = search->links.items[corner->first_link + i];
    if (!astar_improves(&search->astar, link.corner, so_far + link.cost)) continue;
    float left = end ? estimate(&search->corners.items[link.corner], end) : 0;
    astar_offer(&search->astar, link.corner, node, so_far + link.cost, left);
  }
}

/// A grid with very many corners gets fewer, which keeps its bake short.
static int landmarks_wanted(const GridSearch *search) {
  return (int)clamp(400000.0 / (search->corners.count + 1), 2, LANDMARKS);
}

/// Gives each region one more landmark: its corner that is farthest from those that it has.
static void measure_landmark(GridSearch *search) {
  struct {
    int corner, remoteness;
  } *best = memory_new((size_t)search->grid.region_count, sizeof *best);
  for (int i = 0; i < search->corners.count; i++) {
    const GridCorner *corner = &search->corners.items[i];
    int region = grid_region(&search->grid, corner->spot), remoteness = INT32_MAX;
    for (int j = 0; j < search->landmarks; j++) remoteness = lesser_int(remoteness, corner->to_landmark[j]);
    if (remoteness > best[region].remoteness) best[region].corner = i, best[region].remoteness = remoteness;
  }
  astar_begin(&search->astar, search->corners.count);
  for (int i = 0; i < search->grid.region_count; i++)
    if (best[i].remoteness > 0) astar_offer(&search->astar, best[i].corner, ASTAR_NONE, 0, 0);
  free(best);
  for (int node; (node = astar_next(&search->astar)) != ASTAR_NONE;) {
    // Beyond 2^24 a float's sums are rounded. Distances that are all cut off there still never overestimate.
    search->corners.items[node].to_landmark[search->landmarks] =
        (int32_t)lesser(astar_cost(&search->astar, node), 1 << 24);
    expand(search, node, NULL);
  }
  search->landmarks++;
  search->unpaid_work = 0;
}

void grid_search_bake(GridSearch *search) {
  grid_search_survey(search);
  EACH (corner, search->corners)
    if (corner->first_link == UNLINKED) link_corner(search, corner);
  while (search->landmarks < landmarks_wanted(search)) measure_landmark(search);
}

static GridCorner *corner_at(GridSearch *search, GridSpot spot) {
  return &search->corners.items[grid_corner(&search->grid, spot)];
}

/// Marks the corners from which `to` is in direct reach, and returns `to` as if it were a corner.
static GridCorner open_exits(GridSearch *search, GridSpot to) {
  search->exits.count = 0;
  grid_corners_in_reach(&search->grid, to, &search->exits);
  if (grid_corner(&search->grid, to) >= 0) ARRAY_PUSH(search->exits, to);
  GridCorner end = {.spot = to};
  for (int i = 0; i < search->landmarks; i++) end.to_landmark[i] = 1 << 24;
  EACH (spot, search->exits) {
    GridCorner *corner = corner_at(search, *spot);
    corner->exit_cost = open_cost(*spot, to);
    for (int i = 0; i < search->landmarks; i++)
      end.to_landmark[i] = lesser_int(end.to_landmark[i], corner->to_landmark[i] + corner->exit_cost);
  }
  return end;
}

/// Appends the corners on the way from `from` to `to`, last first.
static void search_corners(GridSearch *search, GridSpot from, GridSpot to) {
  AStar *astar = &search->astar;
  GridCorner end = open_exits(search, to);
  int last = search->corners.count;
  astar_begin(astar, last + 1);
  search->in_reach.count = 0;
  grid_corners_in_reach(&search->grid, from, &search->in_reach);
  EACH (spot, search->in_reach) {
    int node = grid_corner(&search->grid, *spot);
    astar_offer(astar, node, ASTAR_NONE, (float)open_cost(from, *spot),
                estimate(&search->corners.items[node], &end));
  }
  for (int node; (node = astar_next(astar)) != last; search->work++) {
    int exit_cost = search->corners.items[node].exit_cost;
    if (exit_cost != NO_EXIT) astar_offer(astar, last, node, astar_cost(astar, node) + (float)exit_cost, 0);
    expand(search, node, &end);
  }
  for (int node = last; (node = astar_parent(astar, node)) != ASTAR_NONE;) {
    GridSpot spot = search->corners.items[node].spot;
    if (!same_spot(spot, to)) ARRAY_PUSH(search->path, spot);
  }
  EACH (spot, search->exits) corner_at(search, *spot)->exit_cost = NO_EXIT;
}

bool grid_search(GridSearch *search, GridSpot from, GridSpot to) {
  const Grid *grid = grid_search_survey(search);
  search->path.count = search->work = 0;
  if (!grid_open(grid, from) || !grid_open(grid, to) || grid_region(grid, from) != grid_region(grid, to))
    return false;
  ARRAY_PUSH(search->path, to);
  if (!grid_direct(grid, from, to)) search_corners(search, from, to);
  ARRAY_PUSH(search->path, from);
  for (GridSpot *first = search->path.items, *last = first + search->path.count - 1; first < last;
       first++, last--) {
    GridSpot swapped = *first;
    *first = *last, *last = swapped;
  }
  if (search->landmarks < landmarks_wanted(search) &&
      (search->unpaid_work += search->work) > search->corners.count) {
    measure_landmark(search);
    search->work += search->corners.count;
  }
  return true;
}
