/// The module `test`, which only the files of scenario tests have.
#pragma once

#include "script/api/api.h"

enum { SCENARIO_LIMIT = 1000 }; ///< in one file

/// What `test.scenario` was given.
typedef struct {
  const char *name, *level, *encounter, *bot;
  Strings settings;
  int line, ticks;
  int body; ///< a reference in the registry
} TestCase;

/// Starts zeroed, and must not move while it is open.
typedef struct {
  lua_State *lua;
  Arena arena;
  ARRAY(TestCase) cases;
  ARRAY(struct Press {
    const char *action;
    bool down;
    int tick;
  })
  presses; ///< that are still to come
  bool started, finished;
} TestRig;

extern const Binding TEST_MODULE;

/// Pushes the module.
void test_rig_open(TestRig *rig, lua_State *lua);
void test_rig_close(TestRig *rig);

/// Makes a task of the body of one case; false if there is no such case.
bool test_rig_start(TestRig *rig, int index);

/// Call before each tick. Buttons change only between ticks, as a player's do.
void test_rig_press(TestRig *rig, World *world);
