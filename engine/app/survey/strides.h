/// Where the player's body can get to: a graph that is grown by running the real mover.
///
/// A stride gives the mover one intent for a few ticks; no script has a part in that. States that are nearly
/// alike count as one, but each keeps the exact body that first got there, so the strides from parent to
/// child can be played.
#pragma once

#include "app/survey/vicinity.h"

/// The parts of an intent.
enum {
  HOLD_LEFT = 1 << 0,
  HOLD_RIGHT = 1 << 1,
  HOLD_UP = 1 << 2,
  HOLD_DOWN = 1 << 3,
  HOLD_JUMP = 1 << 4,
  HOLD_DROP = 1 << 5,
  PRESS_JUMP = 1 << 6,
  PRESS_DASH = 1 << 7,
  PRESSES = PRESS_JUMP | PRESS_DASH, ///< count on a stride's first tick alone
};

enum { STRIDE_TICKS = 4 };

typedef struct {
  uint8_t moves, ticks;
} Stride;

/// Something that the search watches for. It keeps its index for as long as the graph lives.
typedef struct {
  Box box;
  bool watched;
  bool ends;       ///< nothing comes after touching it
  bool on_foot;    ///< it counts only for a body on the ground
  bool is_block;   ///< it is a breakable cell
  bool changes;    ///< the level may be another after it
  uint64_t wanted; ///< the bit that it gives to the states that can get to it; with 0, one touch is enough
} Landmark;

typedef ARRAY(Landmark) Landmarks;

typedef struct {
  Mover mover;
  int tick;
  bool in_jump; ///< it has steered to one side since it took off, and not cut its jump short
} Runner;

typedef struct {
  int first, count;
} Span;

typedef struct {
  int parent;       ///< -1 for a start
  Stride stride;    ///< from the parent
  bool stands : 1;  ///< on still ground
  bool tried : 1;   ///< the members below hold
  bool outdone : 1; ///< a jump from here was given up, as an earlier one had been ahead of it
  Span ways, touches;
  float left, top, right, bottom; ///< round the places that its strides took the feet
} State;

typedef struct {
  unsigned to : 24;     ///< holds more than `STATE_LIMIT`
  unsigned beats : 7;   ///< how long it takes, in `STRIDE_TICKS`
  unsigned changes : 1; ///< it touches a landmark that does
} Way;

/// A stride in which a landmark is touched.
typedef struct {
  int landmark, from;
  int to; ///< -1 when the body does not go on
  Stride stride;
} Touch;

/// Start it zeroed.
typedef struct {
  ARRAY(State) states;
  ARRAY(Runner) bodies; ///< one for each state
  ARRAY(Way) ways;
  ARRAY(Touch) touches;
  Terrain terrain;
  const Physique *physique;
  Landmarks landmarks; ///< a copy
  bool *closely;       ///< for each platform: its timing is told finely
  bool thorough;       ///< no jump is given up
  struct Leader *leaders;
  Vicinities vicinities;
  Indices touched;
  struct Slot *slots;
  size_t slot_count, slots_used;
} Strides;

/// Says what the strides that are tried from now on will meet.
void strides_set_scene(Strides *graph, const Terrain *terrain, const Physique *physique,
                       const Landmarks *landmarks);

/// Forgets the strides from one state.
void strides_forget_state(Strides *graph, int index);

/// Forgets the strides that came near any of these boxes.
void strides_forget(Strides *graph, const Box *boxes, int count);

/// The state that stands for `body`, or -1.
int strides_find(const Strides *graph, const Runner *body);

/// Adds a state for exactly this body.
int strides_start(Strides *graph, const Runner *body);

/// Tries every stride from a state, and adds the states that are new. Ways that touch a hazard do not count.
void strides_try(Strides *graph, int state);

void strides_free(Strides *graph);

static inline const Way *strides_ways(const Strides *graph, int state, const Way **end) {
  Span span = graph->states.items[state].ways;
  const Way *first = span.count ? graph->ways.items + span.first : NULL;
  *end = span.count ? first + span.count : NULL;
  return first;
}
