#include "level/map/values.h"

#include "base/text.h"

#include <string.h>

enum { PROPERTY_LIMIT = 512 };

static void mismatch(Draft *draft, const Node *node, const char *key, const char *expected) {
  if (!draft_ok(draft)) return;
  if (node->kind == NODE_SCALAR) {
    fault(draft->faults, node->place, "'%s' must be %s, not '%.60s'", key, expected, node->text);
  } else {
    fault(draft->faults, node->place, "'%s' must be %s", key, expected);
  }
}

static bool is_number(const Node *node, double *number) {
  return node->kind == NODE_SCALAR && text_to_number(node->text, number) && fabs(*number) <= VALUE_LIMIT;
}

double value_number(Draft *draft, const Node *map, const char *key, double fallback) {
  const Node *node = node_given(map, key);
  double number = 0;
  if (!node) return fallback;
  if (is_number(node, &number)) return number;
  mismatch(draft, node, key, arena_format(&draft->scratch, "a number within the limit of %d", VALUE_LIMIT));
  return fallback;
}

Vec2 value_point(Draft *draft, const Node *map, const char *x, const char *y, double fallback) {
  return (Vec2){value_number(draft, map, x, fallback), value_number(draft, map, y, fallback)};
}

int value_int(Draft *draft, const Node *map, const char *key, int least, int fallback) {
  const Node *node = node_given(map, key);
  double number = 0;
  if (node && is_number(node, &number) && number == floor(number) && number >= least) return (int)number;
  if (node) {
    mismatch(draft, node, key,
             arena_format(&draft->scratch, "a whole number from %d to the limit of %d", least, VALUE_LIMIT));
  } else if (fallback < least && draft_ok(draft)) {
    fault(draft->faults, map ? map->place : (Place){draft->level->name}, "'%s' is missing", key);
  }
  return greater_int(fallback, least);
}

bool value_flag(Draft *draft, const Node *map, const char *key, bool fallback) {
  const Node *node = node_given(map, key);
  double number = 0;
  if (node && is_number(node, &number)) return number != 0;
  if (node && !node_to_flag(node, &fallback)) mismatch(draft, node, key, "true or false");
  return fallback;
}

const char *value_text(Draft *draft, const Node *map, const char *key) {
  const Node *node = node_given(map, key);
  if (node && node->kind != NODE_SCALAR) mismatch(draft, node, key, "text");
  return node && node->kind == NODE_SCALAR ? node->text : "";
}

bool value_color(Draft *draft, const Node *map, const char *key, ArtColor *color) {
  const char *text = value_text(draft, map, key);
  if (!*text) return false;
  text += *text == '#';
  size_t digits = strspn(text, "0123456789abcdefABCDEF");
  if (text[digits] || (digits != 6 && digits != 8)) {
    mismatch(draft, node_get(map, key), key, "a colour such as #20304f");
    return false;
  }
  unsigned long bits = strtoul(text, NULL, 16);
  *color = (ArtColor){(uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits,
                      digits == 8 ? (uint8_t)(bits >> 24) : UINT8_MAX};
  return true;
}

const Node *value_items(Draft *draft, const Node *map, const char *key) {
  const Node *list = node_given(map, key), *wrong = list && list->kind != NODE_LIST ? list : NULL;
  for (const Node *item = list ? list->first : NULL; item && !wrong; item = item->next)
    if (item->kind != NODE_MAP) wrong = item;
  if (wrong) mismatch(draft, wrong, key, "a list of objects");
  return list && !wrong ? list->first : NULL;
}

static bool cells_fault(Draft *draft, const Node *node, const char *at, const char *message) {
  Place place = {node->place.file, node->place.line};
  for (const char *each = node->text; each < at; each++) place.line += *each == '\n';
  return fault(draft->faults, place, "%s", message);
}

bool value_cells(Draft *draft, const Node *node, uint32_t *cells, size_t count) {
  if (node->kind != NODE_SCALAR) return fault(draft->faults, node->place, "expected a list of numbers");
  size_t found = 0;
  for (const char *at = node->text; *at;) {
    if (*at == ',' || (unsigned char)*at <= ' ') {
      at++;
      continue;
    }
    const char *start = at;
    uint64_t number = 0;
    while (*at >= '0' && *at <= '9' && number <= UINT32_MAX) number = number * 10 + (uint64_t)(*at++ - '0');
    if (number > UINT32_MAX || (*at != ',' && (unsigned char)*at > ' ')) {
      return cells_fault(draft, node, start,
                         arena_format(&draft->scratch,
                                      "a cell must be a whole number from 0 to %u, not '%.*s'", UINT32_MAX,
                                      lesser_int((int)strcspn(start, ", \r\n"), 20), start));
    }
    if (found < count) cells[found] = (uint32_t)number;
    found++;
  }
  return found == count || fault(draft->faults, node->place,
                                 "there are %zu cells here, but the size calls for %zu", found, count);
}

static void copy_value(Draft *draft, Node *copy, const Node *value) {
  copy->kind = value->kind;
  copy->place = value->place;
  copy->text = value->text ? draft_keep(draft, value->text) : NULL;
  for (const Node *child = value->first; child && draft_ok(draft); child = child->next) {
    if (value->kind == NODE_MAP) {
      property_add(draft, copy, child->key, child);
    } else {
      node_append(copy, node_new(&draft->level->arena, NODE_NULL, child->place));
      copy_value(draft, copy->last, child);
    }
  }
}

Node *property_add(Draft *draft, Node *properties, const char *key, const Node *value) {
  if (properties->count == PROPERTY_LIMIT && draft_ok(draft))
    fault(draft->faults, value->place, "more properties in one place than the limit of %d", PROPERTY_LIMIT);
  if (!draft_ok(draft)) return NULL;
  Node *copy = node_enter(&draft->level->arena, properties, draft_keep(draft, key), value->place);
  *copy = (Node){.key = copy->key, .key_place = copy->key_place, .next = copy->next};
  copy_value(draft, copy, value);
  return copy;
}
