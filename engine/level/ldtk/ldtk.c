/// An LDtk project: choosing a level, and its IntGrid layers, entities and background.
#include "level/ldtk/ldtk.h"

#include "base/text.h"
#include "level/ldtk/reader.h"
#include "level/map/json_tree.h"
#include "level/map/neighbours.h"

#include <string.h>
#include <strings.h>
#include <zlib.h>

enum { DEFINITION_LIMIT = 4096, INT_VALUE_LIMIT = 4096 };

/// Only one level's layers are ever needed, and none of the editor's rules.
static const char *const UNREAD[] = {
    "layerInstances",   "intGridCsv", "autoRuleGroups", "gridTiles", "autoLayerTiles",
    "realEditorValues", NULL};

const Node *ldtk_definition(const Ldtk *ldtk, const char *list, const Node *user, const char *key) {
  const char *uid = value_text(ldtk->draft, user, key);
  const Node *definitions = node_get(ldtk->defs, list);
  int seen = 0;
  for (const Node *each = definitions && *uid ? definitions->first : NULL; each && seen++ < DEFINITION_LIMIT;
       each = each->next)
    if (!strcmp(value_text(ldtk->draft, each, "uid"), uid)) return each;
  return NULL;
}

void ldtk_numbers(Draft *draft, const Node *node, const char *key, double *numbers, int count) {
  if (!node_given(node, key)) return;
  const Node *list = node_get(node, key), *item = list->first;
  bool fits = list->count == count;
  for (int i = 0; fits && i < count; i++, item = item->next) {
    double number = 0;
    fits = node_to_number(item, &number) && fabs(number) <= VALUE_LIMIT;
    if (fits) numbers[i] = number;
  }
  if (!fits && draft_ok(draft))
    fault(draft->faults, list->place, "'%s' must be a list of %d numbers", key, count);
}

/// A number that stands for the `iid` under `key`, as an object's id does in Tiled; 0 when there is none.
static int id_of(Draft *draft, const Node *node, const char *key) {
  const char *iid = value_text(draft, node, key);
  return *iid ? (int)(crc32(0, (const Bytef *)iid, (uInt)strlen(iid)) >> 2) + 1 : 0;
}

/// A reference to an entity becomes that entity's id.
static const Node *field_value(Draft *draft, const Node *value) {
  int id = id_of(draft, value, "entityIid");
  if (!id) return value;
  Node *number = node_new(&draft->scratch, NODE_SCALAR, value->place);
  number->text = arena_format(&draft->scratch, "%d", id);
  return number;
}

static const Node *read_fields(Draft *draft, const Node *node) {
  const Node *first = value_items(draft, node, "fieldInstances");
  Node *fields = first ? node_new(&draft->level->arena, NODE_MAP, first->place) : NULL;
  for (const Node *field = first; field; field = field->next) {
    if (node_given(field, "__value"))
      property_add(draft, fields, value_text(draft, field, "__identifier"),
                   field_value(draft, node_get(field, "__value")));
  }
  return fields;
}

/// A value's group speaks for it when its own name says nothing.
static Label value_label(Draft *draft, const Node *definition, const Node *value) {
  Label label = {value_text(draft, value, "identifier"), "", .place = value->place};
  for (const Node *group = value_items(draft, definition, "intGridValuesGroups"); group;
       group = group->next) {
    if (strcmp(value_text(draft, group, "uid"), value_text(draft, value, "groupUid")) != 0) continue;
    Label parent = {value_text(draft, group, "identifier"), "", .place = group->place};
    label.parent = arena_copy(&draft->scratch, &parent, sizeof parent);
  }
  return label;
}

/// Turns each value in `cells` into a tile without a picture that bears the value's name.
static void name_values(Ldtk *ldtk, const DraftLayer *layer, const Node *definition, ArtCell *cells) {
  Draft *draft = ldtk->draft;
  ArtTile blank = {ART_NO_IMAGE, .size = layer->art.grid.cell_size};
  ArtCell tiles[INT_VALUE_LIMIT + 1] = {0};
  int position = 0;
  for (const Node *value = value_items(draft, definition, "intGridValues"); value; value = value->next) {
    int number = value_int(draft, value, "value", 0, ++position);
    if (number && number < INT_VALUE_LIMIT && draft_spend(draft, COST_TILES, 1, value->place))
      tiles[number] = draft_add_tile(draft, blank, (DraftTile){value_label(draft, definition, value)});
  }
  ArtCell unnamed = draft_add_tile(draft, blank, (DraftTile){{"", "", .place = layer->label.place}});
  for (int i = 1; i <= INT_VALUE_LIMIT; i++)
    if (!tiles[i]) tiles[i] = unnamed;
  for (ArtCell *cell = cells; cell < cells + (size_t)layer->art.grid.width * (size_t)layer->art.grid.height;
       cell++)
    *cell = tiles[*cell < INT_VALUE_LIMIT ? *cell : INT_VALUE_LIMIT];
}

static void read_values(Ldtk *ldtk, DraftLayer layer, const Node *node, const Node *definition) {
  Draft *draft = ldtk->draft;
  int width = value_int(draft, node, "__cWid", 0, -1), height = value_int(draft, node, "__cHei", 0, -1);
  ArtCell *cells = draft_add_grid(draft, &layer, width, height);
  if (!cells) return;
  if (node_given(node, "intGridCsv")) {
    value_cells(draft, node_get(node, "intGridCsv"), cells, (size_t)width * (size_t)height);
  } else {
    // Before LDtk 0.8: only the filled cells, with values from 0.
    for (const Node *cell = value_items(draft, node, "intGrid"); cell; cell = cell->next) {
      int index = value_int(draft, cell, "coordId", 0, -1);
      if (index < width * height) cells[index] = (ArtCell)value_int(draft, cell, "v", 0, -1) + 1;
    }
  }
  name_values(ldtk, &layer, definition, cells);
  layer.use = LAYER_VALUES;
  ARRAY_PUSH(draft->layers, layer);
}

static DraftObject read_entity(Ldtk *ldtk, const Node *node, Vec2 offset) {
  Draft *draft = ldtk->draft;
  double at[2] = {0}, pivot[2] = {0};
  ldtk_numbers(draft, node, "px", at, 2);
  ldtk_numbers(draft, node, "__pivot", pivot, 2);
  const Node *sized = node_given(node, "width") ? node : ldtk_definition(ldtk, "entities", node, "defUid");
  Vec2 size = vec_scale(value_point(draft, sized, "width", "height", 0), 1 / ldtk->pixels);
  Vec2 corner = {at[0] / ldtk->pixels - pivot[0] * size.x, at[1] / ldtk->pixels - pivot[1] * size.y};
  Box box = box_moved((Box){0, 0, size.x, size.y}, vec_add(corner, offset));
  Label label = {"", draft_keep(draft, value_text(draft, node, "__identifier")), read_fields(draft, node),
                 .place = node->place};
  const Node *name = node_get(label.properties, "name");
  if (name && name->text) label.name = name->text;
  return (DraftObject){label, id_of(draft, node, "iid"), OBJECT_BOX, draft_corners(draft, box),
                       ldtk_entity_sprite(ldtk, node, box)};
}

static void read_entities(Ldtk *ldtk, DraftLayer layer, const Node *node) {
  Draft *draft = ldtk->draft;
  const Node *first = value_items(draft, node, "entityInstances");
  if (!first || !draft_add_objects(draft, &layer, node_get(node, "entityInstances")->count)) return;
  for (const Node *entity = first; entity && draft_ok(draft); entity = entity->next)
    layer.objects.items[layer.objects.count++] = read_entity(ldtk, entity, layer.art.offset);
  layer.art.offset = (Vec2){0};
  ARRAY_PUSH(draft->layers, layer);
}

static bool is_int_grid(Draft *draft, const Node *layer) {
  return !strcmp(value_text(draft, layer, "__type"), "IntGrid");
}

/// In a level `with_values`, those say what cells are, and tiles are only the picture.
static void read_layer(Ldtk *ldtk, const Node *node, bool with_values) {
  Draft *draft = ldtk->draft;
  const Node *definition = ldtk_definition(ldtk, "layers", node, "layerDefUid");
  const char *type = value_text(draft, node, "__type");
  if (!is_int_grid(draft, node) && strcmp(type, "Entities") && strcmp(type, "Tiles") &&
      strcmp(type, "AutoLayer"))
    fault(draft->faults, node->place, "unknown type of layer '%.60s'", type);
  DraftLayer layer = {{draft_keep(draft, value_text(draft, node, "__identifier")), "", .place = node->place},
                      with_values ? LAYER_PICTURE : LAYER_TILES,
                      !value_flag(draft, node, "visible", true)};
  Vec2 lag = value_point(draft, definition, "parallaxFactorX", "parallaxFactorY", 0);
  double size = value_int(draft, node, "__gridSize", 1, 0) / ldtk->pixels;
  layer.art =
      (ArtLayer){.name = layer.label.name,
                 .offset = vec_scale(value_point(draft, node, "__pxTotalOffsetX", "__pxTotalOffsetY", 0),
                                     1 / ldtk->pixels),
                 .parallax = {1 - lag.x, 1 - lag.y},
                 .tint = ART_WHITE,
                 .grid.cell_size = {size, size}};
  layer.art.tint.alpha = (uint8_t)lround(clamp(value_number(draft, node, "__opacity", 1), 0, 1) * UINT8_MAX);
  ldtk_read_tiles(ldtk, &layer, node);
  if (is_int_grid(draft, node)) read_values(ldtk, layer, node, definition);
  read_entities(ldtk, layer, node);
}

static void read_backdrop(Ldtk *ldtk, const Node *level) {
  Draft *draft = ldtk->draft;
  draft->art.has_background = value_color(draft, level, "__bgColor", &draft->art.background);
  const char *path = value_text(draft, level, "bgRelPath");
  if (!*path) return;
  const Node *position = node_get(level, "__bgPos");
  double crop[4] = {0}, scale[2] = {1, 1}, corner[2] = {0};
  ldtk_numbers(draft, position, "cropRect", crop, COUNT_OF(crop));
  ldtk_numbers(draft, position, "scale", scale, 2);
  ldtk_numbers(draft, position, "topLeftPx", corner, 2);
  DraftLayer layer = {{"", "", .place = level->place}, LAYER_PICTURE};
  layer.art =
      (ArtLayer){ART_IMAGE, "", {corner[0] / ldtk->pixels, corner[1] / ldtk->pixels}, {1, 1}, ART_WHITE};
  layer.art.image.tile = (ArtTile){
      draft_add_image(draft, (ArtImage){file_beside(&draft->level->arena, ldtk->file, path)}, level->place),
      (int)crop[0],
      (int)crop[1],
      (int)crop[2],
      (int)crop[3],
      {crop[2] * scale[0] / ldtk->pixels, crop[3] * scale[1] / ldtk->pixels}};
  ARRAY_PUSH(draft->layers, layer);
}

static void read_level(Ldtk *ldtk, const Node *level, const Node *layers) {
  Draft *draft = ldtk->draft;
  if (!draft_spend(draft, COST_LAYERS, layers->count, layers->place)) return;
  // LDtk lists layers from the front to the back.
  const Node **order = arena_new(&draft->scratch, (size_t)layers->count, sizeof(Node *)), *values = NULL;
  int count = 0;
  for (const Node *layer = layers->first; layer; layer = layer->next) {
    order[count++] = layer;
    if (!values && is_int_grid(draft, layer)) values = layer;
  }
  if (count) ldtk->pixels = value_int(draft, values ? values : order[0], "__gridSize", 1, 0);
  draft->width = ceil_int(value_int(draft, level, "pxWid", 1, 0) / ldtk->pixels);
  draft->height = ceil_int(value_int(draft, level, "pxHei", 1, 0) / ldtk->pixels);
  if (!draft_ok(draft) || !level_check_size(draft->width, draft->height, level->place, draft->faults)) return;
  draft->art.pixels_per_tile = (Vec2){ldtk->pixels, ldtk->pixels};
  draft->art.parallax_origin = (Vec2){draft->width / 2.0, draft->height / 2.0};
  draft->level->properties = read_fields(draft, level);
  read_backdrop(ldtk, level);
  while (count-- > 0 && draft_ok(draft)) read_layer(ldtk, order[count], values);
}

/// Lists the names of the levels of `world` in the level, and returns the first that is `chosen`, or `found`.
static const Node *find_level(Draft *draft, const Node *world, const char *chosen, const Node *found) {
  for (const Node *level = value_items(draft, world, "levels"); level; level = level->next) {
    const char *name = draft_keep(draft, value_text(draft, level, "identifier"));
    ARRAY_PUSH(draft->level->siblings, name);
    const char *full = arena_format(&draft->scratch, "%s/%s", value_text(draft, world, "identifier"), name);
    if (!found && (!chosen || !strcasecmp(name, chosen) || !strcasecmp(full, chosen))) found = level;
  }
  return found;
}

static const Node *choose_level(Draft *draft, const Node *project, const char *chosen) {
  const Node *level = find_level(draft, project, chosen, NULL);
  for (const Node *world = value_items(draft, project, "worlds"); world; world = world->next)
    level = find_level(draft, world, chosen, level);
  if (level || !draft_ok(draft)) return level;
  Suggestion near = {chosen ? chosen : ""};
  EACH (name, draft->level->siblings) suggestion_offer(&near, *name);
  fault(draft->faults, project->place, "this project has no level%s%s%s", chosen ? " called " : "s",
        near.wrong, near.hint);
  return NULL;
}

/// Where a level lies in its world, in pixels. In a linear layout it follows the level `before` it.
static Box bounds_in_world(Draft *draft, const char *layout, const Node *level, Box before) {
  Vec2 size = value_point(draft, level, "pxWid", "pxHei", 0);
  Vec2 corner = !strcmp(layout, "LinearHorizontal") ? (Vec2){before.right, 0}
                : !strcmp(layout, "LinearVertical") ? (Vec2){0, before.bottom}
                                                    : value_point(draft, level, "worldX", "worldY", 0);
  return box_moved((Box){0, 0, size.x, size.y}, corner);
}

/// Does nothing unless `level` is of `world`.
static void read_neighbours(Draft *draft, const Node *world, const Node *level) {
  const char *layout = value_text(draft, world, "worldLayout"),
             *prefix = value_text(draft, world, "identifier");
  const Node *first = value_items(draft, world, "levels"), *each = first;
  Box own = {0}, other = {0};
  for (; each && each != level; each = each->next) own = bounds_in_world(draft, layout, each, own);
  if (!each) return;
  own = bounds_in_world(draft, layout, level, own);
  for (each = first; each; each = each->next) {
    const char *name = arena_format(&draft->scratch, "%s%s%s", prefix, *prefix ? "/" : "",
                                    value_text(draft, each, "identifier"));
    other = bounds_in_world(draft, layout, each, other);
    if (each == level) draft->level->part = draft_keep(draft, name);
    if (value_number(draft, each, "worldDepth", 0) == value_number(draft, level, "worldDepth", 0))
      neighbours_consider(draft, own, other, name, each->place);
  }
}

static const Node *open_level(const Ldtk *ldtk, const Node *level) {
  Draft *draft = ldtk->draft;
  const char *path = value_text(draft, level, "externalRelPath");
  if (!*path || node_given(level, "layerInstances")) return level;
  File file = file_beside(&draft->level->arena, ldtk->file, path);
  char *text = draft_read(draft, file, "level", node_get(level, "externalRelPath")->place);
  return text ? json_tree_parse(draft, text, (Place){file.name, 1, 1}, UNREAD) : NULL;
}

bool ldtk_read(Draft *draft, File file, char *text, const char *chosen) {
  const Node *project = json_tree_parse(draft, text, (Place){file.name, 1, 1}, UNREAD);
  if (!project) return false;
  Ldtk ldtk = {draft, file, node_get(project, "defs"), value_int(draft, project, "defaultGridSize", 1, 1)};
  if (!ldtk.defs) {
    return fault(draft->faults, project->place, "this is not an LDtk project%s",
                 node_get(project, "layerInstances") ? ", but one of its levels; open PROJECT.ldtk#LEVEL"
                                                     : ": it has no 'defs'");
  }
  const Node *listed = choose_level(draft, project, chosen),
             *level = listed ? open_level(&ldtk, listed) : NULL;
  if (!level) return false;
  const Node *unread = node_get(level, "layerInstances");
  if (!unread || unread->kind != NODE_SCALAR)
    return fault(draft->faults, level->place, "'layerInstances' is missing");
  const Node *layers = json_tree_items(draft, unread, UNREAD);
  if (layers) read_level(&ldtk, level, layers);
  ARRAY_FREE(ldtk.tilesets);
  if (draft_ok(draft)) read_neighbours(draft, project, listed);
  for (const Node *world = value_items(draft, project, "worlds"); world && draft_ok(draft);
       world = world->next)
    read_neighbours(draft, world, listed);
  return draft_ok(draft);
}
