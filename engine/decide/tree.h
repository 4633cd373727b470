/// Decision trees with two-way splits: growing and pruning.
#pragma once

#include "decide/examples.h"

typedef struct {
  int state, rows;
} Tally;

/// The branch for a true factor comes right after its parent.
typedef struct {
  int factor;       ///< -1 in a leaf
  int otherwise;    ///< the branch for a false factor
  int first, count; ///< of its tallies, which are in order of state
  int rows;
} Branch;

/// Starts zeroed. The root is its first branch.
typedef struct {
  ARRAY(Branch) branches;
  ARRAY(Tally) tallies;
} Tree;

/// Rows of a table, in order of their chosen states.
typedef struct {
  const Examples *examples;
  const int *rows;
  int count;
} Sample;

typedef enum {
  GROW_ROOT,  ///< no split
  GROW_STUMP, ///< the one split that gets most rows right
  GROW_ID3,   ///< the split of most information gain, for as long as one gains any
  GROW_FULL,  ///< the same, but also without gain, which a later split may bring
} Growth;

/// The sample has at least one row.
Tree tree_grow(Sample sample, Growth growth);
void tree_free(Tree *tree);

/// Adds to `trues`, for each factor, the rows of the sample in which it is true.
void sample_count_trues(Sample sample, int *trues);

/// Sets `cuts[i]` for each branch whose splits do not save `price` bits each.
void tree_find_cuts(const Tree *tree, double price, bool *cuts);

/// A copy in which those branches are leaves.
Tree tree_cut(const Tree *tree, const bool *cuts);

/// The entropy of tallies, times their rows.
double tallies_bits(const Tally *tallies, int count);

/// The tally of most rows.
const Tally *tree_commonest(const Tree *tree, const Branch *branch);

/// The branch that a situation goes on to from one that is not a leaf.
static inline const Branch *tree_next(const Tree *tree, const Branch *branch, const uint64_t *situation) {
  return situation_has(situation, branch->factor) ? branch + 1 : &tree->branches.items[branch->otherwise];
}
