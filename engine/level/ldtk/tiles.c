/// LDtk's pictures: tilesets, and the tiles of tile and auto layers.
#include "level/ldtk/reader.h"
#include "level/map/json_tree.h"
#include "level/map/values.h"

#include <string.h>

/// LDtk stacks tiles in a cell. A layer with stacks deeper than this, or with tiles that are off the grid or
/// translucent, is drawn as sprites.
enum { STACK_LIMIT = 8 };

static void read_tags(Draft *draft, LdtkTileset *set) {
  static const Node YES = {NODE_SCALAR, .text = "true"};
  for (const Node *tag = value_items(draft, set->node, "enumTags"); tag; tag = tag->next) {
    const Node *ids = node_get(tag, "tileIds");
    for (const Node *id = ids ? ids->first : NULL; id; id = id->next) {
      double index = 0;
      if (!node_to_number(id, &index) || index < 0 || index >= set->count) continue;
      Node **tags = &set->tags[(int)index];
      if (!*tags) *tags = node_new(&draft->level->arena, NODE_MAP, tag->place);
      property_add(draft, *tags, value_text(draft, tag, "enumValueId"), &YES);
    }
  }
}

/// The tileset that `key` of `user` names; NULL when it names none, and after a fault.
static LdtkTileset *tileset_of(Ldtk *ldtk, const Node *user, const char *key) {
  Draft *draft = ldtk->draft;
  const Node *node = ldtk_definition(ldtk, "tilesets", user, key);
  EACH (known, ldtk->tilesets) {
    if ((*known)->node == node) return *known;
  }
  if (!node || !draft_spend(draft, COST_FILES, 1, node->place)) return NULL;
  LdtkTileset set = {node, ART_NO_IMAGE, value_int(draft, node, "tileGridSize", 1, 0)};
  set.stride = set.grid + value_int(draft, node, "spacing", 0, 0);
  set.columns = value_int(draft, node, "pxWid", 0, 0) / set.stride + 1;
  int rows = value_int(draft, node, "pxHei", 0, 0) / set.stride + 1;
  set.padding = value_int(draft, node, "padding", 0, 0);
  if (!draft_spend(draft, COST_TILES, (double)set.columns * rows, node->place)) return NULL;
  set.count = set.columns * rows;
  set.cells = arena_new(&draft->scratch, (size_t)set.count, sizeof(ArtCell));
  set.tags = arena_new(&draft->scratch, (size_t)set.count, sizeof(Node *));
  read_tags(draft, &set);
  const char *path = value_text(draft, node, "relPath");
  if (*path)
    set.image =
        draft_add_image(draft, (ArtImage){file_beside(&draft->level->arena, ldtk->file, path)}, node->place);
  ARRAY_PUSH(ldtk->tilesets, arena_copy(&draft->scratch, &set, sizeof set));
  return ldtk->tilesets.items[ldtk->tilesets.count - 1];
}

/// In the pixels of its layer.
typedef struct {
  ArtCell cell;
  float x, y, opacity;
} Tile;

typedef struct {
  Ldtk *ldtk;
  LdtkTileset *set;
  double source[2], at[2], id, flips, opacity; ///< of the tile that has just been read
  ARRAY(Tile) tiles;
} Tiling;

/// One that the tileset does not have is left out.
static void add_tile(void *context, Place place) {
  Tiling *read = context;
  LdtkTileset *set = read->set;
  int column = (int)greater(read->source[0] - set->padding, 0) / set->stride;
  int row = (int)greater(read->source[1] - set->padding, 0) / set->stride;
  if (column >= set->columns || row >= set->count / set->columns) return;
  ArtCell *cell = &set->cells[row * set->columns + column];
  if (!*cell) {
    int id = (int)read->id;
    double size = set->grid / read->ldtk->pixels;
    *cell = draft_add_tile(
        read->ldtk->draft,
        (ArtTile){set->image, (int)read->source[0], (int)read->source[1], set->grid, set->grid, {size, size}},
        (DraftTile){{"", "", id >= 0 && id < set->count ? set->tags[id] : NULL, .place = place}});
  }
  int flips = (int)read->flips;
  ARRAY_PUSH(read->tiles, (Tile){*cell | (flips & 1 ? ART_FLIP_X : 0) | (flips & 2 ? ART_FLIP_Y : 0),
                                 (float)read->at[0], (float)read->at[1], (float)clamp(read->opacity, 0, 1)});
}

/// Puts the tiles into as many grids as they are stacked deep. Returns false, having added none, if that
/// would not look the same.
static bool add_grids(Ldtk *ldtk, const DraftLayer *layer, const Node *node, const Tiling *read) {
  Draft *draft = ldtk->draft;
  int width = value_int(draft, node, "__cWid", 0, -1), height = value_int(draft, node, "__cHei", 0, -1);
  int grid = value_int(draft, node, "__gridSize", 1, 0), layers_before = draft->layers.count, depth = 0;
  ArtCell *stack[STACK_LIMIT];
  EACH (tile, read->tiles) {
    double x = (double)tile->x / grid, y = (double)tile->y / grid;
    bool fits = tile->opacity == 1 && read->set->grid == grid && x == floor(x) && y == floor(y) && x >= 0 &&
                x < width && y >= 0 && y < height;
    size_t index = fits ? (size_t)(y * width + x) : 0;
    int free_at = 0;
    while (fits && free_at < depth && stack[free_at][index]) free_at++;
    if (!fits || free_at == STACK_LIMIT) {
      draft->layers.count = layers_before;
      return false;
    }
    if (free_at == depth) {
      DraftLayer added = *layer;
      if (depth) added.use = LAYER_PICTURE;
      stack[depth] = draft_add_grid(draft, &added, width, height);
      if (!stack[depth++]) return true;
      ARRAY_PUSH(draft->layers, added);
    }
    stack[free_at][index] = tile->cell;
  }
  return true;
}

static void add_sprites(Ldtk *ldtk, DraftLayer layer, const Tiling *read) {
  int count = read->tiles.count;
  ArtSprite *sprites = arena_new(&ldtk->draft->level->arena, (size_t)count, sizeof *sprites),
            *sprite = sprites;
  double size = read->set->grid / ldtk->pixels;
  EACH (tile, read->tiles) {
    Box box = box_moved((Box){0, 0, size, size},
                        vec_add((Vec2){tile->x / ldtk->pixels, tile->y / ldtk->pixels}, layer.art.offset));
    *sprite++ = (ArtSprite){tile->cell,      box, .bounds = box, .opacity = tile->opacity, .platform = -1,
                            .in_place = true};
  }
  layer.use = LAYER_PICTURE;
  layer.art.kind = ART_SPRITES;
  layer.art.offset = (Vec2){0};
  layer.art.sprites.items = sprites;
  layer.art.sprites.count = count;
  ARRAY_PUSH(ldtk->draft->layers, layer);
}

/// NULL when it is empty.
static const Node *list_of_tiles(Draft *draft, const Node *layer, const char *key) {
  const char *text = value_text(draft, layer, key);
  return text[strspn(text, " \t\r\n")] ? node_get(layer, key) : NULL;
}

void ldtk_read_tiles(Ldtk *ldtk, const DraftLayer *layer, const Node *node) {
  const Node *list = list_of_tiles(ldtk->draft, node, "gridTiles");
  if (!list) list = list_of_tiles(ldtk->draft, node, "autoLayerTiles");
  Tiling read = {ldtk, list ? tileset_of(ldtk, node, "__tilesetDefUid") : NULL};
  const JsonColumn columns[] = {{"px", 2, read.at}, {"src", 2, read.source},    {"f", 1, &read.flips},
                                {"t", 1, &read.id}, {"a", 1, &read.opacity, 1}, {0}};
  if (read.set && json_tree_rows(ldtk->draft, list, columns, add_tile, &read) && read.tiles.count &&
      !add_grids(ldtk, layer, node, &read))
    add_sprites(ldtk, *layer, &read);
  ARRAY_FREE(read.tiles);
}

ArtSprite ldtk_entity_sprite(Ldtk *ldtk, const Node *entity, Box box) {
  Draft *draft = ldtk->draft;
  const Node *node = node_get(entity, "__tile");
  const LdtkTileset *set = tileset_of(ldtk, node, "tilesetUid");
  if (!set || set->image == ART_NO_IMAGE) return (ArtSprite){0};
  double rect[] = {value_number(draft, node, "x", 0), value_number(draft, node, "y", 0),
                   value_number(draft, node, "w", 0), value_number(draft, node, "h", 0)};
  ldtk_numbers(draft, node, "srcRect", rect, COUNT_OF(rect)); // before LDtk 1.0
  if (rect[2] < 1 || rect[3] < 1) return (ArtSprite){0};
  ArtTile tile = {set->image,   (int)rect[0], (int)rect[1],
                  (int)rect[2], (int)rect[3], {rect[2] / ldtk->pixels, rect[3] / ldtk->pixels}};
  const char *mode = value_text(draft, ldtk_definition(ldtk, "entities", entity, "defUid"), "tileRenderMode");
  Vec2 room = {box.right - box.left, box.bottom - box.top}, size = room;
  if (!strcmp(mode, "FitInside"))
    size = vec_scale(tile.size, lesser(room.x / tile.size.x, room.y / tile.size.y));
  if (!strcmp(mode, "FullSizeUncropped")) size = tile.size;
  double pivot[2] = {0};
  ldtk_numbers(draft, entity, "__pivot", pivot, 2);
  box = box_moved((Box){0, 0, size.x, size.y},
                  (Vec2){box.left + (room.x - size.x) * pivot[0], box.top + (room.y - size.y) * pivot[1]});
  return (ArtSprite){draft_add_tile(draft, tile, (DraftTile){{"", "", .place = node->place}}), box, 0, box,
                     1};
}
