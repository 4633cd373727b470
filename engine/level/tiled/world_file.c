/// A `.world` file: maps, and where each lies.
#include "level/tiled/world_file.h"

#include "base/text.h"
#include "level/map/json_tree.h"
#include "level/map/neighbours.h"
#include "level/map/values.h"
#include "level/tiled/tiled.h"

#include <string.h>
#include <strings.h>

/// Its file name without the ending.
static const char *name_of(Draft *draft, const Node *map) {
  const char *path = value_text(draft, map, "fileName"), *dot = strrchr(path, '.');
  return arena_copy(&draft->level->arena, path, dot ? (size_t)(dot - path) : strlen(path));
}

/// Old worlds give no sizes; a map is then taken to be as large as the one that has been read.
static Box bounds_of(Draft *draft, const Node *map) {
  Vec2 corner = value_point(draft, map, "x", "y", 0), size = value_point(draft, map, "width", "height", 0);
  if (size.x <= 0 || size.y <= 0)
    size = (Vec2){draft->width * draft->art.pixels_per_tile.x, draft->height * draft->art.pixels_per_tile.y};
  return box_moved((Box){0, 0, size.x, size.y}, corner);
}

static const Node *choose_map(Draft *draft, const Node *world, const char *chosen) {
  const Node *found = NULL;
  Suggestion near = {chosen ? chosen : ""};
  for (const Node *map = value_items(draft, world, "maps"); map; map = map->next) {
    const char *name = name_of(draft, map);
    ARRAY_PUSH(draft->level->siblings, name);
    suggestion_offer(&near, name);
    if (!found &&
        (!chosen || !strcasecmp(chosen, name) || !strcasecmp(chosen, value_text(draft, map, "fileName"))))
      found = map;
  }
  if (found || !draft_ok(draft)) return found;
  if (draft->level->siblings.count)
    fault(draft->faults, world->place, "this world has no map called %s%s", near.wrong, near.hint);
  else
    fault(draft->faults, world->place, "this world lists no 'maps'; 'patterns' are not read");
  return NULL;
}

bool tiled_read_world(Draft *draft, File file, char *text, const char *chosen) {
  const Node *world = json_tree_parse(draft, text, (Place){file.name, 1, 1}, (const char *const[]){NULL});
  const Node *own = world ? choose_map(draft, world, chosen) : NULL;
  if (!own) return false;
  draft->level->part = name_of(draft, own);
  File map_file = file_beside(&draft->level->arena, file, value_text(draft, own, "fileName"));
  char *map_text = draft_read(draft, map_file, "map", own->place);
  if (!map_text || !tiled_read(draft, map_file, map_text)) return false;
  for (const Node *map = value_items(draft, world, "maps"); map; map = map->next)
    neighbours_consider(draft, bounds_of(draft, own), bounds_of(draft, map), name_of(draft, map), map->place);
  return draft_ok(draft);
}
