#include "motion/mover.h"

#include "base/units.h"
#include "motion/sweep.h"

/// How far a body that overlaps something moves out in a tick.
static const double ESCAPE_STEP = 0.06;

Mover mover_at(const Physique *physique, const Terrain *terrain, Vec2 feet) {
  Mover mover = {.position = feet, .facing = 1};
  Box soles = mover_box(&mover, physique);
  soles.top = soles.bottom;
  mover.grounded = terrain_floor(terrain, soles, sweep_ledges(physique)) != INFINITY;
  return mover;
}

static void leave_footing(Mover *mover) {
  mover->grounded = mover->climbing = mover->jumping = false;
  mover->coyote_ticks = 0;
}

void mover_shove(Mover *mover, Vec2 velocity) {
  mover->velocity = (Vec2){clamp(velocity.x, -MOVER_SPEED_LIMIT, MOVER_SPEED_LIMIT),
                           clamp(velocity.y, -MOVER_SPEED_LIMIT, MOVER_SPEED_LIMIT)};
  if (velocity.y < 0) leave_footing(mover);
  mover->climbing = mover->jumping = false;
  mover->dash_ticks = mover->kick_ticks = 0;
  mover->shoves++;
}

/// Eases a body out of what it overlaps. Returns whether it is free.
static bool work_free(Mover *mover, const Physique *physique, const Terrain *terrain) {
  if (!terrain_blocks(terrain, mover_box(mover, physique))) return true;
  Vec2 way = terrain_way_out(terrain, mover_box(mover, physique));
  double depth = vec_length(way);
  mover->position = vec_add(mover->position, vec_scale(way, lesser(ESCAPE_STEP / depth, 1)));
  if (depth > ESCAPE_STEP) mover->velocity = (Vec2){0};
  return depth <= ESCAPE_STEP;
}

static void take_off(Mover *mover, const Moves *move, double height) {
  // The halved gravity near the apex adds height, so less speed is needed.
  double squared = 2 * move->gravity * height;
  mover->velocity.y = -sqrt(greater(squared - move->apex_speed * move->apex_speed, squared / 2));
  if (mover->dash_ticks) mover->velocity.x = clamp(mover->velocity.x, -move->run_speed, move->run_speed);
  leave_footing(mover);
  mover->jumping = true;
  mover->jump_floor = mover->position.y;
  mover->buffer_ticks = mover->dash_ticks = 0;
  mover->moved |= MOVED_JUMP;
}

/// The side on which there is a wall to jump off, or 0. The level's sides end at its top.
static int wall_in_reach(const Mover *mover, const Physique *physique, const Terrain *terrain) {
  double reach = physique->move.wall_jump_reach + 2 * SKIN;
  for (int i = 0, side = mover->facing; i < 2 && mover->position.y > 0; i++, side = -side)
    if (fabs(terrain_room(terrain, mover_box(mover, physique), side * reach)) < reach) return side;
  return 0;
}

static void try_jump(Mover *mover, const Physique *physique, const Terrain *terrain, bool pressed) {
  const Moves *move = &physique->move;
  if (mover->grounded || mover->climbing || mover->coyote_ticks > 0) {
    if (move->jump_height > 0) take_off(mover, move, move->jump_height * mover->buffered_jump);
    return;
  }
  int wall = move->wall_jump_height > 0 ? wall_in_reach(mover, physique, terrain) : 0;
  if (wall) {
    take_off(mover, move, move->wall_jump_height * mover->buffered_jump);
    mover->facing = -wall;
    mover->velocity.x = -wall * move->wall_jump_speed;
    mover->kick_ticks = ticks_of(move->wall_kick_time);
    mover->moved |= MOVED_WALL_JUMP;
  } else if (pressed && move->double_jump_height > 0 && !mover->double_jumped) {
    take_off(mover, move, move->double_jump_height * mover->buffered_jump);
    mover->double_jumped = true;
    mover->moved |= MOVED_DOUBLE_JUMP;
  }
}

bool mover_on_spring(const Mover *mover, const Physique *physique, const Terrain *terrain) {
  if (!mover->grounded || physique->move.spring_height == 0) return false;
  Vec2 feet = mover->position;
  return tilemap_at(terrain->tiles, floor_int(feet.x), floor_int(feet.y - 2 * SKIN)).flags & CELL_SPRING;
}

static void spring(Mover *mover, const Moves *move) {
  leave_footing(mover);
  mover->velocity.y = -sqrt(2 * move->gravity * move->spring_height);
  mover->buffer_ticks = mover->dash_ticks = 0;
  mover->moved |= MOVED_SPRING;
}

/// Whether the body's middle column has a ladder between `top` and `bottom`.
static bool ladder_between(const Mover *mover, const Terrain *terrain, double top, double bottom) {
  for (int y = floor_int(top + SKIN); y <= floor_int(bottom - SKIN); y++)
    if (tilemap_at(terrain->tiles, floor_int(mover->position.x), y).flags & CELL_LADDER) return true;
  return false;
}

static bool ladder_in_hand(const Mover *mover, const Physique *physique, const Terrain *terrain) {
  return ladder_between(mover, terrain, mover->position.y - physique->body.height, mover->position.y);
}

static bool ladder_underfoot(const Mover *mover, const Terrain *terrain) {
  return ladder_between(mover, terrain, mover->position.y, mover->position.y + 4 * SKIN);
}

static bool takes_ladder(const Mover *mover, const Physique *physique, const Terrain *terrain,
                         Intent intent) {
  if (physique->move.climb_speed == 0 || intent.drop || mover->dash_ticks) return false;
  if (mover->climbing) return ladder_in_hand(mover, physique, terrain);
  if (intent.y == 0 || mover->velocity.y < -physique->move.climb_speed) return false;
  return mover->grounded && intent.y > 0 ? ladder_underfoot(mover, terrain)
                                         : ladder_in_hand(mover, physique, terrain);
}

/// A climber keeps to the middle of the ladder unless it only steers sideways.
static void climb(Mover *mover, const Physique *physique, const Terrain *terrain, Intent intent) {
  const Moves *move = &physique->move;
  double to_middle = (floor_int(mover->position.x) + 0.5 - mover->position.x) / TICK;
  bool sideways = intent.x != 0 && intent.y == 0;
  mover->velocity.x =
      sideways ? intent.x * move->climb_speed : clamp(to_middle, -move->run_speed, move->run_speed);
  mover->velocity.y = intent.y * move->climb_speed;
  mover->jumping = mover->grounded = false;
  Vec2 way = vec_scale(mover->velocity, TICK);
  bool through =
      ladder_between(mover, terrain, mover->position.y + way.y, mover->position.y + way.y + 4 * SKIN);
  sweep(mover, physique, terrain, way, through);
  if (intent.y < 0 && !ladder_in_hand(mover, physique, terrain))
    sweep(mover, physique, terrain, (Vec2){0, -way.y}, false);
  if (!sideways) mover->velocity.x = 0;
  mover->climbing = !mover->grounded;
}

static void start_dash(Mover *mover, const Moves *move) {
  mover->dash_ticks = ticks_of(move->dash_freeze) + ticks_of(move->dash_time);
  mover->dash_wait = mover->dash_ticks + ticks_of(move->dash_cooldown);
  mover->dashed = true;
  mover->climbing = mover->jumping = false;
  mover->kick_ticks = 0;
  mover->moved |= MOVED_DASH;
}

static void dash_on(Mover *mover, const Physique *physique, const Terrain *terrain) {
  const Moves *move = &physique->move;
  bool frozen = mover->dash_ticks > ticks_of(move->dash_time);
  mover->velocity = (Vec2){frozen ? 0 : mover->facing * move->dash_speed, 0};
  sweep(mover, physique, terrain, vec_scale(mover->velocity, TICK), false);
  mover->dash_ticks = mover->wall ? 0 : mover->dash_ticks - 1;
  if (!mover->dash_ticks) mover->velocity.x = clamp(mover->velocity.x, -move->run_speed, move->run_speed);
}

static void fly(Mover *mover, const Physique *physique, const Terrain *terrain, Intent intent) {
  Vec2 wanted = {intent.x, intent.y};
  wanted = vec_scale(wanted, physique->move.run_speed / greater(vec_length(wanted), 1));
  Vec2 change = vec_sub(wanted, mover->velocity);
  double most = physique->move.air_accel * TICK, needed = vec_length(change);
  mover->velocity = needed > most ? vec_add(mover->velocity, vec_scale(change, most / needed)) : wanted;
  sweep(mover, physique, terrain, vec_scale(mover->velocity, TICK), true);
}

/// Letting go of jump leaves only the speed for the least jump, or for a short coast once past it.
static void release_jump(Mover *mover, const Moves *move) {
  mover->jumping = false;
  if (move->min_jump_height == 0) return;
  double risen = mover->jump_floor - mover->position.y;
  double coast = greater(move->min_jump_height - risen, move->min_jump_height / 3);
  mover->velocity.y = greater(mover->velocity.y, -sqrt(2 * move->gravity * coast));
}

/// What a tick of running or falling does to a body that meets nothing.
typedef struct {
  Vec2 velocity, way;
  bool sliding;
} Stride;

ALWAYS_INLINE Stride stride_of(const Mover *mover, const Moves *move, double steer) {
  double accel = mover->grounded ? move->run_accel : move->air_accel;
  double across = approach(mover->velocity.x, steer * move->run_speed, accel * TICK);
  bool sliding = mover->wall && move->wall_slide_speed > 0 && !mover->grounded && mover->velocity.y >= 0 &&
                 mover->wall * steer > 0;
  bool hanging = fabs(mover->velocity.y) < move->apex_speed && mover->jumping;
  double fastest = sliding ? move->wall_slide_speed : move->max_fall_speed;
  double before = lesser(mover->velocity.y, fastest);
  double down = lesser(before + move->gravity * (hanging ? TICK / 2 : TICK), fastest);
  // With the mean of the two speeds, every tick lies exactly on the parabola.
  return (Stride){{across, down}, {across * TICK, (before + down) * (TICK / 2)}, sliding};
}

static void run_or_fall(Mover *mover, const Physique *physique, const Terrain *terrain, Intent intent) {
  if (mover->jumping && !intent.jump_held) release_jump(mover, &physique->move);
  Stride stride = stride_of(mover, &physique->move, intent.x);
  mover->velocity = stride.velocity;
  mover->sliding = stride.sliding;
  sweep(mover, physique, terrain, stride.way, intent.drop);
}

/// Starts whatever the intent and the footing call for.
static void begin_moves(Mover *mover, const Physique *physique, const Terrain *terrain, Intent intent) {
  const Moves *move = &physique->move;
  if (mover_on_spring(mover, physique, terrain)) spring(mover, move);
  if (intent.jump > 0 && !(mover->moved & MOVED_SPRING)) {
    mover->buffered_jump = lesser(intent.jump, 1);
    mover->buffer_ticks = 1 + ticks_of(move->jump_buffer);
  }
  if (mover->buffer_ticks > 0) {
    mover->buffer_ticks--;
    try_jump(mover, physique, terrain, intent.jump > 0);
  }
  if (intent.dash && move->dash_speed > 0 && !mover->dashed && !mover->dash_wait) start_dash(mover, move);
  mover->climbing = takes_ladder(mover, physique, terrain, intent);
}

/// A footing gives back what the air used up.
ALWAYS_INLINE void note_footing(Mover *mover, const Moves *move, bool has_footing) {
  mover->coyote_ticks -= mover->coyote_ticks > 0;
  if (!has_footing) return;
  mover->double_jumped = mover->dashed = mover->jumping = false;
  mover->kick_ticks = 0;
  mover->coyote_ticks = ticks_of(move->coyote_time);
}

static void count_down(Mover *mover, const Moves *move, bool dropping) {
  mover->dash_wait -= mover->dash_wait > 0;
  mover->kick_ticks = mover->wall ? 0 : mover->kick_ticks - (mover->kick_ticks > 0);
  note_footing(mover, move, mover->grounded || mover->climbing);
  if (dropping) mover->coyote_ticks = 0;
}

__attribute__((noinline)) void mover_obey(Mover *mover, const Physique *physique, const Terrain *terrain,
                                          double x, double y, double jump, bool jump_held, bool drop,
                                          bool dash) {
  mover->moved = 0;
  mover->sliding = false;
  if (!work_free(mover, physique, terrain)) return;
  Intent intent = {clamp(x, -1, 1), clamp(y, -1, 1), jump, jump_held, drop, dash};
  if (intent.x != 0 && !mover->dash_ticks && !mover->kick_ticks) mover->facing = sign(intent.x);
  if (physique_flies(physique)) {
    fly(mover, physique, terrain, intent);
    return;
  }

  bool was_grounded = mover->grounded;
  begin_moves(mover, physique, terrain, intent);
  if (mover->kick_ticks) intent.x = mover->facing;
  if (mover->dash_ticks)
    dash_on(mover, physique, terrain);
  else if (mover->climbing)
    climb(mover, physique, terrain, intent);
  else
    run_or_fall(mover, physique, terrain, intent);
  if (mover->grounded && !was_grounded) mover->moved |= MOVED_LAND;
  count_down(mover, &physique->move, intent.drop);
}

void mover_carry_on(Mover *mover, const Physique *physique, const Terrain *terrain, double x,
                    bool jump_held) {
  const Moves *move = &physique->move;
  int busy = mover->buffer_ticks | mover->dash_ticks | mover->kick_ticks | mover->dash_wait | mover->wall |
             mover->climbing | (mover->jumping & !jump_held) | terrain->platform_count;
  if (!busy && !physique_flies(physique) &&
      !((terrain->tiles->flags & CELL_SPRING) && mover_on_spring(mover, physique, terrain))) {
    Stride stride = stride_of(mover, move, clamp(x, -1, 1));
    if (sweep_freely(mover, physique, terrain, stride.way.x, stride.way.y, sweep_ledges(physique))) {
      mover->velocity = (Vec2){stride.velocity.x, mover->grounded ? 0 : stride.velocity.y};
      mover->moved = mover->platform = 0;
      mover->sliding = false;
      mover->facing = sign(x) + !sign(x) * mover->facing; // no branch to guess
      note_footing(mover, move, mover->grounded);
      return;
    }
  }
  mover_obey(mover, physique, terrain, x, 0, 0, jump_held, false, false);
}
