/// What the parts of the sandbox share. Everything else uses sandbox.h.
#pragma once

#include "script/heap.h"
#include "script/sandbox.h"

enum { BEATS_PER_SECOND = 4 }; ///< of the watchdog, in CPU time

typedef struct {
  void *host; ///< first, where `sandbox_host` finds it
  const Content *content;
  Random *random;
  Faults *faults;
  size_t memory;
  uint64_t objects;  ///< how many tables and functions have been made
  long allowance;    ///< of instructions, for the current call
  long instructions; ///< left for the current call
  const char *cause; ///< why the current call has to stop, or NULL
  int depth;         ///< of calls from C
  int runaways;      ///< calls that ran out of instructions
  bool lazy;         ///< see `sandbox_count_lazily`
  Heap heap;
  struct {
    size_t memory;
    uint64_t objects;
  } mark; ///< as they were at `sandbox_mark`
} Guard;

static inline Guard *guard_of(lua_State *lua) {
  return *(Guard **)lua_getextraspace(lua);
}

/// Counts work that a library function does without running instructions.
void guard_charge(lua_State *lua, double instructions);

/// Raises an error that `pcall` cannot swallow.
void guard_stop(lua_State *lua, const char *cause);

/// A number that is the same in every run, for a table, function or userdata. The first two are numbered as
/// they are made. A userdata has to begin with an int of its own.
uint64_t guard_serial(lua_State *lua, int index);

/// Pushes the registry's table of that name, whose keys are weak.
void guard_push_weak(lua_State *lua, const char *name);

/// What stands for `pairs` and for `next`.
int order_pairs(lua_State *lua);
int order_next(lua_State *lua);

/// Pushes a table of the standard functions that are safe and repeatable.
void library_push(lua_State *lua);

/// Runs the standard function that the running one replaces, in the same frame.
int library_original(lua_State *lua);

/// What stands for `string.find` and `string.match`, for `string.gsub`, and for `string.gmatch`.
int patterns_find(lua_State *lua);
int patterns_gsub(lua_State *lua);
int patterns_gmatch(lua_State *lua);

/// For the watchdog's signal handler. If a match has taken half a second, this does not return.
void patterns_beat(void);
