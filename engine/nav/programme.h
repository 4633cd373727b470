/// A planned move as a programme of inputs: run up, jump, steer, and perhaps jump again, dash or catch hold.
/// Planning plays it on a copy of the body, and following plays it on the body, so the two agree.
#pragma once

#include "motion/mover.h"
#include "nav/stroke.h"

typedef struct {
  double takeoff;  ///< with `run`, the x that it runs up to first
  double via, aim; ///< it steers to stop at `via` until tick `turn` of its flight, and then at `aim`
  Vec2 hold;       ///< with `ladder` or `wall`, where its feet end
  float rise;      ///< the share of a full jump; with 0 it walks off, drops or climbs
  float pace;      ///< the share of its top speed that it uses
  uint16_t turn;
  uint16_t again, dash; ///< the ticks of its flight on which it jumps again and dashes; 0 for never
  int8_t run;           ///< the side toward which it runs up, or 0
  int8_t wall;          ///< the side of the wall that it ends on, or 0
  bool drop, ladder;
} Programme;

/// How far a programme has got. It starts zeroed.
typedef struct {
  int ticks;     ///< of flight
  bool launched; ///< the run-up is over
  bool lifted, climbed;
} Playback;

typedef enum {
  MOVE_GOING,
  MOVE_DONE,
  MOVE_STUCK,  ///< it could not take off
  MOVE_MISSES, ///< it fell past its hold, or came down where it cannot stay
  MOVE_FALLS,  ///< out of the level
  MOVE_HURTS,  ///< it touched a hazard or a forbidden cell
  MOVE_SKIDS,  ///< it landed too fast to stay
} MoveResult;

/// How far below its `hold` a body may be when it has caught a wall.
#define WALL_SLACK 0.3

/// The sideways intent that brings the body to rest at `x` exactly, as soon as it can at `pace`.
double steer_to(const Physique *physique, const Mover *mover, double x, double pace);

/// How far the body slides if it brakes now; negative to the left.
double braking_distance(const Physique *physique, const Mover *mover);

/// A jump of `rise` (or with 0, a walk or a fall) that steers straight to `aim`.
static inline Programme programme_toward(double aim, double rise) {
  return (Programme){.via = aim, .aim = aim, .rise = (float)rise, .pace = 1};
}

/// The intent for this tick. Advances `playback`.
Intent programme_play(const Programme *programme, Playback *playback, const Physique *physique,
                      const Mover *mover);

/// A quick test for a move that is surely still going.
static inline bool programme_in_the_air(const Programme *programme, const Playback *playback,
                                        const Mover *mover) {
  return playback->launched & !mover->grounded & !mover->climbing & !programme->wall;
}

/// Judges the tick just played: going, done, stuck, or missed its hold.
MoveResult programme_judge(const Programme *programme, const Playback *playback, const Physique *physique,
                           const Terrain *terrain, const Mover *mover);

/// What came of playing a programme to its end.
typedef struct {
  MoveResult result;
  Mover end;
  int ticks, run_up_ticks; ///< the first includes the second
  int toll;                ///< the sum of the costs of the cells that it was in, tick by tick
  bool bumped;             ///< its head hit a ceiling
  bool walled;             ///< a wall stopped it
  Box reach;               ///< round all places of its feet
} Trial;

/// Plays the rest of a programme on a copy of `mover`. It fails on touching a cell with one of `shunned`.
/// `trail`, unless NULL, receives a stroke for each tick.
Trial programme_try(const Programme *programme, Playback playback, const Physique *physique,
                    const Terrain *terrain, const Mover *mover, unsigned shunned, Sketch *trail);

/// Brakes a body that has just landed at `*tick`. Returns whether it comes to rest, unhurt and on the ground.
bool skid_to_rest(Mover *mover, const Physique *physique, const Terrain *terrain, int *tick);

/// What routes keep out of.
enum { CELLS_SHUNNED = CELL_HAZARD | CELL_FORBIDDEN };

/// The result in a few words.
const char *move_result_text(MoveResult result);
