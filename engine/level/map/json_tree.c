#include "level/map/json_tree.h"

#include "base/text.h"
#include "level/map/values.h"

#include <jansson.h>
#include <limits.h>
#include <string.h>

typedef struct {
  Draft *draft;
  char *at;
  const char *line_start;
  Place place; ///< of `line_start`
  const char *const *unread;
} Reader;

static Place here(const Reader *reader) {
  return (Place){reader->place.file, reader->place.line,
                 reader->place.column + (int)(reader->at - reader->line_start)};
}

static void step(Reader *reader) {
  if (*reader->at++ != '\n') return;
  reader->line_start = reader->at;
  reader->place.line++;
  reader->place.column = 1;
}

/// The next character that is not blank.
static char peek(Reader *reader) {
  while (*reader->at && (unsigned char)*reader->at <= ' ') step(reader);
  return *reader->at;
}

static bool expected(const Reader *reader, const char *what) {
  if (!*reader->at)
    return fault(reader->draft->faults, here(reader), "the file is cut short: expected %s", what);
  return fault(reader->draft->faults, here(reader), "this is not valid JSON: expected %s", what);
}

/// Moves past the string that begins here.
static bool skip_string(Reader *reader) {
  enum { SHORT = 8 };
  char *at = reader->at + 1;
  while (*at > '"' && at < reader->at + SHORT && *at != '\\') at++;
  while (*at != '"' && *(at += strcspn(at, "\"\\\n")) == '\\') at += at[1] ? 2 : 1;
  reader->at = at;
  if (*reader->at != '"') return expected(reader, "a closing quote");
  reader->at++;
  return true;
}

static const char *read_string(Reader *reader) {
  const char *start = reader->at;
  Place place = here(reader);
  if (!skip_string(reader)) return NULL;
  bool plain = true;
  for (const char *each = start; each < reader->at; each++)
    plain &= *each != '\\' && (unsigned char)*each < 128;
  size_t size = (size_t)(reader->at - start);
  if (plain) return arena_copy(&reader->draft->scratch, start + 1, size - 2);
  json_error_t error;
  json_t *string = json_loadb(start, size, JSON_DECODE_ANY, &error);
  if (!string) {
    fault(reader->draft->faults, place, "this is not valid JSON: %s", error.text);
    return NULL;
  }
  const char *text =
      arena_copy(&reader->draft->scratch, json_string_value(string), json_string_length(string));
  json_decref(string);
  return text;
}

static bool read_word(Reader *reader, Node *node) {
  size_t length = strspn(reader->at, "0123456789+-.Etruefalsn");
  double number = 0;
  node->text = arena_copy(&reader->draft->scratch, reader->at, length);
  if (!strcmp(node->text, "null")) {
    node->kind = NODE_NULL;
  } else if (strcmp(node->text, "true") != 0 && strcmp(node->text, "false") != 0 &&
             !text_to_number(node->text, &number)) {
    if (!reader->at[length]) reader->at += length;
    return expected(reader, "a value");
  }
  reader->at += length;
  return true;
}

/// Moves past the list that begins here.
static bool skip_list(Reader *reader) {
  static const bool STOPS[UCHAR_MAX + 1] = {
      [0] = true, ['['] = true, [']'] = true, ['"'] = true, ['\n'] = true};
  int depth = 0;
  do {
    char *at = reader->at;
    while (!STOPS[(unsigned char)*at]) at++;
    reader->at = at;
    if (!*at) return expected(reader, "']'");
    depth += (*at == '[') - (*at == ']');
    if (*at != '"') {
      step(reader);
    } else if (!skip_string(reader)) {
      return false;
    }
  } while (depth);
  return true;
}

static bool leave_unread(Reader *reader, Node *node) {
  node->text = reader->at + 1;
  node->place.column++;
  if (!skip_list(reader)) return false;
  reader->at[-1] = '\0';
  return true;
}

static bool is_unread(const Reader *reader, const char *key) {
  const char *const *each = reader->unread;
  while (key && *each && strcmp(*each, key) != 0) each++;
  return key && *each;
}

static bool read_value(Reader *reader, Node *node, int depth);

static bool read_key(Reader *reader, Node *node) {
  if (*reader->at != '"') return expected(reader, "a key in double quotes");
  node->key = read_string(reader);
  if (!node->key) return false;
  if (peek(reader) != ':') return expected(reader, "':'");
  reader->at++;
  return true;
}

/// Reads up to the character `closer`.
static bool read_children(Reader *reader, Node *node, char closer, int depth) {
  if (depth > MAP_DEPTH_LIMIT)
    return fault(reader->draft->faults, node->place, "nested deeper than the limit of %d", MAP_DEPTH_LIMIT);
  node->kind = closer == '}' ? NODE_MAP : NODE_LIST;
  while (peek(reader) != closer) {
    if (node->count && *reader->at != ',')
      return expected(reader, closer == '}' ? "',' or '}'" : "',' or ']'");
    reader->at += node->count > 0;
    peek(reader);
    Node *child = node_new(&reader->draft->scratch, NODE_SCALAR, here(reader));
    if (!draft_spend(reader->draft, COST_VALUES, 1, child->place) ||
        (closer == '}' && !read_key(reader, child)) || !read_value(reader, child, depth + 1))
      return false;
    node_append(node, child);
  }
  reader->at += closer != '\0';
  return true;
}

static bool read_value(Reader *reader, Node *node, int depth) {
  char first = peek(reader);
  node->place = here(reader);
  if (first == '"') {
    node->text = read_string(reader);
    return node->text;
  }
  if (first == '[' && is_unread(reader, node->key)) return leave_unread(reader, node);
  if (first != '[' && first != '{') return read_word(reader, node);
  reader->at++;
  return read_children(reader, node, first == '{' ? '}' : ']', depth);
}

Node *json_tree_parse(Draft *draft, char *text, Place start, const char *const *unread) {
  Reader reader = {draft, text, text, start, unread};
  if (!peek(&reader)) {
    fault(draft->faults, start, "the file is empty");
    return NULL;
  }
  Node *root = node_new(&draft->scratch, NODE_SCALAR, start);
  return read_value(&reader, root, 0) && (!peek(&reader) || expected(&reader, "the end of the file")) ? root
                                                                                                      : NULL;
}

Node *json_tree_items(Draft *draft, const Node *node, const char *const *unread) {
  Reader reader = {draft, (char *)node->text, node->text, node->place, unread};
  Node *list = node_new(&draft->scratch, NODE_LIST, node->place);
  return read_children(&reader, list, '\0', 0) ? list : NULL;
}

/// Whole numbers are nearly all that there is, and need no `strtod`.
static bool read_number(Reader *reader, double *number) {
  enum { MOST_DIGITS = 7 };
  peek(reader);
  char *end = reader->at;
  int whole = 0;
  while (*end >= '0' && *end <= '9' && end < reader->at + MOST_DIGITS) whole = whole * 10 + *end++ - '0';
  *number = whole;
  if (end == reader->at || (*end != ',' && *end != ']' && *end != '}' && *end != ' '))
    *number = strtod(reader->at, &end);
  bool read = end != reader->at && fabs(*number) <= VALUE_LIMIT;
  reader->at = end;
  return read;
}

/// Moves past `wanted` if that comes next.
static bool take(Reader *reader, char wanted) {
  bool next = peek(reader) == wanted;
  reader->at += next;
  return next;
}

static bool read_column(Reader *reader, const JsonColumn *column) {
  bool list = column->count > 1, fits = !list || take(reader, '[');
  for (int i = 0; fits && i < column->count; i++)
    fits = read_number(reader, &column->numbers[i]) &&
           (!list || take(reader, i + 1 < column->count ? ',' : ']'));
  if (fits) return true;
  return list ? fault(reader->draft->faults, here(reader), "'%s' must be a list of %d numbers", column->key,
                      column->count)
              : fault(reader->draft->faults, here(reader), "'%s' must be a number within the limit of %d",
                      column->key, VALUE_LIMIT);
}

static bool read_member(Reader *reader, const JsonColumn *column) {
  if (peek(reader) != '"') return expected(reader, "a key in double quotes");
  const char *key = reader->at + 1;
  if (!skip_string(reader)) return false;
  size_t length = (size_t)(reader->at - 1 - key);
  if (!take(reader, ':')) return expected(reader, "':'");
  while (column->key && (*key != *column->key || strncmp(key, column->key, length) || column->key[length]))
    column++;
  if (column->key && peek(reader) != 'n') return read_column(reader, column);
  return peek(reader) == '['
             ? skip_list(reader)
             : draft_spend(reader->draft, COST_VALUES, 1, here(reader)) && read_value(reader, &(Node){0}, 1);
}

bool json_tree_rows(Draft *draft, const Node *node, const JsonColumn *columns,
                    void (*use)(void *context, Place place), void *context) {
  Reader reader = {draft, (char *)node->text, node->text, node->place, (const char *const[]){NULL}};
  for (bool first = true; peek(&reader); first = false) {
    if (!first && !take(&reader, ',')) return expected(&reader, "',' or ']'");
    if (!take(&reader, '{'))
      return fault(draft->faults, here(&reader), "'%s' must be a list of objects", node->key);
    Place place = here(&reader);
    for (const JsonColumn *column = columns; column->key; column++)
      for (int i = 0; i < column->count; i++) column->numbers[i] = column->fallback;
    for (int members = 0; !take(&reader, '}'); members++) {
      if (members && !take(&reader, ',')) return expected(&reader, "',' or '}'");
      if (!read_member(&reader, columns)) return false;
    }
    if (!draft_spend(draft, COST_VALUES, 1, place)) return false;
    use(context, place);
  }
  return draft_ok(draft);
}
