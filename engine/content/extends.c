#include "content/extends.h"

#include "base/text.h"

typedef struct {
  Arena *arena;
  Faults *faults;
  long keys; ///< compared or inherited so far
} Resolver;

static long size_of(const Node *node) {
  long size = 1;
  for (const Node *child = node->first; child; child = child->next) size += size_of(child);
  return size;
}

static void inherit(Resolver *resolver, Node *heir, const Node *parent) {
  if (heir->kind != NODE_MAP || parent->kind != NODE_MAP) return;
  resolver->keys += (long)parent->count * (heir->count + 1);
  if (resolver->keys > EXTENDS_KEY_LIMIT) return;
  Node gained = {0};
  for (const Node *value = parent->first; value; value = value->next) {
    Node *own = node_get(heir, value->key);
    if (own) {
      inherit(resolver, own, value);
    } else {
      node_append(&gained, arena_copy(resolver->arena, value, sizeof *value));
      gained.last->next = NULL;
      resolver->keys += size_of(value);
    }
  }
  for (Node *value = gained.first; value; value = value->next) node_append(heir, value);
}

/// The file that `name` names, or NULL after a fault.
static Node *parent_named(const Node *folder, const Node *name, Faults *faults) {
  if (name->kind != NODE_SCALAR) {
    fault(faults, name->place, "'extends' must be one name");
    return NULL;
  }
  Node *parent = node_get(folder, name->text);
  if (parent) return parent;
  Suggestion near = {name->text};
  for (const Node *file = folder->first; file; file = file->next) suggestion_offer(&near, file->key);
  fault(faults, name->place, "there is no '%.60s' in content/%s/ to extend%s", name->text, folder->key,
        near.hint);
  return NULL;
}

static const Node *extends_of(const Node *file) {
  return node_given(file, "extends");
}

/// Goes from the farthest ancestor down, so that a value is complete before anything shares it.
static void resolve(Resolver *resolver, const Node *folder, Node *file) {
  Node *chain[EXTENDS_DEPTH_LIMIT + 1] = {file};
  int last = 0;
  for (const Node *name; (name = extends_of(chain[last]));) {
    Node *parent = parent_named(folder, name, resolver->faults);
    if (!parent) break;
    if (parent == file || last == EXTENDS_DEPTH_LIMIT) {
      Place place = extends_of(file)->place;
      if (parent == file)
        fault(resolver->faults, place, "'%s' ends up extending itself; to change a file, give yours its name",
              file->key);
      else
        fault(resolver->faults, place, "the chain of 'extends' is longer than the limit of %d", last);
      return;
    }
    chain[++last] = parent;
  }
  for (; last > 0; last--) inherit(resolver, chain[last - 1], chain[last]);
}

void extends_resolve(Arena *arena, Node *root, Faults *faults) {
  Resolver resolver = {arena, faults};
  for (const Node *folder = root->first; folder; folder = folder->next) {
    for (Node *file = folder->kind == NODE_MAP ? folder->first : NULL; file; file = file->next) {
      resolve(&resolver, folder, file);
      if (resolver.keys <= EXTENDS_KEY_LIMIT) continue;
      fault(faults, file->place, "'extends' goes through more keys than the limit of %d", EXTENDS_KEY_LIMIT);
      return;
    }
  }
}
