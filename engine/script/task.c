#include "script/task.h"

#include "script/wheel.h"

#include <string.h>

enum {
  SUBJECT_BUCKETS = 4096,
  IDLE_THREAD_LIMIT = 1024,                       ///< or one for every two tasks, if that is more
  TICK_ALLOWANCE = 4 * SANDBOX_INSTRUCTION_LIMIT, ///< for all tasks together
  TURN_COST = 500,
};

/// A Lua thread, and the reference that keeps it.
typedef struct {
  lua_State *thread;
  int reference;
} Thread;

typedef ARRAY(Alarm) Alarms;

struct Tasks {
  lua_State *lua;
  Faults *faults;
  Task *current;
  uint64_t last_id;
  int count, next_tick;
  long spent;
  bool overrun; ///< the tick's allowance is used up: no more events are told, and its alarms ring in the next
  Alarms woken;
  int run; ///< how many of `woken` have had their turn
  Wheel wheel;
  Alarms of_kind[EVENT_KIND_COUNT], of_subject[SUBJECT_BUCKETS];
  ARRAY(Task *) all, spare;
  ARRAY(Thread) idle; ///< whose functions have returned
  Arena arena;
};

Tasks *tasks_new(lua_State *lua, Faults *faults) {
  Tasks *tasks = memory_new(1, sizeof *tasks);
  tasks->lua = lua;
  tasks->faults = faults;
  return tasks;
}

void tasks_free(Tasks *tasks) {
  EACH (task, tasks->all) {
    ARRAY_FREE((*task)->holds);
    ARRAY_FREE((*task)->watchers);
  }
  wheel_free(&tasks->wheel);
  for (int i = 0; i < EVENT_KIND_COUNT; i++) ARRAY_FREE(tasks->of_kind[i]);
  for (int i = 0; i < SUBJECT_BUCKETS; i++) ARRAY_FREE(tasks->of_subject[i]);
  ARRAY_FREE(tasks->woken);
  ARRAY_FREE(tasks->all);
  ARRAY_FREE(tasks->spare);
  ARRAY_FREE(tasks->idle);
  arena_free(&tasks->arena);
  free(tasks);
}

Task *tasks_current(const Tasks *tasks) {
  return tasks->current;
}

int tasks_next_tick(const Tasks *tasks) {
  return tasks->next_tick;
}

bool tasks_have_room(const Tasks *tasks, const Task *parent) {
  return tasks->count < TASK_LIMIT && (!parent || parent->depth < TASK_DEPTH_LIMIT);
}

static bool is_live(Alarm alarm) {
  return alarm.task->turn == alarm.turn;
}

static void drop_lapsed(Alarms *alarms) {
  int kept = 0;
  EACH (alarm, *alarms) {
    if (is_live(*alarm)) alarms->items[kept++] = *alarm;
  }
  alarms->count = kept;
}

static Alarm alarm_for(Task *task) {
  return (Alarm){task, task->turn, task->wait.subject};
}

/// For a queue that may not be looked at for a long time: lapsed alarms go before it grows.
static void enlist(Alarms *alarms, Task *task) {
  if (alarms->count == alarms->capacity) {
    drop_lapsed(alarms);
    ARRAY_RESERVE(*alarms, 2 * alarms->count);
  }
  ARRAY_PUSH(*alarms, alarm_for(task));
}

Task *task_new(Tasks *tasks, Task *parent) {
  if (tasks->spare.count == 0) {
    ARRAY_PUSH(tasks->spare, arena_new(&tasks->arena, 1, sizeof(Task)));
    ARRAY_PUSH(tasks->all, tasks->spare.items[0]);
  }
  Task *task = tasks->spare.items[--tasks->spare.count];
  *task = (Task){++tasks->last_id,   .reference = LUA_NOREF, .parent = parent,
                 .turn = task->turn, .holds = task->holds,   .watchers = task->watchers};
  tasks->count++;
  if (!parent) return task;
  task->depth = parent->depth + 1;
  task->actor = parent->actor;
  task->next = parent->children;
  if (task->next) task->next->previous = task;
  parent->children = task;
  return task;
}

/// Moves a function and its arguments from `lua` to a thread.
static Thread thread_for_call(Tasks *tasks, lua_State *lua, int arguments) {
  if (tasks->idle.count == 0) {
    lua_State *thread = lua_newthread(lua);
    ARRAY_PUSH(tasks->idle, (Thread){thread, luaL_ref(lua, LUA_REGISTRYINDEX)});
  }
  Thread idle = tasks->idle.items[tasks->idle.count - 1];
  if (!lua_checkstack(idle.thread, arguments + 1)) luaL_error(lua, "too many arguments for a task");
  tasks->idle.count--;
  lua_xmove(lua, idle.thread, arguments + 1);
  return idle;
}

static Task *take_thread(Task *task, Thread thread, int arguments) {
  task->thread = thread.thread;
  task->reference = thread.reference;
  task->arguments = arguments;
  return task;
}

Task *task_of_call(Tasks *tasks, Task *parent, lua_State *lua, int arguments) {
  Thread thread = thread_for_call(tasks, lua, arguments);
  return take_thread(task_new(tasks, parent), thread, arguments);
}

void task_give_call(Tasks *tasks, Task *task, lua_State *lua, int arguments) {
  luaL_unref(lua, LUA_REGISTRYINDEX, task->reference);
  take_thread(task, thread_for_call(tasks, lua, arguments), arguments);
}

void task_wake(Tasks *tasks, Task *task, int values) {
  task->arguments += values;
  task->turn++;
  ARRAY_PUSH(tasks->woken, alarm_for(task));
}

void task_wait(Tasks *tasks, Task *task, Wait wait) {
  task->wait = wait;
  task->turn++;
  if (wait.timed) wheel_set(&tasks->wheel, wait.tick, alarm_for(task));
  if (wait.subject) enlist(&tasks->of_subject[wait.subject % SUBJECT_BUCKETS], task);
  for (int kind = 0; !wait.subject && wait.events >> kind; kind++) {
    if (wait.events >> kind & 1) enlist(&tasks->of_kind[kind], task);
  }
}

static void drop_function(Tasks *tasks, Task *task) {
  bool wanted = tasks->idle.count < greater_int(IDLE_THREAD_LIMIT, tasks->count / 2);
  if (task->thread && lua_status(task->thread) == LUA_OK && wanted) {
    sandbox_renew(task->thread);
    ARRAY_PUSH(tasks->idle, (Thread){task->thread, task->reference});
  } else {
    luaL_unref(tasks->lua, LUA_REGISTRYINDEX, task->reference);
  }
  task->reference = LUA_NOREF;
  task->thread = NULL;
}

static void recycle(Tasks *tasks, Task *task) {
  drop_function(tasks, task);
  ARRAY_PUSH(tasks->spare, task);
}

static void finish(Tasks *tasks, Task *task, bool returned) {
  task->id = 0;
  task->turn++;
  while (task->children) task_end(tasks, task->children);
  if (task->next) task->next->previous = task->previous;
  if (task->previous)
    task->previous->next = task->next;
  else if (task->parent)
    task->parent->children = task->next;
  while (task->holds.count) {
    Hold hold = task->holds.items[--task->holds.count];
    hold.release(sandbox_host(tasks->lua), &hold);
  }
  EACH (each, task->watchers) {
    Task *watcher = task_of(*each);
    if (!watcher) continue;
    lua_pushboolean(watcher->thread, returned);
    task_wake(tasks, watcher, 1);
  }
  task->watchers.count = 0;
  tasks->count--;
  if (task != tasks->current) recycle(tasks, task);
}

void task_end(Tasks *tasks, Task *task) {
  finish(tasks, task, false);
}

/// A listener's function runs beside it, so that it is not cut short when there is no more to listen for.
/// When it hears of its own actor's death, it runs on its own.
static void start_handler(Tasks *tasks, const Task *listener, const Event *event,
                          void (*push)(lua_State *, const Event *)) {
  bool bereft = event->kind == EVENT_DEATH && event->id == listener->actor;
  lua_rawgeti(tasks->lua, LUA_REGISTRYINDEX, listener->reference);
  push(tasks->lua, event);
  task_wake(tasks, task_of_call(tasks, bereft ? NULL : listener->parent, tasks->lua, 1), 0);
}

static void announce_to(Tasks *tasks, Alarms *alarms, const Event *event, uint64_t serial,
                        void (*push)(lua_State *, const Event *)) {
  bool lapsed = false;
  EACH (alarm, *alarms) {
    if (alarm->subject && alarm->subject != event->id) continue;
    Task *task = alarm->task;
    const Wait *wait = &task->wait;
    lapsed |= !is_live(*alarm);
    tasks->spent++;
    if (!is_live(*alarm) || !(wait->events >> event->kind & 1) || serial < wait->since) continue;
    if (wait->name && (!event->name || strcmp(wait->name, event->name) != 0)) continue;
    if (task->listens) {
      start_handler(tasks, task, event, push);
    } else {
      push(task->thread, event);
      task_wake(tasks, task, 1);
    }
  }
  if (lapsed) drop_lapsed(alarms);
}

void tasks_announce(Tasks *tasks, const Event *event, uint64_t serial,
                    void (*push)(lua_State *lua, const Event *event)) {
  if (tasks->overrun) return;
  announce_to(tasks, &tasks->of_subject[event->id % SUBJECT_BUCKETS], event, serial, push);
  announce_to(tasks, &tasks->of_kind[event->kind], event, serial, push);
}

void tasks_forget(Tasks *tasks, int subject) {
  EACH (alarm, tasks->of_subject[subject % SUBJECT_BUCKETS]) {
    if (alarm->subject == subject && is_live(*alarm)) task_wake(tasks, alarm->task, 0);
  }
}

/// The first of several has returned: its rivals end, and its parent gets its rank and results.
static void win_race(Tasks *tasks, Task *task, int results) {
  Task *parent = task->parent;
  if (!lua_checkstack(parent->thread, results + 1)) results = 0;
  lua_pushinteger(parent->thread, task->rank);
  lua_xmove(task->thread, parent->thread, results);
  for (Task *rival = parent->children, *next = NULL; rival; rival = next) {
    next = rival->next;
    if (rival->rank && rival != task) task_end(tasks, rival);
  }
  finish(tasks, task, true);
  task_wake(tasks, parent, results + 1);
}

static void report_flood(Tasks *tasks, Task *task) {
  lua_Debug frame = {0};
  Place place = {0};
  for (int level = 0; !place.line && lua_getstack(task->thread, level, &frame); level++) {
    lua_getinfo(task->thread, "Sl", &frame);
    if (frame.currentline > 0) place = (Place){frame.source + 1, frame.currentline};
  }
  if (lua_status(task->thread) == LUA_OK) {
    lua_pushvalue(task->thread, 1);
    lua_getinfo(task->thread, ">S", &frame);
    if (frame.linedefined >= 0) place = (Place){frame.source + 1, frame.linedefined};
  }
  tasks->overrun = true;
  fault(tasks->faults, place,
        "scripts do too much in one tick (the limit is %d million instructions); do tasks keep starting or "
        "waking one another?",
        TICK_ALLOWANCE / 1000000);
}

static void take_turn(Tasks *tasks, Task *task) {
  int arguments = task->arguments, results = 0;
  task->arguments = 0;
  tasks->current = task;
  int status = sandbox_resume(task->thread, NULL, arguments, &results);
  tasks->spent += TURN_COST + sandbox_used(tasks->lua);
  if (task->id && status == LUA_OK && task->rank)
    win_race(tasks, task, results);
  else if (task->id && status == LUA_OK && (task->lingers || task->step))
    drop_function(tasks, task);
  else if (task->id && status != LUA_YIELD)
    finish(tasks, task, status == LUA_OK);
  tasks->current = NULL;
  if (!task->id) recycle(tasks, task);
}

static void let_go_on(Tasks *tasks, Task *task) {
  bool has_thread = task->thread;
  if (has_thread) take_turn(tasks, task);
  if (task->id && task->step && !task->thread)
    task->step(sandbox_host(tasks->lua), task);
  else if (!has_thread)
    finish(tasks, task, true);
}

/// Past the tick's allowance, the tasks that are queued end: they are the ones that keep it going.
static void stem_flood(Tasks *tasks) {
  for (int last = tasks->woken.count; tasks->run < last; tasks->run++) {
    Alarm alarm = tasks->woken.items[tasks->run];
    if (!is_live(alarm)) continue;
    if (!tasks->overrun && alarm.task->thread) report_flood(tasks, alarm.task);
    task_end(tasks, alarm.task);
  }
}

bool tasks_run_one(Tasks *tasks) {
  if (tasks->spent > TICK_ALLOWANCE) stem_flood(tasks);
  if (tasks->run == tasks->woken.count) {
    tasks->run = tasks->woken.count = 0;
    return false;
  }
  Alarm alarm = tasks->woken.items[tasks->run++];
  if (is_live(alarm)) let_go_on(tasks, alarm.task);
  return true;
}

bool tasks_ring_one(Tasks *tasks, int tick) {
  for (Alarm alarm; wheel_take(&tasks->wheel, tick, &alarm);) {
    if (!is_live(alarm)) continue;
    Wait *wait = &alarm.task->wait;
    if (wait->tick > tick) {
      wheel_keep(&tasks->wheel, alarm);
      continue;
    }
    int again = tasks->overrun ? 1 : wait->poll ? wait->poll(sandbox_host(tasks->lua), wait) : 0;
    if (again == 0) return task_wake(tasks, alarm.task, 0), true;
    wait->tick += again;
    wheel_set(&tasks->wheel, tick + again, alarm);
  }
  tasks->next_tick = tick + 1;
  tasks->spent = 0;
  tasks->overrun = false;
  return false;
}
