#include "level/tiled/xml_tree.h"

#include "level/map/values.h"

#include <expat.h>
#include <string.h>

/// Where an element goes. One without a rule becomes a map under its own name.
typedef struct {
  const char *element, *parent; ///< a parent of NULL is any
  enum { AS_MAP, AS_ITEM, AS_PARENT, AS_CELL } form;
  const char *list; ///< that an item joins
  const char *type; ///< that an item is given
  const char *text; ///< the key for the text inside it
} Rule;

static const Rule RULES[] = {
    {"tile", "data", AS_CELL},
    {"tile", "chunk", AS_CELL},
    {"object", "objectgroup", AS_ITEM, "objects"},
    {"properties", NULL, AS_PARENT},
    {"property", NULL, AS_ITEM, "properties", .text = "value"},
    {"item", NULL, AS_ITEM, "items", .text = "value"},
    {"tile", "tileset", AS_ITEM, "tiles"},
    {"objectgroup", "tile", AS_MAP},
    {"layer", NULL, AS_ITEM, "layers", "tilelayer"},
    {"objectgroup", NULL, AS_ITEM, "layers", "objectgroup"},
    {"imagelayer", NULL, AS_ITEM, "layers", "imagelayer"},
    {"group", NULL, AS_ITEM, "layers", "group"},
    {"tileset", "map", AS_ITEM, "tilesets"},
    {"animation", NULL, AS_PARENT},
    {"frame", NULL, AS_ITEM, "animation"},
    {"data", NULL, AS_PARENT, .text = "data"},
    {"chunk", NULL, AS_ITEM, "chunks", .text = "data"},
    {"image", NULL, AS_PARENT},
    {0},
};

static const char *const IMAGE_KEYS[][2] = {
    {"source", "image"}, {"width", "imagewidth"}, {"height", "imageheight"}, {"trans", "transparentcolor"}};

typedef struct {
  const char *element;
  const Rule *rule;
  Node *node;
} Open;

typedef struct {
  Draft *draft;
  XML_Parser parser;
  const char *source, *line_start;
  const char *counted; ///< how far lines have been counted
  Place line;
  Open open[MAP_DEPTH_LIMIT];
  int depth;
  ARRAY(char) text;
  Place text_place;
  size_t skipped;  ///< bytes of cells that Expat has not been given
  size_t cells_at; ///< where the text of the latest element that holds cells begins
} Reader;

/// Expat's own count of lines goes through the cells a character at a time, which is slow.
static Place place_of(Reader *reader, const char *at) {
  while (reader->counted < at) {
    const char *end = memchr(reader->counted, '\n', (size_t)(at - reader->counted));
    reader->counted = end ? end + 1 : at;
    if (!end) break;
    reader->line_start = reader->counted;
    reader->line.line++;
  }
  return (Place){reader->line.file, reader->line.line, (int)(reader->counted - reader->line_start) + 1};
}

static size_t position(const Reader *reader) {
  return reader->skipped + (size_t)greater_int((int)XML_GetCurrentByteIndex(reader->parser), 0);
}

static Place here(Reader *reader) {
  return place_of(reader, reader->source + position(reader));
}

/// `key` lasts as long as the tree.
static Node *add(Reader *reader, Node *parent, NodeKind kind, const char *key, Place place) {
  Node *node = node_new(&reader->draft->scratch, kind, place);
  node->key = key;
  node_append(parent, node);
  draft_spend(reader->draft, COST_VALUES, 1, place);
  return node;
}

static const char *copy(Reader *reader, const char *text) {
  return arena_text(&reader->draft->scratch, text);
}

static void add_attributes(Reader *reader, const Open *open, const char **attributes, Place place) {
  bool image = !strcmp(open->element, "image");
  for (; *attributes; attributes += 2) {
    const char *key = copy(reader, *attributes);
    for (int i = 0; image && i < COUNT_OF(IMAGE_KEYS); i++)
      if (!strcmp(key, IMAGE_KEYS[i][0])) key = IMAGE_KEYS[i][1];
    add(reader, open->node, NODE_SCALAR, key, place)->text = copy(reader, attributes[1]);
  }
}

static void append_text(Reader *reader, const char *text, int length) {
  ARRAY_RESERVE(reader->text, reader->text.count + length + 1);
  memcpy(reader->text.items + reader->text.count, text, (size_t)length);
  reader->text.count += length;
}

static void on_text(void *data, const char *text, int length) {
  Reader *reader = data;
  if (!draft_ok(reader->draft) || !reader->open[reader->depth - 1].rule->text) return;
  if (!reader->text.count) reader->text_place = here(reader);
  append_text(reader, text, length);
}

static void add_cell(Reader *reader, const char **attributes) {
  while (*attributes && strcmp(*attributes, "gid") != 0) attributes += 2;
  const char *gid = *attributes ? attributes[1] : "0";
  on_text(reader, gid, (int)strlen(gid));
  append_text(reader, ",", 1);
}

static Node *add_element(Reader *reader, Node *parent, const Open *open, Place place) {
  const Rule *rule = open->rule;
  if (rule->form == AS_PARENT) return parent;
  if (rule->form == AS_MAP) return add(reader, parent, NODE_MAP, open->element, place);
  Node *list =
      parent->last && !strcmp(parent->last->key, rule->list) ? parent->last : node_get(parent, rule->list);
  if (!list || list->kind != NODE_LIST) list = add(reader, parent, NODE_LIST, rule->list, place);
  Node *item = add(reader, list, NODE_MAP, NULL, place);
  if (rule->type) add(reader, item, NODE_SCALAR, "type", place)->text = rule->type;
  return item;
}

static void on_start(void *data, const char *element, const char **attributes) {
  Reader *reader = data;
  if (reader->depth == MAP_DEPTH_LIMIT && draft_ok(reader->draft))
    fault(reader->draft->faults, here(reader), "nested deeper than the limit of %d", MAP_DEPTH_LIMIT);
  if (!draft_ok(reader->draft)) {
    XML_StopParser(reader->parser, XML_FALSE);
    return;
  }
  Open *open = &reader->open[reader->depth], *outer = open - 1;
  const Rule *rule = RULES;
  while (rule->element &&
         (strcmp(rule->element, element) != 0 || (rule->parent && strcmp(rule->parent, outer->element) != 0)))
    rule++;
  *open = (Open){rule->element ? rule->element : copy(reader, element), rule, outer->node};
  if (rule->form == AS_CELL) {
    add_cell(reader, attributes);
  } else {
    Place place = here(reader);
    reader->text.count = 0;
    open->node = add_element(reader, outer->node, open, place);
    add_attributes(reader, open, attributes, place);
    if (rule->text && !strcmp(rule->text, "data"))
      reader->cells_at = position(reader) + (size_t)XML_GetCurrentByteCount(reader->parser);
  }
  reader->depth++;
}

static void on_end(void *data, const char *element) {
  (void)element;
  Reader *reader = data;
  if (!draft_ok(reader->draft)) return;
  const Open *open = &reader->open[--reader->depth];
  if (!open->rule->text || !reader->text.count) return;
  add(reader, open->node, NODE_SCALAR, open->rule->text, reader->text_place)->text =
      arena_copy(&reader->draft->scratch, reader->text.items, (size_t)reader->text.count);
  reader->text.count = 0;
}

/// Tiled writes none, and they are how XML bombs are made.
static void on_doctype(void *data, const char *name, const char *system, const char *public, int has_subset) {
  (void)name, (void)system, (void)public;
  Reader *reader = data;
  if (!has_subset) return;
  fault(reader->draft->faults, here(reader), "a map may not declare XML entities");
  XML_StopParser(reader->parser, XML_FALSE);
}

static void syntax_fault(Reader *reader) {
  enum XML_Error error = XML_GetErrorCode(reader->parser);
  bool cut =
      error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN || error == XML_ERROR_PARTIAL_CHAR;
  fault(reader->draft->faults, here(reader), "%s: %s",
        cut ? "the file is cut short" : "this is not valid XML", XML_ErrorString(error));
}

/// Plain cells are most of a map. They stay where they are in `text`, and Expat gets only what is between
/// them.
static void feed(Reader *reader, char *text) {
  static const char *const OPENERS[] = {"<data", "<chunk"};
  ARRAY(char *) ends = {0};
  char *fed = text;
  bool fine = true;
  for (char *at = text; fine && (at = strchr(at, '<')); at++) {
    if (strncmp(at, OPENERS[0], strlen(OPENERS[0])) && strncmp(at, OPENERS[1], strlen(OPENERS[1]))) continue;
    at += strcspn(at + 1, "<>");
    char *start = at + 2, *end = at[1] == '>' && *at != '/' ? strchr(start, '<') : NULL;
    if (!end || end == start || end[1] != '/' || memchr(start, '&', (size_t)(end - start))) continue;
    fine = XML_Parse(reader->parser, fed, (int)(start - fed), XML_FALSE);
    fed = start;
    if (!fine || text + reader->cells_at != start) break; // it only looked like a tag, as in a comment
    add(reader, reader->open[reader->depth - 1].node, NODE_SCALAR, "data", place_of(reader, start))->text =
        start;
    reader->skipped += (size_t)(end - start);
    ARRAY_PUSH(ends, end);
    fed = at = end;
  }
  fine = fine && XML_Parse(reader->parser, fed, (int)strlen(fed), XML_TRUE);
  if (!fine && draft_ok(reader->draft)) syntax_fault(reader);
  EACH (end, ends) **end = '\0';
  ARRAY_FREE(ends);
}

Node *xml_tree_parse(Draft *draft, char *text, const char *name) {
  Node *document = node_new(&draft->scratch, NODE_MAP, (Place){name, 1});
  Reader reader = {draft, XML_ParserCreate(NULL), text, text, text, {name, 1}, {{"", RULES, document}}, 1};
  XML_SetUserData(reader.parser, &reader);
  XML_SetElementHandler(reader.parser, on_start, on_end);
  XML_SetCharacterDataHandler(reader.parser, on_text);
  XML_SetStartDoctypeDeclHandler(reader.parser, on_doctype);
  feed(&reader, text);
  XML_ParserFree(reader.parser);
  ARRAY_FREE(reader.text);
  Node *root = document->first && document->first->kind == NODE_MAP ? document->first : document;
  if (!draft_ok(draft)) return NULL;
  add(&reader, root, NODE_SCALAR, "type", root->place)->text = reader.open[1].element;
  return root;
}
