/// Shortest paths on a grid: A* from corner to corner, guided by each corner's distance to a few landmarks.
///
/// A change to the grid discards the corners' links and the landmarks. Searches then work out the links that
/// they need, and measure a landmark each time they have done as much work as that takes. So a grid that
/// keeps changing is never baked whole, and its paths are as short as ever.
#pragma once

#include "nav/astar.h"
#include "nav/flyer/grid.h"

typedef struct {
  int corner;
  float cost;
} GridLink;

/// Start it as `(GridSearch){grid_new(...)}`, and change the grid through `grid_set`.
typedef struct {
  Grid grid;
  Spots path; ///< the last one found: its start, the corners that it passes, and its end
  int work;   ///< the nodes that the last search went through

  ARRAY(struct GridCorner) corners; ///< matches `grid.corners`
  ARRAY(GridLink) links;
  int landmarks;   ///< how many are measured
  int unpaid_work; ///< since the last was
  AStar astar;
  Spots in_reach, exits; ///< scratch
} GridSearch;

void grid_search_free(GridSearch *search);

/// The grid, surveyed if it was stale.
const Grid *grid_search_survey(GridSearch *search);

/// Works out every link and landmark now.
void grid_search_bake(GridSearch *search);

/// Fills in `path`. From each of its spots to the next, the straight line and the way through `grid_elbow`
/// are both open, unless it has only two: then the way through the elbow is. When there is no path it says so
/// without searching.
bool grid_search(GridSearch *search, GridSpot from, GridSpot to);
