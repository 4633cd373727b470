/// How much time each script takes. There is one profile for the whole program, and nothing in a game can
/// read it. While it is off it costs nothing.
#pragma once

#include <lua.h>
#include <stdbool.h>

enum { PROFILE_LIMIT = 256, PROFILE_NAME_LIMIT = 95 };

typedef struct {
  char name[PROFILE_NAME_LIMIT + 1];
  double seconds; ///< without those of other scripts that it has set running
  int runs;
  bool of_view;
} Cost;

typedef struct {
  bool on;
  Cost items[PROFILE_LIMIT];
  int count;
  Cost *running;
  double since;
} Profile;

extern Profile script_profile;

/// Counts the time from now on against `name`; for NULL, nothing changes. Give the result to `profile_leave`.
Cost *profile_enter(const char *name, bool of_view);
void profile_leave(Cost *outer);

/// The file of the Lua function at `index`. NULL for any other value, and while the profile is off.
const char *profile_name_of_function(lua_State *lua, int index);

/// The same for the function that `thread` began with, or is about to call with `arguments`.
const char *profile_name_of_thread(lua_State *thread, int arguments);
