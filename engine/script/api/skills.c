// Using skills, and the attacks that their scripts make.
#include "script/api/api.h"

#include "base/units.h"
#include "world/fight.h"
#include "world/orders.h"
#include "world/skills.h"

/// Ticks between the looks of an actor whose skills have cooled down but do not reach.
enum { LOOK_PERIOD = 3 };

static int check_slot(lua_State *lua, const Actor *actor) {
  const SkillKind *skill = check_kind(lua, 2, SHELF_SKILLS);
  int slot = skill_slot(actor, skill);
  if (slot < 0) refuse(lua, "'%s' is not among the skills of '%s'", skill->kind.name, actor->kind->kind.name);
  return slot;
}

// The steps of a skill's task. It has a thread only while its script runs; until then it keeps the target.

static void pause_for(const Scripts *scripts, Task *task, double seconds) {
  task_wait(scripts->tasks, task, (Wait){true, scripts->world->tick + ticks_of(seconds)});
}

static void recover(void *host, Task *task) {
  const Scripts *scripts = host;
  task->step = NULL;
  pause_for(scripts, task, world_actor(scripts->world, task->actor)->skill->recovery);
}

static void perform(void *host, Task *task) {
  const Scripts *scripts = host;
  lua_State *lua = scripts->lua;
  Actor *actor = world_actor(scripts->world, task->actor);
  lua_rawgeti(lua, LUA_REGISTRYINDEX, scripts->of_kind[actor->skill->kind.number].function);
  push_actor(lua, actor);
  push_kind(lua, &actor->skill->kind);
  lua_rawgeti(lua, LUA_REGISTRYINDEX, task->reference);
  task_give_call(scripts->tasks, task, lua, 3);
  task->step = ticks_of(actor->skill->recovery) ? recover : NULL;
  task_wake(scripts->tasks, task, 0);
}

static void wind_up(void *host, Task *task) {
  const Scripts *scripts = host;
  task->step = perform;
  pause_for(scripts, task, world_actor(scripts->world, task->actor)->skill->windup);
}

static void release_skill(void *host, const Hold *hold) {
  Actor *actor = world_actor(((Scripts *)host)->world, hold->id);
  if (actor) actor->skill = NULL;
}

/// Begins the skill in `slot`, which is ready, at the target that is the third argument.
static Task *begin(lua_State *lua, Actor *actor, int slot) {
  const SkillKind *skill = actor->kind->skills[slot];
  lua_settop(lua, 3);
  if (lua_isnil(lua, 3)) {
    Vec2 ahead = actor_centre(actor);
    push_point(lua, (Vec2){ahead.x + actor->mover.facing * greater(skill->range, 1), ahead.y});
    lua_replace(lua, 3);
  }
  double x = check_point(lua, 3).x;
  Scripts *scripts = scripts_of(lua);
  Task *task = task_new(scripts->tasks, check_parent(lua));
  task->reference = luaL_ref(lua, LUA_REGISTRYINDEX);
  mind_adopt(actor->mind, task);
  actor->mind->skill = task_ref(task);
  ARRAY_RESERVE(task->holds, 8); // for any usual skill, so that a task that is used again need not grow
  ARRAY_PUSH(task->holds, (Hold){release_skill, actor->id});
  actor_face(actor, x);
  if (skill->stands) hold_still(actor, task);
  if (skill->pose) mind_hold_pose(actor, task, skill->pose);
  skill_begin(scripts->world, actor, slot);
  if (ticks_of(skill->windup))
    task->step = wind_up, task_wake(scripts->tasks, task, 0);
  else
    perform(scripts, task);
  return task;
}

static int try_skill(lua_State *lua) {
  Actor *actor = check_actor(lua, 1);
  int slot = check_slot(lua, actor);
  push_task(lua, skill_ready(world_of(lua), actor, slot) ? begin(lua, actor, slot) : NULL);
  return 1;
}

static int poll_ready(void *host, const Wait *wait) {
  const World *world = ((Scripts *)host)->world;
  const Actor *actor = actor_of(wait->actor);
  if (!actor || !actor->alive || skill_ready(world, actor, wait->number)) return 0;
  return greater_int(actor->ready_ticks[wait->number] - world->tick, 1);
}

static int use_when_ready(lua_State *lua, int status, lua_KContext context) {
  (void)status, (void)context;
  const World *world = world_of(lua);
  Actor *actor = check_actor(lua, 1);
  if (!actor->alive || (lua_isnil(lua, 2) && !lua_isnoneornil(lua, 3))) return lua_pushboolean(lua, false), 1;
  int slot = check_slot(lua, actor);
  check_can_wait(lua);
  if (skill_ready(world, actor, slot)) return await_end(lua, begin(lua, actor, slot), NULL);
  return await(lua, (Wait){true, world->tick + 1, poll_ready, .actor = actor_ref(actor), .number = slot},
               use_when_ready);
}

static int use(lua_State *lua) {
  return use_when_ready(lua, LUA_OK, 0);
}

static int ready(lua_State *lua) {
  const Actor *actor = check_actor(lua, 1);
  lua_pushboolean(lua, skill_ready(world_of(lua), actor, check_slot(lua, actor)));
  return 1;
}

static int poll_choice(void *host, const Wait *wait) {
  const World *world = ((Scripts *)host)->world;
  const Actor *actor = actor_of(wait->actor), *target = actor_of(wait->target);
  if (!actor || !actor->alive || !target || !target->alive) return 0;
  return skill_choose(world, actor, actor_centre(target)) >= 0 ? 0 : LOOK_PERIOD;
}

static int choose(lua_State *lua, int status, lua_KContext context) {
  (void)status, (void)context;
  const World *world = world_of(lua);
  Actor *actor = living_actor(lua, 1), *target = living_actor(lua, 2);
  if (!actor || !target) return lua_pushnil(lua), 1;
  int slot = skill_choose(world, actor, actor_centre(target));
  if (slot >= 0) return push_kind_for_caller(lua, &actor->kind->skills[slot]->kind), 1;
  int next = world->tick + 1 + (world->tick + actor->id) % LOOK_PERIOD;
  return await(lua, (Wait){true, next, poll_choice, .actor = actor_ref(actor), .target = actor_ref(target)},
               choose);
}

static int wait_for_skill(lua_State *lua) {
  check_actor(lua, 1);
  check_actor(lua, 2);
  return choose(lua, LUA_OK, 0);
}

static int interrupt(lua_State *lua) {
  Actor *actor = check_actor(lua, 1);
  const char *cause = check_name(lua, 2, true);
  lua_pushboolean(lua, mind_interrupt(scripts_of(lua), actor, cause ? cause : "script"));
  return return_unless_ended(lua, 1);
}

static Projectile *make_projectile(lua_State *lua, const ProjectileKind *kind, Vec2 offset) {
  if (vec_length(offset) > 1000) refuse(lua, "an offset is at most 1000 tiles");
  Projectile *projectile = fight_hold(world_of(lua), check_actor(lua, 1), kind, offset);
  if (!projectile) refuse(lua, "there can be at most %d projectiles", PROJECTILE_LIMIT);
  return projectile;
}

static void release_projectile(void *host, const Hold *hold) {
  World *world = ((Scripts *)host)->world;
  Projectile *projectile = fight_projectile(world, hold->id);
  if (projectile && projectile->state == PROJECTILE_HELD) fight_spend(world, projectile, "dropped");
}

static int hold(lua_State *lua) {
  check_actor(lua, 1);
  Task *task = check_task(lua);
  const ProjectileKind *kind = check_kind(lua, 2, SHELF_PROJECTILES);
  const Projectile *projectile =
      make_projectile(lua, kind, lua_isnoneornil(lua, 3) ? (Vec2){0} : check_point(lua, 3));
  // A task that throws without end keeps no more holds than it has projectiles in hand.
  for (; task->holds.count; task->holds.count--) {
    const Hold *last = &task->holds.items[task->holds.count - 1];
    const Projectile *held = fight_projectile(world_of(lua), last->id);
    if (last->release != release_projectile || (held && held->state == PROJECTILE_HELD)) break;
  }
  ARRAY_PUSH(task->holds, (Hold){release_projectile, projectile->id});
  push_projectile(lua, projectile);
  return 1;
}

static int throw_at(lua_State *lua) {
  check_actor(lua, 1);
  const ProjectileKind *kind = check_kind(lua, 2, SHELF_PROJECTILES);
  Throw throw = check_throw(lua, 3);
  Projectile *projectile = make_projectile(lua, kind, (Vec2){0});
  fight_throw(world_of(lua), projectile, throw);
  push_projectile(lua, projectile);
  return 1;
}

/// Deals the blow that the options at `index` describe, and returns the list of those who were hurt.
static int deal(lua_State *lua, int index, Vec2 from, Box area, double radius) {
  const Actor *actor = check_actor(lua, 1);
  Blow blow = {option_number(lua, index, "damage", 0, MOST_HEALTH, 0), .by = actor->id,
               .cause = actor->skill ? actor->skill->kind.name : "script"};
  if (push_option(lua, index, "cause")) blow.cause = check_name(lua, -1, false);
  double knockback = option_number(lua, index, "knockback", 0, 200, 0);
  ActorList hurt = fight_strike(world_of(lua), actor->kind->team, from, area, radius, blow, knockback);
  lua_createtable(lua, hurt.count, 0);
  EACH (each, hurt) {
    push_actor(lua, *each);
    append(lua);
  }
  return 1;
}

static int strike(lua_State *lua) {
  static const char *const OPTIONS[] = {"reach", "height", "damage", "knockback", "cause", NULL};
  const Actor *actor = check_actor(lua, 1);
  check_options(lua, 2, OPTIONS);
  Vec2 from = actor_centre(actor);
  double tip = from.x + actor->mover.facing * option_number(lua, 2, "reach", 0, 1000, 1.5);
  double half = option_number(lua, 2, "height", 0, 1000, actor->kind->physique.body.height) / 2;
  return deal(lua, 2, from, (Box){lesser(from.x, tip), from.y - half, greater(from.x, tip), from.y + half},
              0);
}

static int blast(lua_State *lua) {
  static const char *const OPTIONS[] = {"radius", "damage", "knockback", "cause", NULL};
  check_actor(lua, 1);
  Vec2 at = check_aim(lua, 2);
  check_options(lua, 3, OPTIONS);
  double radius = option_number(lua, 3, "radius", 0.01, 1000, 2);
  return deal(lua, 3, at, box_round(at, radius), radius);
}

const luaL_Reg SKILL_METHODS[] = {
    {"use", use},
    {"try", try_skill},
    {"ready", ready},
    {"wait_for_skill", wait_for_skill},
    {"hold", hold},
    {"throw", throw_at},
    {"strike", strike},
    {"blast", blast},
    {"interrupt", interrupt},
    {0},
};
