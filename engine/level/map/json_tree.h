/// A map's JSON as nodes. Jansson's own tree knows no lines for messages and spends an allocation on each
/// cell, so the brackets are followed here and Jansson decodes the strings.
#pragma once

#include "level/map/draft.h"

/// The document in `text`, which begins at `start` and becomes part of the tree; NULL after a fault.
/// A list under one of the keys `unread`, which ends with NULL, is left as a scalar: the text between its
/// brackets. It goes to `value_cells`, or to `json_tree_items` if it turns out to be needed.
Node *json_tree_parse(Draft *draft, char *text, Place start, const char *const *unread);

/// The list that was left unread in `node`, which can be asked for once; NULL after a fault.
Node *json_tree_items(Draft *draft, const Node *node, const char *const *unread);

/// A key whose value is a number, or a list of several.
typedef struct {
  const char *key;
  int count;
  double *numbers;
  double fallback;
} JsonColumn;

/// Goes through a list of objects that was left unread, without making nodes. For each, it fills in the
/// numbers of `columns`, which end with `{0}`, and calls `use`. Returns `draft_ok`.
bool json_tree_rows(Draft *draft, const Node *node, const JsonColumn *columns,
                    void (*use)(void *context, Place place), void *context);
