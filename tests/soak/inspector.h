/// Looks at a world after each tick, for actors in walls and chasers that are stuck.
#pragma once

#include "world/world.h"

/// What is remembered of one actor.
typedef struct {
  int id;
  int grace;   ///< ticks that it has left to get out of a tile which was put where it stood
  int in_prop; ///< ticks for which it has overlapped one
  OrderKind order;
  int target;
  uint8_t shoves;
  int idle;          ///< ticks in which it was free to move, since it last made headway
  int excused;       ///< how many of those may go to waiting for a moving platform
  Vec2 feet, goal;   ///< at that headway
  double best_time;  ///< the shortest that its trip has been since the goal last moved
  Vec2 asked_for;    ///< the goal when its trip was last timed
  unsigned asked_in; ///< and the version of its graph
} Dossier;

/// Starts zeroed, and again for each new world.
typedef struct {
  ARRAY(Dossier) dossiers; ///< in order of id
} Inspector;

/// Adds an error for each actor that has just become stuck, or is in a wall. Returns how many it found on
/// their way to a goal that they can reach.
int inspector_look(Inspector *inspector, World *world, Faults *faults);
