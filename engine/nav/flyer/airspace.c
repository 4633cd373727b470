#include "nav/flyer/airspace.h"

#include "level/linecast.h"
#include "nav/flyer/clearance.h"
#include "nav/flyer/grid_search.h"

enum { AVOIDED = CELL_SOLID | CELL_HAZARD | CELL_FORBIDDEN };
enum { SPOTS_PER_TILE = 2 };

/// In spots: how far off the grid a free body can be, and how far one looks for the way out of a hazard.
enum { ENTRY_REACH = 2, ESCAPE_REACH = 24 };

struct Airspace {
  const Terrain *terrain;
  Vec2 half;    ///< of the body's size
  int headroom; ///< the tiles of grid above the level
  GridSearch search;
  ARRAY(Vec2) way;
  unsigned version;
};

/// The body's centre lies on a spot, so that it is in the middle of any gap of whole tiles.
static Vec2 feet_at(const Airspace *airspace, GridSpot spot) {
  return (Vec2){(double)spot.x / SPOTS_PER_TILE,
                (double)spot.y / SPOTS_PER_TILE - airspace->headroom + airspace->half.y};
}

static GridSpot spot_near(const Airspace *airspace, Vec2 feet) {
  const Grid *grid = &airspace->search.grid;
  Vec2 at = vec_scale((Vec2){feet.x, feet.y - airspace->half.y + airspace->headroom}, SPOTS_PER_TILE);
  return (GridSpot){(int)clamp(at.x + 0.5, 0, grid->width - 1), (int)clamp(at.y + 0.5, 0, grid->height - 1)};
}

static Passage passage_of(const Airspace *airspace, Vec2 from, Vec2 to, double room) {
  Vec2 half = airspace->half;
  return (Passage){{from.x, from.y - half.y}, {to.x, to.y - half.y}, {half.x + room, half.y + room}};
}

/// For a body that stays where it is. Within the level, and away from slopes, the cells' flags settle it.
static inline bool fits_tiles(const Terrain *terrain, Passage still) {
  const Tilemap *tiles = terrain->tiles;
  Vec2 at = still.from, half = still.half;
  Box box = {at.x - half.x, at.y - half.y, at.x + half.x, at.y + half.y};
  bool inside = box.left >= 0 && box.top >= 0 && box.right <= tiles->width && box.bottom <= tiles->height;
  unsigned flags = inside ? terrain_flags(terrain, box) : CELL_SHAPED;
  return flags & CELL_SHAPED ? passage_clears_tiles(still, tiles, AVOIDED) : !(flags & AVOIDED);
}

/// Tests every spot at which the body can overlap `area`.
static void bake(Airspace *airspace, Box area) {
  // A body that is smaller than a step counts as that large, so that nothing fits between two open spots.
  Vec2 half = {greater(airspace->half.x, 0.5 / SPOTS_PER_TILE),
               greater(airspace->half.y, 0.5 / SPOTS_PER_TILE)};
  GridSpot first = spot_near(airspace, (Vec2){area.left - half.x, area.top - half.y + airspace->half.y});
  GridSpot last = spot_near(airspace, (Vec2){area.right + half.x, area.bottom + half.y + airspace->half.y});
  for (GridSpot spot = first; spot.y <= last.y; spot.y++) {
    for (spot.x = first.x; spot.x <= last.x; spot.x++) {
      Passage still = passage_of(airspace, feet_at(airspace, spot), feet_at(airspace, spot), 0);
      still.half = half;
      bool open =
          fits_tiles(airspace->terrain, still) && passage_clears_blocks(still, airspace->terrain, true);
      grid_set(&airspace->search.grid, spot, open);
    }
  }
}

Airspace *airspace_new(const Terrain *terrain, Vec2 body_size) {
  Airspace *airspace = memory_new(1, sizeof *airspace);
  *airspace = (Airspace){terrain, vec_scale(body_size, 0.5), ceil_int(body_size.y) + 4};
  int width = terrain->tiles->width, height = terrain->tiles->height;
  int rows = floor_int((airspace->headroom + height - airspace->half.y) * SPOTS_PER_TILE) + 1;
  airspace->search.grid = grid_new(width * SPOTS_PER_TILE + 1, rows);
  bake(airspace, (Box){0, -airspace->headroom, width, height});
  grid_search_bake(&airspace->search);
  return airspace;
}

void airspace_free(Airspace *airspace) {
  if (!airspace) return;
  grid_search_free(&airspace->search);
  ARRAY_FREE(airspace->way);
  free(airspace);
}

void airspace_changed(Airspace *airspace, Box area) {
  bake(airspace, area);
  airspace->version += airspace->search.grid.stale;
}

unsigned airspace_version(const Airspace *airspace) {
  return airspace->version;
}

static bool clear_of(const Airspace *airspace, Passage passage, unsigned avoid) {
  return passage_clears_tiles(passage, airspace->terrain->tiles, avoid) &&
         passage_clears_blocks(passage, airspace->terrain, false);
}

bool airspace_clear(const Airspace *airspace, Vec2 from, Vec2 to, double room) {
  if (greater(from.y, to.y) > airspace->terrain->tiles->height + SKIN) return false;
  return clear_of(airspace, passage_of(airspace, from, to, room), AVOIDED);
}

/// The nearest open spot, within `reach`, that the body gets to in a line without meeting what is `avoid`ed.
static bool spot_in_line(const Airspace *airspace, Vec2 from, unsigned avoid, int reach, GridSpot *found) {
  GridSpot middle = spot_near(airspace, from);
  double least = INFINITY;
  for (int ring = 0; ring <= reach && least == INFINITY; ring++) {
    for (int dy = -ring; dy <= ring; dy++) {
      for (int dx = -ring; dx <= ring; dx += abs(dy) == ring ? 1 : 2 * ring) {
        GridSpot spot = {middle.x + dx, middle.y + dy};
        Vec2 feet = feet_at(airspace, spot);
        if (!grid_open(&airspace->search.grid, spot) || vec_distance(from, feet) >= least) continue;
        if (clear_of(airspace, passage_of(airspace, from, feet, 0), avoid))
          *found = spot, least = vec_distance(from, feet);
      }
    }
  }
  return least < INFINITY;
}

bool airspace_entry(Airspace *airspace, Vec2 from, Vec2 *entry) {
  if (!clear_of(airspace, passage_of(airspace, from, from, 0), CELL_SOLID)) return false;
  GridSpot spot = {0};
  bool found = airspace_clear(airspace, from, from, 0)
                   ? spot_in_line(airspace, from, AVOIDED, ENTRY_REACH, &spot)
                   : spot_in_line(airspace, from, CELL_SOLID, ESCAPE_REACH, &spot);
  *entry = feet_at(airspace, spot);
  return found;
}

static bool nearest_spot(Airspace *airspace, Vec2 point, int region, GridSpot *spot) {
  const Grid *grid = grid_search_survey(&airspace->search);
  if (spot_in_line(airspace, point, AVOIDED, ENTRY_REACH, spot) &&
      (region == ANY_REGION || grid_region(grid, *spot) == region))
    return true;
  return grid_nearest(grid, spot_near(airspace, point), region, spot);
}

bool airspace_nearest_place(Airspace *airspace, Vec2 point, Vec2 *feet) {
  GridSpot spot = {0};
  if (!nearest_spot(airspace, point, ANY_REGION, &spot)) return false;
  *feet = airspace_clear(airspace, point, point, 0) ? point : feet_at(airspace, spot);
  return true;
}

Vec2 airspace_nearest_from(Airspace *airspace, Vec2 entry, Vec2 point) {
  GridSpot spot = spot_near(airspace, entry);
  nearest_spot(airspace, point, grid_region(grid_search_survey(&airspace->search), spot), &spot);
  return feet_at(airspace, spot);
}

Airway airspace_search(Airspace *airspace, Vec2 entry, Vec2 to) {
  GridSearch *search = &airspace->search;
  GridSpot start = spot_near(airspace, entry),
           end = spot_near(airspace, airspace_nearest_from(airspace, entry, to));
  grid_search(search, start, end);
  airspace->way.count = 0;
  EACH (spot, search->path) {
    ARRAY_PUSH(airspace->way, feet_at(airspace, *spot));
    if (search->path.count == 2 && spot == search->path.items)
      ARRAY_PUSH(airspace->way, feet_at(airspace, grid_elbow(start, end)));
  }
  if (airspace_clear(airspace, feet_at(airspace, end), to, 0)) ARRAY_PUSH(airspace->way, to);
  return (Airway){airspace->way.items, airspace->way.count, search->work};
}

double airspace_travel_time(Airspace *airspace, Vec2 from, Vec2 to, double speed) {
  Vec2 entry = from;
  if (speed <= 0) return -1;
  if (airspace_clear(airspace, from, to, 0)) return vec_distance(from, to) / speed;
  if (!airspace_entry(airspace, from, &entry)) return -1;
  Airway way = airspace_search(airspace, entry, to);
  double length = 0;
  EACH (point, way) length += vec_distance(from, *point), from = *point;
  return airspace_reaches(airspace, from, to) ? length / speed : -1;
}

bool airspace_reaches(const Airspace *airspace, Vec2 feet, Vec2 target) {
  Vec2 centre = {feet.x, feet.y - airspace->half.y}, half = airspace->half;
  Box reach = box_grown(box_on_feet(feet, vec_scale(half, 2)), 1.0 / SPOTS_PER_TILE + SKIN);
  target.y -= 4 * SKIN;
  return boxes_overlap(reach, box_at(target)) &&
         !linecast(airspace->terrain->tiles, centre, target, CELL_SOLID).hit;
}
