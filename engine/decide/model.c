#include "decide/model.h"

#include <strings.h>

const char *const METHOD_NAMES[METHOD_COUNT] = {"auto", "rules", "probability", "id3", "selection"};

/// The prices of a split, in bits, that pruning tries.
static const double PRICES[] = {0, 3, 6, 12, 24, 48};

enum {
  BAYES = COUNT_OF(PRICES), ///< the contestant after the trees
  ENOUGH_TRIALS = 1500,     ///< rows held out, after which no further fold is tried
  HEAD_START = 2,           ///< hits of the whole tree, so that a few examples are followed to the letter
};

Method method_named(const char *name) {
  Method method = 0;
  while (method < METHOD_COUNT && strcasecmp(METHOD_NAMES[method], name) != 0) method++;
  return method;
}

static Judge judge_by_likeness(const Model *model, Sample sample) {
  Judge judge = {tree_grow(sample, GROW_ROOT)};
  judge.likeness = likeness_count(&judge.tree, sample);
  likeness_weigh(&judge.likeness, &judge.tree, &model->terms, model->method == METHOD_SELECTION);
  return judge;
}

static void judge_free(Judge *judge) {
  tree_free(&judge->tree);
  likeness_free(&judge->likeness);
}

static int hits_of_tree(const Tree *tree, const bool *cuts, Sample trial) {
  int hits = 0;
  for (int i = 0; i < trial.count; i++) {
    const uint64_t *situation = examples_situation(trial.examples, trial.rows[i]);
    const Branch *branch = tree->branches.items;
    while (!cuts[branch - tree->branches.items]) branch = tree_next(tree, branch, situation);
    hits += tree_commonest(tree, branch)->state == trial.examples->to[trial.rows[i]];
  }
  return hits;
}

static int hits_of_likeness(const Judge *judge, Sample trial) {
  int hits = 0;
  for (int i = 0; i < trial.count; i++) {
    double merits[TERMS_STATE_LIMIT];
    likeness_merits(&judge->likeness, examples_situation(trial.examples, trial.rows[i]), merits);
    int best = 0;
    for (int state = 1; state < judge->likeness.states; state++)
      if (merits[state] > merits[best]) best = state;
    hits += judge->tree.tallies.items[best].state == trial.examples->to[trial.rows[i]];
  }
  return hits;
}

/// Adds to each contestant's `hits` those in `trial`, after it has learned `lesson`.
static void hold_round(const Model *model, Sample lesson, Sample trial, int *hits) {
  Tree tree = tree_grow(lesson, GROW_FULL);
  bool *cuts = memory_new((size_t)tree.branches.count, sizeof *cuts);
  for (int i = 0; i < COUNT_OF(PRICES); i++) {
    tree_find_cuts(&tree, PRICES[i], cuts);
    hits[i] += hits_of_tree(&tree, cuts, trial);
  }
  Judge bayes = judge_by_likeness(model, lesson);
  hits[BAYES] += hits_of_likeness(&bayes, trial);
  judge_free(&bayes);
  free(cuts);
  tree_free(&tree);
}

/// The place in `PRICES`, or `BAYES`, of whichever does best on rows that it has not seen.
static int hold_contest(const Model *model, Sample sample) {
  int hits[BAYES + 1] = {HEAD_START}, winner = 0;
  int *rows = memory_new((size_t)sample.count, sizeof *rows);
  for (int fold = 0, tried = 0; sample.count >= FOLDS && fold < FOLDS && tried < ENOUGH_TRIALS; fold++) {
    int kept = 0, held = 0;
    for (int i = 0; i < sample.count; i++)
      rows[i % FOLDS == fold ? sample.count - ++held : kept++] = sample.rows[i];
    hold_round(model, (Sample){sample.examples, rows, kept}, (Sample){sample.examples, rows + kept, held},
               hits);
    tried += held;
  }
  free(rows);
  for (int i = 1; i <= BAYES; i++)
    if (hits[i] > hits[winner] || (hits[i] == hits[winner] && winner > 0 && i < BAYES)) winner = i;
  return winner;
}

static Judge judge_by_contest(const Model *model, Sample sample) {
  int winner = hold_contest(model, sample);
  if (winner == BAYES) return judge_by_likeness(model, sample);
  Tree whole = tree_grow(sample, GROW_FULL);
  bool *cuts = memory_new((size_t)whole.branches.count, sizeof *cuts);
  tree_find_cuts(&whole, PRICES[winner], cuts);
  Judge judge = {tree_cut(&whole, cuts)};
  free(cuts);
  tree_free(&whole);
  return judge;
}

/// A stand-in is seldom asked, so it grows no tree.
static Judge judge_of(const Model *model, Sample sample, bool stands_in) {
  switch (model->method) {
  case METHOD_AUTO: return stands_in ? judge_by_likeness(model, sample) : judge_by_contest(model, sample);
  case METHOD_SELECTION: return judge_by_likeness(model, sample);
  case METHOD_RULES: return (Judge){tree_grow(sample, GROW_STUMP)};
  case METHOD_ID3: return (Judge){tree_grow(sample, stands_in ? GROW_STUMP : GROW_ID3)};
  default: return (Judge){tree_grow(sample, GROW_ROOT)};
  }
}

/// Returns `rows` in order of `keys`, and otherwise as they were. `ends` gets where each key's rows end.
static int *sort_by(const uint8_t *keys, const int *rows, int count, int ends[FROM_ANY + 1]) {
  int counts[FROM_ANY + 1] = {0}, *sorted = memory_new((size_t)count, sizeof *sorted);
  for (int i = 0; i < count; i++) counts[keys[rows[i]]]++;
  for (int key = 0, start = 0; key <= FROM_ANY; start += counts[key++]) ends[key] = start;
  for (int i = 0; i < count; i++) sorted[ends[keys[rows[i]]]++] = rows[i];
  return sorted;
}

Model *model_fit(const Examples *examples, Method method, int without_fold) {
  Model *model = memory_new(1, sizeof *model);
  model->terms = terms_copy(&examples->terms);
  model->method = method;
  int count = 0, ends[FROM_ANY + 1], *rows = memory_new((size_t)examples->count, sizeof *rows);
  for (int row = 0; row < examples->count; row++)
    if (row % FOLDS != without_fold) rows[count++] = row;
  int *by_next = sort_by(examples->to, rows, count, ends);
  int *by_both = sort_by(examples->from, by_next, count, ends);
  model->judges[FROM_ANY] = judge_of(model, (Sample){examples, by_next, count}, examples->terms.current);
  for (int state = 0, start = 0; state < FROM_ANY; start = ends[state++]) {
    Sample sample = {examples, by_both + start, ends[state] - start};
    if (sample.count) model->judges[state] = judge_of(model, sample, false);
  }
  free(rows);
  free(by_next);
  free(by_both);
  return model;
}

void model_free(Model *model) {
  if (!model) return;
  for (int i = 0; i <= FROM_ANY; i++) judge_free(&model->judges[i]);
  terms_free(&model->terms);
  free(model);
}
