#include "level/text_level.h"

#include "base/text.h"
#include "content/fields.h"

#include <ctype.h>
#include <string.h>

enum { ASCII_COUNT = 128 };

typedef struct {
  bool known;
  Cell cell;
  MarkRole role;
  const char *kind, *name;
} Letter;

typedef struct {
  const Node *cell;
  Vec2 slope;
  int cost;
  const char *player, *enemy, *prop, *name;
} LetterSpec;

const Field LETTER_FIELDS[] = {
    {FIELD(LetterSpec, cell, NAMES), "What the cell is to bodies."},
    {FIELD(LetterSpec, slope, POINT), "The floor's height at the left and right edges.", "tiles", 0, 1},
    {FIELD(LetterSpec, cost, INTEGER), "A route counts its time here 1 + cost times.", NULL, 0, UINT8_MAX},
    {FIELD(LetterSpec, player, TEXT), "The actor that the player starts as, here."},
    {FIELD(LetterSpec, enemy, TEXT), "The actor that starts here."},
    {FIELD(LetterSpec, prop, TEXT), "The prop that lies here."},
    {FIELD(LetterSpec, name, TEXT), "The name of a mark on the cell, by which scripts find it."},
    {0},
};

static uint8_t flag_named(const Node *name, Faults *faults) {
  Suggestion near = {name->text};
  for (const CellKind *kind = CELL_KINDS; kind->name; kind++) {
    if (!strcmp(kind->name, name->text)) return kind->flag;
    suggestion_offer(&near, kind->name);
  }
  return fault(faults, name->place, "unknown kind of cell '%.60s'%s", name->text, near.hint);
}

static Letter read_letter(const Node *node, Faults *faults) {
  LetterSpec spec;
  fields_read(LETTER_FIELDS, node, &spec, faults);
  Letter letter = {true, {.cost = (uint8_t)spec.cost}, .name = spec.name ? spec.name : ""};
  for (const Node *name = spec.cell ? spec.cell->first : NULL; name; name = name->next)
    letter.cell.flags |= flag_named(name, faults);
  if (spec.slope.x > 0 || spec.slope.y > 0) {
    letter.cell.flags |= CELL_SOLID | CELL_SHAPED;
    letter.cell.left = (int8_t)lround(spec.slope.x * CELL_HEIGHT);
    letter.cell.right = (int8_t)lround(spec.slope.y * CELL_HEIGHT);
  }
  letter.role = spec.player ? MARK_PLAYER : spec.enemy ? MARK_ENEMY : spec.prop ? MARK_PROP : MARK_OTHER;
  letter.kind = spec.player ? spec.player : spec.enemy ? spec.enemy : spec.prop;
  return letter;
}

static bool read_legend(Letter *legend, const Content *content, Faults *faults) {
  int errors_before = faults->errors;
  const Node *table = node_get(content->root, "legend");
  if (!table || table->kind != NODE_MAP)
    return fault(faults, table ? table->place : (Place){"content"}, "'legend' must map characters to cells");
  for (const Node *node = table->first; node; node = node->next) {
    unsigned char character = (unsigned char)node->key[0];
    if (!character || node->key[1] || character >= ASCII_COUNT) {
      fault(faults, node->key_place, "a key of the legend is one ASCII character, not '%.60s'", node->key);
    } else {
      legend[character] = read_letter(node, faults);
    }
  }
  return faults->errors == errors_before;
}

static bool unknown_letter(const Letter *legend, unsigned char character, Place place, Faults *faults) {
  char known[ASCII_COUNT + 1] = "";
  for (int each = '!', count = 0; each < ASCII_COUNT; each++)
    if (legend[each].known) known[count++] = (char)each;
  if (character < ASCII_COUNT && isprint(character))
    return fault(faults, place, "'%c' is not in the legend, which has %s; content/legend.yaml can add it",
                 character, known);
  return fault(faults, place, "%s is not in the legend, which has %s",
               character == '\t' ? "a tab" : "this character", known);
}

static bool read_row(Level *level, const Letter *legend, const char *row, Place place, int y,
                     Faults *faults) {
  for (int x = 0; row[x]; x++) {
    unsigned char character = (unsigned char)row[x];
    place.column = x + 1;
    if (character >= ASCII_COUNT || !legend[character].known)
      return unknown_letter(legend, character, place, faults);
    const Letter *letter = &legend[character];
    tilemap_set(&level->tiles, x, y, letter->cell);
    level->filled_cells += letter->cell.flags || letter->cell.cost;
    if (!letter->kind && !*letter->name) continue;
    if (level->marks.count == LEVEL_MARK_LIMIT)
      return fault(faults, place, "more actors, props and named cells than the limit of %d",
                   LEVEL_MARK_LIMIT);
    ARRAY_PUSH(level->marks, (Mark){letter->role, letter->kind, letter->name, "", "",
                                    .feet = {x + 0.5, y + 1}, .box = {x, y, x + 1, y + 1}, .place = place});
  }
  return true;
}

bool text_level_read(Level *level, char *text, const Content *content, Faults *faults) {
  Letter legend[ASCII_COUNT] = {0};
  if (!read_legend(legend, content, faults)) return false;
  // Blank lines around the level are not part of it.
  Strings rows = {0};
  Lines lines = {text};
  int first_line = 1, height = 0;
  size_t width = 0;
  for (char *row = NULL; height <= TILEMAP_SIDE_LIMIT && (row = lines_next(&lines));) {
    if (!*row && !rows.count) first_line++;
    if ((*row || rows.count) && rows.count <= TILEMAP_SIDE_LIMIT) ARRAY_PUSH(rows, row);
    if (*row) height = rows.count;
    if (strlen(row) > width) width = strlen(row);
  }
  Place place = {level->name};
  bool read = height ? level_check_size((double)width, height, place, faults)
                     : fault(faults, place, "the level is empty");
  if (read) level->tiles = tilemap_new((int)width, height);
  for (int y = 0; read && y < height; y++)
    read = read_row(level, legend, rows.items[y], (Place){level->name, first_line + y}, y, faults);
  ARRAY_FREE(rows);
  return read;
}
