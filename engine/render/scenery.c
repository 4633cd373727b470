#include "render/scenery.h"

#include "base/units.h"

#include <string.h>

enum { KNOWN_BITS = 12 };

/// How a cell of a layer shows, wherever it stands.
struct Known {
  const ArtLayer *layer; ///< NULL while the entry is unused
  ArtCell cell;
  Vec2 corner; ///< of its box in the layer's first cell
  Picture picture;
  SDL_Rect area; ///< from that corner
};

/// One layer being drawn.
typedef struct {
  Scenery *scenery;
  const ArtLayer *layer;
  Framing framing;
  Viewport viewport; ///< of the layer's own places
  Box view;          ///< in the level
} Pass;

/// The level's cell at the point `at` of a layer.
static SDL_Point cell_under(const ArtLayer *layer, Vec2 at) {
  return (SDL_Point){floor_int(clamp(layer->offset.x + at.x, -1, TILEMAP_SIDE_LIMIT)),
                     floor_int(clamp(layer->offset.y + at.y, -1, TILEMAP_SIDE_LIMIT))};
}

/// Whether most of a layer's tiles are where the level has nothing, as those of a far wall are.
static bool is_mostly_in_air(const Level *level, const ArtLayer *layer) {
  long balance = 0;
  for (int y = 0; layer->kind == ART_GRID && y < layer->grid.height; y++) {
    for (int x = 0; x < layer->grid.width; x++) {
      Vec2 middle = {(x + 0.5) * layer->grid.cell_size.x, (y + 0.5) * layer->grid.cell_size.y};
      SDL_Point cell = cell_under(layer, middle);
      if (layer->grid.cells[(size_t)y * (size_t)layer->grid.width + (size_t)x])
        balance += tilemap_at(&level->tiles, cell.x, cell.y).flags ? -1 : 1;
    }
  }
  return balance > 0;
}

/// A backdrop is mostly in the air, and behind every layer that is not.
Scenery scenery_new(Screen *screen, const Level *level, Faults *faults) {
  int count = level->art ? level->art->layers.count : 0, behind = 0;
  bool *backdrops = memory_new((size_t)count + 1, sizeof(bool));
  while (behind < count && (level->art->layers.items[behind].kind != ART_GRID ||
                            is_mostly_in_air(level, &level->art->layers.items[behind])))
    behind++;
  for (int i = 0; behind < count && i < behind; i++)
    backdrops[i] = level->art->layers.items[i].kind == ART_GRID;
  Scenery scenery = {level,
                     {screen, level->art, faults},
                     .backdrops = backdrops,
                     memory_new((size_t)count, sizeof(Shortlist)),
                     count,
                     memory_new((size_t)level->platforms.count, sizeof(bool)),
                     memory_new(1 << KNOWN_BITS, sizeof(struct Known))};
  for (int i = 0; i < count; i++) {
    EACH (sprite, level->art->layers.items[i].sprites)
      if (sprite->platform >= 0) scenery.platform_art[sprite->platform] = true;
  }
  return scenery;
}

void scenery_free(Scenery *scenery) {
  tile_cache_free(&scenery->cache);
  free(scenery->backdrops);
  for (int i = 0; i < scenery->layer_count; i++) ARRAY_FREE(scenery->sprites[i]);
  free(scenery->sprites);
  free(scenery->platform_art);
  free(scenery->known);
}

Vec2 platform_between(const Platform *platform, double ticks) {
  int tick = (int)ticks;
  return vec_lerp(platform_at(platform, tick), platform_at(platform, tick + 1), ticks - tick);
}

static bool has_changed(const Level *level, const Tilemap *tiles, int x, int y) {
  Cell was = tilemap_at(&level->tiles, x, y), now = tilemap_at(tiles, x, y);
  return (was.flags ^ now.flags) & ~CELL_FORBIDDEN || was.left != now.left || was.right != now.right;
}

bool scenery_shows_cells(const Scenery *scenery) {
  return scenery->level->art && scenery->level->art->tiles.count && !scenery->cache.lacks_images;
}

bool scenery_shows_cell(const Scenery *scenery, const Tilemap *tiles, int x, int y) {
  return scenery_shows_cells(scenery) && !has_changed(scenery->level, tiles, x, y);
}

bool scenery_shows_platform(const Scenery *scenery, int platform) {
  return platform < scenery->level->platforms.count && scenery->platform_art[platform] &&
         !scenery->cache.lacks_images;
}

bool scenery_is_as_built(const Scenery *scenery, const Tilemap *tiles, Box area) {
  const Tilemap *built = &scenery->level->tiles;
  if (built->width != tiles->width || built->height != tiles->height) return false;
  int left = (int)clamp(area.left, 0, tiles->width), right = (int)clamp(area.right + 1, left, tiles->width);
  for (int y = (int)clamp(area.top, 0, tiles->height); y < lesser(area.bottom, tiles->height); y++) {
    size_t first = (size_t)y * (size_t)tiles->width + (size_t)left;
    if (memcmp(built->cells + first, tiles->cells + first, (size_t)(right - left) * sizeof(Cell)) != 0)
      return false;
  }
  return true;
}

static TileKey key_of(const Pass *pass, const ArtTile *tile, ArtCell cell, Box box, double opacity) {
  // Rounding up gives a tile one size wherever it stands, and leaves no gaps.
  SDL_Point size = viewport_pixel((Viewport){{0.499, 0.499}, pass->viewport.scale},
                                  (Vec2){box.right - box.left, box.bottom - box.top});
  return (TileKey){tile, size.x, size.y, cell & ART_FLIPS, argb_faded(argb_of(pass->layer->tint), opacity)};
}

/// Shows a tile over `box`, turned about its middle.
static void show(const Pass *pass, const ArtTile *tile, ArtCell cell, Box box, double degrees,
                 double opacity) {
  TileCache *cache = &pass->scenery->cache;
  SDL_Point corner = viewport_pixel(pass->viewport, (Vec2){box.left, box.top});
  TileKey key = key_of(pass, tile, cell, box, opacity);
  SDL_Point size = {key.width, key.height};
  const TilePicture *found = tile_cache_get(cache, key);
  SDL_Rect area = {found->area.x - size.x / 2, found->area.y - size.y / 2, found->area.w, found->area.h};
  if (pass->layer->glow)
    screen_show(cache->screen, tile_cache_halo(cache, key, pass->viewport.scale), corner, (Ink){ARGB_WHITE});
  bool shone = screen_shine(cache->screen, pass->layer->glow);
  screen_stretch(cache->screen, &found->picture, (SDL_Point){corner.x + size.x / 2, corner.y + size.y / 2},
                 area, (Ink){ARGB_WHITE, .angle = degrees * M_PI / 180});
  screen_shine(cache->screen, shone);
}

static const ArtTile *tile_of(const Pass *pass, ArtCell cell) {
  return art_tile_at(pass->scenery->level->art, cell, pass->framing.ticks * TICK);
}

/// Whether the point `at` of the layer is on a cell that held something and has changed since.
static bool is_gone(const Pass *pass, Vec2 at) {
  const ArtLayer *layer = pass->layer;
  const Level *level = pass->scenery->level;
  if (layer->parallax.x != 1 || layer->parallax.y != 1 ||
      pass->scenery->backdrops[layer - level->art->layers.items])
    return false;
  SDL_Point cell = cell_under(layer, at);
  return tilemap_at(&level->tiles, cell.x, cell.y).flags &&
         has_changed(level, pass->framing.tiles, cell.x, cell.y);
}

/// NULL for a cell that has to be worked out each time, as it glows or is animated.
static const struct Known *known_cell(const Pass *pass, ArtCell cell) {
  const ArtLayer *layer = pass->layer;
  struct Known *known =
      &pass->scenery->known[(cell + (uint32_t)(uintptr_t)layer) * 0x9e3779b1U >> (32 - KNOWN_BITS)];
  if (known->layer == layer && known->cell == cell) return known;
  const ArtTile *tile = &pass->scenery->level->art->tiles.items[art_tile_index(cell)];
  if (layer->glow || tile->frame_count) return NULL;
  Box box = art_cell_box(layer, tile, cell, 0, 0);
  const TilePicture *found = tile_cache_get(&pass->scenery->cache, key_of(pass, tile, cell, box, 1));
  *known = (struct Known){layer, cell, {box.left, box.top}, found->picture, found->area};
  return known;
}

static void draw_cell(const Pass *pass, ArtCell cell, int x, int y, bool as_built) {
  Vec2 size = pass->layer->grid.cell_size;
  if (!as_built && is_gone(pass, (Vec2){(x + 0.5) * size.x, (y + 0.5) * size.y})) return;
  const struct Known *known = known_cell(pass, cell);
  if (known) {
    SDL_Point corner = viewport_pixel(pass->viewport, vec_add(known->corner, (Vec2){x * size.x, y * size.y}));
    screen_lay(pass->scenery->cache.screen, &known->picture,
               (SDL_Rect){corner.x + known->area.x, corner.y + known->area.y, known->area.w, known->area.h});
  } else {
    const ArtTile *tile = tile_of(pass, cell);
    show(pass, tile, cell, art_cell_box(pass->layer, tile, cell, x, y), 0, 1);
  }
}

static void draw_grid(const Pass *pass) {
  const ArtLayer *layer = pass->layer;
  CellRange range = art_cells_in_view(pass->scenery->level->art, layer, pass->view);
  if (layer->glow) { // halos reach in from off the screen
    range = (CellRange){greater_int(range.left - 2, 0), greater_int(range.top - 2, 0),
                        lesser_int(range.right + 2, layer->grid.width),
                        lesser_int(range.bottom + 2, layer->grid.height)};
  }
  Vec2 size = layer->grid.cell_size;
  Box covered = {range.left * size.x, range.top * size.y, range.right * size.x, range.bottom * size.y};
  bool as_built = scenery_is_as_built(pass->scenery, pass->framing.tiles, box_moved(covered, layer->offset));
  for (int row = range.top; row < range.bottom; row++) {
    int y = layer->grid.upward ? range.top + range.bottom - 1 - row : row;
    for (int column = range.left; column < range.right; column++) {
      int x = layer->grid.leftward ? range.left + range.right - 1 - column : column;
      ArtCell cell = layer->grid.cells[(size_t)y * (size_t)layer->grid.width + (size_t)x];
      if (cell) draw_cell(pass, cell, x, y, as_built);
    }
  }
}

/// All that a sprite of the pass can cover.
static Box sprite_range(const void *owner, int index) {
  const Pass *pass = owner;
  const ArtSprite *sprite = &pass->layer->sprites.items[index];
  if (sprite->platform < 0) return sprite->bounds;
  const Platform *platform = &pass->scenery->level->platforms.items[sprite->platform];
  return box_union(sprite->bounds, box_moved(sprite->bounds, vec_sub(platform->to, platform->from)));
}

static void draw_sprites(const Pass *pass) {
  Box view = box_grown(viewport_box(pass->viewport, screen_area(pass->scenery->cache.screen)),
                       pass->layer->glow ? 2 : 0);
  Shortlist *near = &pass->scenery->sprites[pass->layer - pass->scenery->level->art->layers.items];
  shortlist_for(near, view, pass->layer->sprites.count, sprite_range, pass);
  EACH (index, *near) {
    const ArtSprite *sprite = &pass->layer->sprites.items[*index];
    if (!sprite->cell || (!sprite->in_place && sprite->platform < 0)) continue;
    if (pass->framing.removed && pass->framing.removed[sprite->mark]) continue;
    if (sprite->is_block && is_gone(pass, box_centre(sprite->box))) continue;
    const Platform *platform =
        sprite->platform < 0 ? NULL : &pass->scenery->level->platforms.items[sprite->platform];
    Vec2 moved =
        platform ? vec_sub(platform_between(platform, pass->framing.ticks), platform->from) : (Vec2){0};
    if (boxes_overlap(box_moved(sprite->bounds, moved), view))
      show(pass, tile_of(pass, sprite->cell), sprite->cell, box_moved(sprite->box, moved), sprite->degrees,
           sprite->opacity);
  }
}

static void draw_image(const Pass *pass) {
  const ArtLayer *layer = pass->layer;
  TileCache *cache = &pass->scenery->cache;
  Vec2 size = layer->image.tile.size, per_tile = cache->art->pixels_per_tile;
  if (size.x == 0) {
    Vec2 pixels = tile_cache_pixels(cache, &layer->image.tile);
    size = (Vec2){pixels.x / per_tile.x, pixels.y / per_tile.y};
  }
  if (lesser(size.x, size.y) * pass->viewport.scale < 1) return;
  Box view = viewport_box(pass->viewport, screen_area(cache->screen));
  Vec2 first = {layer->image.repeat_x ? floor(view.left / size.x) * size.x : 0,
                layer->image.repeat_y ? floor(view.top / size.y) * size.y : 0};
  int columns = layer->image.repeat_x ? ceil_int((view.right - view.left) / size.x) + 1 : 1;
  int rows = layer->image.repeat_y ? ceil_int((view.bottom - view.top) / size.y) + 1 : 1;
  for (int y = 0; y < rows; y++) {
    for (int x = 0; x < columns; x++) {
      Vec2 corner = {first.x + x * size.x, first.y + y * size.y};
      show(pass, &layer->image.tile, 0, box_moved((Box){0, 0, size.x, size.y}, corner), 0, 1);
    }
  }
}

void scenery_draw(Scenery *scenery, Framing framing, bool front) {
  const LevelArt *art = scenery->level->art;
  if (!art) return;
  if (scenery->scale != framing.viewport.scale) {
    tile_cache_clear(&scenery->cache);
    memset(scenery->known, 0, sizeof(struct Known) << KNOWN_BITS);
  }
  scenery->scale = framing.viewport.scale;
  Box view = viewport_box(framing.viewport, screen_area(scenery->cache.screen));
  EACH (layer, art->layers) {
    if (layer->in_front != front) continue;
    SDL_Point origin = viewport_pixel(framing.viewport, art_layer_shift(art, layer, view));
    Pass pass = {scenery, layer, framing, {{origin.x, origin.y}, framing.viewport.scale}, view};
    switch (layer->kind) {
    case ART_GRID: draw_grid(&pass); break;
    case ART_SPRITES: draw_sprites(&pass); break;
    case ART_IMAGE: draw_image(&pass); break;
    }
  }
}
