#include "content/fields.h"

#include "base/geometry.h"
#include "base/text.h"

#include <string.h>
#include <strings.h>

static bool mismatch(const Field *field, const Node *node, const char *expected, Faults *faults) {
  if (node->kind == NODE_SCALAR) {
    return fault(faults, node->place, "'%s' must be %s, not %s'%.60s'", field->name, expected,
                 node->quoted ? "the text " : "", node->text);
  }
  return fault(faults, node->place, "'%s' must be %s, not a %s", field->name, expected,
               node->kind == NODE_LIST  ? "list"
               : node->kind == NODE_MAP ? "map"
                                        : "blank");
}

static bool read_number(const Field *field, const Node *node, double *number, Faults *faults) {
  if (!node_to_number(node, number)) return mismatch(field, node, "a number", faults);
  if (field->type == FIELD_INTEGER && *number != floor(*number))
    return mismatch(field, node, "a whole number", faults);
  if (*number >= field->min && *number <= field->max) return true;
  return fault(faults, node->place, "'%s' must be from %.10g to %.10g%s%s, not %s", field->name, field->min,
               field->max, field->unit ? " " : "", field->unit ? field->unit : "", node->text);
}

static bool read_choice(const Field *field, const Node *node, int *choice, Faults *faults) {
  char expected[256] = "one of";
  for (int i = 0; field->choices[i]; i++) {
    if (node->kind == NODE_SCALAR && !strcasecmp(node->text, field->choices[i])) {
      *choice = i;
      return true;
    }
    size_t used = strlen(expected);
    snprintf(expected + used, sizeof expected - used, "%s %s", i ? "," : "", field->choices[i]);
  }
  return mismatch(field, node, expected, faults);
}

static bool read_point(const Field *field, const Node *node, Vec2 *point, Faults *faults) {
  if (node->kind != NODE_LIST || node->count != 2)
    return mismatch(field, node, "two numbers, [x, y]", faults);
  return read_number(field, node->first, &point->x, faults) &&
         read_number(field, node->last, &point->y, faults);
}

static bool check_names(const Field *field, const Node *node, Faults *faults) {
  if (node->kind != NODE_LIST) return mismatch(field, node, "a list of names in square brackets", faults);
  for (const Node *item = node->first; item; item = item->next) {
    if (item->kind != NODE_SCALAR) return mismatch(field, item, "a list of names", faults);
  }
  return true;
}

/// `node` is NULL for a field that was left out.
static void read_field(const Field *field, const Node *node, void *out, Faults *faults) {
  double number = 0;
  switch (field->type) {
  case FIELD_NUMBER:
    *(double *)out = node && read_number(field, node, &number, faults) ? number : field->fallback;
    break;
  case FIELD_INTEGER:
    *(int *)out = (int)(node && read_number(field, node, &number, faults) ? number : field->fallback);
    break;
  case FIELD_FLAG:
    *(bool *)out = field->fallback != 0;
    if (node && !node_to_flag(node, out)) mismatch(field, node, "true or false", faults);
    break;
  case FIELD_TEXT:
    *(const char **)out =
        node && (node->kind == NODE_SCALAR || mismatch(field, node, "text", faults)) ? node->text : NULL;
    break;
  case FIELD_CHOICE:
    if (!node || !read_choice(field, node, out, faults)) *(int *)out = (int)field->fallback;
    break;
  case FIELD_POINT:
    if (!node || !read_point(field, node, out, faults)) *(Vec2 *)out = (Vec2){0};
    break;
  case FIELD_NAMES: *(const Node **)out = node && check_names(field, node, faults) ? node : NULL; break;
  case FIELD_ANY: *(const Node **)out = node; break;
  case FIELD_GROUP: fields_read(field->group, node, out, faults); break;
  }
}

const Field *fields_find(const Field *fields, const char *name) {
  while (fields->name && strcmp(fields->name, name) != 0) fields++;
  return fields->name ? fields : NULL;
}

bool fields_read_some(const Field *fields, const Node *map, void *out, Faults *faults) {
  int errors_before = faults->errors;
  if (map && map->kind != NODE_MAP) {
    mismatch(&(Field){map->key ? map->key : map->place.file}, map, "keys with values", faults);
    map = NULL;
  }
  for (const Field *field = fields; field->name; field++) {
    const Node *node = node_get(map, field->name);
    if (node && node->kind == NODE_NULL) node = NULL;
    if (!node && map && field->required)
      fault(faults, map->place, "'%s' is missing: %s", field->name, field->help);
    read_field(field, node, (char *)out + field->offset, faults);
  }
  return faults->errors == errors_before;
}

bool fields_read(const Field *fields, const Node *map, void *out, Faults *faults) {
  bool known = true;
  for (const Node *node = map && map->kind == NODE_MAP ? map->first : NULL; node; node = node->next) {
    if (fields_find(fields, node->key)) continue;
    Suggestion near = {node->key};
    for (const Field *field = fields; field->name; field++) suggestion_offer(&near, field->name);
    char all[160] = "";
    for (const Field *field = fields; !*near.hint && field->name; field++)
      snprintf(all + strlen(all), sizeof all - strlen(all), "%s%s", *all ? ", " : "; the keys here are ",
               field->name);
    known = fault(faults, node->key_place, "unknown key '%.60s'%s", node->key,
                  strlen(all) + 1 < sizeof all && *all ? all : near.hint);
  }
  return fields_read_some(fields, map, out, faults) && known;
}
