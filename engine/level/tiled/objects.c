/// Objects: their shapes, their tiles, and the templates that they fill in.
#include "level/map/contour.h"
#include "level/tiled/reader.h"

#include <string.h>

enum { ELLIPSE_POINTS = 16 };

/// An object, and what it falls back on.
typedef struct {
  Draft *draft;
  const Node *node, *base;
} Object;

/// The node to read `key` from.
static const Node *holder(const Object *object, const char *key) {
  return node_get(object->node, key) ? object->node : object->base;
}

static double number(const Object *object, const char *key, double fallback) {
  return value_number(object->draft, holder(object, key), key, fallback);
}

/// XML says `<point/>` where JSON says `"point": true`.
static bool has_form(const Object *object, const char *key) {
  const Node *node = node_get(holder(object, key), key);
  return node && (node->kind != NODE_SCALAR || value_flag(object->draft, holder(object, key), key, true));
}

static Contour points_in_text(Draft *draft, const Node *polygon) {
  const char *at = value_text(draft, polygon, "points");
  Contour contour = {0};
  for (const char *each = at; *each; each++) contour.count += *each == ',';
  if (!draft_spend(draft, COST_VALUES, contour.count, polygon->place)) return (Contour){0};
  contour.points = arena_new(&draft->scratch, (size_t)contour.count, sizeof(Vec2));
  for (int i = 0; i < contour.count; i++) {
    char *comma = NULL, *end = NULL;
    Vec2 point = {strtod(at, &comma)};
    if (comma != at && *comma == ',') point.y = strtod(comma + 1, &end);
    if (!end || end == comma + 1 || !(fabs(point.x) <= VALUE_LIMIT && fabs(point.y) <= VALUE_LIMIT)) {
      fault(draft->faults, polygon->place, "'points' must be pairs such as 0,0 16,-8, not '%.30s'", at);
      return (Contour){0};
    }
    contour.points[i] = point;
    at = end;
  }
  return contour;
}

static Contour points_of(Draft *draft, const Node *node, const char *key) {
  const Node *polygon = node_get(node, key);
  if (polygon->kind == NODE_MAP) return points_in_text(draft, polygon);
  if (!draft_spend(draft, COST_VALUES, polygon->count, polygon->place)) return (Contour){0};
  Contour contour = {arena_new(&draft->scratch, (size_t)polygon->count, sizeof(Vec2))};
  for (const Node *point = value_items(draft, node, key); point; point = point->next)
    contour.points[contour.count++] = value_point(draft, point, "x", "y", 0);
  return contour;
}

/// Whole turns of 90 degrees are exact.
static Vec2 turned(Vec2 point, double degrees) {
  double radians = degrees * M_PI / 180, sine = sin(radians), cosine = cos(radians);
  if (fmod(degrees, 90) == 0) sine = round(sine), cosine = round(cosine);
  return (Vec2){point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

static Contour ellipse_of(Draft *draft, Vec2 size) {
  Contour contour = {arena_new(&draft->scratch, ELLIPSE_POINTS, sizeof(Vec2)), ELLIPSE_POINTS};
  for (int i = 0; i < ELLIPSE_POINTS; i++) {
    Vec2 spoke = turned((Vec2){1, 0}, 360.0 * i / ELLIPSE_POINTS);
    contour.points[i] = (Vec2){size.x * (1 + spoke.x) / 2, size.y * (1 + spoke.y) / 2};
  }
  return contour;
}

/// The contour in pixels from the object's position, before it is turned.
static ObjectForm read_form(const Object *object, Contour *contour) {
  Draft *draft = object->draft;
  Vec2 size = {number(object, "width", 0), number(object, "height", 0)};
  bool line = has_form(object, "polyline") && !node_get(object->node, "polygon");
  if (line || has_form(object, "polygon")) {
    const char *key = line ? "polyline" : "polygon";
    *contour = points_of(draft, holder(object, key), key);
    contour->open = line;
    if (contour->count > 1) return OBJECT_POLYGON;
  }
  if (has_form(object, "point")) size = (Vec2){0};
  *contour = has_form(object, "ellipse") ? ellipse_of(draft, size)
                                         : draft_corners(draft, (Box){0, 0, size.x, size.y});
  return has_form(object, "text") ? OBJECT_TEXT : size.x != 0 || size.y != 0 ? OBJECT_BOX : OBJECT_POINT;
}

static void place_contour(const Object *object, Contour *contour) {
  Vec2 position = {number(object, "x", 0), number(object, "y", 0)};
  Vec2 across = turned((Vec2){1, 0}, number(object, "rotation", 0)), down = {-across.y, across.x};
  for (int i = 0; i < contour->count; i++) {
    Vec2 point = contour->points[i];
    contour->points[i] = vec_add(position, vec_add(vec_scale(across, point.x), vec_scale(down, point.y)));
  }
}

Contour tiled_shape(Draft *draft, const Node *node) {
  Object object = {draft, node};
  Contour contour = {0};
  ObjectForm form = read_form(&object, &contour);
  place_contour(&object, &contour);
  return form == OBJECT_BOX || form == OBJECT_POLYGON ? contour : (Contour){0};
}

/// All zero for an object without a template, and after a fault.
static Template template_of(Tiled *tiled, const Node *node) {
  Draft *draft = tiled->draft;
  Template template = {value_text(draft, node, "template")};
  if (!*template.path) return (Template){0};
  EACH (known, tiled->templates) {
    if (!strcmp(known->path, template.path))
      return draft_spend(draft, COST_BYTES, known->size, node->place) ? *known : (Template){0};
  }
  double bytes_before = draft->spent[COST_BYTES];
  File file = file_beside(&draft->level->arena, tiled->file, template.path);
  const Node *root = draft_spend(draft, COST_FILES, 1, node->place)
                         ? tiled_open(draft, file, "template", node->place)
                         : NULL;
  template.size = draft->spent[COST_BYTES] - bytes_before;
  template.object = node_get(root, "object");
  if (root && !template.object) fault(draft->faults, root->place, "this template has no object");
  if (!template.object) return (Template){0};
  template.label = tiled_label(draft, template.object, true);
  if (node_get(root, "tileset")) template.use = tiled_use_tileset(tiled, file, node_get(root, "tileset"));
  ARRAY_PUSH(tiled->templates, template);
  return template;
}

static void inherit_label(Draft *draft, Label *label, const Label *from) {
  if (!*label->name) label->name = from->name;
  if (!*label->class_name) label->class_name = from->class_name;
  label->properties = tiled_inherit(draft, from->properties, label->properties, label->place);
}

/// If the object shows a tile, returns that and sets the contour, in pixels from the object's position.
static ArtCell read_tile(Tiled *tiled, const Object *object, const Template *template, Contour *contour) {
  Draft *draft = tiled->draft;
  const Node *node = node_get(holder(object, "gid"), "gid");
  uint32_t gid = 0;
  if (!node || !draft_ok(draft) || !value_cells(draft, node, &gid, 1) || !gid) return 0;
  bool own = node_get(object->node, "gid") || !template->use.tileset;
  const TilesetUse *use = own ? tiled_tileset_of(tiled, gid, node->place) : &template->use;
  if (!use) return 0;
  ArtCell cell = tiled_tile(tiled, use, gid, node->place);
  const ArtTile *tile = &draft->art.tiles.items[art_tile_index(cell)];
  Vec2 natural = {tile->width ? tile->width : tiled->pixels.x, tile->height ? tile->height : tiled->pixels.y};
  Vec2 size = {number(object, "width", 0), number(object, "height", 0)};
  if (size.x <= 0 || size.y <= 0) size = natural;
  const Tileset *set = use->tileset;
  double left = size.x * (set->offset.x / natural.x - set->anchor.x);
  double top = size.y * (set->offset.y / natural.y - set->anchor.y);
  *contour = draft_corners(draft, (Box){left, top, left + size.x, top + size.y});
  return cell;
}

static ArtSprite sprite_of(const Object *object, ArtCell cell, const Contour *contour) {
  const Vec2 *corner = contour->points;
  Vec2 centre = vec_lerp(corner[0], corner[2], 0.5);
  Vec2 half = {vec_distance(corner[0], corner[1]) / 2, vec_distance(corner[0], corner[3]) / 2};
  return (ArtSprite){cell,
                     {centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y},
                     number(object, "rotation", 0),
                     contour_bounds(contour),
                     clamp(number(object, "opacity", 1), 0, 1)};
}

static DraftObject read_object(Tiled *tiled, const Node *node, Vec2 offset) {
  Draft *draft = tiled->draft;
  Template template = template_of(tiled, node);
  Object object = {draft, node, template.object};
  DraftObject read = {tiled_label(draft, node, true), value_int(draft, node, "id", 0, 0), OBJECT_BOX,
                      .hidden = !value_flag(draft, holder(&object, "visible"), "visible", true)};
  if (template.object) inherit_label(draft, &read.label, &template.label);
  ArtCell cell = read_tile(tiled, &object, &template, &read.contour);
  if (cell) inherit_label(draft, &read.label, &draft->tiles.items[art_tile_index(cell)].label);
  if (!cell) read.form = read_form(&object, &read.contour);
  place_contour(&object, &read.contour);
  for (int i = 0; i < read.contour.count; i++)
    read.contour.points[i] = vec_add(tiled_scaled(tiled, read.contour.points[i]), offset);
  if (cell) read.sprite = sprite_of(&object, cell, &read.contour);
  return read;
}

void tiled_read_objects(Tiled *tiled, DraftLayer *layer, const Node *node) {
  Draft *draft = tiled->draft;
  const Node *first = value_items(draft, node, "objects");
  if (!draft_add_objects(draft, layer, first ? node_get(node, "objects")->count : 0)) return;
  bool top_down = strcmp(value_text(draft, node, "draworder"), "index") != 0;
  for (const Node *each = first; each && draft_ok(draft); each = each->next) {
    DraftObject object = read_object(tiled, each, layer->art.offset);
    object.depth = top_down ? value_number(draft, each, "y", 0) : 0;
    layer->objects.items[layer->objects.count++] = object;
  }
  layer->art.offset = (Vec2){0};
}
