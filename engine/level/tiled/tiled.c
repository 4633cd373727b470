/// The map itself, and its tree of layers.
#include "level/tiled/tiled.h"

#include "level/tiled/reader.h"

#include <string.h>

static uint8_t times(uint8_t channel, double factor) {
  return (uint8_t)lround(channel * clamp(factor, 0, 1));
}

/// What every kind of layer has, with what `group` adds to it.
static DraftLayer read_common(Tiled *tiled, const Node *node, const DraftLayer *group) {
  Draft *draft = tiled->draft;
  DraftLayer layer = {tiled_label(draft, node, false), .art = group->art};
  layer.label.parent = &group->label;
  layer.hidden = group->hidden || !value_flag(draft, node, "visible", true);
  ArtLayer *art = &layer.art;
  art->name = layer.label.name;
  art->offset = vec_add(art->offset, tiled_scaled(tiled, value_point(draft, node, "offsetx", "offsety", 0)));
  art->parallax.x *= value_number(draft, node, "parallaxx", 1);
  art->parallax.y *= value_number(draft, node, "parallaxy", 1);
  ArtColor tint = ART_WHITE;
  value_color(draft, node, "tintcolor", &tint);
  art->tint =
      (ArtColor){times(art->tint.red, tint.red / 255.0), times(art->tint.green, tint.green / 255.0),
                 times(art->tint.blue, tint.blue / 255.0),
                 times(art->tint.alpha, tint.alpha / 255.0 * value_number(draft, node, "opacity", 1))};
  return layer;
}

static void read_image(Tiled *tiled, DraftLayer *layer, const Node *node) {
  Draft *draft = tiled->draft;
  ArtLayer *art = &layer->art;
  art->kind = ART_IMAGE;
  // Before Tiled 0.15 the offset was called x and y.
  art->offset = vec_add(art->offset, tiled_scaled(tiled, value_point(draft, node, "x", "y", 0)));
  art->image.tile.image = layer->hidden ? ART_NO_IMAGE : tiled_image(tiled, tiled->file, node);
  art->image.repeat_x = value_flag(draft, node, "repeatx", false);
  art->image.repeat_y = value_flag(draft, node, "repeaty", false);
}

static void read_layers(Tiled *tiled, const Node *parent, const DraftLayer *group) {
  Draft *draft = tiled->draft;
  for (const Node *node = value_items(draft, parent, "layers"); node; node = node->next) {
    if (!draft_spend(draft, COST_LAYERS, 1, node->place)) return;
    DraftLayer layer = read_common(tiled, node, group);
    const char *type = value_text(draft, node, "type");
    if (!strcmp(type, "group")) {
      read_layers(tiled, node, arena_copy(&draft->scratch, &layer, sizeof layer));
      continue;
    }
    if (!strcmp(type, "tilelayer")) {
      tiled_read_cells(tiled, &layer, node);
    } else if (!strcmp(type, "objectgroup")) {
      tiled_read_objects(tiled, &layer, node);
    } else if (!strcmp(type, "imagelayer")) {
      layer.use = LAYER_PICTURE;
      read_image(tiled, &layer, node);
    } else {
      fault(draft->faults, node->place, "unknown type of layer '%.60s'", type);
    }
    ARRAY_PUSH(draft->layers, layer);
  }
}

/// Widens `bounds`, which is empty at first, to take in the chunks of every layer under `parent`.
static Box chunk_bounds(Draft *draft, const Node *parent, Box bounds) {
  for (const Node *node = value_items(draft, parent, "layers"); node; node = node->next) {
    Box own = tiled_layer_bounds(draft, node);
    if (own.right > own.left) bounds = bounds.right > bounds.left ? box_union(bounds, own) : own;
    bounds = chunk_bounds(draft, node, bounds);
  }
  return bounds;
}

/// Sets the size, and returns the map's cell that becomes the level's (0, 0).
static Vec2 read_extent(Tiled *tiled, const Node *map) {
  Draft *draft = tiled->draft;
  Box bounds = chunk_bounds(draft, map, (Box){0});
  if (bounds.right <= bounds.left || bounds.bottom <= bounds.top)
    bounds = (Box){0, 0, value_int(draft, map, "width", 1, 0), value_int(draft, map, "height", 1, 0)};
  draft->width = (int)(bounds.right - bounds.left);
  draft->height = (int)(bounds.bottom - bounds.top);
  if (draft_ok(draft)) level_check_size(draft->width, draft->height, map->place, draft->faults);
  return (Vec2){bounds.left, bounds.top};
}

static int by_first_gid(const void *a, const void *b) {
  return (int)((const TilesetUse *)a)->first_gid - (int)((const TilesetUse *)b)->first_gid;
}

static void read_map(Tiled *tiled, const Node *map) {
  Draft *draft = tiled->draft;
  const char *orientation = value_text(draft, map, "orientation"),
             *order = value_text(draft, map, "renderorder");
  if (*orientation && strcmp(orientation, "orthogonal") != 0) {
    fault(draft->faults, node_get(map, "orientation")->place,
          "this map is %.60s%s; a level has to be orthogonal", orientation,
          strcmp(orientation, "staggered") ? "" : " isometric");
    return;
  }
  tiled->pixels = (Vec2){value_int(draft, map, "tilewidth", 1, 0), value_int(draft, map, "tileheight", 1, 0)};
  tiled->infinite = value_flag(draft, map, "infinite", false);
  DraftLayer root = {{"", ""}, .art = {.parallax = {1, 1}, .tint = ART_WHITE}};
  root.art.offset = vec_scale(read_extent(tiled, map), -1);
  root.art.grid.leftward = strstr(order, "left");
  root.art.grid.upward = strstr(order, "up");
  LevelArt *art = &draft->art;
  art->pixels_per_tile = tiled->pixels;
  art->has_background = value_color(draft, map, "backgroundcolor", &art->background);
  art->parallax_origin = vec_add(
      root.art.offset, tiled_scaled(tiled, value_point(draft, map, "parallaxoriginx", "parallaxoriginy", 0)));
  draft->level->properties = tiled_properties(draft, node_get(map, "properties"));
  for (const Node *node = value_items(draft, map, "tilesets"); node && draft_ok(draft); node = node->next) {
    TilesetUse use = tiled_use_tileset(tiled, tiled->file, node);
    // An empty tileset has the same first id as the next.
    if (tiled->uses.count && tiled->uses.items[tiled->uses.count - 1].first_gid == use.first_gid)
      tiled->uses.count--;
    ARRAY_PUSH(tiled->uses, use);
  }
  if (tiled->uses.count)
    qsort(tiled->uses.items, (size_t)tiled->uses.count, sizeof(TilesetUse), by_first_gid);
  read_layers(tiled, map, arena_copy(&draft->scratch, &root, sizeof root));
}

bool tiled_read(Draft *draft, File file, char *text) {
  Tiled tiled = {draft, file};
  const Node *map = tiled_parse(draft, file, text, "map");
  if (map) read_map(&tiled, map);
  ARRAY_FREE(tiled.tilesets);
  ARRAY_FREE(tiled.uses);
  ARRAY_FREE(tiled.templates);
  return draft_ok(draft);
}
