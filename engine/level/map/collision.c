#include "level/map/collision.h"

#include "level/map/marks.h"
#include "level/map/plan.h"

/// What a tile with certain flips does in one layer.
typedef struct {
  Paint paint;
  bool fills_cell; ///< it is as large as a cell and lies on the grid, so `paint` is all there is to it
  int finding;
  Cell alone; ///< what it makes of an empty cell
} Stamp;

typedef struct {
  Draft *draft;
  Plan plan;
  const LayerPlan *layer;
  Tilemap *map;
  int first_finding; ///< of this layer
  Stamp *stamps;     ///< by `draft_key`, for the tiles of this layer
  bool has_ground;
  ARRAY(Vec2) points;
} Painter;

static bool is_blank(Paint paint) {
  return !paint.cell.flags && !paint.cell.cost;
}

/// The index of the layer's finding for `paint`.
static int finding_for(Painter *painter, Paint paint) {
  Level *level = painter->draft->level;
  uint8_t flags = paint.cell.flags & ~CELL_SHAPED;
  painter->has_ground |= paint.ground;
  for (int i = painter->first_finding; i < level->findings.count; i++)
    if (level->findings.items[i].flags == flags && level->findings.items[i].why == paint.why) return i;
  ARRAY_PUSH(level->findings, (Finding){painter->layer->layer->label.name, flags, paint.why});
  return level->findings.count - 1;
}

static int paint_contour(Painter *painter, Tilemap *map, const Contour *contour, Cell paint) {
  Place place = painter->layer->layer->label.place;
  return draft_spend(painter->draft, COST_CONTOURS, contour_cost(map, contour), place)
             ? contour_paint(map, contour, paint)
             : 0;
}

static Vec2 flipped(Vec2 point, ArtCell cell) {
  if (cell & ART_FLIP_DIAGONAL) point = (Vec2){point.y, point.x};
  return (Vec2){cell & ART_FLIP_X ? 1 - point.x : point.x, cell & ART_FLIP_Y ? 1 - point.y : point.y};
}

/// Paints a tile that lies between four `corners`, clockwise from its top left, by its shapes if it has any.
static int paint_tile(Painter *painter, Tilemap *map, ArtCell cell, const Contour *corners, Cell paint) {
  const DraftTile *tile = &painter->draft->tiles.items[art_tile_index(cell)];
  if (!tile->shape_count) return paint_contour(painter, map, corners, paint);
  Vec2 origin = corners->points[0], across = vec_sub(corners->points[1], origin),
       down = vec_sub(corners->points[3], origin);
  int changed = 0;
  for (int i = 0; i < tile->shape_count && draft_ok(painter->draft); i++) {
    Contour shape = tile->shapes[i].contour;
    painter->points.count = 0;
    for (int j = 0; j < shape.count; j++) {
      Vec2 point = flipped(shape.points[j], cell);
      ARRAY_PUSH(painter->points,
                 vec_add(origin, vec_add(vec_scale(across, point.x), vec_scale(down, point.y))));
    }
    shape.points = painter->points.items;
    changed += paint_contour(painter, map, &shape, paint);
  }
  return changed;
}

static int paint_in_box(Painter *painter, Tilemap *map, ArtCell cell, Box box, Cell paint) {
  Vec2 corners[] = {
      {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
  return paint_tile(painter, map, cell, &(Contour){corners, COUNT_OF(corners)}, paint);
}

/// Where the tile in the cell (x, y) of the layer lies in the level.
static Box box_of(const Painter *painter, ArtCell cell, int x, int y) {
  const ArtLayer *art = &painter->layer->layer->art;
  return box_moved(art_cell_box(art, &painter->draft->art.tiles.items[art_tile_index(cell)], cell, x, y),
                   art->offset);
}

static bool on_grid(const ArtLayer *art, Box box) {
  return art->grid.cell_size.x == 1 && art->grid.cell_size.y == 1 && box.right - box.left == 1 &&
         box.bottom - box.top == 1 && box.left == art->offset.x && box.top == art->offset.y &&
         box.left == floor(box.left) && box.top == floor(box.top);
}

/// Returns whether the tile paints anything.
static bool make_stamp(Painter *painter, ArtCell cell) {
  int index = art_tile_index(cell);
  Stamp *stamp = &painter->stamps[draft_key(cell)];
  bool has_shapes = painter->draft->tiles.items[index].shape_count;
  *stamp = (Stamp){plan_paint(&painter->plan, painter->layer, painter->plan.tiles[index],
                              has_shapes ? FIGURE_WITH_SHAPES : FIGURE_OTHER),
                   on_grid(&painter->layer->layer->art, box_of(painter, cell, 0, 0))};
  if (is_blank(stamp->paint)) return false;
  stamp->finding = finding_for(painter, stamp->paint);
  if (stamp->fills_cell && has_shapes && stamp->paint.cell.flags & CELL_SOLID) {
    Cell fitted = {0};
    paint_in_box(painter, &(Tilemap){1, 1, &fitted}, cell, (Box){0, 0, 1, 1}, stamp->paint.cell);
    if (fitted.flags || !(stamp->paint.cell.flags & CELL_HAZARD)) stamp->paint.cell = fitted;
  }
  Tilemap one = {1, 1, &stamp->alone};
  if (stamp->fills_cell) cell_paint(&one, 0, 0, stamp->paint.cell);
  return true;
}

/// The usual layer: the first to paint, with every tile filling a cell of the level. Returns whether it is
/// such a one.
static bool copy_grid(Painter *painter) {
  const DraftLayer *layer = painter->layer->layer;
  const ArtLayer *art = &layer->art;
  Tilemap *map = painter->map;
  if (map->flags || map->has_costs || art->offset.x != 0 || art->offset.y != 0 ||
      art->grid.width != map->width || art->grid.height != map->height)
    return false;
  EACH (tally, layer->tallies) {
    const Stamp *stamp = &painter->stamps[draft_key(tally->cell)];
    if (!stamp->fills_cell && !is_blank(stamp->paint)) return false;
  }
  EACH (tally, layer->tallies) {
    const Stamp *stamp = &painter->stamps[draft_key(tally->cell)];
    if (is_blank(stamp->paint)) continue;
    painter->draft->level->findings.items[stamp->finding].cells += tally->count;
    map->flags |= stamp->alone.flags;
    map->has_costs |= stamp->alone.cost > 0;
  }
  const Stamp *stamps = painter->stamps;
  const ArtCell *tile = art->grid.cells;
  for (Cell *cell = map->cells, *end = cell + (size_t)map->width * (size_t)map->height; cell < end; cell++)
    *cell = stamps[draft_key(*tile++)].alone;
  return true;
}

static void paint_grid(Painter *painter) {
  const ArtLayer *art = &painter->layer->layer->art;
  bool paints = false;
  EACH (tally, painter->layer->layer->tallies) paints |= make_stamp(painter, tally->cell);
  if (!paints || copy_grid(painter)) return;
  const ArtCell *cell = art->grid.cells;
  int left = (int)art->offset.x, top = (int)art->offset.y;
  for (int y = 0; y < art->grid.height && draft_ok(painter->draft); y++) {
    for (int x = 0; x < art->grid.width; x++, cell++) {
      const Stamp *stamp = &painter->stamps[draft_key(*cell)];
      if (is_blank(stamp->paint)) continue;
      painter->draft->level->findings.items[stamp->finding].cells +=
          stamp->fills_cell
              ? cell_paint(painter->map, left + x, top + y, stamp->paint.cell)
              : paint_in_box(painter, painter->map, *cell, box_of(painter, *cell, x, y), stamp->paint.cell);
    }
  }
}

static void paint_objects(Painter *painter, const Markings *markings) {
  EACH (object, painter->layer->layer->objects) {
    Meaning meaning = markings_read_object(markings, object, painter->layer->meaning);
    if (!marks_covers(object, meaning)) continue;
    bool door = meaning.bits & MEANS_DOOR;
    Contour contour = door ? draft_corners(painter->draft, marks_box(object, meaning)) : object->contour;
    ArtCell cell = door ? 0 : object->sprite.cell;
    bool has_shapes = cell && painter->draft->tiles.items[art_tile_index(cell)].shape_count;
    bool bare = !object->sprite.cell && !*object->label.name && !*object->label.class_name;
    Paint paint = plan_paint(&painter->plan, painter->layer, markings_read(markings, &object->label),
                             has_shapes ? FIGURE_WITH_SHAPES
                             : bare     ? FIGURE_BARE
                                        : FIGURE_OTHER);
    if (is_blank(paint)) continue;
    int finding = finding_for(painter, paint);
    painter->draft->level->findings.items[finding].cells +=
        cell ? paint_tile(painter, painter->map, cell, &contour, paint.cell)
             : paint_contour(painter, painter->map, &contour, paint.cell);
  }
}

/// Returns whether the layer gave solid cells.
static bool paint_layer(Painter *painter, const LayerPlan *layer, const Markings *markings) {
  Level *level = painter->draft->level;
  painter->layer = layer;
  painter->first_finding = level->findings.count;
  if (layer->layer->use == LAYER_OBJECTS) {
    paint_objects(painter, markings);
  } else if (layer->layer->use != LAYER_PICTURE) {
    paint_grid(painter);
  }
  if (layer->used && layer->layer->art.kind == ART_GRID && layer->layer->use != LAYER_PICTURE &&
      painter->first_finding == level->findings.count)
    ARRAY_PUSH(level->idle_layers, layer->layer->label.name);
  bool solid = false;
  for (int i = painter->first_finding; i < level->findings.count; i++)
    solid |= level->findings.items[i].flags & CELL_SOLID && level->findings.items[i].cells;
  return solid;
}

static void advise(const Draft *draft, const Plan *plan) {
  const char *example = "LAYER";
  for (int i = draft->layers.count; i-- > 0;)
    if (plan->layers[i].used && plan->layers[i].layer->use != LAYER_PICTURE)
      example = draft->layers.items[i].label.name;
  warn(
      draft->faults, (Place){draft->level->name},
      "%s is recognised as solid. Name the layer with the ground 'Collision', or give its tiles the "
      "property 'solid', or give the level the property 'markings_solid' with the layer's name, such as '%s'",
      draft->level->tiles.flags & CELL_SOLID ? "no ground" : "nothing", example);
}

void collision_build(Draft *draft, const Markings *markings) {
  Painter painter = {draft, plan_make(draft, markings), .map = &draft->level->tiles,
                     .stamps = memory_new(draft_key_count(draft), sizeof(Stamp))};
  int count = draft->layers.count, last_ground = -1;
  for (int i = 0; i < count; i++)
    if (paint_layer(&painter, &painter.plan.layers[i], markings) && !draft->layers.items[i].hidden)
      last_ground = i;
  // Whatever is drawn over a layer in front is in front too.
  bool in_front = false;
  for (int i = 0; i < count; i++) {
    unsigned bits = painter.plan.layers[i].meaning.bits;
    in_front |= i > last_ground && bits & MEANS_FRONT && !draft->layers.items[i].hidden;
    draft->layers.items[i].art.in_front = in_front;
    draft->layers.items[i].art.glow = bits & MEANS_GLOW;
  }
  if (!(painter.has_ground && painter.map->flags & CELL_SOLID) && draft_ok(draft))
    advise(draft, &painter.plan);
  free(painter.stamps);
  ARRAY_FREE(painter.points);
}
