/// A level as its file describes it. It never changes once read: a world plays on a copy of its tiles.
#pragma once

#include "content/content.h"
#include "level/platform.h"
#include "level/tilemap.h"

typedef enum {
  MARK_OTHER,  ///< nothing that the engine recognises; scripts can still find it
  MARK_PLAYER, ///< the player's start
  MARK_ENEMY,
  MARK_PROP,
} MarkRole;

/// As scripts know them.
extern const char *const MARK_ROLES[MARK_PROP + 1];

/// Something that the designer placed: a letter of a text level, or an object of a map.
typedef struct {
  MarkRole role;
  const char *kind; ///< the actor or prop that it stands for, which content decides; NULL for `MARK_OTHER`
  const char *name, *class_name, *layer; ///< as written; empty when there is none
  Vec2 feet;                             ///< the middle of its bottom edge
  Box box;
  const Node *properties; ///< a map, or NULL
  Place place;
  int id;             ///< by which a property of another object refers to it, or 0
  bool unknown_class; ///< it has a class that is no marking, actor or prop
  bool drawn;         ///< the level's art has a sprite for it
} Mark;

/// Cells that one layer of a map gave, and the reason, which completes "because ...".
typedef struct {
  const char *layer;
  uint8_t flags; ///< 0 for cells that are only costly
  const char *why;
  int cells;
} Finding;

typedef struct {
  Arena arena;
  const char *name; ///< of its file
  File file;
  const char *part; ///< its name within a project or world, or NULL
  Tilemap tiles;
  ARRAY(Mark) marks;
  int neighbour_count; ///< of the marks, which the designer did not place
  ARRAY(Platform) platforms;
  const Node *properties;     ///< of the whole level: a map, or NULL
  const struct LevelArt *art; ///< how it looks (level/art.h); NULL for a level without pictures

  int filled_cells; ///< over all tile layers; over the IntGrid layers of an LDtk level
  ARRAY(Finding) findings;
  Strings idle_layers; ///< the names of those that hold tiles and gave no cell
  Strings siblings;    ///< the names of all levels of its LDtk project or Tiled world
} Level;

enum { LEVEL_MARK_LIMIT = 100000, LEVEL_PLATFORM_LIMIT = 1000 };

/// What content and messages call a cell's flags. The table ends with `{0}`.
typedef struct {
  const char *name;
  uint8_t flag;
} CellKind;

extern const CellKind CELL_KINDS[];

/// The keys of `content/markings.yaml`.
extern const Field MARKINGS_FIELDS[];

/// Reads the file `name`, or else the level of that name in `content/levels/`; `FILE#NAME` picks one
/// level of a project or world. Returns whether it added no error. Either way, `level_free` releases it.
/// `content` has to outlive it.
bool level_load(Level *level, const char *name, const Content *content, Faults *faults);
void level_free(Level *level);

/// For readers: whether a level or layer of this many cells is within the limits.
bool level_check_size(double width, double height, Place place, Faults *faults);
