/// What the view's scripts ask of the program: the part of the Lua module `view` that runs the window.
#pragma once

#include "content/content.h"
#include "view/controls.h"
#include "world/buttons.h"

#include <limits.h>
#include <lua.h>

enum { WISH_NAME_LIMIT = 127, KEEPSAKE_LIMIT = 64, KEEPSAKE_TEXT_LIMIT = 255, CONSOLE_LINE_LIMIT = 1000 };
enum { MOD_NAMES_LIMIT = 4096 };

/// Text that a script wants to find again after a reload.
typedef struct {
  char name[WISH_NAME_LIMIT + 1], text[KEEPSAKE_TEXT_LIMIT + 1];
} Keepsake;

typedef struct {
  char name[WISH_NAME_LIMIT + 1]; ///< empty while none is wanted
  int width, height;
} PictureWish;

/// It holds no pointers, so a copy can go on to the next view.
typedef struct {
  // How things are to be.
  bool paused, typing, fullscreen;
  double speed;
  double hold;                        ///< seconds for which the game stands still
  Keepsake keepsakes[KEEPSAKE_LIMIT]; ///< one with no text is free

  // Requests. Whoever carries one out clears it.
  bool step, retry, quit;
  bool play;                            ///< start a game with the next three
  char level[WISH_NAME_LIMIT + 1];      ///< empty for the mode's own, or with no mode for this one
  char encounter[WISH_NAME_LIMIT + 1];  ///< empty for the level's own
  char mode[WISH_NAME_LIMIT + 1];       ///< in place of `encounter`
  char console[CONSOLE_LINE_LIMIT + 1]; ///< Lua for the game to run
  Buttons taps;                         ///< to be pressed for one tick

  bool load_mods;                 ///< start again with `mods`
  char mods[MOD_NAMES_LIMIT + 1]; ///< files of `mod_folder`, each followed by a slash

  PictureWish picture;

  // What the program tells.
  double frame_seconds, refresh_seconds; ///< of the last frame and of the display; 0 with no window
  char mod_folder[PATH_MAX];             ///< where players put mods; it ends with a slash, or is empty
  struct {
    bool shown;
    int ticks, first_difference; ///< the latter is negative while there is none
    bool seeks;                  ///< it is on its way to the tick `sought`
    int sought;
  } replay;
} Wishes;

/// What the functions work on.
typedef struct {
  Wishes wishes;
  Controls *controls;
  const Content *content;
  double hidden_from, hidden_to; ///< layers from the first depth up to the second are not drawn
} WishDesk;

/// Adds the functions to the table on top of the stack. `desk` has to outlive `lua`.
void wishes_add_functions(lua_State *lua, WishDesk *desk);

/// Asks for the nearest tick that the replay has.
void wishes_seek(Wishes *wishes, double tick);

/// The name in the player's folder of the mod at `path`, or NULL when it is elsewhere.
const char *wishes_mod_file(const Wishes *wishes, const char *path);

/// Keeps `text` under `name`; an empty one forgets it. False when there is no room.
bool wishes_keep(Wishes *wishes, const char *name, const char *text);
