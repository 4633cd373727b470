#include "decide/trial.h"

#include "base/geometry.h"
#include "decide/verdict.h"

double trial_entropy(const Examples *examples) {
  Tally tallies[TERMS_STATE_LIMIT] = {0};
  for (int row = 0; row < examples->count; row++) tallies[examples->to[row]].rows++;
  return tallies_bits(tallies, TERMS_STATE_LIMIT) / examples->count;
}

/// The place of the column's true factor, or their count if none is.
static int value_in(const uint64_t *situation, const Feature *column) {
  if (column->count == 1) return !situation_has(situation, column->first);
  int value = 0;
  while (value < column->count && !situation_has(situation, column->first + value)) value++;
  return value;
}

double trial_gain(const Examples *examples, const Feature *column) {
  int values = (column ? column->count : FROM_ANY) + 1;
  Tally(*tallies)[TERMS_STATE_LIMIT] = memory_new((size_t)values, sizeof *tallies);
  for (int row = 0; row < examples->count; row++) {
    int value = column ? value_in(examples_situation(examples, row), column) : examples->from[row];
    tallies[value][examples->to[row]].rows++;
  }
  double bits = 0;
  for (int value = 0; value < values; value++) bits += tallies_bits(tallies[value], TERMS_STATE_LIMIT);
  free(tallies);
  return greater(trial_entropy(examples) - bits / examples->count, 0);
}

void trial_hit_rates(const Examples *examples, Method method, uint64_t seed, const double *thresholds,
                     int count, double *rates) {
  Random random = {seed};
  for (int i = 0; i < count; i++) rates[i] = 0;
  for (int fold = 0; fold < lesser_int(FOLDS, examples->count); fold++) {
    Model *model = model_fit(examples, method, fold);
    for (int row = fold; row < examples->count; row += FOLDS) {
      Verdict verdict;
      verdict_reach(&verdict, model, examples->from[row], examples_situation(examples, row), NULL);
      for (int i = 0; i < count; i++)
        rates[i] += verdict_pick(&verdict, thresholds[i], &random)->state == examples->to[row];
    }
    model_free(model);
  }
  for (int i = 0; i < count; i++) rates[i] /= examples->count;
}
