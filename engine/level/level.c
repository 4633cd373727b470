#include "level/level.h"

#include "base/text.h"
#include "level/text_level.h"

#include <string.h>

const CellKind CELL_KINDS[] = {
    {"solid", CELL_SOLID},
    {"one_way", CELL_ONE_WAY},
    {"ladder", CELL_LADDER},
    {"hazard", CELL_HAZARD},
    {"spring", CELL_SPRING},
    {"forbidden", CELL_FORBIDDEN},
    {0},
};

bool level_check_size(double width, double height, Place place, Faults *faults) {
  if (width <= TILEMAP_SIDE_LIMIT && height <= TILEMAP_SIDE_LIMIT && width * height <= TILEMAP_CELL_LIMIT)
    return true;
  return fault(faults, place, "%.0f x %.0f tiles is past the limit of %d a side and %d in all", width, height,
               TILEMAP_SIDE_LIMIT, TILEMAP_CELL_LIMIT);
}

/// A name that is neither a file nor a level of the content is left for `file_read` to report.
static File find_file(Arena *arena, const char *name, const Content *content) {
  static const char *const ENDINGS[] = {"", ".tmx", ".tmj", ".json", ".ldtk", ".txt"};
  File on_disk = file_on_disk(arena_format(arena, "%s", name)), file;
  if (file_exists(on_disk)) return on_disk;
  for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
    if (content_find(content, arena, arena_format(arena, "content/levels/%s%s", name, ENDINGS[i]), &file))
      return file;
  }
  return on_disk;
}

bool level_load(Level *level, const char *name, const Content *content, Faults *faults) {
  *level = (Level){0};
  File file = find_file(&level->arena, name, content);
  level->name = file.name;
  Arena scratch = {0};
  Bytes text = file_read_text(&scratch, file, faults);
  bool read = text.data && text_level_read(level, text.data, content, faults);
  arena_free(&scratch);
  return read;
}

void level_free(Level *level) {
  tilemap_free(&level->tiles);
  ARRAY_FREE(level->marks);
  ARRAY_FREE(level->platforms);
  arena_free(&level->arena);
  *level = (Level){0};
}
