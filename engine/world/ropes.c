#include "world/ropes.h"

#include "base/units.h"
#include "motion/stage.h"

/// An end, as the rope feels it.
typedef struct {
  Vec2 at, velocity;
  double give; ///< 1 over its mass; 0 for one that holds fast
} Load;

/// False when the actor or prop has gone.
static bool find_load(const World *world, RopeEnd end, Load *load) {
  const Actor *actor = actor_of(end.actor);
  const Prop *prop = end.prop ? props_find(world->props, end.prop) : NULL;
  *load = (Load){end.at};
  if (actor) *load = (Load){actor_centre(actor), actor->mover.velocity, !actor->anchored};
  if (prop) *load = (Load){prop->now.centre, props_velocity(world->props, prop->id), 1 / prop->body.mass};
  return actor || prop || !(end.actor.id || end.prop);
}

/// Brings its line up to date. False when it has parted.
static bool follow(const World *world, Rope *rope, Load loads[2]) {
  if (!find_load(world, rope->ends[0], &loads[0]) || !find_load(world, rope->ends[1], &loads[1]))
    return false;
  if (vec_distance(loads[0].at, loads[1].at) > ROPE_SPAN_LIMIT ||
      vec_distance(loads[0].at, rope->wrap.points[0].at) > ROPE_SPAN_LIMIT)
    return false;
  if (rope->stale) wrap_changed(&rope->wrap, &world->tiles);
  rope->stale = false;
  return wrap_follow(&rope->wrap, &world->tiles, loads[0].at, loads[1].at);
}

Rope *rope_tie(World *world, RopeEnd one, RopeEnd other, RopeBody body) {
  Load loads[2];
  if (world->ropes.all.count == ROPE_LIMIT || !find_load(world, one, &loads[0]) ||
      !find_load(world, other, &loads[1]))
    return NULL;
  Rope *rope = memory_new(1, sizeof *rope);
  *rope = (Rope){.ends = {one, other}, body, .wrap = wrap_between(loads[0].at, loads[1].at)};
  if (!follow(world, rope, loads)) {
    wrap_free(&rope->wrap);
    free(rope);
    return NULL;
  }
  if (!world->ropes.stage) {
    world->ropes.ground = (Terrain){&world->tiles};
    world->ropes.stage = stage_new(&world->ropes.ground);
  }
  rope->id = ++world->last_id;
  slack_attach(&rope->slack, world->ropes.stage, &rope->wrap);
  ARRAY_PUSH(world->ropes.all, rope);
  return rope;
}

static void discard(Rope *rope) {
  slack_detach(&rope->slack);
  wrap_free(&rope->wrap);
  free(rope);
}

void rope_cut(World *world, int id) {
  int kept = 0;
  EACH (rope, world->ropes.all) {
    if ((*rope)->id == id)
      discard(*rope);
    else
      world->ropes.all.items[kept++] = *rope;
  }
  world->ropes.all.count = kept;
}

Rope *rope_find(const World *world, int id) {
  EACH (rope, world->ropes.all)
    if ((*rope)->id == id) return *rope;
  return NULL;
}

double rope_tension(const Rope *rope) {
  return greater(wrap_length(&rope->wrap) - rope->body.length, 0) / rope->body.stretch;
}

void ropes_move_actor(const World *world, Actor *actor, Intent intent) {
  Mover *mover = &actor->mover;
  if (actor->anchored && actor->alive) {
    mover->velocity = (Vec2){0};
    mover->moved = 0;
    return;
  }
  Physique physique = actor->kind->physique;
  if (sign(intent.x) * mover->velocity.x >= fabs(intent.x) * physique.move.run_speed)
    physique.move.air_accel = 0;
  mover_step(mover, &physique, &world->terrain, intent);
  actor->swings &= !mover->grounded && !mover->climbing;
}

static void pull_actor(Actor *actor, Vec2 impulse) {
  Mover *mover = &actor->mover;
  // The floor takes what is too weak to lift it.
  if (mover->grounded && impulse.y > -actor->kind->physique.move.gravity * TICK) impulse.y = 0;
  Vec2 velocity = vec_add(mover->velocity, impulse);
  mover->velocity = vec_scale(velocity, lesser(MOVER_SPEED_LIMIT / vec_length(velocity), 1));
  mover->grounded &= impulse.y == 0;
  actor->swings = !mover->grounded && !physique_flies(&actor->kind->physique);
}

/// It pulls by the stretch that it will have after the next tick, which keeps the stiffest rope stable.
static void pull(World *world, const Rope *rope, const Load loads[2]) {
  Vec2 headings[] = {wrap_heading(&rope->wrap, 0), wrap_heading(&rope->wrap, 1)};
  double parting = -vec_dot(loads[0].velocity, headings[0]) - vec_dot(loads[1].velocity, headings[1]);
  double stretch = wrap_length(&rope->wrap) - rope->body.length + parting * TICK;
  RopeBody body = rope->body;
  double impulse = (body.stiffness * stretch + body.damping * parting) * TICK /
                   (1 + (body.stiffness * TICK + body.damping) * TICK * (loads[0].give + loads[1].give));
  for (int i = 0; i < 2 && stretch > 0 && impulse > 0; i++) {
    if (loads[i].give == 0) continue;
    if (rope->ends[i].prop)
      props_push(world->props, rope->ends[i].prop, loads[i].at, vec_scale(headings[i], impulse));
    else
      pull_actor(rope->ends[i].actor.actor, vec_scale(headings[i], impulse));
  }
}

void ropes_step(World *world) {
  int kept = 0;
  EACH (each, world->ropes.all) {
    Rope *rope = *each;
    Load loads[2];
    if (!follow(world, rope, loads)) {
      discard(rope);
      continue;
    }
    pull(world, rope, loads);
    slack_lead(&rope->slack, world->ropes.stage, &rope->wrap, rope->body.length);
    world->ropes.all.items[kept++] = rope;
  }
  world->ropes.all.count = kept;
  if (kept) slack_swing(world->ropes.stage);
  EACH (rope, world->ropes.all)
    slack_settle(&(*rope)->slack, &world->tiles, &(*rope)->wrap, (*rope)->body.length);
}

void ropes_changed(World *world, Box area) {
  if (world->ropes.stage) stage_changed(world->ropes.stage, area);
  EACH (rope, world->ropes.all) (*rope)->stale |= boxes_overlap(box_grown(area, 1), (*rope)->wrap.surveyed);
}

void ropes_free(World *world) {
  EACH (rope, world->ropes.all) discard(*rope);
  ARRAY_FREE(world->ropes.all);
  if (world->ropes.stage) stage_free(world->ropes.stage);
}
