#include "nav/flyer/flight.h"

#include "base/units.h"
#include "motion/sweep.h"

/// The fewest ticks between two plans: when the way ahead is blocked, and when it is only out of date.
enum { RETRY_TICKS = 6, REFRESH_TICKS = 15 };
/// A target that has moved only a little may be much nearer now, or farther: on the other side of a floor.
enum { STALE_TICKS = TICKS_PER_SECOND };
enum { CREEP_HALVINGS = 20 };
enum { REFUGES = 12, REFUGE_WORK = 4 * REFUGES };

/// The most ticks of braking that it looks ahead.
enum { LONGEST_BRAKING = 10 * TICKS_PER_SECOND };

/// A body this near to where it should stop, in tiles, has arrived.
#define NEAR_ENOUGH 0.01
/// The share of its top speed that it has left at the inner edge of the slowing ring.
#define SLOWEST 0.35

static void note_plan(Flight *flight, const Airspace *airspace, const Goal *goal) {
  *flight =
      (Flight){flight->course, goal->at, airspace_version(airspace), .planned = true, .fleeing = goal->flee};
}

/// Of the places in reach round the threat, one that is far enough from it and near to the body.
static Vec2 find_refuge(Airspace *airspace, Vec2 from, const Goal *goal) {
  Vec2 best = from, entry = from, way = vec_unit(vec_sub(from, goal->at));
  if (!airspace_entry(airspace, from, &entry)) return from;
  if (vec_length(way) == 0) way = (Vec2){0, -1};
  double best_score = 4 * vec_distance(from, goal->at), turn = 2 * M_PI / REFUGES;
  for (int i = 0; i < REFUGES; i++) {
    Vec2 place =
        airspace_nearest_from(airspace, entry, vec_add(goal->at, vec_scale(way, goal->stop_within + 1)));
    double safety = lesser(vec_distance(place, goal->at), goal->stop_within);
    double score = 4 * safety - vec_distance(from, place) / 4 + (safety == goal->stop_within ? safety : 0);
    if (score > best_score) best = place, best_score = score;
    way = (Vec2){way.x * cos(turn) - way.y * sin(turn), way.x * sin(turn) + way.y * cos(turn)};
  }
  return best;
}

static bool needs_plan(const Flight *flight, const Airspace *airspace, Vec2 from, const Goal *goal,
                       bool blocked) {
  const Course *course = &flight->course;
  if (!flight->planned || flight->fleeing != goal->flee) return true;
  if (flight->age < RETRY_TICKS) return false;
  if (blocked || course->stranded || (course->beyond > 0 && course->count <= 1)) return true;
  double moved = vec_distance(flight->planned_for, goal->at), left = course_length(course, from);
  if (moved > 1 + left / 4 || (moved > 1 && flight->age >= STALE_TICKS)) return true;
  return flight->age >= REFRESH_TICKS && (moved > left / 8 || flight->version != airspace_version(airspace));
}

/// Where a body ends that moves at `velocity` in this tick, and brakes from the next.
static Vec2 stopping_place(Vec2 from, Vec2 velocity, double accel) {
  double speed = vec_length(velocity), step = accel * TICK;
  double ticks = speed < step * LONGEST_BRAKING ? floor(speed / step) : LONGEST_BRAKING;
  return vec_add(from, vec_scale(vec_unit(velocity), (ticks + 1) * (speed - step * ticks / 2) * TICK));
}

/// The velocity that the mover gives a body that asks for `wanted`.
static Vec2 steered(const Mover *mover, const Moves *move, Vec2 wanted) {
  Vec2 change = vec_sub(wanted, mover->velocity);
  return vec_add(mover->velocity,
                 vec_scale(vec_unit(change), lesser(vec_length(change), move->air_accel * TICK)));
}

/// Brings the course up to date, and returns whether its next point is in a clear line. Lines count from
/// where the body could stop, so that its own momentum cannot carry it out of one.
static bool keep_course(Flight *flight, Airspace *airspace, const Moves *move, const Mover *mover,
                        const Goal *goal, int *budget) {
  Course *course = &flight->course;
  Vec2 from = mover->position, stop = stopping_place(from, steered(mover, move, (Vec2){0}), move->air_accel);
  if (!airspace_clear(airspace, from, stop, 0)) stop = from;
  flight->age += flight->age < STALE_TICKS;
  course_advance(course, airspace, from, stop);
  bool in_line = !goal->flee && airspace_clear(airspace, from, goal->at, 0);
  // Bends that are left keep it off a corner, and are dropped as soon as it has room without them.
  bool rounding = course->count > 0 && !flight->fleeing && vec_distance(course->end, goal->at) < 1;
  bool direct = in_line && !rounding && airspace_clear(airspace, stop, goal->at, 0);
  bool clear = direct || (flight->planned && airspace_clear(airspace, stop, course_point(course, 0), 0));
  if (direct || (in_line && !clear)) {
    *course = (Course){.end = goal->at, .reaches = true};
    note_plan(flight, airspace, goal);
    flight->age = REFRESH_TICKS; // so that it can plan as soon as it loses the line
  }
  if (in_line) return true;
  if (*budget <= 0 || !needs_plan(flight, airspace, from, goal, !clear)) return clear;
  Vec2 target = goal->flee ? find_refuge(airspace, stop, goal) : goal->at;
  *budget -= course_plan(course, airspace, stop, target) + (goal->flee ? REFUGE_WORK : 0);
  note_plan(flight, airspace, goal);
  return airspace_clear(airspace, stop, course_point(course, 0), 0);
}

/// The highest speed in this tick from which it can stop within `distance`.
static double stopping_speed(double distance, double accel) {
  double step = accel * TICK;
  return lesser(sqrt(step * step / 4 + 2 * accel * distance) - step / 2, distance / TICK);
}

/// Whether one tick's move is clear as the mover makes it: in strides that go sideways, then up or down.
static bool strides_clear(const Airspace *airspace, Vec2 from, Vec2 way) {
  int strides = greater_int(ceil_int(greater(fabs(way.x), fabs(way.y)) / SWEEP_STRIDE), 1);
  for (int i = 0; i < strides; i++) {
    Vec2 to = vec_add(from, vec_scale(way, 1.0 / strides)), elbow = {to.x, from.y};
    if (!airspace_clear(airspace, from, elbow, 0) || !airspace_clear(airspace, elbow, to, 0)) return false;
    from = to;
  }
  return true;
}

/// Whether the body can steer toward `wanted` for this tick, then brake in the clear, and stop in a clear
/// line from `next`.
static bool is_safe(const Airspace *airspace, const Moves *move, const Mover *mover, Vec2 wanted, Vec2 next) {
  Vec2 from = mover->position, velocity = steered(mover, move, wanted);
  Vec2 stop = stopping_place(from, velocity, move->air_accel);
  double stray = lesser(lesser(fabs(velocity.x), fabs(velocity.y)) * TICK, SWEEP_STRIDE),
         speed = vec_length(velocity);
  if (!airspace_clear(airspace, from, stop, stray)) {
    if (!airspace_clear(airspace, from, stop, 0)) return false;
    for (int tick = 0; tick <= LONGEST_BRAKING && speed > 0; tick++) {
      Vec2 way = vec_scale(vec_unit(velocity), speed * TICK);
      if (!strides_clear(airspace, from, way)) return false;
      from = vec_add(from, way);
      speed -= move->air_accel * TICK;
    }
  }
  return airspace_clear(airspace, stop, next, 0);
}

/// The speed from which it can still take the turn at the next point, given that it wants `speed`.
static double cornering_speed(const Course *course, const Airspace *airspace, double accel, Vec2 from,
                              double speed) {
  Vec2 next = course_point(course, 0), after = course_point(course, 1),
       heading = vec_unit(vec_sub(next, from));
  double distance = vec_distance(from, next), to_stop = stopping_speed(distance, accel);
  if (speed <= to_stop) return speed;
  // A leg with no room for swinging wide has to be entered from a stop.
  if (!airspace_clear(airspace, vec_add(next, vec_scale(heading, 0.25)), after, 0)) return to_stop;
  double straightness = greater(vec_dot(heading, vec_unit(vec_sub(after, next))), 0);
  return lesser(speed, stopping_speed(distance + 2 * straightness * straightness, accel));
}

/// Heads for the next point at up to `speed`, as boldly as is safe.
static Vec2 steer(const Course *course, const Airspace *airspace, const Moves *move, const Mover *mover,
                  double speed) {
  Vec2 next = course_point(course, 0), way = vec_sub(next, mover->position), heading = vec_unit(way);
  double distance = vec_length(way), step = move->air_accel * TICK, along = vec_dot(mover->velocity, heading);
  double drift = vec_distance(mover->velocity, vec_scale(heading, along));
  speed = cornering_speed(course, airspace, move->air_accel, mover->position, lesser(speed, distance / TICK));
  // A drift that can be ended in this tick is, so that the body fits through a gap of its own size.
  if (drift < step) speed = lesser(speed, greater(along + sqrt(step * step - drift * drift), 0));
  Vec2 bold = vec_scale(heading, speed);
  // Asking for no more speed than it has spends all its steering on ending a sideways drift.
  double kept = greater(along, lesser(step / 2, 1));
  Vec2 careful =
      vec_scale(heading, lesser(lesser(speed, kept), stopping_speed(distance, move->air_accel) / 2));
  // Going less sideways gets it past a corner that only the strides would clip.
  const Vec2 choices[] = {bold, {0.7 * bold.x, bold.y}, careful, {0, careful.y}};
  for (int i = 0; i < COUNT_OF(choices); i++)
    if (is_safe(airspace, move, mover, choices[i], next)) return choices[i];
  // From a standstill it can creep through a pinch that leaves it no room at all.
  for (int i = 0; i < CREEP_HALVINGS && vec_length(mover->velocity) < step / 2; i++) {
    careful = vec_scale(careful, 0.5);
    if (is_safe(airspace, move, mover, careful, next)) return careful;
  }
  return (Vec2){0};
}

/// How much farther it has to fly.
static double way_left(const Course *course, Vec2 from, const Goal *goal) {
  double length = course_length(course, from);
  return goal->flee ? length : length - greater(goal->stop_within - course->gap, 0) - goal->standoff;
}

Intent flight_step(Flight *flight, Airspace *airspace, const Physique *physique, const Mover *mover,
                   const Goal *goal, FollowStatus *status, int *search_budget) {
  const Moves *move = &physique->move;
  const Course *course = &flight->course;
  Vec2 from = mover->position;
  FollowStatus stopped = vec_length(mover->velocity) == 0 ? FOLLOW_ARRIVED : FOLLOW_MOVING;
  if (!goal || (goal->flee && vec_distance(from, goal->at) >= goal->stop_within)) {
    *flight = (Flight){0};
    *status = stopped;
    return (Intent){0};
  }
  bool clear = keep_course(flight, airspace, move, mover, goal, search_budget);
  *status = FOLLOW_MOVING;
  if (!flight->planned) return (Intent){0};

  double left = way_left(course, from, goal);
  bool has_way = flight->fleeing ? course->beyond > 0 ||
                                       vec_distance(course->end, flight->planned_for) >= goal->stop_within
                                 : course->reaches || course->gap <= goal->stop_within;
  bool able = move->run_speed > 0 && move->air_accel > 0, there = left < NEAR_ENOUGH;
  if (!has_way || (!able && !there))
    *status = FOLLOW_NO_WAY;
  else if (there && !goal->flee && vec_distance(flight->planned_for, goal->at) < 1)
    *status = stopped;
  if (there || !able) return (Intent){0};

  double pace = goal_pace(goal, vec_distance(from, goal->at), SLOWEST);
  double speed = lesser(move->run_speed * pace, stopping_speed(left, move->air_accel));
  Vec2 wanted = {0};
  if (clear)
    wanted = steer(course, airspace, move, mover, speed);
  else if (!airspace_clear(airspace, from, from, 0)) // it is in a hazard, and the course leads out
    wanted = vec_scale(vec_unit(vec_sub(course_point(course, 0), from)), speed);
  return (Intent){wanted.x / move->run_speed, wanted.y / move->run_speed};
}

void flight_sketch(Sketch *sketch, const Flight *flight, const Physique *physique, const Mover *mover) {
  Vec2 from = mover->position, to_centre = {0, -physique->body.height / 2};
  for (int i = 0; flight->planned && i <= flight->course.count; i++) {
    Vec2 to = course_point(&flight->course, i);
    ARRAY_PUSH(*sketch, (Stroke){STROKE_ROUTE, vec_add(from, to_centre), vec_add(to, to_centre)});
    from = to;
  }
}
