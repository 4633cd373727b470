#include "level/names.h"

#include "base/text.h"

#include <string.h>

static const char FOLDER[] = "content/levels/", OWN[] = "content:";

LevelFormat level_format(const char *name, const char *text) {
  static const char LDTK_HEADER[] = "\"__header__\""; // LDtk can also save a project as `.json`
  if (text_ends_with(name, ".ldtk") || text_ends_with(name, ".ldtkl") ||
      !strncmp(text + strspn(text, "{ \t\r\n"), LDTK_HEADER, strlen(LDTK_HEADER)))
    return LEVEL_LDTK;
  if (text_ends_with(name, ".world")) return LEVEL_TILED_WORLD;
  bool tiled = text_ends_with(name, ".tmx") || text_ends_with(name, ".tmj") ||
               text_ends_with(name, ".json") || *text == '{' || !strncmp(text, "<?xml", strlen("<?xml"));
  return tiled ? LEVEL_TILED : LEVEL_TEXT;
}

/// Cuts `#NAME` off the name of an LDtk project or a Tiled world, and returns that name or NULL.
static const char *cut_choice(char *name) {
  char *hash = strrchr(name, '#');
  if (!hash) return NULL;
  *hash = '\0';
  LevelFormat format = level_format(name, "");
  if (format == LEVEL_LDTK || format == LEVEL_TILED_WORLD || text_ends_with(name, ".json")) return hash + 1;
  *hash = '#';
  return NULL;
}

bool level_find(const Content *content, Arena *arena, const char *name, File *file) {
  static const char *const ENDINGS[] = {"", ".tmx", ".tmj", ".json", ".ldtk", ".world", ".txt"};
  for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
    if (content_find(content, arena, arena_format(arena, "%s%s%s", FOLDER, name, ENDINGS[i]), file))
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

bool level_locate(const Content *content, Arena *arena, const char *name, File *file, const char **chosen,
                  Faults *faults) {
  bool own = !strncmp(name, OWN, strlen(OWN));
  char *path = arena_text(arena, own ? name + strlen(OWN) : name);
  *chosen = cut_choice(path);
  bool exists = !own && file_exists(file_on_disk(path));
  if (!exists && level_find(content, arena, path, file)) return true;
  *file = file_on_disk(path);
  return exists || (!own && strpbrk(path, "./")) || report_missing(arena, path, content, faults);
}

const char *level_of_content(const Content *content, Arena *arena, const char *name) {
  if (!name) return NULL;
  char *path = arena_text(arena, name);
  cut_choice(path);
  File file;
  bool is_plain = level_find(content, arena, path, &file) && *path != '/' && !file_exists(file_on_disk(path));
  return arena_format(arena, "%s%s", is_plain ? "" : OWN, name);
}

bool level_is_named(const char *name) {
  Arena arena = {0};
  char *path = arena_text(&arena, name);
  cut_choice(path);
  bool named = level_format(path, "") != LEVEL_TEXT || text_ends_with(path, ".txt");
  arena_free(&arena);
  return named;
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
  char *path = arena_text(arena, target);
  const char *chosen = *path == '#' ? path + 1 : cut_choice(path);
  File file = *path == '#' || !level->file.name ? level->file : file_beside(arena, level->file, path);
  bool found = file.name && may_lead_to(level, file, target) && file_exists(file);
  if (!found && !level_find(content, arena, path, &file)) return NULL;
  const char *name = file.mount ? level_of_content(content, arena, file.inside + strlen(FOLDER)) : file.name;
  return chosen ? arena_format(arena, "%s#%s", name, chosen) : name;
}
