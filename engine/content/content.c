#include "content/content.h"

#include "base/text.h"
#include "content/fields.h"
#include "content/yaml_tree.h"

#include <string.h>

typedef struct {
  const char *name, *version, *description;
} Manifest;

static const Field MANIFEST_FIELDS[] = {
    {FIELD(Manifest, name, TEXT), "What the mod is called.", .required = true},
    {FIELD(Manifest, version, TEXT), "Its version, in any form."},
    {FIELD(Manifest, description, TEXT), "What it does, in a sentence."},
    {0},
};

/// Merges `value` into the tree at `path`, whose parts `separator` divides.
static void merge_at(Content *content, char *path, const char *separator, const Node *value, Faults *faults) {
  Node *node = content->root;
  char *rest = NULL;
  int depth = 0;
  for (char *key = strtok_r(path, separator, &rest); key; key = strtok_r(NULL, separator, &rest)) {
    if (node->kind != NODE_MAP || ++depth > YAML_DEPTH_LIMIT) {
      fault(faults, value->place, "'%s' cannot hold the key '%s'", node->key, key);
      return;
    }
    node = node_enter(&content->arena, node, key, value->place);
  }
  node_merge(&content->arena, node, value);
}

static void merge_files(Content *content, const Mod *mod, Faults *faults) {
  FileList files = {0};
  mod_list(mod, &content->arena, "content", &files);
  EACH (file, files) {
    if (!text_ends_with(file->inside, ".yaml") && !text_ends_with(file->inside, ".yml")) continue;
    const Node *document = yaml_tree_read(&content->arena, *file, faults);
    const char *path = strchr(file->inside, '/') + 1;
    if (document)
      merge_at(content, arena_copy(&content->arena, path, (size_t)(strrchr(path, '.') - path)), "/", document,
               faults);
  }
  ARRAY_FREE(files);
}

static void add_mod(Content *content, const char *path, bool stock, Faults *faults) {
  Mod mod;
  if (!mod_mount(&mod, &content->arena, path, faults)) return;
  if (stock) {
    mod.prefix = "";
  } else {
    mod_unwrap(&mod, &content->arena, "mod.yaml");
    const Node *manifest =
        yaml_tree_read(&content->arena, file_in_mod(&content->arena, &mod, "mod.yaml"), faults);
    fields_read(MANIFEST_FIELDS, manifest, &(Manifest){0}, faults);
  }
  ARRAY_PUSH(content->mods, mod);
  merge_files(content, &mod, faults);
}

/// A setting may add a key to a file, for its reader to judge, but the file has to exist.
static bool names_a_file(const Content *content, char *path, Place place, Faults *faults) {
  const Node *node = content->root;
  char *rest = NULL;
  for (int depth = 0; depth < 2; depth++) {
    const char *key = strtok_r(depth ? NULL : path, ".", &rest);
    if (!key || (depth && !*rest)) return depth || fault(faults, place, "the key is empty");
    const Node *child = node_get(node, key);
    if (!child) {
      Suggestion near = {key};
      for (child = node->first; child && child->key; child = child->next) suggestion_offer(&near, child->key);
      return fault(faults, place, "there is no '%s' in %s%s", key, depth ? node->key : "the content",
                   near.hint);
    }
    node = child;
  }
  return true;
}

static void apply_setting(Content *content, const char *setting, Faults *faults) {
  Arena *arena = &content->arena;
  size_t length = strcspn(setting, "=");
  Place place = {arena_format(arena, "--set %.*s", (int)length, setting)};
  if (!setting[length] || !setting[length + 1]) {
    fault(faults, place, "expected KEY=VALUE, such as actors.player.health=10");
    return;
  }
  const Node *value = yaml_tree_parse(arena, place.file, setting + length + 1, faults);
  if (value && names_a_file(content, arena_copy(arena, setting, length), place, faults)) {
    merge_at(content, arena_copy(arena, setting, length), ".", value, faults);
  }
}

bool content_load(Content *content, const ContentChoice *choice, Faults *faults) {
  int errors_before = faults->errors;
  *content = (Content){0};
  content->root = node_new(&content->arena, NODE_MAP, (Place){"content"});
  add_mod(content, TOBI_STOCK_FOLDER, true, faults);
  EACH (path, choice->mods) add_mod(content, *path, false, faults);
  EACH (setting, choice->settings) apply_setting(content, *setting, faults);
  return faults->errors == errors_before;
}

void content_free(Content *content) {
  EACH (mod, content->mods) mod_unmount(mod);
  ARRAY_FREE(content->mods);
  arena_free(&content->arena);
}

bool content_find(const Content *content, Arena *arena, const char *path, File *file) {
  for (int i = content->mods.count; i-- > 0;) {
    *file = file_in_mod(arena, &content->mods.items[i], path);
    if (file_exists(*file)) return true;
  }
  return false;
}
