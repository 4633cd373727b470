/// What the view's scripts ask of the program: the part of the Lua module `view` that runs the window.
#pragma once

#include "content/content.h"
#include "view/controls.h"
#include "world/buttons.h"

#include <lua.h>

enum { WISH_NAME_LIMIT = 127, KEEPSAKE_LIMIT = 64, KEEPSAKE_TEXT_LIMIT = 255, CONSOLE_LINE_LIMIT = 1000 };

/// Text that a script wants to find again after a reload.
typedef struct {
  char name[WISH_NAME_LIMIT + 1], text[KEEPSAKE_TEXT_LIMIT + 1];
} Keepsake;

/// It holds no pointers, so a copy can go on to the next view.
typedef struct {
  // How things are to be.
  bool paused, typing;
  double speed;
  Keepsake keepsakes[KEEPSAKE_LIMIT]; ///< one with no text is free

  // Requests. Whoever carries one out clears it.
  bool step, retry, quit, switch_fullscreen;
  bool play;                                                       ///< start `level` and `encounter`
  char level[WISH_NAME_LIMIT + 1], encounter[WISH_NAME_LIMIT + 1]; ///< empty for this level, and its own
  char console[CONSOLE_LINE_LIMIT + 1];                            ///< Lua for the game to run
  Buttons taps;                                                    ///< to be pressed for one tick

  struct {
    bool shown;
    int ticks, first_difference; ///< the latter is negative while there is none
    bool seeks;                  ///< a request to go to the tick `sought`
    int sought;
  } replay;
} Wishes;

/// What the functions work on.
typedef struct {
  Wishes wishes;
  const Controls *controls;
  const Content *content;
} WishDesk;

/// Adds the functions to the table on top of the stack. `desk` has to outlive `lua`.
void wishes_add_functions(lua_State *lua, WishDesk *desk);

/// Keeps `text` under `name`; an empty one forgets it. False when there is no room.
bool wishes_keep(Wishes *wishes, const char *name, const char *text);
