#include "level/art.h"

void art_free(LevelArt *art) {
  ARRAY_FREE(art->images);
  ARRAY_FREE(art->tiles);
  ARRAY_FREE(art->layers);
}

const ArtTile *art_tile_at(const LevelArt *art, ArtCell cell, double seconds) {
  const ArtTile *tile = &art->tiles.items[art_tile_index(cell)];
  if (!tile->frame_count) return tile;
  double ms = fmod(seconds * 1000, tile->frames[tile->frame_count - 1].ends_ms);
  int low = 0, high = tile->frame_count - 1;
  while (low < high) {
    int middle = (low + high) / 2;
    if (ms < tile->frames[middle].ends_ms) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return &art->tiles.items[tile->frames[low].tile];
}

Vec2 art_layer_shift(const LevelArt *art, const ArtLayer *layer, Box view) {
  Vec2 away = vec_sub(box_centre(view), art->parallax_origin);
  return vec_add(layer->offset, (Vec2){away.x * (1 - layer->parallax.x), away.y * (1 - layer->parallax.y)});
}

CellRange art_cells_in_view(const LevelArt *art, const ArtLayer *layer, Box view) {
  Vec2 shift = art_layer_shift(art, layer, view), size = layer->grid.cell_size;
  Box reach = layer->grid.reach;
  int width = layer->grid.width, height = layer->grid.height;
  return (CellRange){floor_int(clamp((view.left - shift.x - reach.right) / size.x + 1, 0, width)),
                     floor_int(clamp((view.top - shift.y - reach.bottom) / size.y + 1, 0, height)),
                     ceil_int(clamp((view.right - shift.x - reach.left) / size.x, 0, width)),
                     ceil_int(clamp((view.bottom - shift.y - reach.top) / size.y, 0, height))};
}
