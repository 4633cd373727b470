#include "decide/verdict.h"

#include "base/geometry.h"

#include <string.h>

enum { REASONS = 3 };

/// The share of each of the root's states, by state. In a smoothed tree, each branch counts its parent's
/// shares as one more row.
static void find_shares(const Tree *tree, const uint64_t *situation, double smoothing, double *shares) {
  const Branch *root = tree->branches.items;
  for (int i = 0; i < root->count; i++) shares[tree->tallies.items[i].state] = 0;
  for (const Branch *branch = root;; branch = tree_next(tree, branch, situation)) {
    double row = 1 / (branch->rows + smoothing);
    for (int i = 0; i < root->count; i++) shares[tree->tallies.items[i].state] *= smoothing * row;
    for (int i = branch->first; i < branch->first + branch->count; i++)
      shares[tree->tallies.items[i].state] += tree->tallies.items[i].rows * row;
    if (branch->factor < 0) return;
  }
}

static void gather(Verdict *verdict, const Judge *judge, const bool *mask) {
  verdict->judge = judge;
  verdict->count = verdict->best = 0;
  for (int i = 0; judge->tree.branches.count && i < judge->tree.branches.items[0].count; i++) {
    int state = judge->tree.tallies.items[i].state;
    if (!mask || mask[state]) verdict->candidates[verdict->count++] = (Candidate){state, i};
  }
}

void verdict_reach(Verdict *verdict, const Model *model, int from, const uint64_t *situation,
                   const bool *mask) {
  verdict->model = model;
  verdict->situation = situation;
  gather(verdict, &model->judges[from], mask);
  if (!verdict->count) gather(verdict, &model->judges[FROM_ANY], mask);
  const Judge *judge = verdict->judge;
  bool by_tree = !judge->likeness.states;
  double merits[TERMS_STATE_LIMIT], least = INFINITY, most = -INFINITY;
  if (by_tree)
    find_shares(&judge->tree, situation, model->method == METHOD_AUTO, merits);
  else
    likeness_merits(&judge->likeness, situation, merits);
  for (int i = 0; i < verdict->count; i++) {
    Candidate *each = &verdict->candidates[i];
    each->score = merits[by_tree ? each->state : each->place];
    least = lesser(least, each->score);
    if (each->score > most) most = each->score, verdict->best = i;
  }
  for (Candidate *each = verdict->candidates; each < verdict->candidates + verdict->count; each++) {
    each->score = 100 * (each->score == most                 ? 1
                         : by_tree                           ? each->score / most
                         : model->method == METHOD_SELECTION ? (each->score - least) / (most - least)
                                                             : exp(each->score - most));
  }
}

double method_threshold(Method method) {
  return method == METHOD_SELECTION ? 70 : method == METHOD_PROBABILITY ? 0 : 100;
}

static double odds_of(const Verdict *verdict, int index, double threshold) {
  double score = verdict->candidates[index].score;
  return score < threshold ? 0 : verdict->model->method == METHOD_SELECTION ? 1 : score;
}

const Candidate *verdict_pick(const Verdict *verdict, double threshold, Random *random) {
  if (threshold < 100) {
    double sum = 0;
    for (int i = 0; i < verdict->count; i++) sum += odds_of(verdict, i, threshold);
    double draw = random_between(random, 0, sum);
    for (int i = 0; i < verdict->count; i++)
      if ((draw -= odds_of(verdict, i, threshold)) < 0) return &verdict->candidates[i];
  }
  return &verdict->candidates[verdict->best];
}

/// The factors of most weight so far, the weightiest first.
typedef struct {
  int factors[REASONS + 1], count;
  double weights[REASONS + 1];
} Reasons;

static void offer(Reasons *reasons, int factor, double weight) {
  if (weight <= reasons->weights[REASONS - 1]) return;
  int at = reasons->count;
  for (; at > 0 && reasons->weights[at - 1] < weight; at--) {
    reasons->factors[at] = reasons->factors[at - 1];
    reasons->weights[at] = reasons->weights[at - 1];
  }
  reasons->factors[at] = factor;
  reasons->weights[at] = weight;
  reasons->count = lesser_int(reasons->count + 1, REASONS);
}

static double share_in(const Tree *tree, const Branch *branch, int state) {
  for (int i = branch->first; i < branch->first + branch->count; i++)
    if (tree->tallies.items[i].state == state) return (double)tree->tallies.items[i].rows / branch->rows;
  return 0;
}

/// A split weighs what it adds to the candidate's share.
static void weigh_path(Reasons *reasons, const Verdict *verdict, const Candidate *candidate) {
  const Tree *tree = &verdict->judge->tree;
  for (const Branch *branch = tree->branches.items, *next; branch->factor >= 0; branch = next) {
    next = tree_next(tree, branch, verdict->situation);
    offer(reasons, branch->factor,
          share_in(tree, next, candidate->state) - share_in(tree, branch, candidate->state));
  }
}

/// A factor weighs how much better it suits the candidate than its strongest rival.
static void weigh_factors(Reasons *reasons, const Verdict *verdict, const Candidate *candidate) {
  const Candidate *rival = NULL;
  for (const Candidate *each = verdict->candidates; each < verdict->candidates + verdict->count; each++)
    if (each != candidate && (!rival || each->score > rival->score)) rival = each;
  if (!rival) return;
  const Likeness *likeness = &verdict->judge->likeness;
  const double *own = likeness->rates + candidate->place * likeness->factors,
               *other = likeness->rates + rival->place * likeness->factors;
  for (int factor = 0; factor < likeness->factors; factor++) {
    bool absent = !situation_has(verdict->situation, factor);
    bool speaks_absent =
        !verdict->model->terms.factors.items[factor].value && verdict->model->method != METHOD_SELECTION;
    // Whether a factor is true is a toss-up to the processor, so it is in the sum and not in a branch.
    offer(reasons, factor,
          ((absent - own[factor]) / (absent - other[factor]) - 1) * (speaks_absent | !absent));
  }
}

void verdict_reason(const Verdict *verdict, const Candidate *candidate, char reason[REASON_SIZE]) {
  Reasons reasons = {0};
  (verdict->judge->likeness.states ? weigh_factors : weigh_path)(&reasons, verdict, candidate);
  stpcpy(reason, verdict->count == 1 ? "no other choice" : "habit");
  char *end = reason;
  for (int i = 0; i < reasons.count; i++) {
    char said[TERMS_SAYING_SIZE];
    int factor = reasons.factors[i];
    terms_say(&verdict->model->terms, factor, situation_has(verdict->situation, factor), said);
    if ((size_t)(end - reason) + strlen(said) + sizeof ", " > REASON_SIZE) break;
    end = stpcpy(stpcpy(end, i ? ", " : ""), said);
  }
}
