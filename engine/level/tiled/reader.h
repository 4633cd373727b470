/// What the parts of the Tiled reader share. Nothing outside this folder includes it.
#pragma once

#include "level/map/values.h"

typedef struct {
  const Node *node; ///< of a tile that the tileset says something about, or NULL
  const Node *old_properties;
  ArtCell cell;  ///< 0 until the map uses it
  bool animated; ///< its animation, if it has one, has been read
} TileSlot;

typedef struct {
  File file;
  const Node *node;
  Label label;
  int tile_width, tile_height, margin, spacing;
  int columns;    ///< 0 without one image for all tiles
  bool has_image; ///< whether `image` is set yet
  int image;
  Vec2 offset; ///< in pixels
  Vec2 anchor; ///< the point of a tile object that its position names; the tile spans (0, 0) to (1, 1)
  TileSlot *slots;
  int slot_count;
  ArtCell stray; ///< stands for every tile that it does not have
} Tileset;

/// A tileset as a map or a template numbers it.
typedef struct {
  uint32_t first_gid;
  Tileset *tileset;
} TilesetUse;

typedef struct {
  const char *path; ///< as the map writes it
  const Node *object;
  Label label;
  TilesetUse use;
  double size; ///< of its file, which counts again for each object that reads it
} Template;

typedef struct {
  uint32_t gid;
  ArtCell cell;
} KnownGid;

typedef struct {
  Draft *draft;
  File file;
  Vec2 pixels; ///< of a cell
  bool infinite;
  ARRAY(Tileset *) tilesets;
  ARRAY(TilesetUse) uses; ///< by `first_gid`
  ARRAY(Template) templates;
  KnownGid known[1021]; ///< the last gid of each remainder that was looked up; a prime parts the flips
} Tiled;

static inline Vec2 tiled_scaled(const Tiled *tiled, Vec2 pixels) {
  return (Vec2){pixels.x / tiled->pixels.x, pixels.y / tiled->pixels.y};
}

// documents.c

/// The XML or JSON in `text`, which has to be a map, tileset or template as `type` says; NULL after a fault.
const Node *tiled_parse(Draft *draft, File file, char *text, const char *type);

/// The same for a file that is named at `place`.
const Node *tiled_open(Draft *draft, File file, const char *type, Place place);

/// The list or map `properties`, which may be NULL, as a map of names to values; NULL when it is empty.
const Node *tiled_properties(Draft *draft, const Node *properties);

/// `own` laid over `inherited`. Either may be NULL.
const Node *tiled_inherit(Draft *draft, const Node *inherited, const Node *own, Place place);

/// Only objects and tiles have a `type` that is their class.
Label tiled_label(Draft *draft, const Node *node, bool type_is_class);

// tilesets.c

/// Reads the reference `node` in `file`. The tileset is NULL after a fault.
TilesetUse tiled_use_tileset(Tiled *tiled, File file, const Node *node);

/// The map's tileset for `gid`; NULL after a fault.
const TilesetUse *tiled_tileset_of(Tiled *tiled, uint32_t gid, Place place);

/// The cell for `gid`, with its flips.
ArtCell tiled_tile(Tiled *tiled, const TilesetUse *use, uint32_t gid, Place place);

/// Adds the image that `node` of `file` names, and returns its index.
int tiled_image(Tiled *tiled, File file, const Node *node);

// cells.c

/// The cells that a tile layer spans, which for an infinite map may be anywhere.
Box tiled_layer_bounds(Draft *draft, const Node *node);
void tiled_read_cells(Tiled *tiled, DraftLayer *layer, const Node *node);

// objects.c

/// The shape of a tile's collision object, in pixels. It has no points if it has no extent.
Contour tiled_shape(Draft *draft, const Node *node);
void tiled_read_objects(Tiled *tiled, DraftLayer *layer, const Node *node);
