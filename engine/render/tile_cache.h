/// A level's tiles as pictures. An image is decoded when it is first seen, and a tile is scaled once for each
/// size, flip and tint that it is shown in.
#pragma once

#include "level/art.h"
#include "render/screen.h"

/// One way of showing a tile.
typedef struct {
  const ArtTile *tile;
  int width, height; ///< in pixels
  ArtCell flips;
  Argb tint;
} TileKey;

typedef struct {
  TileKey key;
  Picture picture; ///< none when the image is missing
  SDL_Rect area;   ///< what to stretch it over, from the tile's top left corner
  Argb mean;       ///< its mean colour
  Picture halo;    ///< once it has been asked for
} TilePicture;

/// Start it as `(TileCache){screen, art, faults}`; those three have to outlive it.
typedef struct {
  Screen *screen;
  const LevelArt *art;
  Faults *faults; ///< receives a warning for each image that does not decode
  bool lacks_images;
  struct Decoded *images;
  int pixels;         ///< of those
  TilePicture *table; ///< hashed
  int capacity, count;
  int image_count; ///< kept here, so that the cache can be freed after the level
} TileCache;

/// The result is good until the next call.
const TilePicture *tile_cache_get(TileCache *cache, TileKey key);

/// The tile's width and height in its image; 0 when that is missing.
Vec2 tile_cache_pixels(TileCache *cache, const ArtTile *tile);

/// Drops the pictures and keeps the images.
void tile_cache_clear(TileCache *cache);
void tile_cache_free(TileCache *cache);

/// The spill of a tile's own colour round it, at `scale` pixels to a tile. Call `tile_cache_get` first.
const Picture *tile_cache_halo(TileCache *cache, TileKey key, double scale);
