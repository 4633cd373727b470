/// What the parts of the LDtk reader share. Nothing outside this folder includes it.
#pragma once

#include "level/map/values.h"

typedef struct {
  const Node *node;
  int image;
  int grid, stride, padding, columns, count; ///< `stride` is from one tile to the next, in pixels
  Node **tags;                               ///< of each tile: a map with its enum values as true, or NULL
  ArtCell *cells;                            ///< of each tile; 0 until the level uses it
} LdtkTileset;

typedef struct {
  Draft *draft;
  File file;
  const Node *defs;
  double pixels; ///< of a cell
  ARRAY(LdtkTileset *) tilesets;
} Ldtk;

/// The definition in the list `list` whose `uid` is the value of `key` in `user`; NULL when there is none.
const Node *ldtk_definition(const Ldtk *ldtk, const char *list, const Node *user, const char *key);

/// Reads the list of `count` numbers under `key` into `numbers`, which it leaves alone if that is absent.
void ldtk_numbers(Draft *draft, const Node *node, const char *key, double *numbers, int count);

/// Adds the layers that draw the tiles of the layer instance `node`, each a copy of `layer`.
void ldtk_read_tiles(Ldtk *ldtk, const DraftLayer *layer, const Node *node);

/// The picture of an entity that covers `box`; its cell is 0 if it has none.
ArtSprite ldtk_entity_sprite(Ldtk *ldtk, const Node *entity, Box box);
