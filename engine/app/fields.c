// `tobi fields`: the keys of content files, from the tables that they are read with.
#include "app/command.h"

#include "audio/patch.h"
#include "combat/catalog.h"
#include "render/sheets/sheet.h"

#include <string.h>

static void print_values(const Field *field) {
  bool is_formula = field->type == FIELD_ANY && field->min < field->max;
  if (is_formula) fputs("a formula, ", stdout);
  switch (is_formula ? FIELD_NUMBER : field->type) {
  case FIELD_NUMBER:
  case FIELD_INTEGER:
    printf("%.10g to %.10g%s%s |", field->min, field->max, field->unit ? " " : "",
           field->unit ? field->unit : "");
    if (!is_formula || field->fallback > 0 || !field->unit) printf(" %.10g", field->fallback);
    break;
  case FIELD_FLAG: printf("true or false | %s", field->fallback != 0 ? "true" : "false"); break;
  case FIELD_NAMES: fputs("a list of names |", stdout); break;
  case FIELD_TEXT: fputs("text |", stdout); break;
  case FIELD_CHOICE:
    for (const char *const *choice = field->choices; *choice; choice++)
      printf("%s%s", *choice, choice[1] ? ", " : "");
    printf(" | %s", field->choices[(int)field->fallback]);
    break;
  case FIELD_POINT: printf("[x, y]%s%s |", field->unit ? " in " : "", field->unit ? field->unit : ""); break;
  default: fputs("|", stdout);
  }
}

static void print_rows(const Field *fields, const char *group) {
  for (const Field *field = fields; field->name; field++) {
    if (field->type == FIELD_GROUP) {
      print_rows(field->group, field->name);
      continue;
    }
    printf("| `%s%s%s` | ", group, *group ? "." : "", field->name);
    print_values(field);
    printf(" | %s |\n", field->help);
  }
}

/// Returns whether it is the one that is `wanted`, or all are.
static bool print_table(const char *name, const char *ending, const Field *fields, const char *wanted) {
  if (wanted && strcmp(wanted, name) != 0) return false;
  printf("\n### `content/%s%s`\n\n| Key | Values | Default | |\n|---|---|---|---|\n", name, ending);
  print_rows(fields, "");
  return true;
}

static int run(const Arguments *arguments, Faults *faults) {
  (void)faults;
  const char *wanted = arguments->operands[0];
  if (arguments->json) return usage_error(arguments->command, "it prints Markdown, not JSON");
  bool found = print_table("game", ".yaml", GAME_FIELDS, wanted);
  for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++)
    found |= print_table(SHELF_FOLDERS[shelf], "/", catalog_fields(shelf), wanted);
  found |= print_table("sounds", "/", PATCH_FIELDS, wanted);
  print_table("sounds", "/*.yaml: layers", LAYER_FIELDS, wanted);
  found |= print_table("sprites", "/", SHEET_FIELDS, wanted);
  return found ? STATUS_OK : usage_error(arguments->command, "there are no fields for '%s'", wanted);
}

const Command FIELDS_COMMAND = {
    "fields",
    "[actors|skills|projectiles|props|encounters|objects|bots|modes|sounds|sprites|game]",
    0,
    1,
    "List the keys of content files.",
    (const Flag[]){{0}},
    run};
