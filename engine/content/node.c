#include "content/node.h"

#include "base/text.h"

#include <string.h>
#include <strings.h>

Node *node_new(Arena *arena, NodeKind kind, Place place) {
  Node *node = arena_new(arena, 1, sizeof *node);
  *node = (Node){.kind = kind, .place = place, .key_place = place};
  return node;
}

void node_append(Node *parent, Node *child) {
  *(parent->last ? &parent->last->next : &parent->first) = child;
  parent->last = child;
  parent->count++;
}

Node *node_get(const Node *map, const char *key) {
  if (!map || map->kind != NODE_MAP) return NULL;
  Node *child = map->first;
  while (child && !text_same(child->key, key)) child = child->next;
  return child;
}

Node *node_enter(Arena *arena, Node *map, const char *key, Place place) {
  Node *child = node_get(map, key);
  if (child) return child;
  child = node_new(arena, NODE_MAP, place);
  child->key = key;
  node_append(map, child);
  return child;
}

void node_merge(Arena *arena, Node *base, const Node *over) {
  if (base->kind != NODE_MAP || over->kind != NODE_MAP) {
    *base = (Node){.kind = over->kind,
                   .place = over->place,
                   .key = base->key,
                   .key_place = base->key_place,
                   .text = over->text,
                   .quoted = over->quoted,
                   .next = base->next};
  }
  if (!base->first) base->place = over->place, base->mod = over->mod;
  for (const Node *child = over->first; child; child = child->next) {
    bool keyed = base->kind == NODE_MAP;
    Node *copy = keyed ? node_enter(arena, base, child->key, child->key_place)
                       : node_new(arena, NODE_NULL, child->place);
    if (!keyed) node_append(base, copy);
    node_merge(arena, copy, child);
  }
}

bool node_to_number(const Node *node, double *number) {
  return node->kind == NODE_SCALAR && !node->quoted && text_to_number(node->text, number);
}

bool node_to_flag(const Node *node, bool *flag) {
  static const char *const WORDS[] = {"false", "true", "no", "yes", "off", "on"};
  for (int i = 0; node->kind == NODE_SCALAR && !node->quoted && i < COUNT_OF(WORDS); i++) {
    if (!strcasecmp(node->text, WORDS[i])) {
      *flag = i % 2;
      return true;
    }
  }
  return false;
}
