/// Tilesets. A tile enters the draft when the map first uses it, so unused images are never looked for.
#include "base/text.h"
#include "level/tiled/reader.h"

#include <string.h>

/// The bits of a gid that are not flips. The bit below the flips turns tiles of hexagonal maps.
#define GID_BITS 0x0fffffffU

int tiled_image(Tiled *tiled, File file, const Node *node) {
  Draft *draft = tiled->draft;
  const char *path = value_text(draft, node, "image");
  if (!*path) {
    if (node_get(node, "format"))
      warn(draft->faults, node->place, "an image inside the map is not drawn; save it as a file of its own");
    return ART_NO_IMAGE;
  }
  ArtImage image = {file_beside(&draft->level->arena, file, path)};
  image.keyed = value_color(draft, node, "transparentcolor", &image.key);
  return draft_add_image(draft, image, node_get(node, "image")->place);
}

/// Old maps leave the size of an image out; a PNG has it at a fixed place.
static Vec2 image_size(Draft *draft, File file, const Node *node) {
  enum { PNG_WIDTH_AT = 16, PNG_HEIGHT_AT = 20 };
  Vec2 size = {value_int(draft, node, "imagewidth", 0, 0), value_int(draft, node, "imageheight", 0, 0)};
  const char *path = value_text(draft, node, "image");
  if ((size.x > 0 && size.y > 0) || !text_ends_with(path, ".png")) return size;
  File image = file_beside(&draft->scratch, file, path);
  Bytes png = file_exists(image) ? file_read(&draft->scratch, image, draft->faults) : (Bytes){0};
  if (!draft_spend(draft, COST_BYTES, (double)png.size, node->place) || png.size < PNG_HEIGHT_AT + 4)
    return size;
  const uint8_t *bytes = (const uint8_t *)png.data;
  return (Vec2){bytes[PNG_WIDTH_AT + 2] << 8 | bytes[PNG_WIDTH_AT + 3],
                bytes[PNG_HEIGHT_AT + 2] << 8 | bytes[PNG_HEIGHT_AT + 3]};
}

static Vec2 anchor_named(const char *alignment) {
  if (!*alignment || !strcmp(alignment, "unspecified")) return (Vec2){0, 1};
  return (Vec2){strstr(alignment, "left")    ? 0
                : strstr(alignment, "right") ? 1
                                             : 0.5,
                strstr(alignment, "top")      ? 0
                : strstr(alignment, "bottom") ? 1
                                              : 0.5};
}

/// Before Tiled 1.2, JSON held tiles and their properties in maps, with the ids as keys.
static int id_of(Draft *draft, const Node *tile) {
  int id = 0;
  if (!tile->key) return value_int(draft, tile, "id", 0, -1);
  if (text_to_int(tile->key, &id) && id >= 0 && id <= VALUE_LIMIT) return id;
  return fault(draft->faults, tile->key_place, "'%.60s' is not the id of a tile", tile->key);
}

static void make_slots(Draft *draft, Tileset *set, double count) {
  const Node *tiles = node_get(set->node, "tiles"), *old = node_get(set->node, "tileproperties");
  const Node *lists[] = {tiles ? tiles->first : NULL, old ? old->first : NULL};
  for (int i = 0; i < COUNT_OF(lists); i++)
    for (const Node *tile = lists[i]; tile; tile = tile->next) count = greater(count, id_of(draft, tile) + 1);
  if (!draft_spend(draft, COST_TILES, count, set->node->place)) return;
  set->slot_count = (int)count;
  set->slots = arena_new(&draft->scratch, (size_t)count, sizeof *set->slots);
  for (const Node *tile = lists[0]; tile; tile = tile->next) set->slots[id_of(draft, tile)].node = tile;
  for (const Node *tile = lists[1]; tile; tile = tile->next)
    set->slots[id_of(draft, tile)].old_properties = tile;
}

static Tileset *read_tileset(Tiled *tiled, File file, const Node *node) {
  Draft *draft = tiled->draft;
  Tileset *set = arena_new(&draft->scratch, 1, sizeof *set);
  *set = (Tileset){file,
                   node,
                   tiled_label(draft, node, false),
                   greater_int(value_int(draft, node, "tilewidth", 0, -1), 1),
                   greater_int(value_int(draft, node, "tileheight", 0, -1), 1),
                   value_int(draft, node, "margin", 0, 0),
                   value_int(draft, node, "spacing", 0, 0),
                   .offset = value_point(draft, node_get(node, "tileoffset"), "x", "y", 0),
                   .anchor = anchor_named(value_text(draft, node, "objectalignment"))};
  set->label.name = ""; // "ground.tsx" holds more than ground
  double count = value_int(draft, node, "tilecount", 0, 0);
  if (*value_text(draft, node, "image")) {
    Vec2 size = image_size(draft, file, node);
    int spare = set->spacing - set->margin;
    int columns = greater_int(((int)size.x + spare) / (set->tile_width + set->spacing), 0);
    int rows = greater_int(((int)size.y + spare) / (set->tile_height + set->spacing), 0);
    set->columns = columns ? columns : value_int(draft, node, "columns", 0, 0);
    count = greater(count, (double)columns * rows);
  }
  make_slots(draft, set, count);
  return draft_ok(draft) ? set : NULL;
}

static Tileset *open_tileset(Tiled *tiled, File file, Place place) {
  EACH (set, tiled->tilesets) {
    if (!strcmp((*set)->file.name, file.name)) return *set;
  }
  const Node *node = tiled_open(tiled->draft, file, "tileset", place);
  Tileset *set = node ? read_tileset(tiled, file, node) : NULL;
  if (set) ARRAY_PUSH(tiled->tilesets, set);
  return set;
}

TilesetUse tiled_use_tileset(Tiled *tiled, File file, const Node *node) {
  Draft *draft = tiled->draft;
  TilesetUse use = {(uint32_t)value_int(draft, node, "firstgid", 1, 1)};
  const char *source = value_text(draft, node, "source");
  if (!draft_spend(draft, COST_FILES, 1, node->place)) return use;
  use.tileset = *source ? open_tileset(tiled, file_beside(&draft->level->arena, file, source), node->place)
                        : read_tileset(tiled, file, node);
  return use;
}

const TilesetUse *tiled_tileset_of(Tiled *tiled, uint32_t gid, Place place) {
  int low = 0, high = tiled->uses.count;
  while (low < high) {
    int middle = (low + high) / 2;
    if (tiled->uses.items[middle].first_gid <= (gid & GID_BITS)) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  if (low) return &tiled->uses.items[low - 1];
  fault(tiled->draft->faults, place, "tile %u is in none of the map's tilesets", gid & GID_BITS);
  return NULL;
}

/// Sets the image and source rectangle.
static ArtTile cut_tile(Tiled *tiled, Tileset *set, int id) {
  Draft *draft = tiled->draft;
  const Node *node = set->slots[id].node;
  if (node_get(node, "image")) {
    Vec2 size = image_size(draft, set->file, node);
    return (ArtTile){tiled_image(tiled, set->file, node), value_int(draft, node, "x", 0, 0),
                     value_int(draft, node, "y", 0, 0),
                     value_int(draft, node, "width", 0, size.x > 0 ? (int)size.x : set->tile_width),
                     value_int(draft, node, "height", 0, size.y > 0 ? (int)size.y : set->tile_height)};
  }
  if (!set->has_image) set->image = tiled_image(tiled, set->file, set->node);
  set->has_image = true;
  div_t at = div(id, greater_int(set->columns, 1));
  return (ArtTile){
      set->columns ? set->image : ART_NO_IMAGE,
      (int)lesser(set->margin + (double)at.rem * (set->tile_width + set->spacing), VALUE_LIMIT),
      (int)lesser(set->margin + (double)at.quot * (set->tile_height + set->spacing), VALUE_LIMIT),
      set->tile_width, set->tile_height};
}

static void size_tile(Tiled *tiled, const Tileset *set, ArtTile *tile) {
  tile->size = tiled_scaled(tiled, (Vec2){greater_int(tile->width, 1), greater_int(tile->height, 1)});
  tile->offset = tiled_scaled(tiled, set->offset);
  if (strcmp(value_text(tiled->draft, set->node, "tilerendersize"), "grid") != 0) return;
  bool fit = !strcmp(value_text(tiled->draft, set->node, "fillmode"), "preserve-aspect-fit");
  tile->size = fit ? vec_scale(tile->size, 1 / greater(tile->size.x, tile->size.y)) : (Vec2){1, 1};
  tile->offset = vec_add(tile->offset, (Vec2){(1 - tile->size.x) / 2, (tile->size.y - 1) / 2});
}

static void read_shapes(Draft *draft, const Node *node, const ArtTile *art, DraftTile *tile) {
  const Node *group = node_get(node, "objectgroup"), *first = value_items(draft, group, "objects");
  if (!first) return;
  TileShape *shapes = arena_new(&draft->scratch, (size_t)node_get(group, "objects")->count, sizeof *shapes);
  tile->shapes = shapes;
  for (const Node *object = first; object; object = object->next) {
    Contour contour = tiled_shape(draft, object);
    for (Vec2 *point = contour.points; contour.count && point < contour.points + contour.count; point++)
      *point = (Vec2){point->x / greater_int(art->width, 1), point->y / greater_int(art->height, 1)};
    if (contour.count) shapes[tile->shape_count++] = (TileShape){tiled_label(draft, object, true), contour};
  }
}

/// The tile without its animation, which is all that a frame needs.
static ArtCell still_tile(Tiled *tiled, Tileset *set, uint32_t id, Place place) {
  Draft *draft = tiled->draft;
  if (id < (uint32_t)set->slot_count && set->slots[id].cell) return set->slots[id].cell;
  DraftTile tile = {{"", "", .place = place}};
  if (id >= (uint32_t)set->slot_count) {
    if (set->stray) return set->stray;
    if (set->slot_count) {
      warn(draft->faults, place, "the tileset '%s' has no tile %u, so it is not drawn",
           value_text(draft, set->node, "name"), id);
    } else {
      tiled_image(tiled, set->file, set->node);
    }
    return set->stray = draft_add_tile(draft, (ArtTile){ART_NO_IMAGE, .size = {1, 1}}, tile);
  }
  TileSlot *slot = &set->slots[id];
  ArtTile art = cut_tile(tiled, set, (int)id);
  size_tile(tiled, set, &art);
  if (slot->node) tile.label = tiled_label(draft, slot->node, true);
  if (slot->old_properties) tile.label.properties = tiled_properties(draft, slot->old_properties);
  tile.label.parent = &set->label;
  read_shapes(draft, slot->node, &art, &tile);
  return slot->cell = draft_add_tile(draft, art, tile);
}

static void animate(Tiled *tiled, Tileset *set, TileSlot *slot) {
  Draft *draft = tiled->draft;
  const Node *node = slot->node, *first = value_items(draft, node, "animation");
  slot->animated = true;
  if (!first) return;
  ArtFrame *frames =
      arena_new(&draft->level->arena, (size_t)node_get(node, "animation")->count, sizeof *frames);
  int count = 0, ms = 0;
  for (const Node *frame = first; frame && ms < VALUE_LIMIT; frame = frame->next) {
    ArtCell cell = still_tile(tiled, set, (uint32_t)value_int(draft, frame, "tileid", 0, -1), frame->place);
    ms += greater_int(value_int(draft, frame, "duration", 0, -1), 1);
    frames[count++] = (ArtFrame){art_tile_index(cell), ms};
  }
  draft->art.tiles.items[art_tile_index(slot->cell)].frames = frames;
  draft->art.tiles.items[art_tile_index(slot->cell)].frame_count = count;
}

ArtCell tiled_tile(Tiled *tiled, const TilesetUse *use, uint32_t gid, Place place) {
  Tileset *set = use->tileset;
  uint32_t id = (gid & GID_BITS) - use->first_gid;
  ArtCell cell = still_tile(tiled, set, id, place);
  if (id < (uint32_t)set->slot_count && !set->slots[id].animated) animate(tiled, set, &set->slots[id]);
  return cell | (gid & ART_FLIPS);
}
