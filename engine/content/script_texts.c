#include "content/script_texts.h"

#include "base/text.h"

#include <string.h>

typedef struct {
  const char *name;
  Bytes text, compiled;
} ScriptText;

struct ScriptTexts {
  Arena arena;
  ARRAY(ScriptText) list;
  FileList found;
  long long bytes;
};

struct ScriptTexts *script_texts_new(Arena *arena) {
  return arena_new(arena, 1, sizeof(struct ScriptTexts));
}

void script_texts_free(struct ScriptTexts *texts) {
  if (!texts) return;
  EACH (script, texts->list) free(script->compiled.data);
  ARRAY_FREE(texts->list);
  ARRAY_FREE(texts->found);
  arena_free(&texts->arena);
}

Bytes content_read_script(const Content *content, File file, Faults *faults) {
  struct ScriptTexts *texts = content->script_texts;
  EACH (script, texts->list)
    if (!strcmp(script->name, file.name)) return script->text;
  long long size = file_size(file);
  if (size > SCRIPT_BYTE_LIMIT && text_ends_with(file.name, ".lua")) {
    fault(faults, (Place){file.name}, "this script is larger than the limit of %d MiB",
          SCRIPT_BYTE_LIMIT >> 20);
    return (Bytes){0};
  }
  if (texts->bytes + size > SCRIPTS_BYTE_LIMIT || texts->list.count == CONTENT_FILE_LIMIT) {
    fault(faults, (Place){file.name},
          "the scripts and models together are past the limit of %d MiB or %d files",
          SCRIPTS_BYTE_LIMIT >> 20, CONTENT_FILE_LIMIT);
    return (Bytes){0};
  }
  Bytes text = file_read_text(&texts->arena, file, faults);
  texts->bytes += size;
  if (text.data) ARRAY_PUSH(texts->list, (ScriptText){arena_text(&texts->arena, file.name), text});
  return text;
}

Bytes *content_compiled_script(const Content *content, File file) {
  ScriptText *script = content->script_texts->list.items;
  while (strcmp(script->name, file.name) != 0) script++;
  return &script->compiled;
}

bool content_find_script(const Content *content, const char *path, File *file) {
  struct ScriptTexts *texts = content->script_texts;
  EACH (known, texts->found)
    if (!strcmp(known->inside, path)) return *file = *known, true;
  Arena scratch = {0};
  bool found = content_find(content, &scratch, path, file);
  if (found) {
    *file = (File){arena_text(&texts->arena, file->name), file->mount, arena_text(&texts->arena, path)};
    ARRAY_PUSH(texts->found, *file);
  }
  arena_free(&scratch);
  return found;
}
