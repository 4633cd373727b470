#include "content/content.h"

#include "base/text.h"
#include "content/clashes.h"
#include "content/extends.h"
#include "content/media.h"
#include "content/script_texts.h"
#include "content/yaml_tree.h"

#include <string.h>

/// The node at `path`, whose parts `separator` divides. It is added if need be; NULL after a fault.
static Node *enter(Content *content, char *path, const char *separator, Place place, Faults *faults) {
  Node *node = content->root;
  char *rest = NULL;
  int depth = 0;
  for (char *key = strtok_r(path, separator, &rest); key; key = strtok_r(NULL, separator, &rest)) {
    if (node->kind != NODE_MAP || ++depth > YAML_DEPTH_LIMIT) {
      fault(faults, place, "'%s' cannot hold the key '%s'", node->key, key);
      return NULL;
    }
    node = node_enter(&content->arena, node, key, place);
  }
  return node;
}

/// Marks `node` and all in it as set by `mod`, and returns how many values that is.
static int stamp(Node *node, int mod) {
  int count = 1;
  node->mod = mod;
  for (Node *child = node->first; child; child = child->next) count += stamp(child, mod);
  return count;
}

/// Returns how many values the file's `document` holds. That is NULL when it could not be read.
static int merge_file(Content *content, File file, Node *document, int mod, Faults *faults) {
  if (!document)
    document = node_new(&content->arena, NODE_MAP, (Place){file.name}); // others can still name it
  int values = stamp(document, mod);
  const char *path = strchr(file.inside, '/') + 1;
  char *stem = arena_copy(&content->arena, path, (size_t)(strrchr(path, '.') - path));
  Node *node = enter(content, stem, "/", document->place, faults);
  if (node) {
    clashes_in_values(&content->mods, node, document, faults);
    node_merge(&content->arena, node, document);
  }
  return values;
}

bool content_is_for_the_view(const char *path) {
  static const char *const STARTS[] = {"content/audio.",  "content/controls.", "content/languages/",
                                       "content/sounds/", "content/sprites/",  "content/text.",
                                       "content/text/",   "content/view.",     "scripts/ui/"};
  for (int i = 0; i < COUNT_OF(STARTS); i++)
    if (!strncmp(path, STARTS[i], strlen(STARTS[i]))) return true;
  return false;
}

static void merge_mod(Content *content, int mod, bool rules_only, Faults *faults) {
  FileList files = {0};
  mod_list(&content->mods.items[mod], &content->arena, "content", &files);
  if (files.count > CONTENT_FILE_LIMIT) {
    fault(faults, (Place){content->mods.items[mod].path},
          "this mod's content/ has more files than the limit of %d", CONTENT_FILE_LIMIT);
    files.count = 0;
  }
  EACH (file, files) {
    Node *implied = media_document(&content->arena, *file, &files);
    if (implied) merge_file(content, *file, implied, mod, faults);
  }
  long long bytes = 0, values = 0;
  EACH (file, files) {
    if (!yaml_is_named(file->inside) || (rules_only && content_is_for_the_view(file->inside))) continue;
    if ((bytes += file_size(*file)) > CONTENT_BYTE_LIMIT ||
        (values += merge_file(content, *file, yaml_tree_read(&content->arena, *file, faults), mod, faults)) >
            CONTENT_VALUE_LIMIT) {
      fault(faults, (Place){file->name}, "this mod's YAML is past the limit of %d MiB or %d values",
            CONTENT_BYTE_LIMIT >> 20, CONTENT_VALUE_LIMIT);
      break;
    }
  }
  ARRAY_FREE(files);
}

/// Aliases and `extends` share texts, but scripts and replays get a copy for each use. Returns the value at
/// which `room` ran out, or NULL.
static const Node *past_text_limit(const Node *node, long long *room) {
  *room -= (long long)((node->key ? strlen(node->key) : 0) + (node->text ? strlen(node->text) : 0));
  const Node *past = *room < 0 ? node : NULL;
  for (const Node *child = node->first; child && !past; child = child->next)
    past = past_text_limit(child, room);
  return past;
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
      for (child = node->first; child && child->key; child = child->next) {
        if (!depth && node_get(child, key))
          return fault(faults, place, "a key begins with its folder; did you mean '%s.%s'?", child->key, key);
        suggestion_offer(&near, child->key);
      }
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
  if (!value || !names_a_file(content, arena_copy(arena, setting, length), place, faults)) return;
  Node *node = enter(content, arena_copy(arena, setting, length), ".", value->place, faults);
  if (node) node_merge(arena, node, value);
}

bool content_load(Content *content, const ContentChoice *choice, Faults *faults) {
  int errors_before = faults->errors;
  *content = (Content){0};
  content->script_texts = script_texts_new(&content->arena);
  content->root = node_new(&content->arena, NODE_MAP, (Place){"content"});
  mods_open(&content->mods, &content->arena, &choice->mods, faults);
  bool rules_only = choice->rules_only && !choice->mods.count && !choice->settings.count;
  for (int i = 0; i < content->mods.count; i++) merge_mod(content, i, rules_only, faults);
  clashes_in_files(&content->mods, faults);
  EACH (setting, choice->settings) apply_setting(content, *setting, faults);
  extends_resolve(&content->arena, content->root, faults);
  const Node *past = past_text_limit(content->root, &(long long){CONTENT_TEXT_LIMIT});
  if (past) {
    fault(faults, past->place,
          "the content is past the limit of %d MiB of text, counting each alias and 'extends' in full",
          CONTENT_TEXT_LIMIT >> 20);
    *content->root = (Node){NODE_MAP, content->root->place};
  }
  return faults->errors == errors_before;
}

void content_free(Content *content) {
  script_texts_free(content->script_texts);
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
