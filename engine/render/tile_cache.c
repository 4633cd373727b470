#include "render/tile_cache.h"

#include "render/image.h"

/// A tile that shows larger than this is kept smaller, and stretched.
enum { LONGEST_SIDE = 4096 };

enum { ART_PIXEL_LIMIT = 256 << 20 }; ///< of all the images of a level

struct Decoded {
  bool tried;
  SDL_Surface *surface;
};

/// NULL, with the reason in `SDL_GetError`, when it cannot be decoded.
static SDL_Surface *read_image(File file) {
  Arena arena = {0};
  Faults unread = {0};
  Bytes bytes = file_read(&arena, file, &unread);
  SDL_Surface *surface = NULL;
  if (!bytes.data)
    SDL_SetError("%s", unread.list.items[0].message);
  else
    surface = image_decode(bytes);
  faults_free(&unread);
  arena_free(&arena);
  return surface;
}

static SDL_Surface *decode(const ArtImage *image) {
  SDL_Surface *surface = read_image(image->file);
  if (!surface || !image->keyed) return surface;
  Argb key = SDL_MapRGB(surface->format, image->key.red, image->key.green, image->key.blue),
       *pixels = surface->pixels;
  for (size_t i = 0; i < (size_t)surface->h * (size_t)surface->pitch / sizeof(Argb); i++)
    if (pixels[i] == key) pixels[i] = 0;
  return surface;
}

static const SDL_Surface *image_of(TileCache *cache, int index) {
  if (!cache->images)
    cache->images =
        memory_new((size_t)(cache->image_count = cache->art->images.count), sizeof *cache->images);
  struct Decoded *decoded = &cache->images[index];
  if (decoded->tried) return decoded->surface;
  const ArtImage *image = &cache->art->images.items[index];
  bool has_room = cache->pixels < ART_PIXEL_LIMIT;
  *decoded = (struct Decoded){true, has_room ? decode(image) : NULL};
  if (!has_room) SDL_SetError("the level's images have reached the limit of %d pixels", ART_PIXEL_LIMIT);
  if (decoded->surface) cache->pixels += decoded->surface->w * decoded->surface->h;
  if (!decoded->surface)
    warn(cache->faults, (Place){image->file.name}, "cannot decode the image, so its tiles are not drawn: %s",
         SDL_GetError());
  return decoded->surface;
}

/// The tile's pixels in its image; an empty canvas when there are none.
static Canvas source_of(TileCache *cache, const ArtTile *tile) {
  const SDL_Surface *image = tile->image == ART_NO_IMAGE ? NULL : image_of(cache, tile->image);
  cache->lacks_images |= !image;
  if (!image) return (Canvas){0};
  Canvas whole = image_canvas(image);
  SDL_Rect part = tile->width ? (SDL_Rect){tile->x, tile->y, tile->width, tile->height} : whole.area;
  return SDL_IntersectRect(&whole.area, &part, &part) ? canvas_part(&whole, part) : (Canvas){0};
}

Vec2 tile_cache_pixels(TileCache *cache, const ArtTile *tile) {
  SDL_Rect area = source_of(cache, tile).area;
  return (Vec2){area.w, area.h};
}

static TilePicture scale_tile(TileCache *cache, TileKey key) {
  TilePicture scaled = {key, .area = {0, 0, key.width, key.height}};
  Canvas source = source_of(cache, key.tile);
  if (!source.pixels || key.width <= 0 || key.height <= 0) return scaled;
  unsigned mirrors = (key.flips & ART_FLIP_X ? MIRROR_X : 0) | (key.flips & ART_FLIP_Y ? MIRROR_Y : 0) |
                     (key.flips & ART_FLIP_DIAGONAL ? MIRROR_DIAGONAL : 0);
  bool whole = greater_int(key.width, key.height) <= LONGEST_SIDE;
  Canvas canvas = canvas_new(whole ? scaled.area
                                   : (SDL_Rect){0, 0, lesser_int(source.area.w, LONGEST_SIDE),
                                                lesser_int(source.area.h, LONGEST_SIDE)});
  canvas_resample(&canvas, &source, mirrors, key.tint);
  Canvas kept = whole ? canvas_trimmed(&canvas) : canvas;
  canvas_resample(&(Canvas){&scaled.mean, 1, {0, 0, 1, 1}}, &kept, 0, ARGB_WHITE);
  scaled.picture = picture_new_packed(cache->screen, &kept);
  if (whole) scaled.area = kept.area;
  free(canvas.pixels);
  return scaled;
}

static bool same_key(TileKey a, TileKey b) {
  return a.tile == b.tile && a.width == b.width && a.height == b.height && a.flips == b.flips &&
         a.tint == b.tint;
}

/// The slot that holds `key`, or else the empty one where it belongs.
static TilePicture *slot_of(const TileCache *cache, TileKey key) {
  uint64_t hash = (uintptr_t)key.tile + ((uint64_t)key.width << 12) + ((uint64_t)key.height << 22) +
                  (key.flips ^ key.tint);
  for (uint64_t at = hash * 0x9e3779b97f4a7c15 >> 32;; at++) {
    TilePicture *slot = &cache->table[at & (uint64_t)(cache->capacity - 1)];
    if (!slot->key.tile || same_key(slot->key, key)) return slot;
  }
}

static void grow(TileCache *cache) {
  TilePicture *old = cache->table;
  int old_capacity = cache->capacity;
  cache->capacity = greater_int(2 * old_capacity, 256);
  cache->table = memory_new((size_t)cache->capacity, sizeof *cache->table);
  for (int i = 0; i < old_capacity; i++)
    if (old[i].key.tile) *slot_of(cache, old[i].key) = old[i];
  free(old);
}

const TilePicture *tile_cache_get(TileCache *cache, TileKey key) {
  if (2 * cache->count >= cache->capacity) grow(cache);
  TilePicture *slot = slot_of(cache, key);
  if (!slot->key.tile) {
    *slot = scale_tile(cache, key);
    cache->count++;
  }
  return slot;
}

const Picture *tile_cache_halo(TileCache *cache, TileKey key, double scale) {
  TilePicture *tile = slot_of(cache, key);
  int reach = (int)(1.3 * scale) + lesser_int(tile->area.w, tile->area.h);
  SDL_Rect area = {tile->area.x - reach, tile->area.y - reach, tile->area.w + 2 * reach,
                   tile->area.h + 2 * reach};
  if (tile->halo.texture || !tile->picture.texture || greater_int(area.w, area.h) > LONGEST_SIDE ||
      !screen_has_room(cache->screen, area))
    return &tile->halo;
  Canvas canvas = canvas_new(area);
  paint_light(&canvas, argb_faded(tile->mean, 0.6));
  tile->halo = picture_new_packed(cache->screen, &canvas);
  free(canvas.pixels);
  return &tile->halo;
}

void tile_cache_clear(TileCache *cache) {
  for (int i = 0; i < cache->capacity; i++) {
    picture_free(cache->screen, &cache->table[i].picture);
    picture_free(cache->screen, &cache->table[i].halo);
  }
  free(cache->table);
  cache->table = NULL;
  cache->capacity = cache->count = 0;
}

void tile_cache_free(TileCache *cache) {
  tile_cache_clear(cache);
  for (int i = 0; i < cache->image_count; i++) SDL_FreeSurface(cache->images[i].surface);
  free(cache->images);
}
