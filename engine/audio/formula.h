/// Arithmetic in a sound's file, such as `110 * (1 + 1.5 * tension)`. It is compiled once, and worked out
/// again for each block of samples.
#pragma once

#include "content/fields.h"

#include <stdint.h>

enum { PARAM_LIMIT = 8, FORMULA_STEP_LIMIT = 200, FORMULA_DEPTH_LIMIT = 16 };

/// The names that a formula can read. Its sound's parameters follow these.
enum { INPUT_T, INPUT_CLOCK, INPUT_NOTE, INPUT_COUNT, INPUT_RANDOM, INPUT_PARAMS };
enum { INPUT_LIMIT = INPUT_PARAMS + PARAM_LIMIT };

#define INPUT_NAMES "t", "clock", "note", "count", "random"

typedef struct {
  const Node *source; ///< first, so that `FIELD_ANY` can fill it; of use only until it is compiled
  const struct Step *steps;
  int step_count; ///< 0 for a constant
  float constant, min, max;
} Formula;

/// Compiles `formula->source`, with the range and fallback of `field`. `names` ends with NULL.
bool formula_compile(Formula *formula, const Field *field, const char *const *names, Arena *arena,
                     Faults *faults);

/// What `formula_value` calls.
float formula_run(const Formula *formula, const float *inputs);

/// Always within the field's range. What is not a number counts as 0.
static inline float formula_value(const Formula *formula, const float *inputs) {
  return formula->step_count ? formula_run(formula, inputs) : formula->constant;
}

/// Reads a note's name, such as `A4`, `C#3` or `Bb2`, at the start of `text`. Returns its length, or 0.
int note_parse(const char *text, float *hertz);
