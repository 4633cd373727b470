#include "decide/examples.h"

#include "base/text.h"
#include "decide/cells.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

void examples_reserve(Examples *examples, int count) {
  examples->count = count;
  examples->words = terms_words(&examples->terms);
  examples->situations = memory_new((size_t)count * (size_t)examples->words, sizeof(uint64_t));
  examples->from = memset(memory_new((size_t)count, 1), FROM_ANY, (size_t)count);
  examples->to = memory_new((size_t)count, 1);
}

void examples_free(Examples *examples) {
  terms_free(&examples->terms);
  free(examples->situations);
  free(examples->from);
  free(examples->to);
}

static Place place_of(const Cells *cells, const Word *word) {
  return (Place){cells->header.file, word->line};
}

/// Whether every word is true or false. A column that just misses that most likely has a slip in it.
static bool holds_flags(const Cells *cells, const CellColumn *column, Faults *faults) {
  const Word *stray = NULL;
  int strays = 0;
  bool seen[2] = {0}, all_digits = true;
  EACH (word, column->words) {
    int truth = terms_truth(word->text);
    all_digits &= isdigit((unsigned char)*word->text) != 0;
    if (truth >= 0) {
      seen[truth] = true;
    } else {
      if (!stray) stray = word;
      strays += word->count;
    }
  }
  if (stray && seen[0] && seen[1] && !all_digits && 2 * strays < cells->rows)
    warn(faults, place_of(cells, stray), "'%s' is neither true nor false, so '%s' is read as a category",
         stray->text, column->name);
  return !stray;
}

/// A word that stands once, and is nearly a common one, is most likely a slip. Numbered names are alike
/// anyway.
static void warn_of_slips(const Cells *cells, const CellColumn *column, Faults *faults) {
  EACH (word, column->words) {
    if (word->count > 1 || strlen(word->text) < 4 || strpbrk(word->text, "0123456789")) continue;
    Suggestion near = {word->text};
    EACH (common, column->words)
      if (common->count > 2) suggestion_offer(&near, common->text);
    if (*near.hint) warn(faults, place_of(cells, word), "only this row has '%s'%s", word->text, near.hint);
  }
}

static void add_column(Terms *terms, const Cells *cells, const CellColumn *column, Faults *faults) {
  terms_add_column(terms, column->name);
  if (holds_flags(cells, column, faults)) {
    terms_add_factor(terms, NULL);
    return;
  }
  warn_of_slips(cells, column, faults);
  EACH (word, column->words) terms_add_factor(terms, word->text);
  if (column->words.count == cells->rows && cells->rows > 5)
    warn(faults, cells->header, "'%s' is different in every row, so nothing can be learned from it",
         column->name);
}

static void fill_factors(Examples *examples, const Feature *feature, const Cells *cells,
                         const CellColumn *column, Faults *faults) {
  const Terms *terms = &examples->terms;
  int factors[TERMS_VALUE_LIMIT] = {0};
  for (int i = 0; i < column->words.count; i++) {
    const Word *word = &column->words.items[i];
    bool is_flag = terms_is_flag(terms, feature);
    int found = is_flag ? terms_truth(word->text) : terms_value(terms, feature, word->text);
    factors[i] = !is_flag ? found : found == 1 ? feature->first : -1;
    if (found < 0)
      warn(faults, place_of(cells, word), "the model has no value '%s' of '%s'; it counts as %s", word->text,
           column->name, is_flag ? "false" : "none of them");
  }
  for (int row = 0; row < examples->count; row++) {
    int factor = factors[column->rows.items[row]];
    if (factor >= 0) situation_set(examples_situation(examples, row), factor);
  }
}

static bool add_states(Terms *terms, const Cells *cells, const CellColumn *column, Faults *faults) {
  EACH (word, column->words) {
    if (terms_state(terms, word->text) >= 0) continue;
    if (terms->states.count == TERMS_STATE_LIMIT)
      return fault(faults, place_of(cells, word), "a table has at most %d states", TERMS_STATE_LIMIT);
    terms_add_state(terms, word->text);
  }
  warn_of_slips(cells, column, faults);
  return true;
}

static void fill_states(uint8_t *rows, const Terms *terms, const Cells *cells, const CellColumn *column,
                        Faults *faults) {
  uint8_t states[TERMS_VALUE_LIMIT] = {0};
  for (int i = 0; i < column->words.count; i++) {
    const Word *word = &column->words.items[i];
    int state = terms_state(terms, word->text);
    states[i] = state < 0 ? FROM_ANY : (uint8_t)state;
    if (state < 0)
      warn(faults, place_of(cells, word), "the model has no state '%s', so any state may follow it",
           word->text);
  }
  for (int row = 0; row < cells->rows; row++) rows[row] = states[column->rows.items[row]];
}

/// Fills in the situations and the current states.
static bool fill(Examples *examples, const Cells *cells, Faults *faults) {
  const Terms *terms = &examples->terms;
  int errors = faults->errors;
  examples_reserve(examples, cells->rows);
  EACH (feature, terms->columns) {
    const CellColumn *column = cells_column(cells, feature->name, faults);
    if (column) fill_factors(examples, feature, cells, column, faults);
  }
  const CellColumn *current = terms->current ? cells_column(cells, terms->current, faults) : NULL;
  if (current) fill_states(examples->from, terms, cells, current, faults);
  return faults->errors == errors;
}

static bool take_examples(Examples *examples, const Cells *cells, const Roles *roles, Faults *faults) {
  Terms *terms = &examples->terms;
  const CellColumn *target = cells_column(cells, roles->target, faults), *current = NULL;
  if (!target || (roles->current && !(current = cells_column(cells, roles->current, faults)))) return false;
  if (target == current) return fault(faults, cells->header, "'%s' cannot be both states", target->name);
  if (!target->wanted || (current && !current->wanted))
    return fault(faults, cells->header, "a column of states cannot be ignored");
  if (!cells->rows) return fault(faults, cells->header, "there are no rows below this header");
  if (!add_states(terms, cells, target, faults) || (current && !add_states(terms, cells, current, faults)))
    return false;
  terms->current = arena_text(&terms->arena, current ? current->name : NULL);
  EACH (column, cells->columns) {
    if (column->wanted && column != target && column != current) add_column(terms, cells, column, faults);
  }
  if (!terms->factors.count) return fault(faults, cells->header, "there is no column of factors");
  if (terms->factors.count > TERMS_FACTOR_LIMIT)
    return fault(faults, cells->header, "these columns make %d factors, and the limit is %d",
                 terms->factors.count, TERMS_FACTOR_LIMIT);
  fill(examples, cells, faults);
  fill_states(examples->to, terms, cells, target, faults);
  return true;
}

static bool is_not_ignored(const void *roles, const char *name) {
  EACH (ignored, ((const Roles *)roles)->ignored)
    if (!strcasecmp(*ignored, name)) return false;
  return true;
}

bool examples_read(Examples *examples, const char *name, const char *text, const Roles *roles,
                   Faults *faults) {
  *examples = (Examples){0};
  Cells cells;
  bool read = cells_read(&cells, name, text, is_not_ignored, roles, faults);
  EACH (ignored, roles->ignored) read = read && cells_column(&cells, *ignored, faults);
  read = read && take_examples(examples, &cells, roles, faults);
  cells_free(&cells);
  return read;
}

static bool is_in_terms(const void *context, const char *name) {
  const Terms *terms = context;
  EACH (column, terms->columns)
    if (!strcasecmp(column->name, name)) return true;
  return terms->current && !strcasecmp(terms->current, name);
}

bool examples_read_situations(Examples *examples, const char *name, const char *text, const Terms *terms,
                              Faults *faults) {
  *examples = (Examples){terms_copy(terms)};
  Cells cells;
  bool read = cells_read(&cells, name, text, is_in_terms, terms, faults) && fill(examples, &cells, faults);
  cells_free(&cells);
  return read;
}
