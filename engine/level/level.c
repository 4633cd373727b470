#include "level/level.h"

#include "level/ldtk/ldtk.h"
#include "level/map/collision.h"
#include "level/map/marks.h"
#include "level/names.h"
#include "level/text_level.h"
#include "level/tiled/tiled.h"
#include "level/tiled/world_file.h"

const char *const MARK_ROLES[] = {
    [MARK_OTHER] = "other", [MARK_PLAYER] = "player", [MARK_ENEMY] = "enemy", [MARK_PROP] = "prop"};

const CellKind CELL_KINDS[] = {
    {"solid", CELL_SOLID},         {"one_way", CELL_ONE_WAY},
    {"ladder", CELL_LADDER},       {"hazard", CELL_HAZARD},
    {"spring", CELL_SPRING},       {"forbidden", CELL_FORBIDDEN},
    {"breakable", CELL_BREAKABLE}, {0},
};

bool level_check_size(double width, double height, Place place, Faults *faults) {
  if (width <= TILEMAP_SIDE_LIMIT && height <= TILEMAP_SIDE_LIMIT && width * height <= TILEMAP_CELL_LIMIT)
    return true;
  return fault(faults, place, "%.0f x %.0f tiles is past the limit of %d a side and %d in all", width, height,
               TILEMAP_SIDE_LIMIT, TILEMAP_CELL_LIMIT);
}

/// Counts the cells of the layers that have the use `use`.
static int count_filled(const Draft *draft, LayerUse use) {
  int count = 0;
  EACH (layer, draft->layers) {
    EACH (tally, layer->tallies) count += layer->use == use ? tally->count : 0;
  }
  return count;
}

static void interpret(Draft *draft, const Content *content) {
  Markings markings;
  if (markings_load(&markings, content, draft)) {
    draft->level->tiles = tilemap_new(draft->width, draft->height);
    collision_build(draft, &markings);
    marks_build(draft, &markings);
    draft_publish_art(draft);
  }
  markings_free(&markings);
}

static void read_map(Draft *draft, LevelFormat format, char *text, const char *chosen,
                     const Content *content) {
  File file = draft->level->file;
  bool read = format == LEVEL_LDTK          ? ldtk_read(draft, file, text, chosen)
              : format == LEVEL_TILED_WORLD ? tiled_read_world(draft, file, text, chosen)
                                            : tiled_read(draft, file, text);
  if (!read) return;
  draft_tally(draft);
  draft->level->filled_cells = count_filled(draft, format == LEVEL_LDTK ? LAYER_VALUES : LAYER_TILES);
  interpret(draft, content);
}

bool level_load(Level *level, const char *name, const Content *content, Faults *faults) {
  *level = (Level){0};
  const char *chosen = NULL;
  File file;
  if (!level_locate(content, &level->arena, name, &file, &chosen, faults)) return false;
  level->name = file.name;
  level->file = file;
  Draft draft = {level, faults, faults->errors};
  char *text = file_read_text(&draft.scratch, file, faults).data;
  if (text) {
    LevelFormat format = level_format(file.name, text);
    if (format == LEVEL_TEXT)
      text_level_read(level, text, content, faults);
    else
      read_map(&draft, format, text, chosen, content);
  }
  bool read = draft_ok(&draft);
  draft_free(&draft);
  return read;
}

void level_free(Level *level) {
  tilemap_free(&level->tiles);
  ARRAY_FREE(level->marks);
  ARRAY_FREE(level->platforms);
  ARRAY_FREE(level->findings);
  ARRAY_FREE(level->idle_layers);
  ARRAY_FREE(level->siblings);
  if (level->art) art_free((LevelArt *)level->art);
  arena_free(&level->arena);
  *level = (Level){0};
}
