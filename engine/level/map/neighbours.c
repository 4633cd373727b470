#include "level/map/neighbours.h"

/// How far a body has to reach beyond the top or bottom to be in the next level, in tiles.
static const double OVERSTEP = 1;

/// The sides are walls, so there the mark reaches this far into the level.
static const double LIP = 0.01;

static void add_scalar(Arena *arena, Node *parent, const char *key, const char *text) {
  Node *node = node_new(arena, NODE_SCALAR, parent->place);
  node->key = key;
  node->text = text;
  node_append(parent, node);
}

static const Node *describe(Arena *arena, const char *name, const char *side, Box bounds, Place place) {
  Node *properties = node_new(arena, NODE_MAP, place);
  add_scalar(arena, properties, "to", arena_format(arena, "#%s", name));
  add_scalar(arena, properties, "side", side);
  Node *list = node_enter(arena, properties, "bounds", place);
  list->kind = NODE_LIST;
  double sides[] = {bounds.left, bounds.top, bounds.right, bounds.bottom};
  for (int i = 0; i < COUNT_OF(sides); i++)
    add_scalar(arena, list, NULL, arena_format(arena, "%.10g", sides[i]));
  return properties;
}

void neighbours_consider(Draft *draft, Box own, Box other, const char *name, Place place) {
  if (own.right <= own.left || own.bottom <= own.top) return;
  double width = draft->width, height = draft->height;
  Vec2 scale = {width / (own.right - own.left), height / (own.bottom - own.top)};
  Box bounds = {(other.left - own.left) * scale.x, (other.top - own.top) * scale.y,
                (other.right - own.left) * scale.x, (other.bottom - own.top) * scale.y};
  Box edge = {greater(bounds.left, 0), greater(bounds.top, 0), lesser(bounds.right, width),
              lesser(bounds.bottom, height)};
  bool abreast = edge.top < edge.bottom, stacked = edge.left < edge.right;
  const char *side = NULL;
  if (abreast && other.right == own.left) side = "left", edge.left = -1, edge.right = LIP;
  if (abreast && other.left == own.right) side = "right", edge.left = width - LIP, edge.right = width + 1;
  if (stacked && other.bottom == own.top) side = "top", edge.top = -OVERSTEP - 1, edge.bottom = -OVERSTEP;
  if (stacked && other.top == own.bottom)
    side = "bottom", edge.top = height + OVERSTEP, edge.bottom = height + OVERSTEP + 1;
  if (!side || !draft_spend(draft, COST_OBJECTS, 1, place)) return;
  Level *level = draft->level;
  ARRAY_PUSH(draft->neighbours, (Mark){MARK_OTHER,
                                       NULL,
                                       draft_keep(draft, name),
                                       "neighbour",
                                       "",
                                       {box_centre(edge).x, edge.bottom},
                                       edge,
                                       describe(&level->arena, name, side, bounds, place),
                                       place});
}
