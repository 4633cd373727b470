/// Where button presses can take the player's body: a breadth-first search over the real mover.
///
/// A stride holds some buttons for a few ticks. States that are nearly alike count as one, but each keeps the
/// exact body that first got there, so every way that is found can be played.
#pragma once

#include "motion/mover.h"

enum {
  HOLD_LEFT = 1 << 0,
  HOLD_RIGHT = 1 << 1,
  HOLD_UP = 1 << 2,
  HOLD_DOWN = 1 << 3,
  HOLD_JUMP = 1 << 4,
  PRESS_JUMP = 1 << 5, ///< the presses count on a stride's first tick
  PRESS_DASH = 1 << 6,
};

typedef struct {
  uint8_t buttons, ticks;
} Stride;

/// Something that the search watches for.
typedef struct {
  Box box;
  bool ends;       ///< nothing comes after touching it
  bool on_foot;    ///< it counts only for a body on the ground
  uint64_t wanted; ///< the bit that it gives to the states that can get to it, or 0
  bool changes;    ///< the level may be another after it
  int first_touch; ///< set by the search: an index into `touches`, or -1
} Landmark;

typedef struct {
  int parent;     ///< -1 for the start
  Stride stride;  ///< from the parent
  bool stands;    ///< on still ground
  bool unchanged; ///< there is a way here that touches nothing that `changes`
  float x, y;
  int first_way;     ///< in `ways`; the next state's first ends them
  uint64_t leads_to; ///< the `wanted` bits of the landmarks that can be reached from it
} State;

typedef struct {
  unsigned to : 31, changes : 1; ///< it touches a landmark that does
} Way;

/// A stride in which a landmark is touched.
typedef struct {
  int landmark, from;
  int to; ///< -1 when the body does not go on
  Stride stride;
} Touch;

enum { STATE_LIMIT = 8000000 };

typedef struct {
  ARRAY(State) states; ///< in the order of the strides that they take to reach
  ARRAY(Way) ways;
  ARRAY(Touch) touches; ///< likewise; all for a landmark that is `wanted`, and the first for another
  bool cut_short;       ///< by `STATE_LIMIT`
} Strides;

/// Ways that touch a hazard do not count.
Strides strides_search(const Terrain *terrain, const Physique *physique, const Mover *start,
                       Landmark *landmarks, int count);
void strides_free(Strides *strides);

/// What the stock player's script makes of a stride's buttons on its tick numbered `tick`.
Intent stride_intent(Stride stride, int tick, const Terrain *terrain, const Mover *mover);
