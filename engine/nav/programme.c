#include "nav/programme.h"

#include "base/units.h"

/// No move that a route would use takes longer.
enum { TRIAL_TICK_LIMIT = 60 * TICKS_PER_SECOND };

inline __attribute__((always_inline)) double steer_to(const Physique *physique, const Mover *mover, double x,
                                                      double pace) {
  const Moves *move = &physique->move;
  double way = x - mover->position.x, distance = fabs(way);
  if (distance < SKIN / 1000) return 0;
  if (mover->climbing) return clamp(way / (move->climb_speed * TICK), -1, 1);
  double accel = mover->grounded ? move->run_accel : move->air_accel, speed = move->run_speed;
  if (accel == 0 || 2 * accel * (distance - speed * TICK) >= speed * speed) return copysign(pace, way);

  // The speed from which a whole number of ticks of full braking covers just that distance.
  double step = accel * TICK, ticks = (int)lesser((sqrt(1 + 8 * distance / (step * TICK)) - 1) / 2, 1e9);
  double wanted = distance / (TICK * (ticks + 1)) + step * ticks / 2;
  return copysign(lesser(wanted / speed, pace), way);
}

double braking_distance(const Physique *physique, const Mover *mover) {
  double accel = mover->grounded ? physique->move.run_accel : greater(physique->move.air_accel, 1);
  return mover->velocity.x * fabs(mover->velocity.x) / (2 * accel);
}

static bool in_column(const Mover *mover, Vec2 hold) {
  return floor_int(mover->position.x) == floor_int(hold.x);
}

/// The climbing intent that takes the ladder at `hold` and stops there.
static double climb_to(Vec2 hold, const Physique *physique, const Mover *mover) {
  double way = (hold.y - mover->position.y) / (physique->move.climb_speed * TICK);
  if (!in_column(mover, hold)) return 0;
  if (mover->climbing || (mover->grounded && way > 0.01)) return clamp(way, -1, 1);
  return mover->velocity.y >= 0 && way <= 0.01 ? clamp(way, -1, -0.01) : 0;
}

Intent programme_play(const Programme *programme, Playback *playback, const Physique *physique,
                      const Mover *mover) {
  Intent intent = {.jump_held = true};
  if (!playback->launched) {
    double past = programme->run * (mover->position.x + mover->velocity.x * TICK - programme->takeoff);
    if (programme->run && past < 1e-4) return (Intent){.x = programme->run * (double)programme->pace};
    playback->launched = true;
    intent.jump = programme->rise;
    intent.drop = programme->drop;
  }
  playback->lifted |= !mover->grounded;
  playback->climbed |= mover->climbing;
  playback->ticks += playback->lifted;

  double target = playback->ticks < programme->turn ? programme->via : programme->aim;
  if (intent.jump > 0 || intent.drop) {
    Mover flying = *mover;
    flying.grounded = flying.climbing = false;
    intent.x = steer_to(physique, &flying, target, programme->pace);
    return intent;
  }
  intent.x = steer_to(physique, mover, target, programme->pace);
  intent.jump = programme->again && playback->ticks == programme->again;
  intent.dash = programme->dash && playback->ticks == programme->dash;
  if (programme->ladder) intent.y = climb_to(programme->hold, physique, mover);
  return intent;
}

static MoveResult judge_wall(const Programme *programme, const Playback *playback, const Mover *mover) {
  double below = mover->position.y - programme->hold.y;
  if (mover->velocity.y < 0 || below < 0 || playback->ticks <= programme->again) return MOVE_GOING;
  if (below > WALL_SLACK) return MOVE_MISSES;
  bool caught = mover->wall == programme->wall && fabs(mover->position.x - programme->hold.x) < 1e-3;
  return caught ? MOVE_DONE : MOVE_GOING;
}

MoveResult programme_judge(const Programme *programme, const Playback *playback, const Physique *physique,
                           const Terrain *terrain, const Mover *mover) {
  if (!playback->launched) return mover->grounded && !mover->wall ? MOVE_GOING : MOVE_STUCK;
  if (mover->grounded && (playback->lifted || mover_on_spring(mover, physique, terrain))) return MOVE_DONE;
  if (mover->climbing && programme->ladder && in_column(mover, programme->hold)) {
    if (fabs(mover->position.y - programme->hold.y) < SKIN) return MOVE_DONE;
    return mover->velocity.y == 0 && playback->climbed && !(fabs(mover->velocity.x) > 0) ? MOVE_STUCK
                                                                                         : MOVE_GOING;
  }
  if (mover->grounded || mover->climbing) {
    double target = programme->turn ? programme->via : programme->aim;
    bool halted =
        mover->velocity.x == 0 && (fabs(target - mover->position.x) < SKIN || physique->move.run_speed == 0);
    return mover->wall || halted || programme->rise > 0 || programme->drop ? MOVE_STUCK : MOVE_GOING;
  }
  return programme->wall ? judge_wall(programme, playback, mover) : MOVE_GOING;
}

Trial programme_try(const Programme *programme, Playback playback, const Physique *physique,
                    const Terrain *terrain, const Mover *mover, unsigned shunned, Sketch *trail) {
  Terrain ahead = *terrain;
  Vec2 at = mover->position;
  Trial trial = {MOVE_GOING, *mover, .reach = {at.x, at.y, at.x, at.y}};
  for (; trial.result == MOVE_GOING; ahead.tick++) {
    mover_step(&trial.end, physique, &ahead, programme_play(programme, &playback, physique, &trial.end));
    if (trail)
      ARRAY_PUSH(*trail, (Stroke){playback.launched && !trial.end.climbing ? STROKE_ARC : STROKE_ROUTE, at,
                                  trial.end.position});
    at = trial.end.position;
    trial.ticks++;
    trial.bumped |= trial.end.moved & MOVED_BUMP;
    trial.walled |= trial.end.wall;
    trial.run_up_ticks += !playback.launched;
    trial.reach = box_union(trial.reach, box_at(at));
    if (ahead.tiles->has_costs)
      trial.toll += tilemap_at(ahead.tiles, floor_int(at.x), floor_int(at.y - 2 * SKIN)).cost;

    if (touches_any(&ahead, mover_box(&trial.end, physique), shunned))
      trial.result = MOVE_HURTS;
    else if (at.y > ahead.tiles->height + physique->body.height || trial.ticks > TRIAL_TICK_LIMIT)
      trial.result = MOVE_FALLS;
    else if (!programme_in_the_air(programme, &playback, &trial.end))
      trial.result = programme_judge(programme, &playback, physique, &ahead, &trial.end);
  }
  return trial;
}

bool skid_to_rest(Mover *mover, const Physique *physique, const Terrain *terrain, int *tick) {
  for (Terrain ahead = *terrain; mover->velocity.x != 0; ++*tick) {
    ahead.tick = *tick;
    mover_step(mover, physique, &ahead, (Intent){0});
    if (!mover->grounded || touches_any(&ahead, mover_box(mover, physique), CELLS_SHUNNED)) return false;
  }
  return true;
}

const char *move_result_text(MoveResult result) {
  static const char *const TEXTS[] = {
      [MOVE_GOING] = "it is on its way",          [MOVE_DONE] = "it lands",
      [MOVE_STUCK] = "it cannot take off",        [MOVE_MISSES] = "it comes down where it cannot stay",
      [MOVE_FALLS] = "it falls out of the level", [MOVE_HURTS] = "it touches a hazard or a forbidden area",
      [MOVE_SKIDS] = "it lands too fast to stop",
  };
  return TEXTS[result];
}
