#include "content/yaml_tree.h"

#include "base/geometry.h"
#include "base/text.h"

#include <string.h>
#include <strings.h>
#include <yaml.h>

typedef struct {
  const char *name;
  const Node *node;
  int nodes, depth; ///< what one use of it adds
} Anchor;

typedef struct {
  yaml_parser_t parser;
  yaml_event_t event;
  Arena *arena;
  Faults *faults;
  const char *name, *text;
  int nodes, deepest;
  ARRAY(Anchor) anchors;
} Reader;

static Place place_at(const Reader *reader, yaml_mark_t mark) {
  return (Place){reader->name, (int)mark.line + 1, (int)mark.column + 1};
}

static Place line_at(const Reader *reader, size_t offset) {
  Place place = {reader->name, 1};
  for (size_t i = 0; i < offset && reader->text[i]; i++) place.line += reader->text[i] == '\n';
  return place;
}

static bool syntax_fault(const Reader *reader) {
  const yaml_parser_t *parser = &reader->parser;
  Place place = place_at(reader, parser->problem_mark);
  if (parser->error == YAML_READER_ERROR)
    return fault(reader->faults, line_at(reader, parser->problem_offset), "%s; save the file as UTF-8",
                 parser->problem);
  const char *hard_space = strstr(reader->text, "\xC2\xA0");
  Place pasted = hard_space ? line_at(reader, (size_t)(hard_space - reader->text)) : (Place){0};
  if (hard_space && (pasted.line == place.line || pasted.line == place.line - 1))
    return fault(reader->faults, pasted, "%s; is it the no-break space on this line?", parser->problem);
  if (parser->buffer.pointer && *parser->buffer.pointer == '\t') {
    return fault(reader->faults, place, "YAML is indented with spaces, not tabs");
  }
  if (!parser->context) return fault(reader->faults, place, "%s", parser->problem);
  return fault(reader->faults, place, "%s %s that begins on line %d", parser->problem, parser->context,
               (int)parser->context_mark.line + 1);
}

static bool advance(Reader *reader) {
  yaml_event_delete(&reader->event);
  return yaml_parser_parse(&reader->parser, &reader->event) || syntax_fault(reader);
}

/// Counts `nodes` more that reach down to `depth`, against the limits.
static bool admit(Reader *reader, int nodes, int depth, Place place) {
  reader->nodes += nodes;
  reader->deepest = greater_int(reader->deepest, depth);
  if (depth > YAML_DEPTH_LIMIT)
    return fault(reader->faults, place, "nested deeper than the limit of %d", YAML_DEPTH_LIMIT);
  return reader->nodes <= YAML_NODE_LIMIT ||
         fault(reader->faults, place, "more values than the limit of %d, counting each alias in full",
               YAML_NODE_LIMIT);
}

static bool read_alias(Reader *reader, Node *node, int depth) {
  const char *name = (const char *)reader->event.data.alias.anchor;
  for (int i = reader->anchors.count; i-- > 0;) {
    const Anchor *anchor = &reader->anchors.items[i];
    if (strcmp(anchor->name, name) != 0) continue;
    if (!admit(reader, anchor->nodes, depth + anchor->depth, node->place)) return false;
    node_merge(reader->arena, node, anchor->node);
    return true;
  }
  return fault(reader->faults, node->place, "no anchor '&%s' comes before this alias", name);
}

static void read_scalar(Reader *reader, Node *node) {
  node->text = arena_copy(reader->arena, reader->event.data.scalar.value, reader->event.data.scalar.length);
  node->quoted = reader->event.data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
  bool null = !node->quoted && (!*node->text || !strcmp(node->text, "~") || !strcasecmp(node->text, "null"));
  node->kind = null ? NODE_NULL : NODE_SCALAR;
}

static Node *read_node(Reader *reader, int depth);

static bool read_list(Reader *reader, Node *list, int depth) {
  list->kind = NODE_LIST;
  while (advance(reader)) {
    if (reader->event.type == YAML_SEQUENCE_END_EVENT) return true;
    Node *item = read_node(reader, depth + 1);
    if (!item) break;
    node_append(list, item);
  }
  return false;
}

/// Applies the `<<` key: the map's own keys win over the borrowed ones.
static bool borrow_keys(Reader *reader, Node *map, const Node *borrowed) {
  if (borrowed->kind != NODE_MAP) return fault(reader->faults, borrowed->place, "'<<' takes one map");
  for (const Node *child = borrowed->first; child; child = child->next) {
    if (!node_get(map, child->key))
      node_merge(reader->arena, node_enter(reader->arena, map, child->key, child->key_place), child);
  }
  return true;
}

static bool read_map(Reader *reader, Node *map, int depth) {
  map->kind = NODE_MAP;
  const Node *borrowed = NULL;
  while (advance(reader)) {
    if (reader->event.type == YAML_MAPPING_END_EVENT) return !borrowed || borrow_keys(reader, map, borrowed);
    const Node *key = read_node(reader, depth + 1);
    Node *value = key && advance(reader) ? read_node(reader, depth + 1) : NULL;
    if (!value) break;
    if (!key->text) return fault(reader->faults, key->place, "a key must be a plain name");
    if (strnlen(key->text, YAML_KEY_BYTE_LIMIT + 1) > YAML_KEY_BYTE_LIMIT)
      return fault(reader->faults, key->place, "this key is longer than the limit of %d bytes",
                   YAML_KEY_BYTE_LIMIT);
    if (map->count == YAML_KEY_LIMIT)
      return fault(reader->faults, key->place, "more keys in one map than the limit of %d", YAML_KEY_LIMIT);
    value->key = key->text;
    value->key_place = key->place;
    bool merges = !key->quoted && !strcmp(key->text, "<<");
    const Node *twin = merges ? borrowed : node_get(map, key->text);
    if (twin) {
      fault(reader->faults, key->place, "duplicate key '%s'; it is also on line %d", key->text,
            twin->key_place.line);
    } else if (merges) {
      borrowed = value;
    } else {
      node_append(map, value);
    }
  }
  return false;
}

static const yaml_char_t *anchor_of(const yaml_event_t *event) {
  switch (event->type) {
  case YAML_SCALAR_EVENT: return event->data.scalar.anchor;
  case YAML_SEQUENCE_START_EVENT: return event->data.sequence_start.anchor;
  case YAML_MAPPING_START_EVENT: return event->data.mapping_start.anchor;
  default: return NULL;
  }
}

/// Reads the value that the current event begins.
static Node *read_node(Reader *reader, int depth) {
  Node *node = node_new(reader->arena, NODE_NULL, place_at(reader, reader->event.start_mark));
  const char *anchor = (const char *)anchor_of(&reader->event);
  if (anchor) anchor = arena_text(reader->arena, anchor);
  int nodes_before = reader->nodes, deepest_before = reader->deepest;
  reader->deepest = 0;
  if (!admit(reader, 1, depth, node->place)) return NULL;
  bool read = true;
  switch (reader->event.type) {
  case YAML_ALIAS_EVENT: read = read_alias(reader, node, depth); break;
  case YAML_SEQUENCE_START_EVENT: read = read_list(reader, node, depth); break;
  case YAML_MAPPING_START_EVENT: read = read_map(reader, node, depth); break;
  default: read_scalar(reader, node);
  }
  if (anchor)
    ARRAY_PUSH(reader->anchors,
               (Anchor){anchor, node, reader->nodes - nodes_before, reader->deepest - depth});
  if (reader->anchors.count > YAML_KEY_LIMIT)
    read = read && fault(reader->faults, node->place, "more anchors than the limit of %d", YAML_KEY_LIMIT);
  reader->deepest = greater_int(reader->deepest, deepest_before);
  return read ? node : NULL;
}

static Node *read_stream(Reader *reader) {
  Node *root = NULL;
  while (advance(reader)) {
    if (reader->event.type == YAML_STREAM_END_EVENT)
      return root ? root : node_new(reader->arena, NODE_MAP, (Place){reader->name, 1, 1});
    if (reader->event.type != YAML_DOCUMENT_START_EVENT) continue;
    Node *document = advance(reader) ? read_node(reader, 0) : NULL;
    if (!document) break;
    if (document->kind == NODE_NULL && !*document->text) continue;
    if (root) {
      fault(reader->faults, document->place, "a second document begins here; a file holds one");
      break;
    }
    root = document;
  }
  return NULL;
}

Node *yaml_tree_parse(Arena *arena, const char *name, const char *text, Faults *faults) {
  Reader reader = {.arena = arena, .faults = faults, .name = name, .text = text};
  int errors_before = faults->errors;
  yaml_parser_initialize(&reader.parser);
  yaml_parser_set_input_string(&reader.parser, (const unsigned char *)text, strlen(text));
  Node *root = read_stream(&reader);
  yaml_event_delete(&reader.event);
  yaml_parser_delete(&reader.parser);
  ARRAY_FREE(reader.anchors);
  return faults->errors == errors_before ? root : NULL;
}

Node *yaml_tree_read(Arena *arena, File file, Faults *faults) {
  Bytes text = file_read_text(arena, file, faults);
  return text.data ? yaml_tree_parse(arena, file.name, text.data, faults) : NULL;
}

bool yaml_is_named(const char *path) {
  return text_ends_with(path, ".yaml") || text_ends_with(path, ".yml");
}
