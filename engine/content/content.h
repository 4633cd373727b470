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

/// Whether the file at `path` in a mod is part of the picture, sound, words or controls.
bool content_is_for_the_view(const char *path);

/// Finds `path`, such as `scripts/skills/slash.lua`, in the last mod that has it.
bool content_find(const Content *content, Arena *arena, const char *path, File *file);
