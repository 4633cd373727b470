/// A random player. Each whim lasts a while, so that it gets somewhere and does not just tremble.
#pragma once

#include "app/live.h"

typedef enum { WHIM_ROAM, WHIM_FIGHT, WHIM_MASH, WHIM_REST, WHIM_COUNT } Whim;

/// One for the player, and one for each core of Tether.
enum { HAND_COUNT = 3 };

/// Starts zeroed, apart from `random`.
typedef struct {
  Random random;
  struct Hand {
    Whim whim;
    int ticks_left;
    Vec2 heading;
    unsigned held; ///< a bit for each action
  } hands[HAND_COUNT];
} Hands;

/// Works the controls for the next tick. `watched` has the view hear of each press.
void hands_play(Hands *hands, Live *live, bool watched);

/// Puts the player's team where it can stand, near one of the level's marks or anywhere at all.
void hands_leap(Hands *hands, Game *game);
