/// A table of situations, and of the state that was chosen in each.
#pragma once

#include "base/faults.h"
#include "decide/terms.h"

/// The current state of a row that has none, or one that the terms lack.
enum { FROM_ANY = TERMS_STATE_LIMIT };

typedef struct {
  Terms terms;
  int count, words;     ///< of rows, and of a situation
  uint64_t *situations; ///< one after another
  uint8_t *from, *to;   ///< the current and the chosen state of each row
} Examples;

/// Which columns mean what. All the others are factors.
typedef struct {
  const char *target;
  const char *current; ///< or NULL
  ARRAY(const char *) ignored;
} Roles;

/// The columns of the tables that scripts write and read.
#define USUAL_ROLES ((Roles){"state", "from"})

/// Reads CSV `text`, which messages call `name`. Returns whether it added no error. Either way,
/// `examples_free` releases it.
bool examples_read(Examples *examples, const char *name, const char *text, const Roles *roles,
                   Faults *faults);

/// The same for situations to be decided in the `terms` of a model. It leaves `to` zeroed.
bool examples_read_situations(Examples *examples, const char *name, const char *text, const Terms *terms,
                              Faults *faults);

/// Makes zeroed room for the rows, once the terms are complete.
void examples_reserve(Examples *examples, int count);
void examples_free(Examples *examples);

static inline uint64_t *examples_situation(const Examples *examples, int row) {
  return examples->situations + (size_t)row * (size_t)examples->words;
}
