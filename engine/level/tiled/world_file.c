#include "level/tiled/world_file.h"

#include "base/text.h"
#include "level/map/json_tree.h"
#include "level/map/neighbours.h"
#include "level/map/values.h"
#include "level/tiled/tiled.h"
#include "level/tiled/world_patterns.h"

#include <string.h>
#include <strings.h>

/// Its file name without the ending.
static const char *name_of(Draft *draft, const WorldMap *map) {
  const char *dot = strrchr(map->path, '.');
  return arena_copy(&draft->level->arena, map->path, dot ? (size_t)(dot - map->path) : strlen(map->path));
}

/// Old worlds give no sizes; a map is then taken to be as large as the one that has been read.
static Box bounds_of(const Draft *draft, const WorldMap *map) {
  Vec2 size = map->size;
  if (size.x <= 0 || size.y <= 0)
    size = (Vec2){draft->width * draft->art.pixels_per_tile.x, draft->height * draft->art.pixels_per_tile.y};
  return box_moved((Box){0, 0, size.x, size.y}, map->corner);
}

static const WorldMap *choose_map(Draft *draft, const WorldMaps *maps, const char *chosen, Place place) {
  const WorldMap *found = NULL;
  Suggestion near = {chosen ? chosen : ""};
  EACH (map, *maps) {
    const char *name = name_of(draft, map);
    ARRAY_PUSH(draft->level->siblings, name);
    suggestion_offer(&near, name);
    if (!found && (!chosen || !strcasecmp(chosen, name) || !strcasecmp(chosen, map->path))) found = map;
  }
  if (found) return found;
  if (maps->count)
    fault(draft->faults, place, "this world has no map called %s%s", near.wrong, near.hint);
  else
    fault(draft->faults, place,
          "this world lists no 'maps', and no file beside it matches one of its 'patterns'");
  return NULL;
}

static void read_map(Draft *draft, File world, const WorldMaps *maps, const WorldMap *own) {
  draft->level->part = name_of(draft, own);
  File file = file_beside(&draft->level->arena, world, own->path);
  char *text = draft_read(draft, file, "map", own->place);
  if (!text || !tiled_read(draft, file, text)) return;
  EACH (map, *maps)
    neighbours_consider(draft, bounds_of(draft, own), bounds_of(draft, map), name_of(draft, map), map->place);
}

bool tiled_read_world(Draft *draft, File file, char *text, const char *chosen) {
  const Node *world = json_tree_parse(draft, text, (Place){file.name, 1, 1}, (const char *const[]){NULL});
  if (!world) return false;
  WorldMaps maps = {0};
  for (const Node *map = value_items(draft, world, "maps"); map; map = map->next)
    ARRAY_PUSH(maps, (WorldMap){value_text(draft, map, "fileName"), value_point(draft, map, "x", "y", 0),
                                value_point(draft, map, "width", "height", 0), map->place});
  world_patterns_read(draft, file, world, &maps);
  const WorldMap *own = draft_ok(draft) ? choose_map(draft, &maps, chosen, world->place) : NULL;
  if (own) read_map(draft, file, &maps, own);
  ARRAY_FREE(maps);
  return draft_ok(draft);
}
