#include "nav/arcs.h"

#include "base/units.h"

enum { RISE_LIMIT = 12, AIM_LIMIT = 24, RUN_UP_LIMIT = 60 };

/// An aim so far off that the body holds its speed.
static const double ONWARD = 1e4;

/// When steering begins, as shares of the time back to the take-off's height. Waiting clears a wall beside
/// it.
static const double WAITS[] = {0, 0.15, 0.28, 0.38, 0.47};

typedef struct {
  const Physique *physique;
  int reach;
  /// Aims are this far apart. A body that spans fewer columns between two than centred on one gets halves.
  double spacing;
  double rises[RISE_LIMIT]; ///< in tiles: just over each whole tile, and the highest
  int rise_count;
  Arcs arcs;
} Repertoire;

static double rise_time(const Moves *move, double height) {
  return sqrt(2 * height / move->gravity);
}

static uint16_t flight_ticks(double seconds) {
  return (uint16_t)ticks_of(lesser(seconds, 1000));
}

static void list_rises(Repertoire *all) {
  double highest = all->physique->move.jump_height;
  int stride = 1 + floor_int(highest / (RISE_LIMIT - 2));
  for (int tiles = 0; tiles + 0.5 < highest; tiles += stride)
    all->rises[all->rise_count++] = tiles ? tiles + 0.35 : 0.5;
  if (highest > 0) all->rises[all->rise_count++] = highest;
}

static void add(Repertoire *all, Arc arc, double aim) {
  arc.programme.aim = aim;
  arc.bother =
      (float)(arc.run_up_ticks * TICK + 0.05 * ((arc.programme.again > 0) + (arc.programme.dash > 0)));
  ARRAY_PUSH(all->arcs, arc);
}

/// Adds `arc` aimed at each column from `nearest` to a little past where `seconds` of flight take it.
static void add_aims(Repertoire *all, Arc arc, double nearest, double seconds) {
  const Moves *move = &all->physique->move;
  double farthest = move->run_speed * seconds + 3.5;
  if (arc.programme.dash) farthest += move->dash_speed * move->dash_time;
  farthest = move->air_accel > 0 ? lesser(farthest, all->reach) : nearest;
  for (int i = 0, stride = 1 + floor_int(farthest / AIM_LIMIT); nearest <= farthest; i++) {
    add(all, arc, nearest);
    nearest += nearest < 3 ? all->spacing : i < 8 ? 1 : stride;
  }
}

/// Adds `arc`, which takes `seconds` to its peak, steered after each wait.
static void add_waits(Repertoire *all, Arc arc, double seconds) {
  for (int i = 0; i < COUNT_OF(WAITS); i++) {
    arc.programme.turn = flight_ticks(2 * seconds * WAITS[i]);
    add_aims(all, arc, i ? all->spacing : 0, 2 * seconds);
  }
}

/// Adds `arc` going out round a ledge overhead and coming back onto it.
static void add_returns(Repertoire *all, Arc arc, double seconds) {
  arc.programme.via = 1 + overhang_columns(all->physique) * (all->spacing == 1);
  for (int i = 2; i < COUNT_OF(WAITS); i++) {
    arc.programme.turn = flight_ticks(2 * seconds * WAITS[i]);
    add(all, arc, 0);
    add(all, arc, -1);
  }
}

/// Adds `arc` with a second jump, a dash or both, early for height and late for distance.
static void add_boosts(Repertoire *all, Arc arc, double seconds) {
  const Moves *move = &all->physique->move;
  for (int late = 0; late < 2; late++) {
    for (int boosts = 1; boosts < 4; boosts++) {
      bool again = boosts & 1, dash = boosts & 2;
      if ((again && move->double_jump_height == 0) || (dash && move->dash_speed == 0)) continue;
      double boost = greater(seconds * (late ? 1.9 : 1), 2 * TICK), peak = boost;
      if (again) peak += rise_time(move, move->double_jump_height);
      arc.programme.again = again ? flight_ticks(boost) : 0;
      arc.programme.dash = dash ? flight_ticks(peak) : 0;
      arc.programme.turn = 0;
      add_aims(all, arc, dash ? 2 : 0, peak + sqrt(2) * seconds);
      if (arc.programme.run || late) continue;
      for (int i = 2; i < 4; i++) {
        arc.programme.turn = flight_ticks(peak * i / 3 - 2 * TICK * (peak > 4 * TICK));
        add_aims(all, arc, 1, peak / 2);
      }
    }
  }
}

static void add_jumps(Repertoire *all, Launch launch, double start) {
  const Moves *move = &all->physique->move;
  for (int i = 0; i < all->rise_count; i++) {
    Arc arc = {launch, start, programme_toward(start, all->rises[i] / move->jump_height)};
    double seconds = rise_time(move, all->rises[i]);
    if (launch == LAUNCH_JUMP) {
      add_waits(all, arc, seconds);
      add_returns(all, arc, seconds);
      if (i == 0 || i == all->rise_count - 1) add_boosts(all, arc, seconds);
      continue;
    }
    for (int wait = 1; wait < COUNT_OF(WAITS); wait++) {
      arc.programme.turn = flight_ticks(2 * seconds * WAITS[wait]);
      for (int aim = 1; aim < 4; aim++) add(all, arc, aim);
    }
  }
}

/// An arc that reaches `pace` just at `takeoff`.
static Arc run_up(const Moves *move, Launch launch, double takeoff, double pace) {
  Arc arc = {launch, takeoff, {.takeoff = takeoff, .pace = (float)pace, .run = 1}};
  double top = move->run_speed * arc.programme.pace;
  for (double speed = 0; speed < top && arc.start > -RUN_UP_LIMIT; arc.run_up_ticks++) {
    speed = approach(speed, top, move->run_accel * TICK);
    arc.start -= speed * TICK;
  }
  return arc;
}

static void add_leaps(Repertoire *all) {
  static const double PACES[] = {1, 0.9, 0.7, 0.5, 0.3};
  const Moves *move = &all->physique->move;
  for (int i = 0; i < COUNT_OF(PACES); i++) {
    Arc arc = run_up(move, LAUNCH_RUN, i ? 0.4 : lip_distance(all->physique), PACES[i]);
    for (int rise = 0; rise < all->rise_count; rise++) {
      arc.programme.rise = (float)(all->rises[rise] / move->jump_height);
      double seconds = rise_time(move, all->rises[rise]);
      add(all, arc, ONWARD);
      if (i == 0) add_aims(all, arc, 2, 2 * seconds);
      if (i == 0 && rise == all->rise_count - 1) add_boosts(all, arc, seconds);
    }
  }
}

static void add_drops(Repertoire *all) {
  const Moves *move = &all->physique->move;
  double fall = rise_time(move, 6);
  Arc arc = {LAUNCH_EDGE, 0, programme_toward(1, 0)};
  add_aims(all, arc, all->spacing, fall);
  // It steers back, or on, once its head is under an overhang of each thickness.
  for (int thickness = 1; thickness <= 6; thickness++) {
    arc.programme.turn = flight_ticks(rise_time(move, thickness + all->physique->body.height) - TICK);
    for (int aim = -3; aim <= 3; aim++)
      if (aim != 1) add(all, arc, aim);
  }
  arc = run_up(move, LAUNCH_EDGE, 0, 1);
  add(all, arc, ONWARD);
  add_aims(all, arc, 2, fall);

  arc = (Arc){LAUNCH_THROUGH, 0, programme_toward(0, 0)};
  arc.programme.drop = true;
  add_aims(all, arc, 0, fall);
  arc.programme.turn = flight_ticks(rise_time(move, 1 + all->physique->body.height));
  add_aims(all, arc, 1, 0);
}

static void add_spring_throws(Repertoire *all) {
  double seconds = rise_time(&all->physique->move, all->physique->move.spring_height);
  Arc arc = {LAUNCH_SPRING, 0, programme_toward(0, 0)};
  add_waits(all, arc, seconds);
  add_returns(all, arc, seconds);
  add_boosts(all, arc, seconds);
}

static void add_wall_jumps(Repertoire *all) {
  const Moves *move = &all->physique->move;
  for (int thirds = move->wall_slide_speed == 0; thirds <= 3; thirds++) {
    Arc arc = {LAUNCH_WALL, -wall_distance(all->physique), programme_toward(0, thirds / 3.0)};
    add_aims(all, arc, -2, 2 * rise_time(move, move->wall_jump_height * thirds / 3));
  }
}

Arcs arcs_of(const Physique *physique, int reach) {
  bool straddles = ceil_int(physique->body.width - SKIN) % 2 == 0;
  Repertoire all = {physique, reach, straddles ? 0.5 : 1};
  list_rises(&all);
  add_jumps(&all, LAUNCH_JUMP, 0);
  for (int side = -1; side <= 1 && straddles; side += 2) add_jumps(&all, LAUNCH_ASIDE, side * 0.5);
  add_leaps(&all);
  add_drops(&all);
  if (physique->move.spring_height > 0) add_spring_throws(&all);
  if (physique->move.wall_jump_height > 0) add_wall_jumps(&all);
  return all.arcs;
}

Programme arc_placed(const Arc *arc, double middle, int side) {
  Programme placed = arc->programme;
  placed.takeoff = middle + side * placed.takeoff;
  placed.via = middle + side * placed.via;
  placed.aim = middle + side * placed.aim;
  placed.run = (int8_t)(side * placed.run);
  return placed;
}
