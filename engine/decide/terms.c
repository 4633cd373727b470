#include "decide/terms.h"

#include <string.h>
#include <strings.h>

void terms_add_column(Terms *terms, const char *name) {
  ARRAY_PUSH(terms->columns, (Feature){arena_text(&terms->arena, name), terms->factors.count});
}

void terms_add_factor(Terms *terms, const char *value) {
  ARRAY_PUSH(terms->factors, (Factor){terms->columns.count - 1, arena_text(&terms->arena, value)});
  terms->columns.items[terms->columns.count - 1].count++;
}

void terms_add_state(Terms *terms, const char *name) {
  ARRAY_PUSH(terms->states, arena_text(&terms->arena, name));
}

Terms terms_copy(const Terms *terms) {
  Terms copy = {0};
  copy.current = arena_text(&copy.arena, terms->current);
  EACH (column, terms->columns) {
    terms_add_column(&copy, column->name);
    for (int i = 0; i < column->count; i++)
      terms_add_factor(&copy, terms->factors.items[column->first + i].value);
  }
  EACH (state, terms->states) terms_add_state(&copy, *state);
  return copy;
}

void terms_free(Terms *terms) {
  ARRAY_FREE(terms->columns);
  ARRAY_FREE(terms->factors);
  ARRAY_FREE(terms->states);
  arena_free(&terms->arena);
}

int terms_state(const Terms *terms, const char *name) {
  for (int i = 0; i < terms->states.count; i++)
    if (!strcasecmp(terms->states.items[i], name)) return i;
  return -1;
}

int terms_value(const Terms *terms, const Feature *column, const char *value) {
  for (int i = column->first; i < column->first + column->count; i++)
    if (!strcasecmp(terms->factors.items[i].value, value)) return i;
  return -1;
}

void terms_say(const Terms *terms, int factor, bool holds, char text[TERMS_SAYING_SIZE]) {
  const Factor *said = &terms->factors.items[factor];
  const char *name = terms->columns.items[said->column].name;
  if (said->value) text = stpcpy(stpcpy(text, name), " is ");
  stpcpy(stpcpy(text, holds ? "" : "not "), said->value ? said->value : name);
}

int terms_truth(const char *word) {
  static const char *const WORDS[] = {"f", "t", "false", "true", "no", "yes", "0", "1"};
  for (int i = 0; i < COUNT_OF(WORDS); i++)
    if (!strcasecmp(word, WORDS[i])) return i % 2;
  return -1;
}
