/// The stock game and the mods over it, with all their YAML merged into one tree.
///
/// `content/actors/ninja.yaml` becomes the node at `actors` > `ninja`. A later mod wins, key by key, and
/// `--set` wins over all mods. Any other file comes whole from the last mod that has it.
#pragma once

#include "content/files.h"
#include "content/node.h"

typedef ARRAY(const char *) Strings;

/// What to load besides the stock game.
typedef struct {
  Strings mods;     ///< paths of folders and zips
  Strings settings; ///< each `KEY=YAML`
} ContentChoice;

typedef struct {
  Arena arena;
  ARRAY(Mod) mods; ///< in the order of loading, the stock game first
  Node *root;
} Content;

/// Returns whether it added no fault. Either way, `content_free` releases it.
bool content_load(Content *content, const ContentChoice *choice, Faults *faults);
void content_free(Content *content);

/// Finds `path`, such as `scripts/skills/slash.lua`, in the last mod that has it.
bool content_find(const Content *content, Arena *arena, const char *path, File *file);
