/// How a level looks, whichever editor made it. Nothing here is decoded or drawn; that is the renderer's job.
///
/// Lengths are in tiles, except the source rectangles of pictures. To draw a view, take each layer in turn,
/// moved by `art_layer_shift`:
///
///   - `ART_GRID`: each cell of `art_cells_in_view` that is not 0, in `art_cell_box`;
///   - `ART_SPRITES`: each sprite that is `in_place` and whose `bounds` are in view;
///   - `ART_IMAGE`: its image, repeated if it says so.
#pragma once

#include "base/geometry.h"
#include "content/files.h"

#include <stdint.h>

typedef struct {
  uint8_t red, green, blue, alpha;
} ArtColor;

#define ART_WHITE ((ArtColor){255, 255, 255, 255})

/// A picture file. It existed when the level was read, but may not decode.
typedef struct {
  File file;
  bool keyed; ///< pixels of the colour `key` are clear
  ArtColor key;
} ArtImage;

typedef struct {
  int tile;    ///< index into `LevelArt.tiles`
  int ends_ms; ///< since the animation began
} ArtFrame;

enum { ART_NO_IMAGE = -1 };

typedef struct {
  int image;               ///< index into `LevelArt.images`; with `ART_NO_IMAGE` nothing is drawn
  int x, y, width, height; ///< its pixels in the image; a width of 0 means the whole image
  Vec2 size;               ///< as drawn in a grid
  Vec2 offset;             ///< of its bottom left corner from its cell's
  const ArtFrame *frames;
  int frame_count; ///< 0 when it is not animated
} ArtTile;

/// 0 for nothing; else one more than an index into `LevelArt.tiles`, with any of the flips below.
/// The diagonal flip, which swaps x and y, comes first.
typedef uint32_t ArtCell;

#define ART_FLIP_X 0x80000000U
#define ART_FLIP_Y 0x40000000U
#define ART_FLIP_DIAGONAL 0x20000000U
#define ART_FLIPS (ART_FLIP_X | ART_FLIP_Y | ART_FLIP_DIAGONAL)

/// A tile that was placed freely.
typedef struct {
  ArtCell cell;
  Box box;        ///< that the tile is stretched over, before it is turned
  double degrees; ///< clockwise about the centre of `box`
  Box bounds;     ///< around the turned box
  double opacity; ///< on top of the layer's
  /// An index into `Level.platforms`, or -1. The box is where the platform is at `from`: move it by
  /// `platform_at` less `from`.
  int platform;
  bool in_place; ///< false when it is a moving platform, or stands for an actor or a prop
  bool is_block; ///< a door or a breakable block, which goes when the cell under its middle changes
  int mark;      ///< an index into `Level.marks`
} ArtSprite;

typedef enum { ART_GRID, ART_SPRITES, ART_IMAGE } ArtLayerKind;

/// A visible layer, with what its groups add already counted in.
typedef struct {
  ArtLayerKind kind;
  const char *name;
  Vec2 offset;   ///< where its point (0, 0) is in the level
  Vec2 parallax; ///< 1 moves with the level, 0 stays on the screen
  ArtColor tint; ///< multiplies its pixels; the alpha includes the layer's opacity
  bool glow;
  bool in_front; ///< of the actors; such layers come last

  struct {
    int width, height;
    const ArtCell *cells;  ///< row by row
    Vec2 cell_size;        ///< (1, 1) unless the layer has a grid of its own
    Box reach;             ///< around every tile's box, for the cell at (0, 0)
    bool leftward, upward; ///< the order in which to draw cells; it shows only where tiles overlap
  } grid;

  struct {
    const ArtSprite *items; ///< in drawing order; `offset` is 0, so their boxes are places in the level
    int count;
  } sprites;

  struct {
    ArtTile tile; ///< drawn with its top left corner at (0, 0); a `size` of 0 means by `pixels_per_tile`
    bool repeat_x, repeat_y;
  } image;
} ArtLayer;

typedef struct LevelArt {
  Vec2 pixels_per_tile;
  bool has_background;
  ArtColor background;
  Vec2 parallax_origin;
  ARRAY(ArtImage) images;
  ARRAY(ArtTile) tiles;
  ARRAY(ArtLayer) layers; ///< from back to front
} LevelArt;

/// From `left` and `top` up to but not including `right` and `bottom`.
typedef struct {
  int left, top, right, bottom;
} CellRange;

void art_free(LevelArt *art);

/// The index into `LevelArt.tiles` of a cell that is not 0.
static inline int art_tile_index(ArtCell cell) {
  return (int)(cell & ~ART_FLIPS) - 1;
}

/// The tile that shows in a cell that is not 0, `seconds` after the start.
const ArtTile *art_tile_at(const LevelArt *art, ArtCell cell, double seconds);

/// What to add to a place in `layer` to get the place in the level at which it shows in `view`.
Vec2 art_layer_shift(const LevelArt *art, const ArtLayer *layer, Box view);

/// The cells of a grid layer whose tiles may show in `view`.
CellRange art_cells_in_view(const LevelArt *art, const ArtLayer *layer, Box view);

/// The box that `tile` covers in the cell (x, y) of a grid layer, after the flips of `cell` and before the
/// layer's shift.
static inline Box art_cell_box(const ArtLayer *layer, const ArtTile *tile, ArtCell cell, int x, int y) {
  Vec2 size = cell & ART_FLIP_DIAGONAL ? (Vec2){tile->size.y, tile->size.x} : tile->size;
  double left = x * layer->grid.cell_size.x + tile->offset.x;
  double bottom = (y + 1) * layer->grid.cell_size.y + tile->offset.y;
  return (Box){left, bottom - size.y, left + size.x, bottom};
}
