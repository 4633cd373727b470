/// `extends: NAME` in a content file: it starts from the file of that name in the same folder.
#pragma once

#include "content/node.h"

enum {
  EXTENDS_DEPTH_LIMIT = 16,    ///< of a chain of files
  EXTENDS_KEY_LIMIT = 1000000, ///< the keys that are compared or inherited, over all files
};

/// Fills in what each file under `root` inherits. Inherited values are shared, so merge nothing afterwards.
void extends_resolve(Arena *arena, Node *root, Faults *faults);
