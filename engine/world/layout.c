#include "world/layout.h"

#include "base/text.h"
#include "content/yaml_tree.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/// Keys that say what a kind is. Maps of other games use these names for their own ends.
static const char *const FIXED_KEYS[] = {"kind", "name",  "extends", "behavior", "script",
                                         "look", "check", "classes", "only_with"};

typedef struct {
  Catalog *catalog;
  Arena *arena;
  Faults *faults;
} Making;

/// The key that a property stands for, with dots between its parts. LDtk allows no dots, so
/// `move_run_speed` is `move.run_speed` too.
static char *key_of(Arena *arena, const Field *fields, const char *property) {
  char *key = arena_format(arena, "%s", property);
  for (char *at = key; *at; at++) *at = (char)(*at == ' ' ? '_' : tolower((unsigned char)*at));
  for (const Field *field = fields; field->name; field++) {
    size_t length = strlen(field->name);
    if (field->type == FIELD_GROUP && !strncmp(key, field->name, length) && key[length] == '_')
      key[length] = '.';
  }
  return key;
}

static bool is_fixed(const char *key) {
  for (int i = 0; i < COUNT_OF(FIXED_KEYS); i++)
    if (!strcmp(key, FIXED_KEYS[i])) return true;
  return false;
}

static void move_to(Node *node, Place place) {
  node->place = node->key_place = place;
  for (Node *child = node->first; child; child = child->next) move_to(child, place);
}

/// Editors save whatever is typed as text. Here `30` is a number, and `one, two` a list where one is due.
static const Node *value_of(Arena *arena, const Node *property, bool list) {
  if (property->kind != NODE_SCALAR) return property;
  const char *text =
      list && *property->text != '[' ? arena_format(arena, "[%s]", property->text) : property->text;
  Faults ignored = {0};
  Node *value = *text == '[' || *text == '{' ? yaml_tree_parse(arena, "", text, &ignored) : NULL;
  faults_free(&ignored);
  if (!value) {
    value = node_new(arena, NODE_SCALAR, property->place);
    value->text = property->text;
  }
  move_to(value, property->place);
  return value;
}

/// Lays a property over `values`, which is made from the kind's file when it is first needed.
static void override(Arena *arena, Shelf shelf, const Kind *kind, Node **values, const Node *property) {
  char *key = key_of(arena, catalog_fields(shelf), property->key), *dot = strchr(key, '.');
  if (dot) *dot = '\0';
  bool blank = property->kind == NODE_NULL || (property->kind == NODE_SCALAR && !*property->text);
  if (blank || is_fixed(key)) return;
  if (!*values) {
    *values = node_new(arena, NODE_MAP, kind->node->place);
    if (kind->node->kind == NODE_MAP) node_merge(arena, *values, kind->node);
  }
  const Field *field = fields_find(catalog_fields(shelf), key);
  Node *node = node_enter(arena, *values, key, property->place);
  if (dot && node->kind != NODE_MAP) return;
  if (dot) node = node_enter(arena, node, dot + 1, property->place);
  bool list = node->kind == NODE_LIST || (field && field->type == FIELD_NAMES);
  node_merge(arena, node, value_of(arena, property, list));
}

/// `kind`, or its variant. A value that does not fit is only a warning, so that other games' maps play.
static const void *vary(const Making *making, Shelf shelf, const Kind *kind, const Node *properties) {
  Node *values = NULL;
  for (const Node *property = kind && properties ? properties->first : NULL; property;
       property = property->next)
    override(making->arena, shelf, kind, &values, property);
  if (!values) return kind;
  if (making->catalog->variants.count == LAYOUT_VARIANT_LIMIT) {
    fault(making->faults, properties->place, "more objects with properties than the limit of %d",
          LAYOUT_VARIANT_LIMIT);
    return kind;
  }
  Faults found = {0};
  const Kind *variant = catalog_add_variant(making->catalog, making->arena, kind, values, &found);
  catalog_excuse_variant(&found, making->faults);
  return variant ? variant : kind;
}

/// In any letter case, and with or without a plural.
static bool is_word(const char *word, const char *known) {
  size_t length = strlen(known);
  return !strncasecmp(word, known, length) && (!word[length] || !strcasecmp(word + length, "s"));
}

static bool has_property(const Mark *mark, const char *key) {
  for (const Node *each = mark->properties ? mark->properties->first : NULL; each; each = each->next)
    if (!strcasecmp(each->key, key) && each->text && *each->text) return true;
  return false;
}

/// A file's own name comes before any file's `classes`.
static const Kind *object_called(const Catalog *catalog, const Mark *mark, const char *word) {
  const Kind *found = NULL;
  EACH (kind, catalog->shelves[SHELF_OBJECTS]) {
    const ObjectKind *object = (const ObjectKind *)*kind;
    if (object->only_with && !has_property(mark, object->only_with)) continue;
    if (!strcasecmp(word, object->kind.name)) return *kind;
    if (is_word(word, object->kind.name)) found = *kind;
    for (const Node *name = object->classes ? object->classes->first : NULL; name && !found;
         name = name->next)
      if (is_word(word, name->text)) found = *kind;
  }
  return found;
}

static Placed place_object(const Making *making, const Mark *mark) {
  const Kind *kind = object_called(making->catalog, mark, *mark->class_name ? mark->class_name : mark->name);
  if (!kind && !*mark->class_name) kind = object_called(making->catalog, mark, mark->layer);
  const ObjectKind *object = vary(making, SHELF_OBJECTS, kind, mark->properties);
  const Kind *encounter =
      object && object->encounter ? catalog_find(making->catalog, SHELF_ENCOUNTERS, object->encounter) : NULL;
  return (Placed){.object = object, .encounter = vary(making, SHELF_ENCOUNTERS, encounter, mark->properties)};
}

static Placed place(const Making *making, const Mark *mark) {
  if (!mark->kind) return place_object(making, mark);
  Shelf shelf = mark->role == MARK_PROP ? SHELF_PROPS : SHELF_ACTORS;
  const void *kind = vary(making, shelf, catalog_find(making->catalog, shelf, mark->kind), mark->properties);
  return shelf == SHELF_PROPS ? (Placed){.prop = kind} : (Placed){.actor = kind};
}

const Placed *layout_make(Catalog *catalog, Level *level, Faults *faults) {
  int errors_before = faults->errors;
  Placed *placed = arena_new(&level->arena, (size_t)level->marks.count + 1, sizeof *placed);
  for (int i = 0; i < level->marks.count && faults->errors == errors_before; i++)
    placed[i] = place(&(Making){catalog, &level->arena, faults}, &level->marks.items[i]);
  return placed;
}

bool layout_is_called(const Mark *mark, const ObjectKind *object, const char *name) {
  int id = 0;
  return (object && !strcasecmp(name, object->kind.name)) || !strcasecmp(name, mark->name) ||
         !strcasecmp(name, mark->class_name) ||
         (mark->id && isdigit((unsigned char)*name) && text_to_int(name, &id) && id == mark->id);
}

const EncounterKind *layout_encounter(Catalog *catalog, Level *level, const EncounterKind *encounter,
                                      Faults *faults) {
  return vary(&(Making){catalog, &level->arena, faults}, encounter ? encounter->kind.shelf : SHELF_ENCOUNTERS,
              (const Kind *)encounter, level->properties);
}
