/// The parts of `scene` that tell what an actor has in mind.
#include "view/scene_parts.h"

#include "base/units.h"
#include "script/console.h"
#include "script/scripts.h"
#include "script/thought.h"

static void put_route(lua_State *lua, Scene *scene, const Actor *actor) {
  static const char *const KINDS[] = {[STROKE_ROUTE] = "route",
                                      [STROKE_ARC] = "arc",
                                      [STROKE_LINECAST] = "linecast",
                                      [STROKE_NORMAL] = "normal"};
  scene->sketch.count = 0;
  sketch_route(&scene->sketch, &actor->follower, scene->game->world->nav, &actor->kind->physique,
               &actor->mover);
  lua_newtable(lua);
  EACH (stroke, scene->sketch) {
    lua_createtable(lua, 0, 5);
    put_text(lua, "kind", KINDS[stroke->kind]);
    put_point(lua, "x1", "y1", stroke->from);
    put_point(lua, "x2", "y2", stroke->to);
    append(lua);
  }
  lua_setfield(lua, -2, "strokes");
}

static void put_skills(lua_State *lua, const Scene *scene, const Actor *actor) {
  lua_newtable(lua);
  for (int i = 0; i < actor->kind->skill_count; i++) {
    const SkillKind *skill = actor->kind->skills[i];
    lua_createtable(lua, 0, 4);
    put_text(lua, "name", skill->kind.name);
    put_number(lua, "cooldown", skill->cooldown);
    put_number(lua, "wait", greater_int(actor->ready_ticks[i] - scene->game->world->tick, 0) * TICK);
    put_flag(lua, "in_use", actor->skill == skill);
    append(lua);
  }
  lua_setfield(lua, -2, "skills");
}

static void put_rings(lua_State *lua, const Scene *scene, const Actor *actor) {
  const Goal *goal = &actor->order.goal;
  const Actor *target = actor_of(actor->order.target);
  if (actor->order.kind != ORDER_CHASE || !target) return;
  lua_createtable(lua, 0, 4);
  put_point(lua, "x", "y", vec_lerp(target->before, target->mover.position, scene->blend));
  put_number(lua, "slow", goal->slow_within);
  put_number(lua, "stop", goal->stop_within);
  lua_setfield(lua, -2, "rings");
}

static void put_thought(lua_State *lua, const Thought *thought) {
  lua_createtable(lua, 0, 4);
  put_text(lua, "state", thought->state);
  put_text(lua, "cause", thought->cause);
  put_number(lua, "threshold", thought->threshold);
  lua_newtable(lua);
  for (int i = 0; i < thought->count; i++) {
    lua_createtable(lua, 0, 2);
    put_text(lua, "state", thought->candidates[i].state);
    put_number(lua, "score", thought->candidates[i].score);
    append(lua);
  }
  lua_setfield(lua, -2, "candidates");
  lua_setfield(lua, -2, "thought");
}

static int scene_reasons(lua_State *lua) {
  static const char *const ORDERS[] = {
      [ORDER_CHASE] = "chase", [ORDER_GO_TO] = "go to", [ORDER_FLEE] = "flee"};
  Scene *scene = scene_of(lua);
  const Actor *actor = scene_actor_at(lua);
  if (!actor) return 0;
  lua_newtable(lua);
  put_text(lua, "order", ORDERS[actor->order.kind]);
  put_route(lua, scene, actor);
  put_skills(lua, scene, actor);
  put_rings(lua, scene, actor);
  if (actor->mind && actor->mind->thought) put_thought(lua, actor->mind->thought);
  return 1;
}

static void append_task(void *lua, Place place, const char *waits_in) {
  lua_createtable(lua, 0, 3);
  put_text(lua, "file", place.file);
  put_integer(lua, "line", place.line);
  put_text(lua, "waits_in", waits_in);
  append(lua);
}

static int scene_tasks(lua_State *lua) {
  const Actor *actor = scene_actor_at(lua);
  lua_newtable(lua);
  if (actor) console_each_task(actor, append_task, lua);
  return 1;
}

const luaL_Reg SCENE_REASON_FUNCTIONS[] = {{"reasons", scene_reasons}, {"tasks", scene_tasks}, {0}};
