#include "app/physique_file.h"

#include "base/text.h"
#include "content/yaml_tree.h"

static const Node *actor_named(const Content *content, const char *name, Place place, Faults *faults) {
  const Node *actors = node_get(content->root, "actors"), *actor = node_get(actors, name);
  if (actor) return actor;
  Suggestion near = {name};
  for (actor = actors ? actors->first : NULL; actor; actor = actor->next) suggestion_offer(&near, actor->key);
  fault(faults, place, "there is no actor named '%s'%s", name, near.hint);
  return NULL;
}

static const Node *actor_in_file(Content *content, const char *path, Faults *faults) {
  const Node *own = yaml_tree_read(&content->arena, file_on_disk(path), faults),
             *extends = node_get(own, "extends");
  if (!own) return NULL;
  if (!extends || !extends->text) {
    if (!node_get(own, "move")) fault(faults, own->place, "an actor's file needs the key 'move'");
    return node_get(own, "move") ? own : NULL;
  }
  const Node *base = actor_named(content, extends->text, extends->place, faults);
  if (!base) return NULL;
  Node *merged = node_new(&content->arena, NODE_MAP, own->place);
  node_merge(&content->arena, merged, base);
  node_merge(&content->arena, merged, own);
  return merged;
}

bool physique_named(Physique *physique, const char *name, Content *content, Faults *faults) {
  const Node *actor = yaml_is_named(name) ? actor_in_file(content, name, faults)
                                          : actor_named(content, name, (Place){0}, faults);
  return actor && fields_read_some(PHYSIQUE_FIELDS, actor, physique, faults);
}
