#include "nav/graph.h"

#include "motion/sweep.h"
#include "nav/links.h"
#include "nav/spots.h"

/// The cells from `left` to `right` and from `top` to `bottom`, all four included.
typedef struct {
  int left, top, right, bottom;
} Cells;

/// A platform has a spot for about every this many tiles of its way.
static const double PLATFORM_SPACING = 1.5;

static const Box NOWHERE = {INFINITY, INFINITY, -INFINITY, -INFINITY};

static Cells cells_near(const Graph *graph, Box area, double across, double above, double below) {
  const Tilemap *tiles = graph->terrain->tiles;
  return (Cells){floor_int(clamp(area.left - across, 0, tiles->width)),
                 floor_int(clamp(area.top - above, -1, tiles->height)),
                 floor_int(clamp(area.right + across, -1, tiles->width - 1)),
                 floor_int(clamp(area.bottom + below, -2, tiles->height - 1))};
}

static int *cell_of(Graph *graph, int column, int row) {
  return &graph->cells[(size_t)(row + 1) * (size_t)graph->terrain->tiles->width + (size_t)column];
}

static int add_spot(Graph *graph, Spot spot) {
  int id = graph->free_spot, *first = cell_of(graph, spot.column, spot.row);
  if (id == NO_SPOT) {
    id = graph->spots.count;
    ARRAY_PUSH(graph->spots, spot);
  } else {
    graph->free_spot = graph_spot(graph, id)->also;
  }
  spot.also = *first;
  spot.read = NOWHERE;
  spot.version = -1;
  graph->spots.items[id] = spot;
  return *first = id;
}

static bool same_spot(const Spot *a, const Spot *b) {
  return a->kind == b->kind && a->wall == b->wall && a->cost == b->cost && a->at.x == b->at.x &&
         a->at.y == b->at.y;
}

/// Brings the spots of a cell up to date, and returns whether they changed. Platforms' spots stay.
static bool update_cell(Graph *graph, int column, int row) {
  Spot found[CELL_SPOT_LIMIT];
  int count = spots_survey(graph, column, row, found), kept = 0;
  bool changed = false;
  for (int id = graph_cell(graph, column, row); id != NO_SPOT; id = graph_spot(graph, id)->also) {
    if (graph_spot(graph, id)->platform) continue;
    changed |= ++kept > count || !same_spot(graph_spot(graph, id), &found[count - kept]);
  }
  if (!changed && kept == count) return false;

  for (int *first = cell_of(graph, column, row); kept > 0; kept--) {
    int id = *first;
    *first = graph_spot(graph, id)->also;
    ARRAY_FREE(graph->spots.items[id].links);
    graph->spots.items[id] = (Spot){
        .next = {NO_SPOT, NO_SPOT}, .also = graph->free_spot, .version = graph->version, .read = NOWHERE};
    graph->free_spot = id;
  }
  for (int i = 0; i < count; i++) add_spot(graph, found[i]);
  return true;
}

/// Brings the walks from a cell up to date, and returns whether they changed.
static bool update_walks(Graph *graph, int column, int row) {
  int id = spot_in(graph, column, row, SPOT_FLOOR, 0);
  if (id == NO_SPOT || !graph->spots.items) return false;
  Spot *spot = &graph->spots.items[id];
  int left = spots_walk(graph, spot, -1), right = spots_walk(graph, spot, 1);
  bool changed = left != spot->next[0] || right != spot->next[1];
  spot->next[0] = left;
  spot->next[1] = right;
  return changed;
}

/// Brings up to date what arcs see of a cell and of the line along its top. To them a slope or a crate ends
/// at the nearest line; the proof then meets its real shape.
static bool update_bits(Graph *graph, int column, int row) {
  if (row < 0) return false;
  const Terrain *terrain = graph->terrain;
  unsigned flags = tilemap_at(terrain->tiles, column, row).flags;
  bool blocked = (flags & CELLS_SHUNNED) || (flags & (CELL_SOLID | CELL_SHAPED)) == CELL_SOLID;
  if (!blocked && terrain->block_count && !(flags & CELL_SHAPED))
    blocked = terrain_blocks(terrain, box_grown((Box){column, row, column + 1, row + 1}, -0.49));
  bool floor = (flags & (CELL_SOLID | CELL_ONE_WAY)) && !(flags & CELL_SHAPED);
  if (!floor && (terrain->block_count || (terrain->tiles->flags & (CELL_SHAPED | CELL_LADDER)))) {
    Box around = {column + 0.3, row - 0.5, column + 0.7, row + 0.5};
    floor = terrain_floor(terrain, around, sweep_ledges(&graph->physique)) != INFINITY;
  }
  bool hold = false;
  for (int id = graph_cell(graph, column, row - 1); id != NO_SPOT; id = graph_spot(graph, id)->also)
    hold |= graph_spot(graph, id)->kind > SPOT_SPRING;

  BitGrid *grids[] = {&graph->blocked, &graph->floors, &graph->holds};
  bool bits[] = {blocked, floor, hold}, changed = false;
  for (int i = 0; i < COUNT_OF(grids); i++) {
    if ((bit_grid_window(grids[i], column, row, 1) & 1) == bits[i]) continue;
    bit_grid_set(grids[i], column, row, bits[i]);
    changed = true;
  }
  return changed;
}

/// Runs `update` on each of `cells`, and grows `changed` round those that it changes.
static void update_all(Graph *graph, bool (*update)(Graph *, int, int), Cells cells, Box *changed) {
  for (int row = cells.top; row <= cells.bottom; row++)
    for (int column = cells.left; column <= cells.right; column++)
      if (update(graph, column, row)) *changed = box_union(*changed, (Box){column, row, column + 1, row + 1});
}

void graph_link(Graph *graph, int spot) {
  if (!graph_spot(graph, spot)->stale) return;
  if (!graph->linker) graph->linker = linker_new(graph);
  linker_link(graph->linker, spot);
}

static void drop_linker(Graph *graph) {
  if (graph->linker) linker_free(graph->linker);
  graph->linker = NULL;
}

void graph_link_all(Graph *graph) {
  for (int id = 0; !graph->all_linked && id < graph->spots.count; id++) graph_link(graph, id);
  graph->all_linked = true;
  drop_linker(graph);
}

void graph_revise(Graph *graph, const Box *areas, int count) {
  static bool (*const STAGES[])(Graph *, int, int) = {update_cell, update_walks, update_bits};
  const Body *body = &graph->physique.body;
  Box *changed = memory_new((size_t)count, sizeof *changed);
  drop_linker(graph);
  graph->version++;
  graph->all_linked = false;
  for (int i = 0; i < count; i++) changed[i] = areas[i];
  for (int stage = 0; stage < COUNT_OF(STAGES); stage++) {
    double margin = stage ? 4 : 2;
    for (int i = 0; i < count; i++)
      update_all(graph, STAGES[stage],
                 cells_near(graph, areas[i], body->width / 2 + margin, margin, body->height + margin),
                 &changed[i]);
  }

  Box all = NOWHERE;
  for (int i = 0; i < count; i++) all = box_union(all, changed[i]);
  for (int id = 0; id < graph->spots.count; id++) {
    const Spot *spot = graph_spot(graph, id);
    bool stale = spot->version < 0;
    if (spot->version < graph->version && boxes_overlap(spot->read, all))
      for (int i = 0; i < count && !stale; i++) stale = boxes_overlap(spot->read, changed[i]);
    if (stale) links_outdate(graph, id);
  }
  // Where a platform carries its riders is found with its links, and is needed like a walk.
  for (int id = 0; id < graph->platform_spots[graph->terrain->platform_count]; id++) graph_link(graph, id);
  free(changed);
}

static void add_platform_spot(Graph *graph, int index, int progress) {
  const Tilemap *tiles = graph->terrain->tiles;
  const Platform *platform = &graph->terrain->platforms[index];
  int phase = (progress + platform_period(platform) - platform->head_start) % platform_period(platform);
  Vec2 at = platform_at(platform, phase);
  add_spot(graph, (Spot){at,
                         {NO_SPOT, NO_SPOT},
                         .kind = SPOT_PLATFORM,
                         .platform = index + 1,
                         .phase = phase,
                         .column = floor_int(clamp(at.x, 0, tiles->width - 1)),
                         .row = floor_int(clamp(at.y - 0.5, -1, tiles->height - 1))});
}

/// Each half of a round has a spot for its wait, and then some along its way.
static void add_platform_spots(Graph *graph, int index) {
  const Platform *platform = &graph->terrain->platforms[index];
  int count = ceil_int(
      clamp(vec_distance(platform->from, platform->to) / PLATFORM_SPACING, 1, platform->travel_ticks));
  for (int half = 0; half < 2; half++) {
    int start = half * platform_period(platform) / 2;
    if (platform->wait_ticks) add_platform_spot(graph, index, start);
    for (int i = 0; i < count; i++)
      add_platform_spot(graph, index,
                        start + platform->wait_ticks + (int)((int64_t)platform->travel_ticks * i / count));
  }
  graph->platform_spots[index + 1] = graph->spots.count;
}

static size_t cell_count(const Tilemap *tiles) {
  return (size_t)tiles->width * (size_t)(tiles->height + 1);
}

Graph *graph_new(const Terrain *terrain, const Physique *physique) {
  const Tilemap *tiles = terrain->tiles;
  Graph *graph = memory_new(1, sizeof *graph);
  *graph = (Graph){*physique, terrain, fan_new(physique), .free_spot = NO_SPOT};
  graph->walks = memory_new(KEPT_WALKS, sizeof(Walk));
  graph->cells = memory_new(cell_count(tiles), sizeof *graph->cells);
  for (size_t i = 0; i < cell_count(tiles); i++) graph->cells[i] = NO_SPOT;
  graph->blocked = bit_grid_new(tiles->width, tiles->height, true);
  graph->floors = bit_grid_new(tiles->width, tiles->height, false);
  graph->holds = bit_grid_new(tiles->width, tiles->height, false);
  graph->platform_spots = memory_new((size_t)terrain->platform_count + 1, sizeof *graph->platform_spots);
  for (int i = 0; i < terrain->platform_count; i++) add_platform_spots(graph, i);
  graph_revise(graph, &(Box){0, 0, tiles->width, tiles->height}, 1);
  return graph;
}

Graph *graph_bake(const Terrain *terrain, const Physique *physique) {
  Graph *graph = graph_new(terrain, physique);
  graph_link_all(graph);
  return graph;
}

static void *copy_of(const void *bytes, size_t size) {
  return size ? memcpy(memory_new(size, 1), bytes, size) : NULL;
}

Graph *graph_copy(const Graph *graph, const Terrain *terrain) {
  Graph *copy = copy_of(graph, sizeof *graph);
  copy->terrain = terrain;
  copy->is_copy = true;
  copy->linker = NULL;
  copy->walks = memory_new(KEPT_WALKS, sizeof(Walk));
  copy->spots.items = copy_of(graph->spots.items, (size_t)graph->spots.count * sizeof(Spot));
  copy->spots.capacity = copy->spots.count;
  EACH (spot, copy->spots) {
    spot->links.items = copy_of(spot->links.items, (size_t)spot->links.count * sizeof(Link));
    spot->links.capacity = spot->links.count;
  }
  copy->cells = copy_of(graph->cells, cell_count(terrain->tiles) * sizeof(int));
  copy->platform_spots = copy_of(graph->platform_spots, ((size_t)terrain->platform_count + 1) * sizeof(int));
  BitGrid *grids[] = {&copy->blocked, &copy->floors, &copy->holds};
  for (int i = 0; i < COUNT_OF(grids); i++)
    grids[i]->words = copy_of(grids[i]->words, bit_grid_size(grids[i]));
  return copy;
}

void graph_free(Graph *graph) {
  EACH (spot, graph->spots) ARRAY_FREE(spot->links);
  ARRAY_FREE(graph->spots);
  if (!graph->is_copy) fan_free(&graph->fan);
  drop_linker(graph);
  free(graph->walks);
  free(graph->cells);
  free(graph->platform_spots);
  free(graph->blocked.words);
  free(graph->floors.words);
  free(graph->holds.words);
  free(graph);
}

size_t graph_size(const Graph *graph) {
  size_t size =
      (size_t)graph->spots.count * sizeof(Spot) + cell_count(graph->terrain->tiles) * sizeof *graph->cells;
  EACH (spot, graph->spots) size += (size_t)spot->links.capacity * sizeof(Link);
  return size + 3 * bit_grid_size(&graph->blocked);
}
