#include "render/scenery.h"

#include "base/units.h"

/// One layer being drawn.
typedef struct {
  Scenery *scenery;
  const ArtLayer *layer;
  Shot shot;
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
  return (Scenery){level, {screen, level->art, faults}, .backdrops = backdrops};
}

void scenery_free(Scenery *scenery) {
  tile_cache_free(&scenery->cache);
  free(scenery->backdrops);
}

Vec2 platform_between(const Platform *platform, double ticks) {
  int tick = (int)ticks;
  return vec_lerp(platform_at(platform, tick), platform_at(platform, tick + 1), ticks - tick);
}

static bool has_changed(const Level *level, const Tilemap *tiles, int x, int y) {
  Cell was = tilemap_at(&level->tiles, x, y), now = tilemap_at(tiles, x, y);
  return (was.flags ^ now.flags) & ~CELL_FORBIDDEN || was.left != now.left || was.right != now.right;
}

bool scenery_shows_cell(const Scenery *scenery, const Tilemap *tiles, int x, int y) {
  const Level *level = scenery->level;
  return level->art && level->art->tiles.count && !scenery->cache.lacks_images &&
         !has_changed(level, tiles, x, y);
}

bool scenery_shows_platform(const Scenery *scenery, int platform) {
  if (!scenery->level->art || scenery->cache.lacks_images) return false;
  EACH (layer, scenery->level->art->layers) {
    EACH (sprite, layer->sprites)
      if (sprite->platform == platform) return true;
  }
  return false;
}

/// Shows a tile over `box`, turned about its middle.
static void show(const Pass *pass, const ArtTile *tile, ArtCell cell, Box box, double degrees,
                 double opacity) {
  TileCache *cache = &pass->scenery->cache;
  SDL_Point corner = viewport_pixel(pass->viewport, (Vec2){box.left, box.top});
  // Rounding up gives a tile one size wherever it stands, and leaves no gaps.
  SDL_Point size = viewport_pixel((Viewport){{0.499, 0.499}, pass->viewport.scale},
                                  (Vec2){box.right - box.left, box.bottom - box.top});
  TileKey key = {tile, size.x, size.y, cell & ART_FLIPS, argb_faded(argb_of(pass->layer->tint), opacity)};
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
  return art_tile_at(pass->scenery->level->art, cell, pass->shot.ticks * TICK);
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
         has_changed(level, pass->shot.tiles, cell.x, cell.y);
}

static void draw_grid(const Pass *pass) {
  const ArtLayer *layer = pass->layer;
  CellRange range = art_cells_in_view(pass->scenery->level->art, layer, pass->view);
  if (layer->glow) { // halos reach in from off the screen
    range = (CellRange){greater_int(range.left - 2, 0), greater_int(range.top - 2, 0),
                        lesser_int(range.right + 2, layer->grid.width),
                        lesser_int(range.bottom + 2, layer->grid.height)};
  }
  for (int row = range.top; row < range.bottom; row++) {
    int y = layer->grid.upward ? range.top + range.bottom - 1 - row : row;
    for (int column = range.left; column < range.right; column++) {
      int x = layer->grid.leftward ? range.left + range.right - 1 - column : column;
      ArtCell cell = layer->grid.cells[(size_t)y * (size_t)layer->grid.width + (size_t)x];
      Vec2 middle = {(x + 0.5) * layer->grid.cell_size.x, (y + 0.5) * layer->grid.cell_size.y};
      if (!cell || is_gone(pass, middle)) continue;
      const ArtTile *tile = tile_of(pass, cell);
      show(pass, tile, cell, art_cell_box(layer, tile, cell, x, y), 0, 1);
    }
  }
}

static void draw_sprites(const Pass *pass) {
  Box view = box_grown(viewport_box(pass->viewport, screen_area(pass->scenery->cache.screen)),
                       pass->layer->glow ? 2 : 0);
  EACH (sprite, pass->layer->sprites) {
    if (!sprite->cell || (!sprite->in_place && sprite->platform < 0)) continue;
    if (pass->shot.removed && pass->shot.removed[sprite->mark]) continue;
    if (sprite->is_block && is_gone(pass, box_centre(sprite->box))) continue;
    const Platform *platform =
        sprite->platform < 0 ? NULL : &pass->scenery->level->platforms.items[sprite->platform];
    Vec2 moved = platform ? vec_sub(platform_between(platform, pass->shot.ticks), platform->from) : (Vec2){0};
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

void scenery_draw(Scenery *scenery, Shot shot, bool front) {
  const LevelArt *art = scenery->level->art;
  if (!art) return;
  if (scenery->scale != shot.viewport.scale) tile_cache_clear(&scenery->cache);
  scenery->scale = shot.viewport.scale;
  Box view = viewport_box(shot.viewport, screen_area(scenery->cache.screen));
  EACH (layer, art->layers) {
    if (layer->in_front != front) continue;
    SDL_Point origin = viewport_pixel(shot.viewport, art_layer_shift(art, layer, view));
    Pass pass = {scenery, layer, shot, {{origin.x, origin.y}, shot.viewport.scale}, view};
    switch (layer->kind) {
    case ART_GRID: draw_grid(&pass); break;
    case ART_SPRITES: draw_sprites(&pass); break;
    case ART_IMAGE: draw_image(&pass); break;
    }
  }
}
