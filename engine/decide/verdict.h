/// Asking a model for the next state.
#pragma once

#include "base/random.h"
#include "decide/model.h"

typedef struct {
  int state;
  int place;    ///< among the states of its judge
  double score; ///< from 0 to 100
} Candidate;

typedef struct {
  const Model *model;
  const Judge *judge;
  const uint64_t *situation;
  int count; ///< 0 if the mask allows no state that was ever chosen
  int best;  ///< the likeliest candidate
  Candidate candidates[TERMS_STATE_LIMIT];
} Verdict;

/// Scores the states that may follow `from`, which is a state or `FROM_ANY`: those that did in the table,
/// less any that `mask` forbids. `mask` has a flag for each state, or is NULL.
void verdict_reach(Verdict *verdict, const Model *model, int from, const uint64_t *situation,
                   const bool *mask);

/// The threshold that a method has unless another is given.
double method_threshold(Method method);

/// One of the candidates that score at least `threshold`: with even odds in state selection, and otherwise by
/// their scores. At 100 it is the likeliest, and no random number is drawn.
const Candidate *verdict_pick(const Verdict *verdict, double threshold, Random *random);

enum { REASON_SIZE = 200 };

/// Writes the factors that spoke most for a candidate, as in `near, not hurt`.
void verdict_reason(const Verdict *verdict, const Candidate *candidate, char reason[REASON_SIZE]);
