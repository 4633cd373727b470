/// How often each factor is true for each next state, and the two ways of judging by that alone: naive Bayes,
/// and the purity of state selection.
#pragma once

#include "decide/tree.h"

/// Its states are those of the root of a tree, in that order.
typedef struct {
  int states, factors;
  int *trues;      ///< by state, then factor
  double *rates;   ///< likewise: their share of the state's rows, kept away from 0 and 1
  double *bases;   ///< by state: its merit when no factor is true
  double *weights; ///< by factor, then state: what a true factor adds
} Likeness;

/// Zeroed room for `trues`.
Likeness likeness_new(const Tree *tree, const Terms *terms);

/// Counts the sample that `tree` was grown from.
Likeness likeness_count(const Tree *tree, Sample sample);
void likeness_free(Likeness *likeness);

/// This follows the counting. A merit is then a purity, or else the logarithm of a probability.
void likeness_weigh(Likeness *likeness, const Tree *tree, const Terms *terms, bool by_purity);

/// Fills in a merit for each of its states.
void likeness_merits(const Likeness *likeness, const uint64_t *situation, double *merits);
