// Waiting, events, and starting and ending tasks.
#include "script/api/api.h"

#include "base/text.h"
#include "world/fight.h"

#include <string.h>

typedef struct {
  int id;
  TaskRef task;
} TaskHandle;

void push_task(lua_State *lua, Task *task) {
  if (task)
    ((TaskHandle *)push_handle(lua, &TASK_CLASS, (lua_Integer)task->id, sizeof(TaskHandle)))->task =
        task_ref(task);
  else
    lua_pushnil(lua);
}

Task *check_task(lua_State *lua) {
  Task *task = tasks_current(scripts_of(lua)->tasks);
  if (!task) refuse(lua, "only a task can do this, not a script while it is being loaded");
  if (!task->id) refuse(lua, "this task has been cancelled");
  return task;
}

Task *check_can_wait(lua_State *lua) {
  Task *task = check_task(lua);
  if (!lua_isyieldable(lua)) refuse(lua, "a task cannot wait inside require, a sort or a metamethod");
  return task;
}

Task *check_parent(lua_State *lua) {
  Tasks *tasks = scripts_of(lua)->tasks;
  Task *parent = tasks_current(tasks) ? check_task(lua) : NULL;
  if (!tasks_have_room(tasks, parent))
    refuse(lua, "there can be at most %d tasks, nested at most %d deep", TASK_LIMIT, TASK_DEPTH_LIMIT);
  return parent;
}

Task *start_task(lua_State *lua, int index, bool outlives_caller) {
  check_function(lua, index);
  Tasks *tasks = scripts_of(lua)->tasks;
  Task *parent = check_parent(lua);
  Task *task = task_of_call(tasks, outlives_caller ? NULL : parent, lua, lua_gettop(lua) - index);
  task_wake(tasks, task, 0);
  return task;
}

int await(lua_State *lua, Wait wait, lua_KFunction then) {
  Scripts *scripts = scripts_of(lua);
  wait.since = scripts->cleared + (uint64_t)scripts->world->events.count;
  task_wait(scripts->tasks, check_can_wait(lua), wait);
  return lua_yieldk(lua, 0, 0, then);
}

int await_ticks(lua_State *lua, int ticks, lua_KFunction then) {
  return await(lua, (Wait){true, world_of(lua)->tick + greater_int(ticks, 1)}, then);
}

int await_end(lua_State *lua, Task *other, lua_KFunction then) {
  ARRAY_PUSH(other->watchers, task_ref(check_can_wait(lua)));
  return await(lua, (Wait){0}, then);
}

Wait check_event(lua_State *lua, int index, int subject) {
  const char *text = check_name(lua, index, false), *colon = strchr(text, ':');
  char kind[32];
  snprintf(kind, sizeof kind, "%.*s", (int)strcspn(text, ":"), text);
  for (int i = 0; i < EVENT_KIND_COUNT; i++) {
    if (!strcmp(kind, EVENT_NAMES[i]))
      return (Wait){.events = 1U << i, .subject = subject, .name = colon ? colon + 1 : NULL};
  }
  Suggestion near = {kind};
  for (int i = 0; i < EVENT_KIND_COUNT; i++) suggestion_offer(&near, EVENT_NAMES[i]);
  refuse(lua, "there is no event '%s'%s (for a signal, write 'signal:%s')", kind, near.hint, kind);
}

int await_event(lua_State *lua, int index, int subject) {
  Wait wait = check_event(lua, index, subject);
  wait.timed = !lua_isnoneornil(lua, index + 1);
  if (wait.timed) wait.tick = world_of(lua)->tick + greater_int(check_ticks(lua, index + 1), 1);
  return subject < 0 ? 0 : await(lua, wait, NULL);
}

Task *listen_for(lua_State *lua, int index, int subject, bool outlives_caller) {
  Scripts *scripts = scripts_of(lua);
  Wait wait = check_event(lua, index, subject);
  check_function(lua, index + 1);
  Task *parent = check_parent(lua);
  if (subject < 0) return NULL;
  lua_pushvalue(lua, index + 1);
  int function = luaL_ref(lua, LUA_REGISTRYINDEX);
  Task *task = task_new(scripts->tasks, outlives_caller ? NULL : parent);
  task->reference = function;
  task->listens = true;
  wait.since = scripts->cleared + (uint64_t)scripts->world->events.count;
  task_wait(scripts->tasks, task, wait);
  return task;
}

static void put_actor(lua_State *lua, const char *key, Actor *actor) {
  push_actor(lua, actor);
  lua_setfield(lua, -2, key);
}

void push_event(lua_State *lua, const Event *event) {
  const World *world = world_of(lua);
  const Projectile *own = fight_projectile(world, event->id);
  lua_createtable(lua, 0, 10);
  put_text(lua, "event", EVENT_NAMES[event->kind]);
  put_point(lua, "x", "y", event->at);
  put_point(lua, "dx", "dy", event->vector);
  put_text(lua, "name", event->name);
  put_text(lua, "cause", event->cause);
  if (event->kind == EVENT_HIT) put_number(lua, "damage", event->amount);
  if (event->kind == EVENT_HEARD) put_number(lua, "distance", event->amount);
  bool is_impact = event->kind == EVENT_IMPACT;
  put_actor(lua, "actor", world_actor(world, is_impact ? event->other : event->id));
  put_actor(lua, "by", fight_attacker(world, own ? event->id : event->other));
  push_projectile(lua, own ? own : fight_projectile(world, event->other));
  lua_setfield(lua, -2, "projectile");
  push_prop(lua, is_impact && event->other ? props_find(world->props, event->other) : NULL);
  lua_setfield(lua, -2, "prop");
}

static int global_wait(lua_State *lua) {
  return await_ticks(lua, lua_isnoneornil(lua, 1) ? 1 : check_ticks(lua, 1), NULL);
}

static int ask_condition(lua_State *lua, int status, lua_KContext context);

static int judge_condition(lua_State *lua, int status, lua_KContext context) {
  (void)status, (void)context;
  return lua_toboolean(lua, -1) ? 1 : await_ticks(lua, (int)lua_tointeger(lua, 2), ask_condition);
}

static int ask_condition(lua_State *lua, int status, lua_KContext context) {
  lua_settop(lua, 2);
  lua_pushvalue(lua, 1);
  lua_callk(lua, 0, 1, 0, judge_condition);
  return judge_condition(lua, status, context);
}

static int global_wait_until(lua_State *lua) {
  check_function(lua, 1);
  int period = lua_isnoneornil(lua, 2) ? 1 : check_ticks(lua, 2);
  lua_settop(lua, 1);
  lua_pushinteger(lua, period);
  return ask_condition(lua, LUA_OK, 0);
}

static int global_wait_for(lua_State *lua) {
  return await_event(lua, 1, 0);
}

static int global_on(lua_State *lua) {
  push_task(lua, listen_for(lua, 1, 0, false));
  return 1;
}

static int global_signal(lua_State *lua) {
  Event event = {EVENT_SIGNAL, .name = check_name(lua, 1, false)};
  if (!lua_isnoneornil(lua, 2)) event.at = check_point(lua, 2);
  if (test_handle(lua, 2, &ACTOR_CLASS)) event.id = check_actor(lua, 2)->id;
  world_emit(world_of(lua), event);
  return 0;
}

static int module_start(lua_State *lua) {
  push_task(lua, start_task(lua, 1, false));
  return 1;
}

/// Starts each argument as a task, and puts its handle in its place. Returns how many there are.
static int start_each(lua_State *lua) {
  check_can_wait(lua);
  int count = lua_gettop(lua);
  for (int i = 1; i <= greater_int(count, 1); i++) check_function(lua, i);
  for (int i = 1; i <= count; i++) {
    lua_pushvalue(lua, i);
    push_task(lua, start_task(lua, count + 1, false));
    lua_replace(lua, i);
  }
  return count;
}

static int module_first(lua_State *lua) {
  int count = start_each(lua);
  for (int i = 1; i <= count; i++) ((TaskHandle *)lua_touserdata(lua, i))->task.task->rank = i;
  return await(lua, (Wait){0}, NULL);
}

/// The stack holds the handles of the tasks, and then whether the last that was waited for returned.
static int await_rest(lua_State *lua, int status, lua_KContext context) {
  (void)status, (void)context;
  for (lua_pop(lua, 1); lua_gettop(lua); lua_pop(lua, 1)) {
    Task *task = task_of(((TaskHandle *)lua_touserdata(lua, -1))->task);
    if (task) return await_end(lua, task, await_rest);
  }
  return 0;
}

static int module_all(lua_State *lua) {
  start_each(lua);
  lua_pushnil(lua);
  return await_rest(lua, LUA_OK, 0);
}

static void release_deferred(void *host, const Hold *hold) {
  task_wake(((Scripts *)host)->tasks, (Task *)hold->data, 0);
}

static int module_defer(lua_State *lua) {
  Task *task = check_task(lua);
  check_parent(lua);
  check_function(lua, 1);
  Task *deferred = task_of_call(scripts_of(lua)->tasks, NULL, lua, lua_gettop(lua) - 1);
  ARRAY_PUSH(task->holds, (Hold){release_deferred, .data = deferred});
  return 0;
}

static int module_current(lua_State *lua) {
  push_task(lua, check_task(lua));
  return 1;
}

static Task *running_task(lua_State *lua) {
  return task_of(((TaskHandle *)check_handle(lua, 1, &TASK_CLASS))->task);
}

int return_unless_ended(lua_State *lua, int results) {
  const Task *caller = tasks_current(scripts_of(lua)->tasks);
  return caller && !caller->id && lua_isyieldable(lua) ? lua_yield(lua, 0) : results;
}

static int method_cancel(lua_State *lua) {
  Task *task = running_task(lua);
  if (task) task_end(scripts_of(lua)->tasks, task);
  return return_unless_ended(lua, 0);
}

int return_nothing(lua_State *lua, int status, lua_KContext context) {
  (void)lua, (void)status, (void)context;
  return 0;
}

static int method_wait(lua_State *lua) {
  Task *task = running_task(lua);
  if (task && task == check_task(lua)) refuse(lua, "a task cannot wait for its own end");
  return task ? await_end(lua, task, return_nothing) : 0;
}

static void push_running(lua_State *lua, int property) {
  (void)property;
  lua_pushboolean(lua, running_task(lua) != NULL);
}

static const luaL_Reg GLOBALS[] = {{"wait", global_wait},         {"wait_until", global_wait_until},
                                   {"wait_for", global_wait_for}, {"on", global_on},
                                   {"signal", global_signal},     {0}};
static const luaL_Reg FUNCTIONS[] = {{"start", module_start},     {"first", module_first},
                                     {"all", module_all},         {"defer", module_defer},
                                     {"current", module_current}, {0}};
static const luaL_Reg METHODS[] = {{"cancel", method_cancel}, {"wait", method_wait}, {0}};
static const char *const PROPERTIES[] = {"running", NULL};

const Binding GLOBAL_FUNCTIONS = {NULL, {GLOBALS}};
const Binding TASK_MODULE = {"task", {FUNCTIONS}};
const Binding TASK_CLASS = {"Task", {METHODS}, PROPERTIES, push_running};
