/// The player's buttons, by the name of their action. Any name will do: scripts give them meaning.
#pragma once

#include <stdbool.h>

enum { BUTTON_LIMIT = 64, BUTTON_NAME_LIMIT = 31 };

typedef struct {
  char name[BUTTON_NAME_LIMIT + 1];
  bool down;
  bool pressed; ///< since the last tick, even if it has been let go again
} Button;

/// Starts zeroed.
typedef struct {
  Button items[BUTTON_LIMIT];
  int count;
} Buttons;

/// A button that a script holds.
typedef struct {
  char name[BUTTON_NAME_LIMIT + 1];
  int until; ///< the first tick in which it is up
} ButtonHold;

/// False, with nothing changed, past one of the limits.
bool buttons_set(Buttons *buttons, const char *name, bool down);

/// One that was never set is up.
const Button *buttons_get(const Buttons *buttons, const char *name);

/// Forgets the presses, at the end of a tick.
void buttons_settle(Buttons *buttons);
