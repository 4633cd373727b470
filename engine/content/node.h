/// A document as a tree of maps, lists and scalars, in which every part knows where it was written.
#pragma once

#include "base/faults.h"

typedef enum { NODE_NULL, NODE_SCALAR, NODE_LIST, NODE_MAP } NodeKind;

typedef struct Node {
  NodeKind kind;
  Place place;
  const char *key; ///< its name, when its parent is a map
  Place key_place;
  const char *text; ///< of a scalar
  bool quoted;      ///< the scalar was written as text, so it is not a number or a flag
  int mod;          ///< in the content's tree: the place in the order of loading of the mod that set it
  int count;        ///< of children
  struct Node *first, *last, *next;
} Node;

Node *node_new(Arena *arena, NodeKind kind, Place place);
void node_append(Node *parent, Node *child);

/// The child of `map` named `key`. NULL when there is none, or when `map` is NULL or not a map.
Node *node_get(const Node *map, const char *key);

/// The same, but NULL too for a key whose value is null.
static inline const Node *node_given(const Node *map, const char *key) {
  const Node *node = node_get(map, key);
  return node && node->kind != NODE_NULL ? node : NULL;
}

/// The child of `map` named `key`; it is added as an empty map when there is none.
Node *node_enter(Arena *arena, Node *map, const char *key, Place place);

/// Lays `over` on `base`: two maps merge key by key, and anything else replaces. `over` is not changed.
void node_merge(Arena *arena, Node *base, const Node *over);

/// Whether the scalar reads as a number, or as true or false (also yes, no, on and off, in any case).
bool node_to_number(const Node *node, double *number);
bool node_to_flag(const Node *node, bool *flag);
