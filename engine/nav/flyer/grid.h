/// A grid of open and closed spots, kept as bits, and what follows from them: its regions and its corners.
/// A step goes to one of the eight spots around, and a diagonal one needs both spots beside it open.
/// A shortest path then needs to bend only at corners: open spots diagonally next to the tip of an obstacle.
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  int x, y;
} GridSpot;

typedef ARRAY(GridSpot) Spots;

/// Lines of bits, with a closed border all round.
typedef struct {
  uint64_t *open;
  uint64_t *stops; ///< what is closed or a corner
  int lines, words;
} BitLines;

/// Open spots in a row, from `first` to `last`.
typedef struct {
  int first, last, region;
} GridRun;

typedef struct {
  int width, height;
  BitLines rows, columns; ///< the same spots twice, so that a scan either way takes 64 at a time
  bool stale;             ///< a spot has changed since `grid_survey` worked out what is below
  Spots corners;          ///< row by row
  int *corners_before;    ///< for each word of `rows`
  ARRAY(GridRun) runs;    ///< row by row
  int *first_run;         ///< for each row, and one more
  int region_count;
} Grid;

/// All of it is closed.
Grid grid_new(int width, int height);
void grid_free(Grid *grid);

/// `spot` is inside the grid.
void grid_set(Grid *grid, GridSpot spot, bool open);

/// Everything outside the grid is closed.
bool grid_open(const Grid *grid, GridSpot spot);

/// Finds the corners and regions. The functions below need a grid that is not `stale`.
void grid_survey(Grid *grid);

/// Two open spots have the same region, from 0, when there is a way between them.
int grid_region(const Grid *grid, GridSpot spot);

enum { ANY_REGION = -1 };

/// The spot of `region` that is nearest to `spot`, which is inside the grid; false when there is none.
bool grid_nearest(const Grid *grid, GridSpot spot, int region, GridSpot *nearest);

/// The index in `corners` of an open spot, or -1 when it is no corner.
int grid_corner(const Grid *grid, GridSpot spot);

/// Appends the corners that an open spot reaches directly: with nothing closed, and no other corner, on any
/// of the shortest paths that an empty grid would have between the two.
void grid_corners_in_reach(const Grid *grid, GridSpot from, Spots *found);

/// Where the path from one spot to another turns when it takes its diagonal steps first.
GridSpot grid_elbow(GridSpot from, GridSpot to);

/// Whether that path is open.
bool grid_direct(const Grid *grid, GridSpot from, GridSpot to);

static inline bool same_spot(GridSpot a, GridSpot b) {
  return a.x == b.x && a.y == b.y;
}
