#include "nav/spots.h"

#include "motion/sweep.h"

static Box body_at(const Graph *graph, Vec2 feet) {
  return box_on_feet(feet, physique_size(&graph->physique));
}

static bool has_room(const Graph *graph, Vec2 feet) {
  Box box = body_at(graph, feet);
  return !terrain_blocks(graph->terrain, box) && !touches_any(graph->terrain, box, CELLS_SHUNNED);
}

/// The y at which the body stands at `x` with its feet in `row`; INFINITY where it has too little support.
static double footing(const Graph *graph, double x, int row) {
  double half = graph->physique.body.width / 2, margin = least_support(&graph->physique);
  unsigned ledges = sweep_ledges(&graph->physique);
  Box inner = {x - half + margin, row + 2 * SKIN, x + half - margin, row + 1 + margin};
  double y = terrain_floor(graph->terrain, inner, ledges);
  if (y == INFINITY) return y;
  y = terrain_floor(graph->terrain, (Box){x - half, y - margin, x + half, y}, ledges);
  return y > row + SKIN && y <= row + 1 + SKIN ? y : INFINITY;
}

/// Where a body that stands at `feet` is after walking to `x`; at INFINITY if it cannot do that safely.
static double try_walk(const Graph *graph, Vec2 feet, double x) {
  Mover mover = {feet, .grounded = true};
  Terrain still = *graph->terrain;
  still.platform_count = 0;
  int pieces =
      2 * ceil_int(fabs(x - feet.x) *
                   (terrain_uneven(&still, box_grown(body_at(graph, feet), fabs(x - feet.x) + 0.2)) ? 8 : 1));
  for (int i = 0; i < pieces; i++) {
    Box before = body_at(graph, mover.position);
    sweep(&mover, &graph->physique, &still, (Vec2){(x - feet.x) / pieces, 0}, false);
    if (!mover.grounded || mover_on_spring(&mover, &graph->physique, &still) ||
        touches_any(&still, body_at(graph, mover.position), CELLS_SHUNNED))
      return INFINITY;
    // A corner that these steps only just slip past could stop shorter ones.
    Box both = box_union(before, body_at(graph, mover.position));
    both.bottom = both.top + fabs(mover.position.y - before.bottom);
    if (both.bottom > both.top && terrain_ceiling(&still, both) != -INFINITY) return INFINITY;
  }
  return fabs(mover.position.x - x) < SKIN ? mover.position.y : INFINITY;
}

/// The same. Many arcs begin and end at the same few places, so the latest answers are kept.
static double walked_to(const Graph *graph, Vec2 feet, double x) {
  if (x == feet.x) return feet.y;
  Walk *walk = &graph->walks[(uint64_t)(int64_t)(feet.x * 7919 + feet.y * 613 + x * 104729) % KEPT_WALKS];
  if (walk->version != graph->version || walk->x != x || walk->from.x != feet.x || walk->from.y != feet.y)
    *walk = (Walk){feet, x, try_walk(graph, feet, x), graph->version};
  return walk->y;
}

static bool survey_floor(const Graph *graph, Spot *spot) {
  static const double NUDGES[] = {0, -0.25, 0.25, -0.5, 0.5};
  for (int i = 0; i < COUNT_OF(NUDGES); i++) {
    Vec2 feet = {spot->column + 0.5 + NUDGES[i]};
    feet.y = footing(graph, feet.x, spot->row);
    if (feet.y == INFINITY && i == 0) return false;
    if (feet.y == INFINITY || !has_room(graph, feet)) continue;
    // If it can walk to the middle from here, this floor's spot is in the row above.
    if (i > 0 && walked_to(graph, feet, spot->column + 0.5) != INFINITY) return false;
    Mover standing = {feet, .grounded = true};
    spot->at = feet;
    spot->kind = mover_on_spring(&standing, &graph->physique, graph->terrain) ? SPOT_SPRING : SPOT_FLOOR;
    return true;
  }
  return false;
}

static bool survey_wall(const Graph *graph, Spot *spot, int side) {
  Vec2 lower = {spot->at.x, spot->at.y + WALL_SLACK};
  double room = terrain_room(graph->terrain, body_at(graph, spot->at), side);
  if (fabs(room) >= 1 || terrain_room(graph->terrain, body_at(graph, lower), side) != room) return false;
  spot->at.x = lower.x += room;
  spot->kind = SPOT_WALL;
  spot->wall = (int8_t)side;
  return has_room(graph, spot->at) && has_room(graph, lower) &&
         !mover_at(&graph->physique, graph->terrain, spot->at).grounded;
}

int spots_survey(const Graph *graph, int column, int row, Spot found[CELL_SPOT_LIMIT]) {
  const Moves *move = &graph->physique.move;
  Cell cell = tilemap_at(graph->terrain->tiles, column, row);
  if ((cell.flags & (CELL_SOLID | CELL_SHAPED)) == CELL_SOLID) return 0;
  Spot plain = {{column + 0.5, row + 1}, {NO_SPOT, NO_SPOT}, .kind = SPOT_LADDER,
                .cost = cell.cost,       .column = column,   .row = row};
  found[0] = plain;
  if (survey_floor(graph, found)) return 1;

  bool ladder = move->climb_speed > 0 && (cell.flags & CELL_LADDER),
       walls = move->wall_jump_height > 0 && row >= 0;
  if (!(ladder || walls) || !has_room(graph, plain.at)) return 0;
  int count = ladder;
  for (int side = -1; side <= 1 && walls; side += 2) {
    found[count] = plain;
    count += survey_wall(graph, &found[count], side);
  }
  return count;
}

static bool walks_to(const Graph *graph, Vec2 feet, const Spot *spot) {
  return fabs(walked_to(graph, feet, spot->at.x) - spot->at.y) < 1e-3;
}

int spots_walk(const Graph *graph, const Spot *spot, int side) {
  static const int ROWS[] = {0, -1, 1, -2, 2};
  for (int i = 0; i < COUNT_OF(ROWS); i++) {
    int other = spot_in(graph, spot->column + side, spot->row + ROWS[i], SPOT_FLOOR, 0);
    if (other != NO_SPOT && walks_to(graph, spot->at, graph_spot(graph, other))) return other;
  }
  return NO_SPOT;
}

int spot_in(const Graph *graph, int column, int row, SpotKind kind, int wall) {
  int id = graph_cell(graph, column, row);
  while (id != NO_SPOT && (graph_spot(graph, id)->kind != kind || graph_spot(graph, id)->wall != wall))
    id = graph_spot(graph, id)->also;
  return id;
}

int spot_on_floor(const Graph *graph, int column, double y, double slack) {
  int best = NO_SPOT;
  for (int row = floor_int(y - slack - 2 * SKIN); row < y + slack; row++) {
    for (int id = graph_cell(graph, column, row); id != NO_SPOT; id = graph_spot(graph, id)->also) {
      const Spot *spot = graph_spot(graph, id);
      if (spot->kind > SPOT_SPRING || fabs(spot->at.y - y) > slack) continue;
      slack = fabs(spot->at.y - y);
      best = id;
    }
  }
  return best;
}

/// The platform's next moment from `tick` on.
static int spot_on_platform(const Graph *graph, int platform, int tick) {
  const Platform *ridden = &graph->terrain->platforms[platform];
  for (int id = graph->platform_spots[platform]; id < graph->platform_spots[platform + 1]; id++)
    if (platform_progress(ridden, graph_spot(graph, id)->phase) >= platform_progress(ridden, tick)) return id;
  return graph->platform_spots[platform];
}

static int spot_on_ladder(const Graph *graph, Vec2 feet) {
  int column = floor_int(feet.x), row = floor_int(feet.y - 0.5);
  for (int up = 0; up <= graph->physique.body.height; up++) {
    int id = spot_in(graph, column, row - up, SPOT_LADDER, 0);
    if (id == NO_SPOT) id = spot_in(graph, column, row - up, SPOT_FLOOR, 0);
    if (id != NO_SPOT) return id;
  }
  return NO_SPOT;
}

/// The nearest spot that a body standing at `feet` can walk to, in its own column or those beside it.
static int spot_beside(const Graph *graph, Vec2 feet) {
  int column = floor_int(feet.x), side = feet.x - column < 0.5 ? -1 : 1;
  for (int i = 0; i < 3 + 2 * overhang_columns(&graph->physique); i++, side = -side) {
    column -= side * i;
    int id = spot_on_floor(graph, column, feet.y, fabs(column + 0.5 - feet.x) + 0.6);
    if (id == NO_SPOT || graph_spot(graph, id)->kind != SPOT_FLOOR) continue;
    if ((i == 0 && graph_spot(graph, id)->at.y == feet.y) || walks_to(graph, feet, graph_spot(graph, id)))
      return id;
  }
  return NO_SPOT;
}

int spot_on_wall(const Graph *graph, const Programme *programme) {
  int column = floor_int(programme->hold.x - programme->wall * (0.5 - SKIN));
  return spot_in(graph, column, floor_int(programme->hold.y - 0.5), SPOT_WALL, programme->wall);
}

int spot_of(const Graph *graph, const Mover *mover, int tick) {
  Vec2 feet = mover->position;
  if (mover->climbing) return spot_on_ladder(graph, feet);
  if (!mover->grounded) return NO_SPOT;
  if (mover->platform) return spot_on_platform(graph, mover->platform - 1, tick);
  if (mover_on_spring(mover, &graph->physique, graph->terrain))
    return spot_in(graph, floor_int(feet.x), floor_int(feet.y - 2 * SKIN), SPOT_SPRING, 0);
  return spot_beside(graph, feet);
}

int spot_under(const Graph *graph, Vec2 point, int tick) {
  const Terrain *terrain = graph->terrain;
  // The thing is taken to be of usual size. It may be on a lip, or lower on a slope than this body would be.
  const double half = 0.45, slack = 0.6 + graph->physique.body.width / 2;
  if (!(point.x >= 0 && point.x <= terrain->tiles->width && point.y <= terrain->tiles->height))
    return NO_SPOT;
  point.y = greater(point.y, -1);
  int column = floor_int(point.x), side = point.x - column < 0.5 ? -1 : 1,
      found = spot_on_floor(graph, column, point.y, 0.01);
  if (found == NO_SPOT && point.x == column) found = spot_on_floor(graph, column - 1, point.y, 0.01);
  if (found != NO_SPOT) return found;
  Box below = {point.x - half, point.y, point.x + half, point.y};
  double floor = terrain_floor(terrain, below, CELL_ONE_WAY | CELL_LADDER);
  if (floor == INFINITY) found = spot_in(graph, column, floor_int(point.y - 0.5), SPOT_LADDER, 0);
  if (found != NO_SPOT) return found;
  below = (Box){point.x - 2 * SKIN, point.y, point.x + 2 * SKIN, terrain->tiles->height};
  if (floor == INFINITY) floor = terrain_floor(terrain, below, CELL_ONE_WAY);

  IndexList near = terrain_platforms_near(terrain, point.x);
  for (int which = 0; which < near.count; which++) {
    int i = platform_number(near, which);
    Vec2 top = platform_at(&terrain->platforms[i], tick);
    if (fabs(top.x - point.x) > terrain->platforms[i].width / 2 + half || top.y < point.y - half ||
        top.y >= floor)
      continue;
    floor = top.y;
    found = graph->platform_spots[i];
  }
  for (int i = 0; i < 3 && found == NO_SPOT && floor != INFINITY; i++, side = -side) {
    column -= side * i;
    found = spot_on_floor(graph, column, floor - 0.1, slack);
  }
  return found;
}

bool spots_joined(const Graph *graph, int from, int to) {
  const Spot *goal = graph_spot(graph, to);
  if (goal->platform != graph_spot(graph, from)->platform) return false;
  while (goal->platform && from != to && from != NO_SPOT) from = graph_spot(graph, from)->next[1];
  while (from != NO_SPOT && graph_spot(graph, from)->column != goal->column)
    from = graph_spot(graph, from)->next[goal->column > graph_spot(graph, from)->column];
  return from == to;
}

bool spot_ride(const Graph *graph, Mover mover, int tick, int to, Box *reach) {
  Terrain terrain = *graph->terrain;
  const Spot *spot = graph_spot(graph, to);
  const Platform *platform = &terrain.platforms[spot->platform - 1];
  for (terrain.tick = tick; terrain.tick % platform_period(platform) != spot->phase; terrain.tick++) {
    Intent to_middle = {steer_to(&graph->physique, &mover, platform_at(platform, terrain.tick).x, 1)};
    mover_step(&mover, &graph->physique, &terrain, to_middle);
    Vec2 feet = mover.position;
    *reach = box_union(*reach, box_at(feet));
    if (mover.wall || mover.platform != spot->platform ||
        touches_any(&terrain, body_at(graph, feet), CELLS_SHUNNED))
      return false;
  }
  return true;
}

Mover spot_mover(const Graph *graph, const Terrain *terrain, const Spot *spot, double x) {
  Mover mover = {
      {x, spot->at.y}, .platform = spot->platform, .facing = spot->wall ? spot->wall : 1, .wall = spot->wall};
  mover.climbing = spot->kind == SPOT_LADDER;
  mover.grounded = !mover.climbing && !spot->wall;
  if (spot->platform) mover.position = platform_at(&terrain->platforms[spot->platform - 1], terrain->tick);
  if (spot->kind == SPOT_FLOOR) mover.position.y = walked_to(graph, spot->at, x);
  return mover;
}

typedef struct {
  Vec2 point;
  bool (*suits)(const Graph *graph, int spot, const void *data);
  const void *data;
  int best;
  double least; ///< the square of its distance
} Nearest;

static void weigh(const Graph *graph, Nearest *search, int id) {
  const Spot *spot = graph_spot(graph, id);
  Vec2 off = vec_sub(spot->at, search->point);
  double square = vec_dot(off, off);
  if (square > search->least || (square == search->least && id > search->best)) return;
  if (!spot->platform && search->suits(graph, id, search->data)) search->best = id, search->least = square;
}

int spot_nearest(const Graph *graph, Vec2 point,
                 bool (*suits)(const Graph *graph, int spot, const void *data), const void *data) {
  enum { OFF_CELL = 2 }; // no spot is as far from its cell
  const Tilemap *tiles = graph->terrain->tiles;
  Nearest search = {point, suits, data, NO_SPOT, INFINITY};
  // Ever larger squares of cells, for as long as that is quicker than to look at all spots.
  for (int reach = 4; reach < TILEMAP_SIDE_LIMIT; reach *= 2) {
    int left = floor_int(clamp(point.x - reach - OFF_CELL, 0, tiles->width)),
        right = floor_int(clamp(point.x + reach + OFF_CELL, 0, tiles->width));
    int top = floor_int(clamp(point.y - reach - OFF_CELL, -1, tiles->height)),
        bottom = floor_int(clamp(point.y + reach + OFF_CELL, -1, tiles->height));
    if ((right - left) * (bottom - top) > 2 * graph->spots.count) break;
    for (int row = top; row <= bottom; row++)
      for (int column = left; column <= right; column++)
        for (int id = graph_cell(graph, column, row); id != NO_SPOT; id = graph_spot(graph, id)->also)
          weigh(graph, &search, id);
    if (search.least <= (double)reach * reach) return search.best;
  }
  for (int id = 0; id < graph->spots.count; id++) weigh(graph, &search, id);
  return search.best;
}
