/// YAML into nodes. Duplicate keys, and nesting or size past the limits, are faults.
#pragma once

#include "content/files.h"
#include "content/node.h"

enum {
  YAML_DEPTH_LIMIT = 32,
  YAML_KEY_LIMIT = 4096, ///< in one map
  YAML_KEY_BYTE_LIMIT = 1024,
  YAML_NODE_LIMIT = 200000, ///< in one document, with its aliases written out
};

/// The document in `text`, which messages call `name`; NULL after a fault. An empty one is an empty map.
Node *yaml_tree_parse(Arena *arena, const char *name, const char *text, Faults *faults);

Node *yaml_tree_read(Arena *arena, File file, Faults *faults);

/// Whether `path` ends as that of a YAML file does.
bool yaml_is_named(const char *path);
