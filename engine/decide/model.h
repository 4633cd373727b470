/// What has been learned from examples: for each current state, how to judge the states that may follow.
#pragma once

#include "decide/likeness.h"

typedef enum {
  METHOD_AUTO,        ///< for each current state, a pruned and smoothed tree or naive Bayes
  METHOD_RULES,       ///< one if/else
  METHOD_PROBABILITY, ///< how often each state followed
  METHOD_ID3,
  METHOD_SELECTION, ///< by purity
  METHOD_COUNT,
} Method;

extern const char *const METHOD_NAMES[METHOD_COUNT];

/// `METHOD_COUNT` for a name that is none's.
Method method_named(const char *name);

/// For one current state. The states of its tree's root are the mask that the table gives.
typedef struct {
  Tree tree;         ///< without branches if no row had this current state
  Likeness likeness; ///< if it has states, it judges, and the tree is only a root
} Judge;

typedef struct {
  Terms terms;
  Method method;
  Judge judges[FROM_ANY + 1]; ///< the last is of all rows, and stands in where another cannot judge
} Model;

enum { FOLDS = 5, NO_FOLD = -1 };

/// Learns from all rows but those of one fold; row `i` is in fold `i % FOLDS`. At least one must be left.
Model *model_fit(const Examples *examples, Method method, int without_fold);
void model_free(Model *model);
