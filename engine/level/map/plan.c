#include "level/map/plan.h"

#include "level/map/marks.h"

static Meaning tile_meaning(const Markings *markings, const DraftTile *tile) {
  Meaning meaning = markings_read(markings, &tile->label);
  for (int i = 0; i < tile->shape_count; i++)
    meaning.bits |= markings_read(markings, &tile->shapes[i].label).bits & (MEANS_ANY_FIXTURE | MEANS_SOLID);
  return meaning;
}

/// Whether the layer lies where it is drawn and is not ruled out.
static bool can_hold_cells(const LayerPlan *layer) {
  const ArtLayer *art = &layer->layer->art;
  return layer->used && layer->layer->use != LAYER_PICTURE && art->parallax.x == 1 && art->parallax.y == 1;
}

/// Whether nothing says that it is anything other than ground or scenery.
static bool can_be_ground(const LayerPlan *layer) {
  unsigned bits = layer->meaning.bits;
  bool area = bits & (MEANS_FORBIDDEN | MEANS_COSTLY) && !(bits & MEANS_ANY_FLOOR);
  bool actors = bits & MEANS_ENEMY || (bits & MEANS_ANY_ACTOR && !(bits & MEANS_SOLID));
  return can_hold_cells(layer) && !area && !actors &&
         !(bits & (MEANS_ANY_FIXTURE | MEANS_PASSABLE | MEANS_MOVING));
}

static bool is_scenery(Meaning meaning) {
  return meaning.bits & (MEANS_SCENERY | MEANS_FRONT) && !(meaning.bits & MEANS_SOLID);
}

/// What the plain floors among a layer's tiles or objects mean, taken together.
typedef struct {
  unsigned bits;
  bool shapes;
} Contents;

static void add_content(Contents *contents, unsigned bits, bool shapes) {
  if (bits & (MEANS_ANY_FIXTURE | MEANS_PASSABLE | MEANS_SCENERY)) return;
  contents->bits |= bits;
  contents->shapes |= shapes;
}

static Contents survey(const Plan *plan, const Markings *markings, LayerPlan *layer) {
  Contents contents = {0};
  int lead = 0; // above 0 when three tiles in four have shapes
  EACH (tally, layer->layer->tallies) {
    int tile = art_tile_index(tally->cell);
    bool shapes = plan->draft->tiles.items[tile].shape_count;
    add_content(&contents, plan->tiles[tile].bits, shapes);
    lead += (shapes ? 1 : -3) * tally->count;
    layer->used = true;
  }
  layer->by_shapes = lead > 0;
  EACH (object, layer->layer->objects) {
    Meaning meaning = markings_read_object(markings, object, layer->meaning);
    if (!marks_covers(object, meaning)) continue;
    // An object that is marked solid adds to the ground; it does not speak for the rest of its layer.
    add_content(&contents, meaning.bits & ~MEANS_SOLID,
                object->sprite.cell &&
                    plan->draft->tiles.items[art_tile_index(object->sprite.cell)].shape_count);
    layer->used = true;
  }
  return contents;
}

static Claim claim_of(const LayerPlan *layer, Contents contents) {
  unsigned bits = layer->meaning.bits;
  if (!can_be_ground(layer)) return CLAIM_NONE;
  bool values = layer->layer->use == LAYER_VALUES, marked = contents.bits & MEANS_SOLID;
  if (bits & MEANS_SOLID) return CLAIM_SOLID;
  if (is_scenery(layer->meaning)) return marked ? CLAIM_SCENERY_TILES : CLAIM_NONE;
  if (marked) return values ? CLAIM_GROUND : CLAIM_MARKED_TILES;
  if ((bits | contents.bits) & MEANS_GROUND) return CLAIM_GROUND;
  if ((bits | contents.bits) & MEANS_PLATFORM) return CLAIM_PLATFORM;
  return contents.shapes ? CLAIM_SHAPES : CLAIM_NONE;
}

/// The one grid that could be ground, with or without scenery counted; NULL if there are none or several.
static LayerPlan *only_grid(const Plan *plan, bool with_scenery) {
  LayerPlan *only = NULL;
  for (LayerPlan *layer = plan->layers; layer < plan->layers + plan->draft->layers.count; layer++) {
    if (layer->layer->use == LAYER_OBJECTS || !can_be_ground(layer)) continue;
    if (!with_scenery && is_scenery(layer->meaning)) continue;
    if (only) return NULL;
    only = layer;
  }
  return only;
}

Plan plan_make(Draft *draft, const Markings *markings) {
  Plan plan = {draft, arena_new(&draft->scratch, (size_t)draft->tiles.count, sizeof(Meaning)),
               arena_new(&draft->scratch, (size_t)draft->layers.count, sizeof(LayerPlan)), CLAIM_NONE};
  for (int i = 0; i < draft->tiles.count; i++) plan.tiles[i] = tile_meaning(markings, &draft->tiles.items[i]);
  for (int i = 0; i < draft->layers.count; i++) {
    LayerPlan *layer = &plan.layers[i];
    layer->layer = &draft->layers.items[i];
    layer->meaning = markings_read(markings, &layer->layer->label);
    layer->claim = claim_of(layer, survey(&plan, markings, layer));
    if (layer->claim < plan.best) plan.best = layer->claim;
  }
  // Marked tiles in one layer leave another that is named as ground as it is.
  if (plan.best == CLAIM_MARKED_TILES) plan.best = CLAIM_GROUND;
  if (plan.best != CLAIM_NONE) return plan;
  LayerPlan *only = only_grid(&plan, false) ? only_grid(&plan, false) : only_grid(&plan, true);
  if (only) plan.best = only->claim = CLAIM_ONLY;
  return plan;
}

static const char OWN[] = "they are marked so themselves", LAYER[] = "the layer is marked so";

static Paint floor_paint(const Plan *plan, const LayerPlan *layer, unsigned own, Figure figure) {
  static const Cell SOLID = {CELL_SOLID};
  bool objects = layer->layer->use == LAYER_OBJECTS, chosen = layer->claim == plan->best;
  bool whole = layer->layer->use == LAYER_VALUES;
  if (own & MEANS_SOLID && (objects || chosen || layer->claim <= CLAIM_GROUND)) return (Paint){SOLID, OWN};
  if (own & MEANS_SCENERY || layer->claim == CLAIM_NONE) return (Paint){0};
  unsigned named = own & (MEANS_GROUND | MEANS_PLATFORM) ? own : layer->meaning.bits;
  if (layer->claim == CLAIM_MARKED_TILES) named = own;
  if (named & MEANS_PLATFORM && !(named & (MEANS_GROUND | MEANS_SOLID)) && plan->best < CLAIM_PLATFORM)
    return (Paint){{CELL_ONE_WAY}, "they are platforms, and something else is the ground"};
  if (own & MEANS_GROUND && (objects || plan->best >= CLAIM_GROUND))
    return (Paint){SOLID, "they are named as ground"};
  if (figure == FIGURE_BARE && layer->meaning.bits & MEANS_GROUND && !chosen)
    return (Paint){SOLID, "the layer is named as ground"};
  if (!chosen) return (Paint){0};
  if (layer->claim == CLAIM_SHAPES || (layer->by_shapes && layer->claim != CLAIM_SOLID))
    return figure == FIGURE_WITH_SHAPES ? (Paint){SOLID, "they have collision shapes"} : (Paint){0};
  switch (layer->claim) {
  case CLAIM_SOLID: return (Paint){SOLID, LAYER};
  case CLAIM_GROUND:
    return named & MEANS_GROUND ? (Paint){SOLID, "the layer is named as ground"}
           : whole              ? (Paint){SOLID, "other values of the layer are ground"}
                                : (Paint){0};
  case CLAIM_PLATFORM:
    return named & MEANS_PLATFORM || whole
               ? (Paint){SOLID, "they are platforms, and nothing else is the ground"}
               : (Paint){0};
  case CLAIM_ONLY: return (Paint){SOLID, "it is the only layer that can be the ground"};
  default: return (Paint){0};
  }
}

static uint8_t flags_of(unsigned bits) {
  bool block =
      bits & (MEANS_BREAKABLE | MEANS_DOOR) && !(bits & (MEANS_ONE_WAY | MEANS_LADDER | MEANS_SPRING));
  return (block ? CELL_SOLID : 0) | (bits & MEANS_BREAKABLE ? CELL_BREAKABLE : 0) |
         (bits & MEANS_ONE_WAY ? CELL_ONE_WAY : 0) | (bits & MEANS_LADDER ? CELL_LADDER : 0) |
         (bits & MEANS_HAZARD ? CELL_HAZARD : 0) | (bits & MEANS_SPRING ? CELL_SPRING : 0) |
         (bits & MEANS_FORBIDDEN ? CELL_FORBIDDEN : 0);
}

Paint plan_paint(const Plan *plan, const LayerPlan *layer, Meaning own, Figure figure) {
  if (!can_hold_cells(layer)) return (Paint){0};
  Meaning outer = layer->meaning;
  unsigned fixture = (own.bits & MEANS_ANY_FIXTURE ? own.bits : outer.bits) & MEANS_ANY_FIXTURE;
  Paint paint = {.why = own.bits & MEANS_ANY_CELL ? OWN : LAYER};
  if (!fixture && !((own.bits | outer.bits) & MEANS_PASSABLE)) {
    Paint floor = floor_paint(plan, layer, own.bits, figure);
    if (floor.why) paint = floor;
    paint.ground = floor.cell.flags & CELL_SOLID;
  }
  if (fixture == MEANS_HAZARD && own.bits & MEANS_SOLID) paint.cell.flags = CELL_SOLID;
  paint.cell.flags |= flags_of(fixture | ((own.bits | outer.bits) & MEANS_FORBIDDEN));
  paint.cell.cost = (uint8_t)(own.bits & MEANS_COSTLY ? own.cost : outer.cost);
  return paint;
}
