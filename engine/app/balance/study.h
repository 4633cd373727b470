/// The fights of a balance study, in groups that differ only in their seeds.
#pragma once

#include "world/world.h"

/// The most causes of damage that a study tells apart; further ones count as `other`.
enum { CAUSE_LIMIT = 32, STUDY_FIGHT_LIMIT = 1000000, GROUP_LIMIT = 1000 };

/// A skill, or a cause such as `hazard`.
typedef struct {
  const char *name;
  bool taken; ///< by the player; otherwise dealt to the others
} Cause;

typedef struct {
  uint64_t seed;
  Outcome outcome; ///< open when time ran out
  double seconds, health;
  Vec2 end;                   ///< where the player died, or else was at the end
  double damage[CAUSE_LIMIT]; ///< by the study's causes
} Fight;

typedef struct {
  const char *encounter, *level, *key, *value, *bot; ///< `key` and `value` are empty without a sweep
  const char *setup;                                 ///< a digest of all else that decides a fight
  ARRAY(Fight) fights;
} Group;

/// Starts zeroed.
typedef struct {
  Arena arena;
  ARRAY(Group) groups;
  ARRAY(Cause) causes;
} Study;

typedef struct {
  int wins, losses, open;
  double rate, low, high;     ///< of winning, with its 95% Wilson interval
  double quick, median, slow; ///< seconds to win: the 10th, 50th and 90th percentile; 0 without a win
  double health;              ///< left after a win, on average
  double damage[CAUSE_LIMIT]; ///< in a fight, on average
  double taken;               ///< the sum of those that the player took
} Summary;

/// The group with the names of `like`, which is added with copies of them if need be. It is good until the
/// next call.
Group *study_group(Study *study, Group like);

/// The index of a cause, which is added if need be.
int study_cause(Study *study, Cause cause);

/// Puts causes and seeds in order and drops repeated seeds, so that the result does not depend on how the
/// fights came in.
void study_settle(Study *study);

Summary study_summary(const Study *study, const Group *group);
void study_free(Study *study);

/// What tables call an outcome: won, lost or open.
extern const char *const FIGHT_OUTCOMES[3];
