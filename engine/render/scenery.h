/// Draws the art that a level came with. A frame costs what is on the screen.
#pragma once

#include "level/level.h"
#include "render/shortlist.h"
#include "render/tile_cache.h"
#include "render/viewport.h"

typedef struct {
  const Level *level;
  TileCache cache;
  double scale;        ///< that the cache was filled at
  bool *backdrops;     ///< for each layer: it stays whole when a cell in front of it changes
  Shortlist *sprites;  ///< for each layer
  int layer_count;     ///< kept here, so that this can be freed after the level
  bool *platform_art;  ///< for each platform: a sprite shows it
  struct Known *known; ///< the pictures of the cells that were shown lately
} Scenery;

/// What a frame shows of a level.
typedef struct {
  Viewport viewport;
  const Tilemap *tiles; ///< as they are now: a cell that has changed loses its art
  double ticks;         ///< since the start, with a fraction; not negative
  const bool *removed;  ///< NULL, or for each mark of the level: its sprite is not drawn
} Framing;

/// All three have to outlive the result. `faults` receives a warning for each image that does not decode.
Scenery scenery_new(Screen *screen, const Level *level, Faults *faults);
void scenery_free(Scenery *scenery);

/// Draws the layers behind the actors, or those in front of them.
void scenery_draw(Scenery *scenery, Framing framing, bool front);

/// False in a level without art, or when an image has turned out to be missing.
bool scenery_shows_cells(const Scenery *scenery);

/// Whether the art stands for this cell as it is in `tiles`. It does not once the cell has changed.
bool scenery_shows_cell(const Scenery *scenery, const Tilemap *tiles, int x, int y);

/// True only if no cell of `tiles` in `area` has changed.
bool scenery_is_as_built(const Scenery *scenery, const Tilemap *tiles, Box area);

/// Whether the art has a sprite for this index into `Level.platforms`.
bool scenery_shows_platform(const Scenery *scenery, int platform);

/// The middle of a platform's top between two ticks.
Vec2 platform_between(const Platform *platform, double ticks);

static inline Argb argb_of(ArtColor color) {
  return (Argb)color.alpha << 24 | (Argb)color.red << 16 | (Argb)color.green << 8 | color.blue;
}
