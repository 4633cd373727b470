#include "motion/sweep.h"

/// On uneven ground a body goes sideways in pieces this long, and follows the floor up or down by a little
/// more: enough for a slope of 45 degrees.
static const double PIECE = 0.125, STEP = SWEEP_STEP;

typedef struct {
  Mover *mover;
  const Physique *physique;
  const Terrain *terrain;
  unsigned ledges;
} Sweep;

static Box box_of(const Sweep *sweep) {
  return mover_box(sweep->mover, sweep->physique);
}

static bool head_room(const Terrain *terrain, Box box, double rise) {
  return terrain_ceiling(terrain, (Box){box.left, box.top - rise, box.right, box.top}) == -INFINITY;
}

/// Goes sideways by at most `PIECE`, keeping to the floor. Returns whether it went all the way.
static bool slide_piece(const Sweep *sweep, double dx, bool *touching) {
  Mover *mover = sweep->mover;
  Box box = box_of(sweep);
  double feet = box.bottom;
  box.bottom -= *touching ? STEP : 0;
  double room = terrain_room(sweep->terrain, box, dx);
  Box under = {box.left + room, feet - STEP - PIECE, box.right + room, feet};
  double floor = terrain_floor(sweep->terrain, under, 0);
  if (floor < feet - SKIN)
    *touching = true;
  else if (mover->grounded)
    floor = terrain_floor(sweep->terrain, (Box){under.left, feet, under.right, feet + STEP}, sweep->ledges);
  Vec2 reached = {mover->position.x + room, floor == INFINITY ? feet : floor};
  if (terrain_blocks(sweep->terrain, box_on_feet(reached, physique_size(sweep->physique)))) return false;
  mover->position = reached;
  return room == dx;
}

/// Returns whether it went all the way.
static bool slide(const Sweep *sweep, double dx) {
  const Terrain *terrain = sweep->terrain;
  Box box = box_of(sweep);
  if (!terrain_uneven(terrain, box_grown(box, fabs(dx) + STEP))) {
    double room = terrain_room(terrain, box, dx);
    sweep->mover->position.x += room;
    return room == dx;
  }
  bool touching = sweep->mover->grounded;
  int pieces = ceil_int(fabs(dx) / PIECE);
  for (int i = 0; i < pieces; i++)
    if (!slide_piece(sweep, dx / pieces, &touching)) return false;
  return true;
}

/// Shifts a body whose head clips a corner, so that it can rise by `rise`. Returns whether it did.
static bool round_corner(const Sweep *sweep, double rise) {
  Box box = box_of(sweep);
  double shifts[] = {ceil_int(box.left) - box.left, floor_int(box.right) - box.right};
  for (int i = 0; i < COUNT_OF(shifts); i++) {
    double shift = shifts[i];
    if (fabs(shift) > sweep->physique->move.corner_correction || shift * sweep->mover->velocity.x < 0)
      continue;
    if (terrain_room(sweep->terrain, box, shift) != shift) continue;
    if (terrain_blocks(sweep->terrain, box_moved(box, (Vec2){shift, -rise}))) continue;
    sweep->mover->position.x += shift;
    return true;
  }
  return false;
}

/// Returns whether it went all the way.
static bool rise(const Sweep *sweep, double height) {
  Mover *mover = sweep->mover;
  Box box = box_of(sweep);
  double ceiling = terrain_ceiling(sweep->terrain, (Box){box.left, box.top - height, box.right, box.top});
  if (ceiling == -INFINITY || (sweep->physique->move.corner_correction > 0 && round_corner(sweep, height))) {
    mover->position.y -= height;
    return true;
  }
  mover->position.y = ceiling + sweep->physique->body.height;
  mover->moved |= MOVED_BUMP;
  return false;
}

/// Returns whether it went all the way.
static bool fall(const Sweep *sweep, double depth) {
  Box box = box_of(sweep);
  double floor = terrain_floor(sweep->terrain, (Box){box.left, box.bottom, box.right, box.bottom + depth},
                               sweep->ledges);
  sweep->mover->position.y = floor == INFINITY ? box.bottom + depth : floor;
  return floor == INFINITY;
}

/// Puts the body on a platform whose top it has crossed since its feet were at `before`, or that it `rode`.
static void meet_platforms(const Sweep *sweep, double before, int rode) {
  Mover *mover = sweep->mover;
  const Terrain *terrain = sweep->terrain;
  IndexList near = terrain_platforms_near(terrain, mover->position.x);
  for (int which = 0; which < near.count; which++) {
    int i = platform_number(near, which);
    const Platform *platform = &terrain->platforms[i];
    double reach = (platform->width + sweep->physique->body.width) / 2 - SKIN, x = mover->position.x;
    if (x < lesser(platform->from.x, platform->to.x) - reach ||
        x > greater(platform->from.x, platform->to.x) + reach)
      continue;
    Vec2 top = platform_at(platform, terrain->tick + 1);
    double gap = top.y - mover->position.y;
    if (fabs(top.x - x) >= reach || before > platform_at(platform, terrain->tick).y + SKIN) continue;
    if (gap > 0 && (rode != i + 1 || mover->grounded)) continue;
    // One that slides by, flush with the floor, does not drag along what stands there.
    if (gap > -SKIN && mover->grounded && rode != i + 1) continue;
    if (gap < 0 && !head_room(terrain, box_of(sweep), -gap)) continue;
    mover->grounded = true;
    mover->velocity.y = 0;
    if (gap > 0 && !fall(sweep, gap)) continue;
    mover->position.y = top.y;
    mover->platform = i + 1;
  }
}

static void stride_along(const Sweep *state, Vec2 way) {
  Mover *mover = state->mover;
  double length = greater(fabs(way.x), fabs(way.y));
  int strides = length > SWEEP_STRIDE ? ceil_int(length / SWEEP_STRIDE) : 1;
  if (strides > 1) way = vec_scale(way, 1.0 / strides);
  for (int i = 0; i < strides; i++) {
    if (way.x != 0 && !slide(state, way.x)) {
      mover->wall = sign(way.x);
      mover->velocity.x = way.x = 0;
    }
    mover->grounded = way.y >= 0 && !fall(state, way.y);
    if (mover->grounded || (way.y < 0 && !rise(state, -way.y))) mover->velocity.y = way.y = 0;
  }
}

void sweep_closely(Mover *mover, const Physique *physique, const Terrain *terrain, double dx, double dy,
                   unsigned ledges) {
  Sweep state = {mover, physique, terrain, ledges};
  double before = mover->position.y;
  int rode = mover->grounded && mover->platform <= terrain->platform_count ? mover->platform : 0;
  if (rode) {
    const Platform *platform = &terrain->platforms[rode - 1];
    slide(&state, platform_at(platform, terrain->tick + 1).x - platform_at(platform, terrain->tick).x);
  }
  mover->wall = mover->platform = 0;
  if (!terrain->platform_count || !sweep_freely(mover, physique, terrain, dx, dy, ledges))
    stride_along(&state, (Vec2){dx, dy});
  if (ledges && terrain->platform_count > 0) meet_platforms(&state, before, rode);
}
