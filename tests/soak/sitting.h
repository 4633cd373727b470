/// A long sitting at one mode, in a `Live` as the window has it. It is a row of visits to the mode's levels,
/// each of which follows from the seed and its own number alone.
#pragma once

#include "app/live.h"

typedef struct {
  const char *mode; ///< NULL for the plain hunt
  Strings levels;   ///< an empty name is the mode's own
  Strings mods;
  int ticks;
  int seed;
  int only_visit; ///< or 0 for all
  FILE *log;      ///< gets a line for each finding, as it is made
} Plan;

typedef struct {
  int findings;
  int ticks, watched_ticks, visits, retries, reloads, travels;
  int hits, kills, deaths, wins;
  double chase_seconds;       ///< of actors on their way to a goal that they could reach
  double first_kib, last_kib; ///< in use at the same fresh start, early in the sitting and after it
  double peak_kib;
  double creep_kib; ///< the most that one unbroken fight grew by
} Figures;

/// `faults` gets what keeps it from starting.
Figures sitting_run(const Plan *plan, Faults *faults);
