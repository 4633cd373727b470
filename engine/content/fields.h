/// A content field is described once, in a table beside its struct. Reading, checking and docs use that
/// table.
#pragma once

#include "content/node.h"

typedef enum {
  FIELD_NUMBER,  ///< double
  FIELD_INTEGER, ///< int
  FIELD_FLAG,    ///< bool
  FIELD_TEXT,    ///< const char *; NULL when it is left out
  FIELD_CHOICE,  ///< int: an index into `choices`
  FIELD_POINT,   ///< Vec2, written `[x, y]`
  FIELD_NAMES,   ///< const Node *: a list of scalars; NULL when it is left out
  FIELD_ANY,     ///< const Node *, of any form; NULL when it is left out
  FIELD_GROUP,   ///< a struct that `group` describes
} FieldType;

/// A table of these ends with `{0}`.
typedef struct Field {
  const char *name;
  FieldType type;
  size_t offset;
  const char *help;
  const char *unit;
  double min, max; ///< of a number, an integer or each half of a point
  double fallback; ///< the value of a number, integer, flag or choice that is left out
  bool required;
  const char *const *choices; ///< ends with NULL
  const struct Field *group;
} Field;

/// The start of a row for the member `name` of `Struct`.
#define FIELD(Struct, name, type) #name, FIELD_##type, offsetof(Struct, name)

/// Fills `out` from `map` (which may be NULL) and the fallbacks. Returns whether it added no fault.
/// Keys that `fields` does not describe are faults. What is stored points into `map`.
bool fields_read(const Field *fields, const Node *map, void *out, Faults *faults);

/// The same, but other keys are left for the caller to judge.
bool fields_read_some(const Field *fields, const Node *map, void *out, Faults *faults);

/// The row named `name`, or NULL.
const Field *fields_find(const Field *fields, const char *name);
