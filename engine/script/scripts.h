/// The game's Lua state: it starts each actor's behaviour, and tells tasks of events.
#pragma once

#include "decide/models.h"
#include "decide/row_file.h"
#include "nav/stroke.h"
#include "script/store.h"
#include "script/task.h"
#include "world/world.h"

/// The Lua side of an actor, and the userdata that scripts hold. It stays good after the actor has gone.
typedef struct Mind {
  int id;
  int reference; ///< that keeps it while the actor is in the world
  ActorRef actor;
  const ActorKind *kind;
  Vec2 last_place;
  TaskRef skill, flinch;
  struct Thought *thought; ///< or NULL
  ARRAY(TaskRef) tasks;    ///< that end when it dies
  ARRAY(struct Guise {
    const Task *task;
    const char *pose;
  })
  poses; ///< that tasks hold, the one that shows last
  ARRAY(struct Change {
    const Task *task;
    size_t offset; ///< in `Moves`
    double value;
  })
  changes; ///< to its moves, that tasks hold; the later wins
} Mind;

/// What Lua has of one kind of the catalog, as references in the registry.
typedef struct {
  int values;   ///< the table of its content, with defaults filled in
  int function; ///< of its script, or `LUA_NOREF`
  int declared; ///< the `fields` of its script, or `LUA_NOREF`
  int mod;      ///< whose file has that function
} Script;

/// A content field as a script declares it.
typedef struct {
  Field field;
  const char *type; ///< as it is written
  Shelf shelf;      ///< that its value names a kind of, or `SHELF_COUNT`
} Declaration;

/// Reads the declaration on top of the stack, which keeps its texts. False when its type is not known.
bool declaration_read(lua_State *lua, const char *name, Declaration *declared);

/// What Lua has of one class of handles.
typedef struct {
  const struct Binding *binding;
  const void *metatable;
  int handles; ///< a reference to the table of those that scripts hold, by id
} Class;

enum { CLASS_LIMIT = 8 };

typedef struct Scripts {
  lua_State *lua;
  const Content *content;
  Faults *faults;
  Script *of_kind; ///< by `Kind.number`
  Class classes[CLASS_LIMIT];
  int shelves[SHELF_COUNT]; ///< references to tables of the kinds by name
  int names;                ///< a reference to the table that keeps the texts which events and poses point to
  bool rewinds;             ///< `scripts_rewind` can be used

  World *world; ///< this and all that follows belong to one run
  Tasks *tasks;
  bool called;      ///< a script has called the engine
  int announced;    ///< how many of the world's events tasks have been told of
  uint64_t cleared; ///< how many events the world has dropped
  struct {
    int size;    ///< in KB, at the last tick
    double rate; ///< at which it has grown of late, in KB a tick
  } heap;
  ARRAY(Mind *) fading;
  Sketch sketch; ///< of the last jump that a script planned
  Actor ghost;   ///< stands in for an actor that has gone
  Models models;
  json_t *luggage; ///< the world's, once a script has asked for it
  RowFile *rows;   ///< or NULL
} Scripts;

/// Loads the script of every kind and checks its content against it. Errors, now and later, go to `faults`.
/// With `many_runs`, all of which begin with the same in `store`, it is set up to rewind if that is possible.
Scripts *scripts_new(World *world, const Content *content, Store *store, Faults *faults, bool many_runs);

/// Ends a run, before its world is freed, and begins another with the same kinds as `scripts_new` would.
void scripts_stop(Scripts *scripts);
void scripts_rewind(Scripts *scripts, World *world);

/// Call it before the world is freed.
void scripts_free(Scripts *scripts);

/// Pops a function and its arguments, and makes a task of them that stays for as long as `actor` lives, or
/// without one for good. It begins at the next `scripts_react`; with an actor, when alarms next ring.
void scripts_start(Scripts *scripts, int arguments, Actor *actor);

/// Runs the tasks that have been woken, and those that the world's new events wake.
void scripts_react(Scripts *scripts);

/// Drops the events of earlier ticks, and runs the tasks that are due in this one.
void scripts_begin_tick(Scripts *scripts);

/// Fills `scripts->of_kind`.
void scripts_load_kinds(Scripts *scripts);

/// Made when it is first asked for.
Mind *mind_of(lua_State *lua, Actor *actor);

/// Has `task` end when the actor dies.
void mind_adopt(Mind *mind, Task *task);

/// Shows `pose` for as long as `task` lasts, in place of any that the task held before.
void mind_hold_pose(Actor *actor, Task *task, const char *pose);

/// Breaks off the skill in use. Returns whether there was one.
bool mind_interrupt(Scripts *scripts, Actor *actor, const char *cause);
