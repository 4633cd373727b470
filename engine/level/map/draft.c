#include "level/map/draft.h"

#include <string.h>

static const struct {
  int most;
  const char *what;
} LIMITS[COST_COUNT] = {
    [COST_BYTES] = {FILE_SIZE_LIMIT, "bytes in the files that it names, counting a template at each use"},
    [COST_FILES] = {4096, "tilesets and templates"},
    [COST_VALUES] = {2000000, "values besides cells"},
    [COST_LAYERS] = {4096, "layers"},
    [COST_CELLS] = {64 << 20, "cells over all layers"},
    [COST_TILES] = {1 << 20, "tiles over all tilesets"},
    [COST_OBJECTS] = {LEVEL_MARK_LIMIT, "objects"},
    [COST_CONTOURS] = {TILEMAP_CELL_LIMIT, "cells under collision shapes"},
};

bool draft_spend(Draft *draft, Cost cost, double amount, Place place) {
  draft->spent[cost] += amount;
  if (draft->spent[cost] > LIMITS[cost].most && draft_ok(draft))
    fault(draft->faults, place, "the map is past the limit of %d %s", LIMITS[cost].most, LIMITS[cost].what);
  return draft_ok(draft);
}

char *draft_read(Draft *draft, File file, const char *what, Place place) {
  if (!file_exists(file)) {
    fault(draft->faults, place, "cannot find the %s %s", what, file.name);
    return NULL;
  }
  Bytes text = file_read_text(&draft->scratch, file, draft->faults);
  return draft_spend(draft, COST_BYTES, (double)text.size, place) ? text.data : NULL;
}

const char *draft_keep(Draft *draft, const char *text) {
  return *text ? arena_text(&draft->level->arena, text) : "";
}

int draft_add_image(Draft *draft, ArtImage image, Place place) {
  if (!file_exists(image.file)) {
    warn(draft->faults, place, "cannot find the image %s, so it is not drawn", image.file.name);
    return ART_NO_IMAGE;
  }
  ARRAY_PUSH(draft->art.images, image);
  return draft->art.images.count - 1;
}

ArtCell draft_add_tile(Draft *draft, ArtTile art, DraftTile tile) {
  ARRAY_PUSH(draft->art.tiles, art);
  ARRAY_PUSH(draft->tiles, tile);
  return (ArtCell)draft->tiles.count;
}

ArtCell *draft_add_grid(Draft *draft, DraftLayer *layer, double width, double height) {
  if (!draft_ok(draft) || !level_check_size(width, height, layer->label.place, draft->faults) ||
      !draft_spend(draft, COST_CELLS, width * height, layer->label.place))
    return NULL;
  ArtCell *cells = arena_new(&draft->level->arena, (size_t)(width * height), sizeof *cells);
  layer->art.kind = ART_GRID;
  layer->art.grid.width = (int)width;
  layer->art.grid.height = (int)height;
  layer->art.grid.cells = cells;
  return cells;
}

bool draft_add_objects(Draft *draft, DraftLayer *layer, int count) {
  if (!draft_spend(draft, COST_OBJECTS, count, layer->label.place)) return false;
  layer->use = LAYER_OBJECTS;
  layer->art.kind = ART_SPRITES;
  layer->objects.items = arena_new(&draft->scratch, (size_t)count, sizeof(DraftObject));
  return true;
}

Contour draft_corners(Draft *draft, Box box) {
  Vec2 corners[] = {
      {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
  return (Contour){arena_copy(&draft->scratch, corners, sizeof corners), COUNT_OF(corners)};
}

void draft_tally(Draft *draft) {
  int *counts = memory_new(draft_key_count(draft), sizeof *counts);
  counts[draft_key(0)] = 1; // as if seen, so that empty cells are not listed
  EACH (layer, draft->layers) {
    const ArtCell *cells = layer->art.grid.cells;
    for (int i = 0, size = layer->art.grid.width * layer->art.grid.height; i < size; i++)
      if (!counts[draft_key(cells[i])]++) ARRAY_PUSH(layer->tallies, (Tally){cells[i]});
    EACH (tally, layer->tallies) {
      tally->count = counts[draft_key(tally->cell)];
      counts[draft_key(tally->cell)] = 0;
    }
  }
  free(counts);
}

static int by_depth(const void *a, const void *b) {
  const DraftObject *first = *(const DraftObject *const *)a, *second = *(const DraftObject *const *)b;
  return first->depth != second->depth ? sign(first->depth - second->depth) : (int)(first - second);
}

static void gather_sprites(Draft *draft, DraftLayer *layer) {
  const DraftObject **shown = arena_new(&draft->scratch, (size_t)layer->objects.count, sizeof(DraftObject *));
  size_t count = 0;
  EACH (object, layer->objects) {
    if (object->sprite.cell && !object->hidden) shown[count++] = object;
  }
  qsort(shown, count, sizeof(DraftObject *), by_depth);
  ArtSprite *sprites = arena_new(&draft->level->arena, count, sizeof *sprites);
  for (size_t i = 0; i < count; i++) sprites[i] = shown[i]->sprite;
  layer->art.sprites.items = sprites;
  layer->art.sprites.count = (int)count;
}

/// Sets a grid's `reach`. Returns whether the layer shows any picture.
static bool measure(const LevelArt *art, DraftLayer *drafted) {
  ArtLayer *layer = &drafted->art;
  bool shows = layer->kind == ART_IMAGE && layer->image.tile.image != ART_NO_IMAGE;
  EACH (sprite, layer->sprites) shows |= art->tiles.items[art_tile_index(sprite->cell)].image != ART_NO_IMAGE;
  Box reach = {0, 0, layer->grid.cell_size.x, layer->grid.cell_size.y};
  EACH (tally, drafted->tallies) {
    const ArtTile *tile = &art->tiles.items[art_tile_index(tally->cell)];
    shows |= tile->image != ART_NO_IMAGE;
    reach = box_union(reach, art_cell_box(layer, tile, tally->cell, 0, 0));
  }
  layer->grid.reach = reach;
  return shows;
}

void draft_publish_art(Draft *draft) {
  LevelArt *art = &draft->art;
  EACH (layer, draft->layers) {
    if (layer->use == LAYER_OBJECTS) gather_sprites(draft, layer);
    if (!layer->hidden && layer->use != LAYER_VALUES && measure(art, layer))
      ARRAY_PUSH(art->layers, layer->art);
  }
  if (!art->layers.count) return;
  draft->level->art = arena_copy(&draft->level->arena, art, sizeof *art);
  *art = (LevelArt){0};
}

void draft_free(Draft *draft) {
  art_free(&draft->art);
  ARRAY_FREE(draft->tiles);
  EACH (layer, draft->layers) ARRAY_FREE(layer->tallies);
  ARRAY_FREE(draft->layers);
  ARRAY_FREE(draft->neighbours);
  arena_free(&draft->scratch);
}
