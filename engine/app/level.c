/// `tobi level`: what a level is made of, and why.
#include "app/command.h"

#include "app/check/slips.h"
#include "base/text.h"

#include <string.h>

static const Flag FLAGS[] = {{"picture", NULL, "draw the cells and marks as text"}, {0}};

static int count_cells(const Tilemap *map, uint8_t flag) {
  int count = 0;
  for (int i = 0; map->flags & flag && i < map->width * map->height; i++)
    count += !!(map->cells[i].flags & flag);
  return count;
}

static int count_costly(const Tilemap *map) {
  int count = 0;
  for (int i = 0; map->has_costs && i < map->width * map->height; i++) count += map->cells[i].cost > 0;
  return count;
}

/// Such as "solid+hazard".
static const char *name_of(Arena *arena, uint8_t flags) {
  const char *name = NULL;
  for (const CellKind *kind = CELL_KINDS; kind->name; kind++)
    if (flags & kind->flag) name = name ? arena_format(arena, "%s+%s", name, kind->name) : kind->name;
  return name ? name : "costly";
}

/// What a mark that the designer placed stands for, or NULL.
static const char *kind_of(const Level *level, const Placed *placed, const Mark *mark) {
  int index = (int)(mark - level->marks.items);
  if (index >= level->marks.count - level->neighbour_count) return NULL;
  return placed[index].object ? placed[index].object->kind.name : mark->kind;
}

static void print_as_json(Level *level, const Placed *placed) {
  const Tilemap *map = &level->tiles;
  json_t *line = json_pack("{sisisisi}", "width", map->width, "height", map->height, "tiles",
                           level->filled_cells, "objects", level->marks.count - level->neighbour_count);
  for (const CellKind *kind = CELL_KINDS; kind->name; kind++)
    json_object_set_new(line, kind->name, json_integer(count_cells(map, kind->flag)));
  json_t *findings = json_array(), *marks = json_array();
  EACH (each, level->findings) {
    if (each->cells)
      json_array_append_new(findings, json_pack("{sssssiss}", "layer", each->layer, "cell",
                                                name_of(&level->arena, each->flags), "cells", each->cells,
                                                "why", each->why));
  }
  EACH (mark, level->marks) {
    const char *kind = kind_of(level, placed, mark);
    if (kind)
      json_array_append_new(marks,
                            json_pack("{sssssfsf}", "role", mark->role ? MARK_ROLES[mark->role] : "object",
                                      "kind", kind, "x", mark->feet.x, "y", mark->feet.y));
  }
  json_object_update_new(line, json_pack("{sisisisoso}", "shaped", count_cells(map, CELL_SHAPED), "costly",
                                         count_costly(map), "platforms", level->platforms.count, "findings",
                                         findings, "marks", marks));
  print_json(line);
}

/// A name from the map, without what a terminal would obey.
static const char *tamed(Level *level, const char *name) {
  return text_tamed(arena_text(&level->arena, name));
}

static void print_cells(Level *level) {
  const Tilemap *map = &level->tiles;
  printf("Cells: %d solid, of which %d sloped or low", count_cells(map, CELL_SOLID),
         count_cells(map, CELL_SHAPED));
  for (const CellKind *kind = CELL_KINDS; kind->name; kind++)
    if (kind->flag != CELL_SOLID && map->flags & kind->flag)
      printf("; %d %s", count_cells(map, kind->flag), kind->name);
  if (map->has_costs) printf("; %d costly", count_costly(map));
  puts("");
  EACH (each, level->findings) {
    if (each->cells)
      printf("  %d %s from layer '%s', because %s\n", each->cells, name_of(&level->arena, each->flags),
             tamed(level, each->layer), each->why);
  }
  EACH (name, level->idle_layers) printf("  none from layer '%s'\n", tamed(level, *name));
}

static void print_unknown_classes(Level *level, const Placed *placed) {
  const char *shown[12];
  int count = 0;
  for (int i = 0; i < level->marks.count && count < COUNT_OF(shown); i++) {
    const Mark *mark = &level->marks.items[i];
    bool fresh = mark->unknown_class && !placed[i].object;
    for (int other = 0; fresh && other < count; other++) fresh = strcmp(shown[other], mark->class_name) != 0;
    if (fresh) shown[count++] = mark->class_name;
  }
  for (int i = 0; i < count; i++)
    printf("%s'%s'%s", i ? ", " : "  Classes that place nothing: ", tamed(level, shown[i]),
           i + 1 == count ? "\n" : "");
}

static void print_marks(Level *level, const Placed *placed) {
  enum { SHOWN = 20 };
  int counts[COUNT_OF(MARK_ROLES)] = {0}, shown = 0;
  EACH (mark, level->marks) counts[mark->role]++;
  printf("Marks: %d player, %d enemy, %d prop, %d other\n", counts[MARK_PLAYER], counts[MARK_ENEMY],
         counts[MARK_PROP], counts[MARK_OTHER] - level->neighbour_count);
  EACH (mark, level->marks) {
    if (kind_of(level, placed, mark) && shown++ < SHOWN)
      printf("  %s at %.1f, %.1f, from line %d\n", kind_of(level, placed, mark), mark->feet.x, mark->feet.y,
             mark->place.line);
  }
  if (shown > SHOWN) printf("  and %d more\n", shown - SHOWN);
  print_unknown_classes(level, placed);
  if (!counts[MARK_PLAYER])
    puts("  No start is marked, so the game picks one. To choose it, add an object of class 'player', or a "
         "P.");
  if (level->platforms.count) printf("Moving platforms: %d\n", level->platforms.count);
  EACH (each, level->platforms)
    printf("  %.3g wide, from %.1f, %.1f to %.1f, %.1f\n", each->width, each->from.x, each->from.y,
           each->to.x, each->to.y);
}

static char character_of(Cell cell) {
  static const struct {
    uint8_t flag;
    char character;
  } SIGNS[] = {{CELL_HAZARD, '^'},  {CELL_BREAKABLE, '%'}, {CELL_SOLID, '#'},    {CELL_LADDER, 'H'},
               {CELL_ONE_WAY, '='}, {CELL_SPRING, 'S'},    {CELL_FORBIDDEN, 'x'}};
  if (cell.flags & CELL_SHAPED && !(cell.flags & CELL_HAZARD))
    return "\\_/"[1 + sign(cell.right - cell.left)];
  for (int i = 0; i < COUNT_OF(SIGNS); i++)
    if (cell.flags & SIGNS[i].flag) return SIGNS[i].character;
  return cell.cost ? '$' : '.';
}

static void print_picture(Level *level) {
  const Tilemap *map = &level->tiles;
  size_t stride = (size_t)map->width + 1;
  char *picture = arena_new(&level->arena, stride * (size_t)map->height + 1, 1), *at = picture;
  for (int y = 0; y < map->height; y++, *at++ = '\n')
    for (int x = 0; x < map->width; x++) *at++ = character_of(tilemap_at(map, x, y));
  EACH (mark, level->marks) {
    if (mark->role && mark->feet.y > 0)
      picture[(size_t)(ceil_int(mark->feet.y) - 1) * stride + (size_t)mark->feet.x] = " PNB"[mark->role];
  }
  fputs(picture, stdout);
}

static void print_report(Level *level, const Placed *placed, bool picture) {
  printf("%s: %d x %d cells, %d tiles, %d objects\n", level->name, level->tiles.width, level->tiles.height,
         level->filled_cells, level->marks.count - level->neighbour_count);
  print_cells(level);
  print_marks(level, placed);
  if (level->siblings.count > 1) {
    printf("Levels in this project, to open as FILE#NAME:");
    EACH (name, level->siblings) printf(" %s", tamed(level, *name));
    puts("");
  }
  for (int i = level->marks.count - level->neighbour_count; i < level->marks.count; i++) {
    const Mark *mark = &level->marks.items[i];
    printf("Neighbour at the %s: %s\n", node_get(mark->properties, "side")->text, tamed(level, mark->name));
  }
  if (picture) print_picture(level);
}

static int run(const Arguments *arguments, Faults *faults) {
  bool picture = flag_text(arguments, "picture");
  if (picture && arguments->json) return usage_error(arguments->command, "--picture does not go with --json");
  ContentChoice choice = arguments->content;
  choice.rules_only = true;
  Content content;
  Catalog catalog = {0};
  Level level = {0};
  if (content_load(&content, &choice, faults) && catalog_load(&catalog, &content, faults) &&
      level_load(&level, arguments->operands[0], &content, faults)) {
    const Placed *placed = layout_make(&catalog, &level, faults);
    if (!faults->errors) slips_find(&catalog, &level, placed, faults);
    if (arguments->json) {
      print_as_json(&level, placed);
    } else {
      print_report(&level, placed, picture);
    }
  }
  level_free(&level);
  catalog_free(&catalog);
  content_free(&content);
  return STATUS_OK;
}

const Command LEVEL_COMMAND = {"level", "FILE", 1, 1, "Read a level, and say what it took as solid and why.",
                               FLAGS,   run};
