#include "world/mark_names.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

/// A number stands for itself, as it may be an id. Other names may share a key too.
static uint64_t key_of(const char *name) {
  int id = 0;
  if (isdigit((unsigned char)*name) && text_to_int(name, &id)) return (uint64_t)id;
  uint64_t key = 0;
  for (; *name; name++) key = 131 * key + (uint64_t)tolower((unsigned char)*name);
  return key;
}

static int by_key(const void *a, const void *b) {
  const MarkName *one = a, *other = b;
  return one->key == other->key ? one->mark - other->mark : one->key > other->key ? 1 : -1;
}

static void fill(MarkNames *index, const Level *level, const Placed *placed) {
  for (int i = 0; i < level->marks.count; i++) {
    const Mark *mark = &level->marks.items[i];
    ARRAY_PUSH(index->names, (MarkName){key_of(MARK_ROLES[mark->role]), i});
    ARRAY_PUSH(index->names, (MarkName){key_of(mark->name), i});
    ARRAY_PUSH(index->names, (MarkName){key_of(mark->class_name), i});
    if (mark->id) ARRAY_PUSH(index->names, (MarkName){(uint64_t)mark->id, i});
    if (placed[i].object) ARRAY_PUSH(index->names, (MarkName){key_of(placed[i].object->kind.name), i});
  }
  if (index->names.count) qsort(index->names.items, (size_t)index->names.count, sizeof(MarkName), by_key);
}

void mark_names_search(MarkNames *index, const Level *level, const Placed *placed, const char *name) {
  if (!index->names.count) fill(index, level, placed);
  const MarkName *names = index->names.items;
  uint64_t key = key_of(name);
  int at = 0;
  for (int end = index->names.count; at < end;) {
    int middle = (at + end) / 2;
    if (names[middle].key < key)
      at = middle + 1;
    else
      end = middle;
  }
  index->found.count = 0;
  for (int last = -1; at < index->names.count && names[at].key == key; last = names[at++].mark) {
    int i = names[at].mark;
    const Mark *mark = &level->marks.items[i];
    if (i != last &&
        (layout_is_called(mark, placed[i].object, name) || !strcmp(name, MARK_ROLES[mark->role])))
      ARRAY_PUSH(index->found, i);
  }
}

void mark_names_free(MarkNames *index) {
  ARRAY_FREE(index->names);
  ARRAY_FREE(index->found);
}
