/// Measures of a table: how much its columns tell, and how well each method learns it.
#pragma once

#include "decide/model.h"

/// Of the chosen state, in bits.
double trial_entropy(const Examples *examples);

/// The information gain of a column in bits; of the current state for NULL.
double trial_gain(const Examples *examples, const Feature *column);

/// The share of rows for which one pick is the chosen state, by a model that has not seen the row's fold.
/// It fills in one for each of `count` thresholds. The table has two rows or more.
void trial_hit_rates(const Examples *examples, Method method, uint64_t seed, const double *thresholds,
                     int count, double *rates);
