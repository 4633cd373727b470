/// Opening Tiled's files, and the names and properties that anything in them can have.
#include "level/map/json_tree.h"
#include "level/tiled/reader.h"
#include "level/tiled/xml_tree.h"

#include <string.h>

const Node *tiled_parse(Draft *draft, File file, char *text, const char *type) {
  static const char *const UNREAD[] = {"data", NULL};
  const Node *root = text[strspn(text, " \t\r\n")] == '<'
                         ? xml_tree_parse(draft, text, file.name)
                         : json_tree_parse(draft, text, (Place){file.name, 1, 1}, UNREAD);
  if (!root) return NULL;
  const char *found = value_text(draft, root, "type");
  if (*found && strcmp(found, type) != 0) {
    fault(draft->faults, root->place, "expected a Tiled %s, but this is a '%.60s'", type, found);
  } else if (!*found && !node_get(root, "tilewidth") && !node_get(root, "object")) {
    fault(draft->faults, root->place, "this is not a Tiled %s: it has no 'tilewidth'", type);
  }
  return draft_ok(draft) ? root : NULL;
}

const Node *tiled_open(Draft *draft, File file, const char *type, Place place) {
  char *text = draft_read(draft, file, type, place);
  return text ? tiled_parse(draft, file, text, type) : NULL;
}

static const Node *typed_value(Draft *draft, const Node *property);

/// Adds to `out`, a map or a list, the values of the typed properties or items in `list`.
static Node *add_typed(Draft *draft, Node *out, const Node *list) {
  for (const Node *item = list ? list->first : NULL; item; item = item->next) {
    Node *value = node_new(&draft->scratch, NODE_NULL, item->place);
    *value = *typed_value(draft, item);
    value->key = out->kind == NODE_MAP ? value_text(draft, item, "name") : NULL;
    value->next = NULL;
    node_append(out, value);
  }
  return out;
}

/// A class becomes a map of its members, and a list a list of its items.
static const Node *typed_value(Draft *draft, const Node *property) {
  const char *type = value_text(draft, property, "type");
  const Node *value = node_get(property, "value");
  if (!strcmp(type, "class") && (!value || value->kind != NODE_MAP))
    return add_typed(draft, node_new(&draft->scratch, NODE_MAP, property->place),
                     node_get(property, "properties"));
  if (!strcmp(type, "list")) {
    const Node *items = value && value->kind == NODE_LIST ? value : node_get(property, "items");
    return add_typed(draft, node_new(&draft->scratch, NODE_LIST, property->place), items);
  }
  if (value) return value;
  Node *empty = node_new(&draft->scratch, NODE_SCALAR, property->place);
  empty->text = "";
  return empty;
}

const Node *tiled_properties(Draft *draft, const Node *properties) {
  if (!properties || !properties->first) return NULL;
  if (properties->kind == NODE_LIST)
    properties = add_typed(draft, node_new(&draft->scratch, NODE_MAP, properties->place), properties);
  Node *kept = node_new(&draft->level->arena, NODE_MAP, properties->place);
  for (const Node *each = properties->first; each; each = each->next)
    property_add(draft, kept, each->key, each);
  return kept;
}

/// A long text counts as several, since a script gets a copy of it for each object.
static int count_nodes(const Node *node) {
  enum { BYTES_PER_VALUE = 64 };
  int count = 1 + (int)(((node->text ? strlen(node->text) : 0) + (node->key ? strlen(node->key) : 0)) /
                        BYTES_PER_VALUE);
  for (const Node *child = node->first; child; child = child->next) count += count_nodes(child);
  return count;
}

const Node *tiled_inherit(Draft *draft, const Node *inherited, const Node *own, Place place) {
  if (!inherited || !draft_spend(draft, COST_VALUES, count_nodes(inherited), place)) return own;
  if (!own) return inherited;
  Node *both = node_new(&draft->level->arena, NODE_MAP, own->place);
  node_merge(&draft->level->arena, both, inherited);
  node_merge(&draft->level->arena, both, own);
  return both;
}

Label tiled_label(Draft *draft, const Node *node, bool type_is_class) {
  const char *class_name = value_text(draft, node, "class");
  if (!*class_name && type_is_class) class_name = value_text(draft, node, "type");
  return (Label){draft_keep(draft, value_text(draft, node, "name")), draft_keep(draft, class_name),
                 tiled_properties(draft, node_get(node, "properties")), .place = node->place};
}
