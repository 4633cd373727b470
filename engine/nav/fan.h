/// A body's arcs, flown once in empty space and filed by the cells that they sweep.
///
/// Looking at a level through the fan then tells, for all arcs at once, which are clear and where they land:
/// a solid cell strikes out the arcs that sweep it with one pass over a set of bits.
#pragma once

#include "nav/arcs.h"

enum {
  FAN_COLUMNS = 64, ///< a row of the fan is one word
  FAN_DEPTH = 48,   ///< rows below the take-off
};

/// Sets of arcs, one for each column. A set is `Fan.words` words, with a bit for each arc.
typedef struct {
  uint64_t used; ///< the columns whose set is not empty
  uint64_t *sets;
} FanRow;

/// An arc at the moment when its feet come down through a line between two rows.
typedef struct {
  float x, skid; ///< where it is, and how much further it would slide if it landed
  int ticks;     ///< since take-off
} Crossing;

/// What arcs do on their way down to one line: from the line before, or from take-off if it is their first.
typedef struct {
  int first_row, last_row; ///< of `swept` that are in use
  FanRow *swept;           ///< by row, from `Fan.top`
  FanRow under;            ///< the columns that the feet cover at the line
  Crossing *crossings;     ///< by arc
} Band;

/// Rows and lines count from the take-off's floor; row 0 lies just under line 0.
typedef struct {
  Arcs arcs;
  int words;
  int origin;  ///< the column of the take-off
  int top;     ///< the highest row and line that any arc reaches
  Band *bands; ///< by line, from `top` to `FAN_DEPTH`
  Arena arena;
} Fan;

Fan fan_new(const Physique *physique);
void fan_free(Fan *fan);
