#include "content/clashes.h"

#include "content/yaml_tree.h"

#include <string.h>

#define REMEDY "the later mod wins. If that is meant, add 'after: [%s]' to its mod.yaml"

static bool are_strangers(const Mods *mods, int earlier, int later) {
  return earlier != later && !(mods->items[later].builds_on >> earlier & 1);
}

static bool same_value(const Node *a, const Node *b) {
  if (a->kind != b->kind || a->count != b->count) return false;
  if (a->kind == NODE_SCALAR) return !strcmp(a->text, b->text);
  for (const Node *x = a->first, *y = b->first; x; x = x->next, y = y->next)
    if (!same_value(x, y) || (a->kind == NODE_MAP && strcmp(x->key, y->key) != 0)) return false;
  return true;
}

void clashes_in_values(const Mods *mods, const Node *base, const Node *over, Faults *faults) {
  if (base->kind == NODE_MAP && over->kind == NODE_MAP) {
    for (const Node *value = over->first; value && base->first; value = value->next) {
      const Node *old = node_get(base, value->key);
      if (old) clashes_in_values(mods, old, value, faults);
    }
  } else if (are_strangers(mods, base->mod, over->mod) && !same_value(base, over)) {
    warn(faults, over->key_place, "'%s' is also set at %s:%d; " REMEDY, base->key, base->place.file,
         base->place.line, mods->items[base->mod].name);
  }
}

/// Whether each mod's file at `path` is used, not only the last one's.
static bool adds_up(const char *path) {
  return yaml_is_named(path) || !strcmp(path, "scripts/init.lua") || !strcmp(path, "scripts/ui/init.lua");
}

static void report_hidden(const Mods *mods, int later, File file, Arena *arena, Faults *faults) {
  for (int earlier = later - 1; earlier >= 0; earlier--) {
    File hidden = file_in_mod(arena, &mods->items[earlier], file.inside);
    if (!file_exists(hidden)) continue;
    if (are_strangers(mods, earlier, later))
      warn(faults, (Place){file.name}, "this hides %s; " REMEDY, hidden.name, mods->items[earlier].name);
    return;
  }
}

void clashes_in_files(const Mods *mods, Faults *faults) {
  for (int later = 2; later < mods->count; later++) {
    Arena arena = {0};
    FileList files = {0};
    mod_list(&mods->items[later], &arena, "content", &files);
    mod_list(&mods->items[later], &arena, "scripts", &files);
    EACH (file, files)
      if (!adds_up(file->inside)) report_hidden(mods, later, *file, &arena, faults);
    ARRAY_FREE(files);
    arena_free(&arena);
  }
}
