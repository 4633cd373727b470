#include "content/media.h"

#include "base/text.h"

#include <string.h>

/// Of two files with one name, the later kind here is meant.
static const struct {
  const char *folder, *ending, *key;
} KINDS[] = {
    {"content/sounds/", ".wav", "file"},
    {"content/sounds/", ".ogg", "file"},
    {"content/sprites/", ".png", "sheet"},
    {"content/sprites/", ".json", "sheet"},
};

/// Its place in `KINDS`, or -1.
static int kind_of(const char *path) {
  for (int i = 0; i < COUNT_OF(KINDS); i++) {
    size_t length = strlen(KINDS[i].folder);
    if (!strncmp(path, KINDS[i].folder, length) && !strchr(path + length, '/') &&
        text_ends_with(path, KINDS[i].ending))
      return i;
  }
  return -1;
}

Node *media_document(Arena *arena, File file, const FileList *files) {
  int kind = kind_of(file.inside);
  if (kind < 0) return NULL;
  size_t stem = (size_t)(strrchr(file.inside, '.') + 1 - file.inside); // with its dot
  EACH (other, *files)
    if (!strncmp(other->inside, file.inside, stem) && !strchr(other->inside + stem, '.') &&
        kind_of(other->inside) > kind)
      return NULL;
  Node *document = node_new(arena, NODE_MAP, (Place){file.name});
  Node *value = node_enter(arena, document, KINDS[kind].key, document->place);
  value->kind = NODE_SCALAR, value->quoted = true;
  value->text = file.inside + strlen(KINDS[kind].folder);
  return document;
}

bool content_find_media(const Content *content, Arena *arena, const char *folder, const char *name,
                        Place place, File *file, Faults *faults) {
  const char *top = arena_format(arena, "content/%s", folder);
  if (content_find(content, arena, arena_format(arena, "%s/%s", top, name), file)) return true;
  Suggestion near = {name};
  FileList files = {0};
  for (int i = 0; faults->list.count < FAULTS_KEPT && i < content->mods.count; i++)
    mod_list(&content->mods.items[i], arena, top, &files);
  EACH (each, files) suggestion_offer(&near, each->inside + strlen(top) + 1);
  ARRAY_FREE(files);
  return fault(faults, place, "there is no file '%.100s' in %s/%s", name, top, near.hint);
}
