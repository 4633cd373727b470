/// A map's JSON as nodes. Jansson's own tree knows no lines for messages and spends an allocation on each
/// cell, so the brackets are followed here and Jansson decodes the strings.
#pragma once

#include "level/map/draft.h"

/// The document in `text`, which begins at `start` and has to outlive the tree; NULL after a fault.
/// A list under one of the keys `unread`, which ends with NULL, is left as a scalar: the text between its
/// brackets. It goes to `value_cells`, or to `json_tree_items` if it turns out to be needed.
Node *json_tree_parse(Draft *draft, const char *text, Place start, const char *const *unread);

/// The list that was left unread in `node`; NULL after a fault.
Node *json_tree_items(Draft *draft, const Node *node, const char *const *unread);
