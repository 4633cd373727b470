/// The names that a table of examples and its model share: columns, their factors, and states.
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

enum {
  TERMS_STATE_LIMIT = 128,
  TERMS_FACTOR_LIMIT = 1024,
  TERMS_VALUE_LIMIT = 256, ///< of one category
  TERMS_NAME_LIMIT = 100,  ///< in bytes
  TERMS_SAYING_SIZE = 2 * TERMS_NAME_LIMIT + sizeof " is not ",
  TERMS_WORD_LIMIT = TERMS_FACTOR_LIMIT / 64,
};

/// A true-or-false column is one factor, and a category has one for each of its values.
typedef struct {
  const char *name;
  int first, count; ///< of its factors
} Feature;

typedef struct {
  int column;
  const char *value; ///< NULL in a true-or-false column
} Factor;

/// Starts zeroed. It keeps its own copy of every name, and finds names in any letter case.
typedef struct {
  const char *current; ///< the column of the current state, or NULL
  ARRAY(Feature) columns;
  ARRAY(Factor) factors;
  ARRAY(const char *) states;
  Arena arena;
} Terms;

void terms_add_column(Terms *terms, const char *name);

/// Adds a factor to the newest column.
void terms_add_factor(Terms *terms, const char *value);
void terms_add_state(Terms *terms, const char *name);

Terms terms_copy(const Terms *terms);
void terms_free(Terms *terms);

/// These give -1 for a name that is not there.
int terms_state(const Terms *terms, const char *name);
int terms_value(const Terms *terms, const Feature *column, const char *value);

/// Writes a factor as `near` or `not near`, or as `range is far` or `range is not far`.
void terms_say(const Terms *terms, int factor, bool holds, char text[TERMS_SAYING_SIZE]);

/// 1 for T, true, yes and 1, and 0 for their opposites, in any letter case; otherwise -1.
int terms_truth(const char *word);

static inline bool terms_is_flag(const Terms *terms, const Feature *column) {
  return !terms->factors.items[column->first].value;
}

// A situation has a bit for each factor, in this many words.

static inline int terms_words(const Terms *terms) {
  return (terms->factors.count + 63) / 64;
}

static inline bool situation_has(const uint64_t *situation, int factor) {
  return situation[factor / 64] >> factor % 64 & 1;
}

static inline void situation_set(uint64_t *situation, int factor) {
  situation[factor / 64] |= (uint64_t)1 << factor % 64;
}
