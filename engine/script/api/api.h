/// What the files that bind the engine to Lua share. `scripts/api/` describes every name that they bind.
#pragma once

#include "script/scripts.h"
#include "script/tables.h"
#include "world/fight.h"

enum {
  SEARCH_REACH = 100000, ///< the largest distance or time that an order or a search takes
  SEARCH_COST = 5000,    ///< what a search counts as, in instructions
};

/// A global table of functions, or a class of handles.
typedef struct Binding {
  const char *name;              ///< NULL for the global functions
  const luaL_Reg *functions[6];  ///< tables of them
  const char *const *properties; ///< of a class; it ends with NULL
  /// Pushes a property of the handle at index 1, by its place in `properties`.
  void (*push_property)(lua_State *lua, int property);
} Binding;

// A class lists its properties once, as a macro that calls `X(name, how to push it)` for each.
#define PROPERTY_NAME(name, push) #name,
#define PROPERTY_NUMBER(name, push) PROPERTY_##name,
#define PROPERTY_CASE(name, push)                                                                            \
  case PROPERTY_##name:                                                                                      \
    push;                                                                                                    \
    break;
#define PROPERTY_NAMES(LIST) ((const char *const[]){LIST(PROPERTY_NAME) NULL})
#define PUSH_PROPERTY(LIST, property)                                                                        \
  enum { LIST(PROPERTY_NUMBER) };                                                                            \
  switch (property) { LIST(PROPERTY_CASE) default : break; }

extern const Binding GLOBAL_FUNCTIONS, TASK_MODULE, WORLD_MODULE, INPUT_MODULE, LEVEL_MODULE, NAV_MODULE,
    DECIDE_MODULE, TASK_CLASS, ACTOR_CLASS, PROJECTILE_CLASS, PROP_CLASS, JOINT_CLASS, ROPE_CLASS;

/// All of them. It ends with NULL.
extern const Binding *const BINDINGS[];

/// The methods of an actor that other files than actors.c have.
extern const luaL_Reg ORDER_METHODS[], SKILL_METHODS[], SENSE_METHODS[], ANCHOR_METHODS[];

/// More functions of `level` and of `world`.
extern const luaL_Reg MARK_FUNCTIONS[], JOURNEY_FUNCTIONS[], ROPE_FUNCTIONS[];

/// Pushes a table of the binding's functions.
void push_functions(lua_State *lua, const Binding *binding);

/// Shares all of them with every mod.
void api_open(lua_State *lua);

static inline Scripts *scripts_of(lua_State *lua) {
  return sandbox_host(lua);
}

static inline World *world_of(lua_State *lua) {
  return scripts_of(lua)->world;
}

// Arguments. A wrong one raises an error that names the function and what it expected. An `index` of -1
// means the option that `push_option` has just pushed.

/// Raises an error that begins with the name of the function. The format is that of `lua_pushfstring`.
_Noreturn void refuse(lua_State *lua, const char *format, ...);
_Noreturn void expected(lua_State *lua, int index, const char *what);

double check_number(lua_State *lua, int index, double min, double max);
double opt_number(lua_State *lua, int index, double min, double max, double fallback);

bool check_flag(lua_State *lua, int index);

/// A time in seconds, as ticks.
int check_ticks(lua_State *lua, int index);

/// The text lasts for as long as the argument does.
const char *check_text(lua_State *lua, int index);

/// A short text that lasts as long as the world; NULL for nil, if it is `optional`.
const char *check_name(lua_State *lua, int index, bool optional);

void check_function(lua_State *lua, int index);

/// The argument is nil, or a table that has only the keys in `keys`, which ends with NULL.
void check_options(lua_State *lua, int index, const char *const *keys);

/// The same check, for a function that is called often: each returns the number in `keys` of an option that
/// is set and has it pushed, or -1 after the last.
int first_option(lua_State *lua, int index, const char *const *keys);
int next_option(lua_State *lua, int index, const char *const *keys);

/// Pushes the option if it is set, and returns whether it is.
bool push_option(lua_State *lua, int index, const char *key);
double option_number(lua_State *lua, int index, const char *key, double min, double max, double fallback);
bool option_flag(lua_State *lua, int index, const char *key);

/// `{x, y}`, `{x = , y = }` or a handle. An actor stands for its feet, or with `check_aim` for its centre.
Vec2 check_point(lua_State *lua, int index);
Vec2 check_aim(lua_State *lua, int index);

/// A point between the level's sides.
Vec2 check_place(lua_State *lua, int index);

/// A table with `left`, `top`, `right` and `bottom`, or an actor for its body.
Box check_area(lua_State *lua, int index);

/// A point that is taken as a velocity, and limited to what a body can have.
Vec2 check_velocity(lua_State *lua, int index);
void push_point(lua_State *lua, Vec2 point);

/// The kind that a name, or a kind's own table, stands for.
const void *check_kind(lua_State *lua, int index, Shelf shelf);

/// Pushes the table of a kind's values: as its own script gets it, or as the script that is calling does.
void push_kind(lua_State *lua, const Kind *kind);
void push_kind_for_caller(lua_State *lua, const Kind *kind);

void push_mark(lua_State *lua, const Mark *mark);

/// What the mark at `index` stands for; all NULL if that is not a mark.
Placed placed_at(lua_State *lua, int index);

/// The team of that name, as a set.
Teams check_team(lua_State *lua, int index);

// Handles. Each is pushed as nil for NULL, and is the same Lua value for as long as any script holds it.

/// Pushes the handle of `id`, and returns its memory: zeroed if it is new, and with `id` as its first int.
void *push_handle(lua_State *lua, const Binding *class, lua_Integer id, size_t size);
void *check_handle(lua_State *lua, int index, const Binding *class);

/// NULL for any other value.
void *test_handle(lua_State *lua, int index, const Binding *class);

void push_actor(lua_State *lua, Actor *actor);
void push_projectile(lua_State *lua, const Projectile *projectile);
void push_prop(lua_State *lua, const Prop *prop);
void push_task(lua_State *lua, Task *task);
void push_event(lua_State *lua, const Event *event);

/// One that has gone is stood in for by a dead one at its last place, until the next call.
Actor *check_actor(lua_State *lua, int index);

/// The same, but NULL for what is no actor.
Actor *test_actor(lua_State *lua, int index);

/// The actor at `index` if there is one and it lives, or else NULL.
Actor *living_actor(lua_State *lua, int index);

/// Reads a target and, after it, the options of a throw.
Throw check_throw(lua_State *lua, int index);

/// Makes `actor` the one that the player is, and that `world.player` gives even after it has gone.
void make_player(lua_State *lua, Actor *actor);

/// Keeps it from moving for as long as `task` lasts.
void hold_still(Actor *actor, Task *task);

// Tasks.

/// The task that is calling.
Task *check_task(lua_State *lua);

/// The same, where it is about to wait.
Task *check_can_wait(lua_State *lua);

/// The name of one of the content's controls, which lasts as long as the content.
const char *check_action(lua_State *lua, int index);

/// The caller, as the parent of one more task. Scripts that are being loaded start tasks without a parent.
Task *check_parent(lua_State *lua);

/// Makes a task of the function at `index` and all values after it, which begins when the caller next waits.
Task *start_task(lua_State *lua, int index, bool outlives_caller);

/// `return` one of these. After the wait, the function goes on in `then`; without it, it returns what woke
/// it.
int await(lua_State *lua, Wait wait, lua_KFunction then);
int await_ticks(lua_State *lua, int ticks, lua_KFunction then);
int await_end(lua_State *lua, Task *other, lua_KFunction then);

/// Reads `hit`, or `skill:barrage` for the events of that name alone.
Wait check_event(lua_State *lua, int index, int subject);

/// `wait_for` and `on` for the events of `subject`, or of all with 0. Their arguments begin at `index`.
/// With a negative `subject` there will be no more events.
int await_event(lua_State *lua, int index, int subject);
Task *listen_for(lua_State *lua, int index, int subject, bool outlives_caller);

/// For a function that may have ended the task that called it, which then goes no further.
int return_unless_ended(lua_State *lua, int results);

/// What follows a wait or a call when its function has no results.
int return_nothing(lua_State *lua, int status, lua_KContext context);
