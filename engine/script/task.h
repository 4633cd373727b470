/// Tasks: Lua functions that can wait. They form a tree in which a child ends with its parent. One runs at a
/// time, in an order that is the same in every run, and a task that waits costs nothing until it is due.
#pragma once

#include "script/sandbox.h"
#include "world/actor.h"
#include "world/event.h"

typedef struct Task Task;
typedef struct Tasks Tasks;

/// Safe to keep: `task_of` gives NULL once the task has ended.
typedef struct {
  Task *task;
  uint64_t id;
} TaskRef;

/// Something that a task has done and that is undone when it ends, however it ends.
typedef struct Hold {
  void (*release)(void *host, const struct Hold *hold);
  int id;
  const void *data;
} Hold;

/// What a task waits for: whichever part comes first.
typedef struct Wait {
  bool timed;
  int tick; ///< no earlier than `tasks_next_tick`
  /// Asked at `tick`, without running Lua. It returns the ticks until it is to be asked again, or 0 to wake.
  int (*poll)(void *host, const struct Wait *wait);
  union { // these and `number` are for `poll`
    struct {
      ActorRef actor;
      union {
        ActorRef target;
        double distance;
      };
    };
    Box area;
  };
  int number;
  unsigned events;  ///< a bit for each `EventKind`
  int subject;      ///< the id that the event has to have, or 0
  const char *name; ///< the name that it has to have, or NULL
  uint64_t since;   ///< how many events there had been
} Wait;

struct Task {
  uint64_t id;       ///< 0 once it has ended
  lua_State *thread; ///< NULL for one that only owns things; that ends when it is woken, unless it has `step`
  /// What it does in C, and so without the memory of a thread: when it is woken with none, or its function
  /// returns.
  void (*step)(void *host, Task *task);
  int reference; ///< that keeps its thread or, while it has none, a value such as the function of a listener
  Task *parent, *children, *next, *previous;
  int depth;
  int actor;     ///< the id of the actor that it ends with, or 0
  int arguments; ///< on its thread, for its next turn
  unsigned turn; ///< counts its waits, so that the alarms of earlier ones are ignored
  bool lingers;  ///< it stays when its function returns, and so does all that it started
  bool listens;  ///< each event that it waits for starts its function as a new task
  int rank;      ///< not 0: if it returns, its parent wakes with this number and its results
  Wait wait;
  ARRAY(Hold) holds;
  ARRAY(TaskRef) watchers; ///< they wake when it ends, and are told whether it ran to its end
};

enum { TASK_LIMIT = 500000, TASK_DEPTH_LIMIT = 100 };

static inline TaskRef task_ref(Task *task) {
  return (TaskRef){task, task ? task->id : 0};
}

static inline Task *task_of(TaskRef ref) {
  return ref.id && ref.task->id == ref.id ? ref.task : NULL;
}

Tasks *tasks_new(lua_State *lua, Faults *faults);
void tasks_free(Tasks *tasks);

/// The one that is running, or NULL. If it has been ended meanwhile, its id is 0.
Task *tasks_current(const Tasks *tasks);

/// Whether another task fits under `parent`, which may be NULL. The engine's own need not ask.
bool tasks_have_room(const Tasks *tasks, const Task *parent);

/// A task without a function.
Task *task_new(Tasks *tasks, Task *parent);

/// Pops a function and its arguments off `lua`, and makes a task of them. It begins when it is woken.
Task *task_of_call(Tasks *tasks, Task *parent, lua_State *lua, int arguments);

/// The same for a task that exists, and has no thread. It lets go of what its `reference` kept.
void task_give_call(Tasks *tasks, Task *task, lua_State *lua, int arguments);

/// Lets it go on in this tick, with that many values that have been pushed on its thread.
void task_wake(Tasks *tasks, Task *task, int values);

/// Sets what it waits for. A task that is running has to yield next.
void task_wait(Tasks *tasks, Task *task, Wait wait);

/// Ends it and its children. One that is running goes on until it yields.
void task_end(Tasks *tasks, Task *task);

/// Wakes those that wait for `event`, which is number `serial` of the run. `push` pushes it as Lua sees it.
void tasks_announce(Tasks *tasks, const Event *event, uint64_t serial,
                    void (*push)(lua_State *lua, const Event *event));

/// Gives up the waits for events of `subject`, of which there will be no more.
void tasks_forget(Tasks *tasks, int subject);

/// Runs one task that has been woken. False when there is none.
bool tasks_run_one(Tasks *tasks);

/// Looks at one of the alarms of `tick`. False when none is left: the next tick begins with a new allowance.
bool tasks_ring_one(Tasks *tasks, int tick);

/// The first tick whose alarms have not all rung.
int tasks_next_tick(const Tasks *tasks);
