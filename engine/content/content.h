/// The stock game and the mods over it, with all their YAML merged into one tree.
///
/// `content/actors/guard.yaml` becomes the node at `actors` > `guard`. A later mod wins, key by key, and
/// `--set` wins over all mods; then `extends` is worked out. Any other file comes whole from the last mod
/// that has it.
#pragma once

#include "content/mods.h"

enum {
  CONTENT_FILE_LIMIT = 10000,    ///< of one mod
  CONTENT_BYTE_LIMIT = 64 << 20, ///< of one mod's YAML files together
  CONTENT_VALUE_LIMIT = 1000000, ///< likewise, with their aliases written out
  CONTENT_TEXT_LIMIT = 16 << 20, ///< of all keys and values in the tree
  SCRIPT_BYTE_LIMIT = 4 << 20,
  SCRIPTS_BYTE_LIMIT = 64 << 20, ///< of all that `content_read_script` has read
};

/// What to load besides the stock game.
typedef struct {
  Strings mods;     ///< paths of folders and zips
  Strings settings; ///< each `KEY=YAML`
  bool rules_only;  ///< the stock picture, sound and words are not needed, unless a mod or setting builds on
                    ///< them
} ContentChoice;

typedef struct {
  Arena arena;
  Mods mods; ///< in the order of loading, the stock game or a standalone one first
  Node *root;
  struct ScriptTexts *script_texts;
} Content;

/// Returns whether it added no fault. Either way, `content_free` releases it.
bool content_load(Content *content, const ContentChoice *choice, Faults *faults);
void content_free(Content *content);

/// The text of a script as it was when this first read it, so that a restart does not meet a later save.
Bytes content_read_script(const Content *content, File file, Faults *faults);

/// Where the script layer keeps what a script that has been read compiles to. `content_free` frees the data.
Bytes *content_compiled_script(const Content *content, File file);

/// Like `content_find`, but a script that has been found is not looked for again.
bool content_find_script(const Content *content, const char *path, File *file);

/// Finds `path`, such as `scripts/skills/slash.lua`, in the last mod that has it.
bool content_find(const Content *content, Arena *arena, const char *path, File *file);
