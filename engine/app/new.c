// `tobi new`: a working mod or game, from tools/templates/.
#include "app/command.h"

#include "app/disk.h"
#include "app/schemas.h"
#include "base/text.h"
#include "content/yaml_tree.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

typedef struct {
  Arena arena;
  Mod home;
  const char *folder, *name;
  Faults *faults;
} Maker;

/// What a template takes from the stock game.
typedef struct {
  const Node *copies, *except, *changes;
} Recipe;

static const Field RECIPE_FIELDS[] = {
    {FIELD(Recipe, copies, NAMES), "Folders of the stock game.", .required = true},
    {FIELD(Recipe, except, NAMES), "Patterns of the paths to leave out."},
    {FIELD(Recipe, changes, ANY), "Texts to replace in their YAML."},
    {0},
};

static const char *replaced(Arena *arena, const char *text, const char *old, const char *new) {
  const char *done = "";
  for (const char *found; (found = strstr(text, old)); text = found + strlen(old))
    done = arena_format(arena, "%s%.*s%s", done, (int)(found - text), text, new);
  return arena_format(arena, "%s%s", done, text);
}

static bool write_file(Maker *maker, const char *path, const char *text) {
  return disk_write_text(arena_format(&maker->arena, "%s/%s", maker->folder, path), text, maker->faults);
}

static bool is_left_out(const Recipe *recipe, const char *path) {
  for (const Node *pattern = recipe->except ? recipe->except->first : NULL; pattern; pattern = pattern->next)
    if (!fnmatch(pattern->text, path, 0)) return true;
  return false;
}

static bool copy_file(Maker *maker, File file, const char *path, const Node *changes) {
  Arena *arena = &maker->arena;
  if (!yaml_is_named(path) && !text_ends_with(path, ".md"))
    return disk_copy(arena_format(arena, "%s/%s", maker->folder, path), file, maker->faults);
  const char *text = file_read_text(arena, file, maker->faults).data;
  for (const Node *change = changes ? changes->first : NULL; text && change; change = change->next)
    text = replaced(arena, text, change->key, change->text);
  return text && write_file(maker, path, replaced(arena, text, "__NAME__", maker->name));
}

/// The copies' paths lack the first `cut` characters.
static bool copy_folder(Maker *maker, const char *source, size_t cut, const Recipe *recipe) {
  FileList files = {0};
  mod_list(&maker->home, &maker->arena, source, &files);
  bool whole = true;
  EACH (file, files)
    whole = whole && (is_left_out(recipe, file->inside) ||
                      copy_file(maker, *file, file->inside + cut, recipe->changes));
  ARRAY_FREE(files);
  return whole;
}

/// A game has its own copy of the libraries, and a mod uses the stock ones.
static bool write_editor_settings(Maker *maker, bool is_game) {
  const char *library = arena_format(&maker->arena, "%s/scripts%s", mods_home(), is_game ? "/api" : "");
  json_t *settings =
      json_pack("{ss s{ss} s[o] sb}", "runtime.version", "Lua 5.4", "runtime.special", "view.require",
                "require", "workspace.library", json_text(library), "workspace.checkThirdParty", false);
  char *text = json_dumps(settings, JSON_INDENT(2));
  bool written = write_file(maker, ".luarc.json", arena_format(&maker->arena, "%s\n", text));
  free(text);
  json_decref(settings);
  GameChoice choice = {.content.mods = {&maker->folder, 1}};
  return written && schemas_write(&choice, maker->folder, maker->faults);
}

static bool make(Maker *maker, const char *sort) {
  Arena *arena = &maker->arena;
  const char *template = arena_format(arena, "tools/templates/%s", sort);
  File file = file_in_mod(arena, &maker->home, arena_format(arena, "%s.yaml", template));
  const Node *node = yaml_tree_read(arena, file, maker->faults);
  Recipe recipe;
  bool whole = node && fields_read(RECIPE_FIELDS, node, &recipe, maker->faults) &&
               disk_claim_folder(maker->folder, maker->faults);
  for (const Node *path = whole ? recipe.copies->first : NULL; whole && path; path = path->next)
    whole = copy_folder(maker, path->text, 0, &recipe);
  return whole && copy_folder(maker, template, strlen(template) + 1, &(Recipe){0}) &&
         write_editor_settings(maker, !strcmp(sort, "game"));
}

static bool is_plain(const char *name) {
  for (const char *each = name; *each; each++)
    if (!isalnum((unsigned char)*each) && *each != '_' && (*each != '-' || each == name)) return false;
  return *name;
}

static int run(const Arguments *arguments, Faults *faults) {
  const char *sort = arguments->operands[0];
  if (strcmp(sort, "mod") != 0 && strcmp(sort, "game") != 0)
    return usage_error(arguments->command, "expected 'mod' or 'game', not '%s'", sort);
  Maker maker = {.faults = faults};
  char *folder = arena_text(&maker.arena, arguments->operands[1]);
  for (size_t length = strlen(folder); length && folder[length - 1] == '/';) folder[--length] = '\0';
  maker.folder = folder;
  maker.name = strrchr(folder, '/') ? strrchr(folder, '/') + 1 : folder;
  int status = STATUS_OK;
  if (!is_plain(maker.name)) {
    status = usage_error(arguments->command, "a name is made of letters, digits, _ and -, unlike '%s'",
                         maker.name);
  } else if (mod_mount(&maker.home, &maker.arena, mods_home(), faults)) {
    bool made = make(&maker, sort);
    if (made && arguments->json) print_json(json_pack("{so}", "path", json_text(folder)));
    if (made && !arguments->json)
      printf("Made %s. Its README.md says how to play, test and pack it.\n", folder);
    mod_unmount(&maker.home);
  }
  arena_free(&maker.arena);
  return status;
}

const Command NEW_COMMAND = {"new",
                             "mod|game NAME",
                             2,
                             2,
                             "Make a working mod, or a game of your own, in the folder NAME.",
                             (const Flag[]){{0}},
                             run};
