/// The scripts and models that have been read from a `Content`, which keeps them for as long as it lives.
#pragma once

#include "content/content.h"

enum {
  SCRIPT_BYTE_LIMIT = 4 << 20,
  SCRIPTS_BYTE_LIMIT = 64 << 20, ///< of all that `content_read_script` has read
};

struct ScriptTexts *script_texts_new(Arena *arena);
void script_texts_free(struct ScriptTexts *texts);

/// The text of a script as it was when this first read it, so that a restart does not meet a later save.
Bytes content_read_script(const Content *content, File file, Faults *faults);

/// Where the script layer keeps what a script that has been read compiles to. `content_free` frees the data.
Bytes *content_compiled_script(const Content *content, File file);

/// Like `content_find`, but a script that has been found is not looked for again.
bool content_find_script(const Content *content, const char *path, File *file);
