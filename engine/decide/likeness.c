#include "decide/likeness.h"

#include <math.h>

Likeness likeness_new(const Tree *tree, const Terms *terms) {
  int states = tree->branches.items[0].count, factors = terms->factors.count;
  size_t cells = (size_t)states * (size_t)factors;
  return (Likeness){states,
                    factors,
                    memory_new(cells, sizeof(int)),
                    memory_new(cells, sizeof(double)),
                    memory_new((size_t)states, sizeof(double)),
                    memory_new(cells, sizeof(double))};
}

Likeness likeness_count(const Tree *tree, Sample sample) {
  Likeness likeness = likeness_new(tree, &sample.examples->terms);
  for (int i = 0; i < likeness.states; i++, sample.rows += sample.count) {
    sample.count = tree->tallies.items[i].rows;
    sample_count_trues(sample, likeness.trues + i * likeness.factors);
  }
  return likeness;
}

void likeness_free(Likeness *likeness) {
  free(likeness->trues);
  free(likeness->rates);
  free(likeness->bases);
  free(likeness->weights);
}

// A category speaks once, through the value that it has. A true-or-false column also speaks by being false.
static void weigh_bayes(Likeness *likeness, const Tree *tree, const Terms *terms) {
  for (int state = 0; state < likeness->states; state++) {
    likeness->bases[state] = log(tree->tallies.items[state].rows);
    for (int factor = 0; factor < likeness->factors; factor++) {
      double rate = likeness->rates[state * likeness->factors + factor];
      double absent = terms->factors.items[factor].value ? 0 : log(1 - rate);
      likeness->bases[state] += absent;
      likeness->weights[factor * likeness->states + state] = log(rate) - absent;
    }
  }
}

static void weigh_purity(Likeness *likeness, const Tree *tree) {
  for (int state = 0; state < likeness->states; state++) {
    const int *trues = likeness->trues + state * likeness->factors, rows = tree->tallies.items[state].rows;
    double entropy = 0, all = 0;
    for (int factor = 0; factor < likeness->factors; factor++) {
      entropy += tallies_bits((Tally[]){{0, trues[factor]}, {1, rows - trues[factor]}}, 2) / rows /
                 likeness->factors;
      all += trues[factor];
    }
    for (int factor = 0; all > 0 && factor < likeness->factors; factor++)
      likeness->weights[factor * likeness->states + state] = trues[factor] / all * entropy;
  }
}

void likeness_weigh(Likeness *likeness, const Tree *tree, const Terms *terms, bool by_purity) {
  for (int i = 0; i < likeness->states * likeness->factors; i++) {
    int values = terms->columns.items[terms->factors.items[i % likeness->factors].column].count;
    int rows = tree->tallies.items[i / likeness->factors].rows;
    likeness->rates[i] = (likeness->trues[i] + 0.5) / (rows + 0.5 * (values > 1 ? values : 2));
  }
  if (by_purity)
    weigh_purity(likeness, tree);
  else
    weigh_bayes(likeness, tree, terms);
}

void likeness_merits(const Likeness *likeness, const uint64_t *situation, double *merits) {
  for (int state = 0; state < likeness->states; state++) merits[state] = likeness->bases[state];
  for (int word = 0; 64 * word < likeness->factors; word++) {
    for (uint64_t bits = situation[word]; bits; bits &= bits - 1) {
      const double *weights = likeness->weights + (64 * word + __builtin_ctzll(bits)) * likeness->states;
      for (int state = 0; state < likeness->states; state++) merits[state] += weights[state];
    }
  }
}
