#include "level/level.h"

#include "base/text.h"
#include "level/ldtk/ldtk.h"
#include "level/map/collision.h"
#include "level/map/marks.h"
#include "level/text_level.h"
#include "level/tiled/tiled.h"
#include "level/tiled/world_file.h"

#include <string.h>

const char *const MARK_ROLES[] = {
    [MARK_OTHER] = "other", [MARK_PLAYER] = "player", [MARK_ENEMY] = "enemy", [MARK_PROP] = "prop"};

static const char FOLDER[] = "content/levels/", OWN[] = "content:";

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

bool level_find(const Content *content, Arena *arena, const char *name, File *file) {
  static const char *const ENDINGS[] = {"", ".tmx", ".tmj", ".json", ".ldtk", ".world", ".txt"};
  for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
    if (content_find(content, arena, arena_format(arena, "content/levels/%s%s", name, ENDINGS[i]), file))
      return true;
  }
  return false;
}

static bool report_missing(Arena *arena, const char *name, const Content *content, Faults *faults) {
  Suggestion near = {name};
  FileList levels = {0};
  EACH (mod, content->mods) mod_list(mod, arena, "content/levels", &levels);
  EACH (level, levels) {
    const char *base = level->inside + strlen(FOLDER);
    suggestion_offer(&near, arena_copy(arena, base, strcspn(base, ".")));
  }
  ARRAY_FREE(levels);
  return fault(faults, (Place){name},
               "there is no such level in content/levels/ of the mods that are loaded%s", near.hint);
}

/// A path that leads nowhere is left for `file_read` to report.
static bool find_file(Arena *arena, const char *name, const Content *content, File *file, Faults *faults) {
  bool own = !strncmp(name, OWN, strlen(OWN));
  if (own) name += strlen(OWN);
  File on_disk = file_on_disk(name);
  bool exists = !own && file_exists(on_disk);
  if (!exists && level_find(content, arena, name, file)) return true;
  *file = on_disk;
  return exists || (!own && strpbrk(name, "./")) || report_missing(arena, name, content, faults);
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

/// LDtk can also save a project as `.json`, which then begins with its header.
static bool is_ldtk(const char *name, const char *text) {
  static const char HEADER[] = "\"__header__\"";
  return text_ends_with(name, ".ldtk") || text_ends_with(name, ".ldtkl") ||
         !strncmp(text + strspn(text, "{ \t\r\n"), HEADER, strlen(HEADER));
}

static bool is_tiled(const char *name, const char *text) {
  return text_ends_with(name, ".tmx") || text_ends_with(name, ".tmj") || text_ends_with(name, ".json") ||
         text_ends_with(name, ".world") || *text == '{' || !strncmp(text, "<?xml", strlen("<?xml"));
}

/// Cuts `#NAME` off the name of an LDtk project or a Tiled world, and returns that name or NULL.
static const char *cut_choice(char *name) {
  char *hash = strrchr(name, '#');
  if (!hash) return NULL;
  *hash = '\0';
  if (is_ldtk(name, "") || text_ends_with(name, ".json") || text_ends_with(name, ".world")) return hash + 1;
  *hash = '#';
  return NULL;
}

const char *level_of_content(const Content *content, Arena *arena, const char *name) {
  if (!name) return NULL;
  char *path = arena_format(arena, "%s", name);
  cut_choice(path);
  File file;
  bool is_plain = level_find(content, arena, path, &file) && *path != '/' && !file_exists(file_on_disk(path));
  return arena_format(arena, "%s%s", is_plain ? "" : OWN, name);
}

bool level_is_named(const char *name) {
  Arena arena = {0};
  char *path = arena_format(&arena, "%s", name);
  cut_choice(path);
  bool named = is_ldtk(path, "") || is_tiled(path, "") || text_ends_with(path, ".txt");
  arena_free(&arena);
  return named;
}

static bool read_map(Draft *draft, File file, char *text, const char *chosen) {
  if (is_ldtk(file.name, text)) return ldtk_read(draft, file, text, chosen);
  return text_ends_with(file.name, ".world") ? tiled_read_world(draft, file, text, chosen)
                                             : tiled_read(draft, file, text);
}

bool level_load(Level *level, const char *name, const Content *content, Faults *faults) {
  *level = (Level){0};
  char *path = arena_format(&level->arena, "%s", name);
  const char *chosen = cut_choice(path);
  File file;
  if (!find_file(&level->arena, path, content, &file, faults)) return false;
  level->name = file.name;
  level->file = file;
  Draft draft = {level, faults, faults->errors};
  char *text = file_read_text(&draft.scratch, file, faults).data;
  bool ldtk = text && is_ldtk(file.name, text);
  if (text && !ldtk && !is_tiled(file.name, text)) {
    text_level_read(level, text, content, faults);
  } else if (text && read_map(&draft, file, text, chosen)) {
    draft_tally(&draft);
    level->filled_cells = count_filled(&draft, ldtk ? LAYER_VALUES : LAYER_TILES);
    interpret(&draft, content);
  }
  bool read = draft_ok(&draft);
  draft_free(&draft);
  return read;
}

static bool holds_text(const Node *node, const char *text) {
  if (node && node->text) return !strcmp(node->text, text);
  for (const Node *child = node ? node->first : NULL; child; child = child->next)
    if (holds_text(child, text)) return true;
  return false;
}

/// Scripts choose targets, so on disk they get only the level's own file and those that it names.
static bool may_lead_to(const Level *level, File file, const char *target) {
  if (file.mount) return !strncmp(file.inside, FOLDER, strlen(FOLDER));
  if (!strcmp(file.name, level->file.name)) return true;
  bool named = holds_text(level->properties, target);
  EACH (mark, level->marks) named = named || holds_text(mark->properties, target);
  return named && level_is_named(target);
}

const char *level_resolve(const Level *level, const Content *content, Arena *arena, const char *target) {
  char *path = arena_format(arena, "%s", target);
  const char *chosen = *path == '#' ? path + 1 : cut_choice(path);
  File file = *path == '#' || !level->file.name ? level->file : file_beside(arena, level->file, path);
  bool found = file.name && may_lead_to(level, file, target) && file_exists(file);
  if (!found && !level_find(content, arena, path, &file)) return NULL;
  const char *name = file.mount ? level_of_content(content, arena, file.inside + strlen(FOLDER)) : file.name;
  return chosen ? arena_format(arena, "%s#%s", name, chosen) : name;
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
