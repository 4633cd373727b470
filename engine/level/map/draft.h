/// A map as its editor saved it, in terms common to all editors, before anything in it has a meaning.
///
/// A format's reader fills a draft. `collision_build` and `marks_build` then interpret it, by the table of
/// markings, into a level. Lengths are in tiles, from the level's top left corner.
#pragma once

#include "level/art.h"
#include "level/level.h"
#include "level/map/contour.h"

/// Whatever a designer can write on a layer, a tile or an object.
typedef struct Label {
  const char *name, *class_name; ///< empty when there is none
  const Node *properties;        ///< a map, or NULL
  const struct Label *parent;    ///< of a layer's group or a tile's tileset, or NULL
  Place place;
} Label;

typedef struct {
  Label label;
  Contour contour; ///< the tile spans (0, 0) to (1, 1)
} TileShape;

typedef struct {
  Label label;
  const TileShape *shapes;
  int shape_count;
} DraftTile;

typedef enum { OBJECT_POINT, OBJECT_BOX, OBJECT_POLYGON, OBJECT_TEXT } ObjectForm;

typedef struct {
  Label label;
  int id; ///< by which properties refer to it, or 0
  ObjectForm form;
  Contour contour;
  ArtSprite sprite; ///< if its cell is not 0, the contour is its corners, clockwise from its top left
  double depth;     ///< sprites are drawn in the order of this, and then of their objects
  bool hidden;
} DraftObject;

typedef enum {
  LAYER_TILES,
  LAYER_VALUES,  ///< a grid that says what cells are, and is not drawn
  LAYER_PICTURE, ///< drawn, and nothing else
  LAYER_OBJECTS,
} LayerUse;

/// How often a tile, with its flips, stands in a grid.
typedef struct {
  ArtCell cell;
  int count;
} Tally;

typedef struct {
  Label label;
  LayerUse use;
  bool hidden;
  ArtLayer art;
  struct {
    DraftObject *items;
    int count;
  } objects;
  ARRAY(Tally) tallies; ///< in the order of first use; set by `draft_tally`
} DraftLayer;

/// What is counted against a limit, over all the files of a map.
typedef enum {
  COST_BYTES,
  COST_FILES,
  COST_VALUES,
  COST_LAYERS,
  COST_CELLS,
  COST_TILES,
  COST_OBJECTS,
  COST_CONTOURS,
  COST_COUNT,
} Cost;

/// Start it as `(Draft){level, faults, faults->errors}`. Labels and art live in the level's arena.
typedef struct {
  Level *level;
  Faults *faults;
  int errors_before;
  Arena scratch;
  double spent[COST_COUNT];
  int width, height;
  LevelArt art;           ///< without layers
  ARRAY(DraftTile) tiles; ///< one for each of `art.tiles`
  ARRAY(DraftLayer) layers;
  ARRAY(Mark) neighbours;
} Draft;

/// Readers stop at the first error, since one mistake in a map tends to repeat in every cell.
static inline bool draft_ok(const Draft *draft) {
  return draft->faults->errors == draft->errors_before;
}

/// Counts `amount` more. Returns `draft_ok`.
bool draft_spend(Draft *draft, Cost cost, double amount, Place place);

/// The text of a file that the map names at `place` as its `what`; NULL after a fault.
char *draft_read(Draft *draft, File file, const char *what, Place place);

/// A copy that lasts as long as the level.
const char *draft_keep(Draft *draft, const char *text);

/// Adds a picture, and returns its index. One that is missing gives a warning and `ART_NO_IMAGE`.
int draft_add_image(Draft *draft, ArtImage image, Place place);
ArtCell draft_add_tile(Draft *draft, ArtTile art, DraftTile tile);

/// Gives `layer` an empty grid, and returns its cells; NULL after a fault.
ArtCell *draft_add_grid(Draft *draft, DraftLayer *layer, double width, double height);

/// Makes `layer` a layer of objects, with room for `count`. Returns `draft_ok`.
bool draft_add_objects(Draft *draft, DraftLayer *layer, int count);

/// The four corners of `box`, clockwise from its top left.
Contour draft_corners(Draft *draft, Box box);

/// Counts the tiles of every grid, once all layers are read, so that later steps need not visit each cell.
void draft_tally(Draft *draft);

/// A different number below `draft_key_count` for each cell, flips and all.
static inline size_t draft_key(ArtCell cell) {
  return cell << 3 | cell >> 29;
}

static inline size_t draft_key_count(const Draft *draft) {
  return draft_key((ArtCell)draft->tiles.count + 1);
}

/// Gives the level its art, unless there is nothing to draw.
void draft_publish_art(Draft *draft);
void draft_free(Draft *draft);
