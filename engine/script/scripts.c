#include "script/scripts.h"

#include "base/units.h"
#include "script/api/api.h"
#include "world/fight.h"

enum { LARGE_HEAP_KB = 8 << 10, GARBAGE_TICKS = TICKS_PER_SECOND };

Scripts *scripts_new(World *world, const Content *content, Store *store, Faults *faults, bool many_runs) {
  Scripts *scripts = memory_new(1, sizeof *scripts);
  lua_State *lua = (many_runs ? sandbox_new_to_mark : sandbox_new)(content, &world->random, faults, scripts);
  *scripts = (Scripts){lua, content, faults, .world = world, .tasks = tasks_new(lua, faults)};
  uint64_t random = world->random.state;
  json_t *stored = many_runs ? json_deep_copy(store->values) : NULL;
  lua_gc(lua, LUA_GCSTOP); // all of this stays
  api_open(lua);
  store_share(lua, store);
  lua_gc(lua, LUA_GCRESTART);
  sandbox_prepare_content(lua);
  scripts_load_kinds(scripts);
  // Scripts that did more than define things as they were loaded have to be loaded again for each run.
  bool idle = !scripts->called && world->random.state == random && !faults->errors &&
              json_equal(stored, store->values);
  scripts->rewinds = sandbox_mark(lua) && idle;
  json_decref(stored);
  return scripts;
}

static void mind_clear(Mind *mind) {
  ARRAY_FREE(mind->tasks);
  ARRAY_FREE(mind->poses);
  ARRAY_FREE(mind->changes);
  free(mind->thought);
  mind->thought = NULL;
}

void scripts_stop(Scripts *scripts) {
  if (!scripts->world) return;
  EACH (actor, scripts->world->actors) {
    if ((*actor)->mind) mind_clear((*actor)->mind);
  }
  tasks_free(scripts->tasks);
  ARRAY_FREE(scripts->fading);
  ARRAY_FREE(scripts->sketch);
  models_free(&scripts->models);
  json_decref(scripts->luggage);
  memset(&scripts->world, 0, sizeof *scripts - offsetof(Scripts, world));
}

void scripts_rewind(Scripts *scripts, World *world) {
  sandbox_rewind(scripts->lua, &world->random);
  scripts->world = world;
  scripts->tasks = tasks_new(scripts->lua, scripts->faults);
}

void scripts_free(Scripts *scripts) {
  if (!scripts) return;
  scripts_stop(scripts);
  sandbox_free(scripts->lua);
  free(scripts->of_kind);
  free(scripts);
}

Mind *mind_of(lua_State *lua, Actor *actor) {
  if (actor->mind) return actor->mind;
  Mind *mind = lua_newuserdatauv(lua, sizeof *mind, 1);
  luaL_setmetatable(lua, ACTOR_CLASS.name);
  *mind = (Mind){actor->id, luaL_ref(lua, LUA_REGISTRYINDEX), actor_ref(actor), actor->kind,
                 actor->mover.position};
  // Now, so that its first skill allocates nothing.
  ARRAY_RESERVE(mind->tasks, 4);
  ARRAY_RESERVE(mind->poses, 1);
  return actor->mind = mind;
}

void mind_adopt(Mind *mind, Task *task) {
  if (mind->tasks.count == mind->tasks.capacity) {
    int kept = 0;
    EACH (each, mind->tasks) {
      if (task_of(*each)) mind->tasks.items[kept++] = *each;
    }
    mind->tasks.count = kept;
    ARRAY_RESERVE(mind->tasks, 2 * kept);
  }
  ARRAY_PUSH(mind->tasks, task_ref(task));
  task->actor = mind->id;
}

/// Forgets the pose of `task`, and returns whether it held one.
static bool drop_pose(Mind *mind, const Task *task) {
  int kept = 0;
  EACH (guise, mind->poses) {
    if (guise->task != task) mind->poses.items[kept++] = *guise;
  }
  bool dropped = kept < mind->poses.count;
  mind->poses.count = kept;
  return dropped;
}

static void show_pose(Actor *actor) {
  const Mind *mind = actor->mind;
  actor->pose = mind->poses.count ? mind->poses.items[mind->poses.count - 1].pose : NULL;
}

static void release_pose(void *host, const Hold *hold) {
  const World *world = ((Scripts *)host)->world;
  Actor *actor = world_actor(world, hold->id);
  if (actor && drop_pose(actor->mind, hold->data)) show_pose(actor);
}

void mind_hold_pose(Actor *actor, Task *task, const char *pose) {
  if (!actor->alive) return;
  if (!drop_pose(actor->mind, task)) ARRAY_PUSH(task->holds, (Hold){release_pose, actor->id, task});
  ARRAY_PUSH(actor->mind->poses, (struct Guise){task, pose});
  show_pose(actor);
}

bool mind_interrupt(Scripts *scripts, Actor *actor, const char *cause) {
  Task *task = task_of(actor->mind->skill);
  if (!task || !actor->alive) return false;
  world_emit(scripts->world, (Event){EVENT_INTERRUPT, .id = actor->id, .at = actor->mover.position,
                                     .name = actor->skill->kind.name, .cause = cause});
  task_end(scripts->tasks, task);
  return true;
}

void scripts_start(Scripts *scripts, int arguments, Actor *actor) {
  Task *task = task_of_call(scripts->tasks, NULL, scripts->lua, arguments);
  task->lingers = true;
  if (!actor) {
    task_wake(scripts->tasks, task, 0);
    return;
  }
  mind_adopt(mind_of(scripts->lua, actor), task);
  task_wait(scripts->tasks, task, (Wait){true, tasks_next_tick(scripts->tasks)});
}

static void begin_behavior(Scripts *scripts, Actor *actor) {
  int function = scripts->of_kind[actor->kind->kind.number].function;
  if (function == LUA_NOREF) return;
  lua_rawgeti(scripts->lua, LUA_REGISTRYINDEX, function);
  push_actor(scripts->lua, actor);
  scripts_start(scripts, 1, actor);
}

static void take_hit(Scripts *scripts, Actor *actor, const Event *event) {
  Mind *mind = mind_of(scripts->lua, actor);
  Actor *attacker = fight_attacker(scripts->world, event->other);
  if (attacker) actor->revealed = attacker->id;
  if (actor->skill && actor->skill->interruptible) mind_interrupt(scripts, actor, "hit");
  if (!actor->kind->hurt_pose || actor->stunned_until <= scripts->world->tick) return;
  Task *flinch = task_of(mind->flinch);
  if (!flinch) mind_adopt(mind, flinch = task_new(scripts->tasks, NULL));
  mind->flinch = task_ref(flinch);
  mind_hold_pose(actor, flinch, actor->kind->hurt_pose);
  task_wait(scripts->tasks, flinch, (Wait){true, actor->stunned_until});
}

static void bury(Scripts *scripts, Actor *actor) {
  Mind *mind = mind_of(scripts->lua, actor);
  EACH (each, mind->tasks) {
    if (task_of(*each)) task_end(scripts->tasks, each->task);
  }
  tasks_forget(scripts->tasks, actor->id);
  mind_clear(mind);
  mind->last_place = actor->mover.position;
  actor->pose = NULL;
  ARRAY_PUSH(scripts->fading, mind);
}

static void announce(Scripts *scripts, Event event, uint64_t serial) {
  bool of_actor = event.kind == EVENT_SPAWN || event.kind == EVENT_HIT || event.kind == EVENT_DEATH;
  Actor *actor = of_actor ? world_actor(scripts->world, event.id) : NULL;
  if (actor && actor->alive && event.kind == EVENT_SPAWN) begin_behavior(scripts, actor);
  if (actor && actor->alive && event.kind == EVENT_HIT) take_hit(scripts, actor, &event);
  tasks_announce(scripts->tasks, &event, serial, push_event);
  if (actor && event.kind == EVENT_DEATH) bury(scripts, actor);
  if (event.kind != EVENT_IMPACT) return;
  const Projectile *projectile = fight_projectile(scripts->world, event.id);
  if (!projectile || projectile->state > PROJECTILE_FLYING) tasks_forget(scripts->tasks, event.id);
}

void scripts_react(Scripts *scripts) {
  const World *world = scripts->world;
  for (;;) {
    while (tasks_run_one(scripts->tasks)) continue;
    if (scripts->announced == world->events.count) return;
    int index = scripts->announced++;
    announce(scripts, world->events.items[index], scripts->cleared + (uint64_t)index);
  }
}

/// Lets go of the minds of actors that have been removed. Each lasts for as long as a script holds it.
static void release_faded(Scripts *scripts) {
  int kept = 0;
  EACH (each, scripts->fading) {
    Mind *mind = *each;
    const Actor *actor = actor_of(mind->actor);
    if (actor) {
      mind->last_place = actor->mover.position;
      scripts->fading.items[kept++] = mind;
    } else {
      luaL_unref(scripts->lua, LUA_REGISTRYINDEX, mind->reference);
    }
  }
  scripts->fading.count = kept;
}

/// Garbage may double a heap before it is collected. In a large one it waits about a second.
static void pace_collector(Scripts *scripts) {
  int size = lua_gc(scripts->lua, LUA_GCCOUNT);
  double grown = clamp(size - scripts->heap.size, 0, 2 * scripts->heap.rate + 16); // a burst is not a rate
  scripts->heap.rate += (grown - scripts->heap.rate) / 16;
  scripts->heap.size = size;
  double share = size > LARGE_HEAP_KB ? clamp(scripts->heap.rate * GARBAGE_TICKS / size, 0.04, 1) : 1;
  lua_gc(scripts->lua, LUA_GCSETPAUSE, (int)(100 + 100 * share));
}

void scripts_begin_tick(Scripts *scripts) {
  World *world = scripts->world;
  ARRAY_TRIM(world->events);
  int old = 0;
  while (old < scripts->announced && world->events.items[old].tick < world->tick) old++;
  for (int i = old; i < world->events.count; i++) world->events.items[i - old] = world->events.items[i];
  world->events.count -= old;
  scripts->announced -= old;
  scripts->cleared += (uint64_t)old;
  release_faded(scripts);
  pace_collector(scripts);
  do scripts_react(scripts);
  while (tasks_ring_one(scripts->tasks, world->tick));
}
