#include "nav/prospects.h"

#include "base/units.h"
#include "nav/spots.h"

#include <string.h>

/// What is known of a spot that arcs end at.
typedef struct SpotNotes {
  int stamp, place;
  int bundles[2]; ///< of a place, by side; counted from 1
  bool measured;
  float ends[2]; ///< the x up to which a body can skid from here, to the left and to the right
} SpotNotes;

/// The share of the time to walk an arc's length by which it counts as quicker.
static const double PROGRESS_CREDIT = 0.6;

/// One look through the fan.
typedef struct {
  Prospects *all;
  int from, side;
  int origin, line; ///< the level's column and line that are the fan's first column and line 0
  double middle;
} Look;

Prospects prospects_new(const Graph *graph) {
  Prospects all = {graph};
  all.notes = memory_new((size_t)graph->spots.count, sizeof *all.notes);
  all.alive = memory_new((size_t)graph->fan.words, sizeof *all.alive);
  const Arc *arcs = graph->fan.arcs.items;
  for (int i = 0; i < graph->fan.arcs.count; i++)
    if (i == 0 || arcs[i].launch != arcs[i - 1].launch || arcs[i].start != arcs[i - 1].start)
      ARRAY_PUSH(all.batches, i);
  ARRAY_PUSH(all.batches, graph->fan.arcs.count);
  return all;
}

void prospects_free(Prospects *prospects) {
  ARRAY_FREE(prospects->bundles);
  ARRAY_FREE(prospects->batches);
  free(prospects->notes);
  free(prospects->alive);
}

void prospects_begin(Prospects *prospects, int anchor) {
  prospects->anchor = graph_spot(prospects->graph, anchor);
  prospects->bundles.count = 0;
  prospects->stamp++;
  Vec2 at = prospects->anchor->at;
  prospects->read = box_at(at);
}

static void note_read(Prospects *all, double x, double y) {
  all->read = box_union(all->read, (Box){x, y, x, y});
}

/// The next spot of the same place on the way to the anchor, or `NO_SPOT`.
static int toward_anchor(const Prospects *all, int id) {
  const Graph *graph = all->graph;
  const Spot *spot = graph_spot(graph, id), *anchor = all->anchor;
  if (spot->kind == SPOT_FLOOR) {
    int next = spot->column == anchor->column ? NO_SPOT : spot->next[anchor->column > spot->column];
    return next != NO_SPOT && graph_spot(graph, next)->cost == spot->cost ? next : NO_SPOT;
  }
  if (spot->platform) {
    const Platform *platform = &graph->terrain->platforms[spot->platform - 1];
    return platform_progress(platform, spot->phase) % (platform_period(platform) / 2) ? id - 1 : NO_SPOT;
  }
  // What is above the anchor on its own wall is another place.
  int row = anchor->row - (anchor->wall && spot->row < anchor->row);
  if (spot->kind == SPOT_SPRING || spot->row == row) return NO_SPOT;
  return spot_in(graph, spot->column, spot->row + sign(row - spot->row), spot->kind, spot->wall);
}

static SpotNotes *notes_of(Prospects *all, int id) {
  SpotNotes *notes = &all->notes[id];
  if (notes->stamp == all->stamp) return notes;
  int next = toward_anchor(all, id);
  const Spot *spot = graph_spot(all->graph, id);
  if (!spot->platform) note_read(all, spot->at.x, spot->at.y);
  notes->place = next == NO_SPOT ? id : notes_of(all, next)->place;
  notes->stamp = all->stamp;
  notes->bundles[0] = notes->bundles[1] = 0;
  return notes;
}

int prospects_place(Prospects *prospects, int spot) {
  return notes_of(prospects, spot)->place;
}

static int longest_skid(const Physique *physique) {
  const Moves *move = &physique->move;
  return ceil_int(lesser(move->run_speed * move->run_speed / (2 * move->run_accel), FAN_COLUMNS));
}

static float floor_end(const Graph *graph, const Spot *spot, int side) {
  const Physique *physique = &graph->physique;
  for (int left = longest_skid(physique) + ceil_int(physique->body.width); spot->next[side > 0] != NO_SPOT;
       left--) {
    if (left == 0) return (float)side * INFINITY;
    spot = graph_spot(graph, spot->next[side > 0]);
  }
  bool walled = fabs(terrain_room(graph->terrain, box_on_feet(spot->at, physique_size(physique)), side)) < 1;
  return walled ? (float)side * INFINITY : (float)(spot->at.x + side * (lip_distance(physique) + 0.02));
}

/// The bundle for arcs that end at `to`; NULL when that is where they start.
static Bundle *bundle_for(const Look *look, int to) {
  Prospects *all = look->all;
  int place = prospects_place(all, to), *index = &all->notes[place].bundles[look->side > 0];
  const Spot *spot = graph_spot(all->graph, place);
  if (spot == all->anchor || (spot->platform && spot->platform == all->anchor->platform)) return NULL;
  if (!*index) {
    ARRAY_RESERVE(all->bundles, all->bundles.count + 1);
    Bundle *bundle = &all->bundles.items[all->bundles.count++];
    bundle->place = place, bundle->side = look->side, bundle->count = 0;
    *index = all->bundles.count;
  }
  return &all->bundles.items[*index - 1];
}

static void keep(Bundle *bundle, Prospect prospect) {
  if (bundle->count == PROSPECT_LIMIT && prospect.score >= bundle->best[PROSPECT_LIMIT - 1].score) return;
  int at = bundle->count < PROSPECT_LIMIT ? bundle->count++ : PROSPECT_LIMIT - 1;
  for (; at > 0 && bundle->best[at - 1].score > prospect.score; at--) bundle->best[at] = bundle->best[at - 1];
  bundle->best[at] = prospect;
}

/// The x between which an arc has to meet a spot, and to come to rest.
static void catch_range(const Look *look, int to, float range[2]) {
  const Graph *graph = look->all->graph;
  const Spot *spot = graph_spot(graph, to);
  SpotNotes *notes = &look->all->notes[to];
  double half = spot->platform ? graph->terrain->platforms[spot->platform - 1].width / 2 : 0.45;
  for (int i = 0; i < 2 && !notes->measured; i++) {
    int side = 2 * i - 1;
    notes->ends[i] = spot->kind == SPOT_FLOOR ? floor_end(graph, spot, side)
                                              : (float)(spot->at.x + side * (half + (spot->wall ? 0.6 : 0)));
  }
  notes->measured = true;
  for (int i = 0; i < 2; i++)
    range[look->side > 0 ? i : 1 - i] = (float)(look->side * (notes->ends[i] - look->middle));
}

/// Files the arcs of `set` that are still alive as prospects of `to`.
static void offer(const Look *look, const Band *band, const uint64_t *set, int to) {
  const Graph *graph = look->all->graph;
  Bundle *bundle = bundle_for(look, to);
  if (!bundle) return;
  const Moves *move = &graph->physique.move;
  const Spot *spot = graph_spot(graph, to);
  float range[2], credit = (float)(PROGRESS_CREDIT / greater(move->run_speed, 0.1));
  catch_range(look, to, range);
  // The higher a wall is caught, the more it is worth.
  float base = spot->wall ? (float)spot->row : 0, skids = spot->kind == SPOT_FLOOR || spot->platform ? 1 : 0;
  for (int word = 0; word < graph->fan.words; word++) {
    for (uint64_t bits = set[word] & look->all->alive[word]; bits; bits &= bits - 1) {
      int arc = word * 64 + __builtin_ctzll(bits);
      const Crossing *crossing = &band->crossings[arc];
      float rest = crossing->x + skids * crossing->skid;
      if (crossing->x < range[0] || crossing->x > range[1] || rest < range[0] || rest > range[1]) continue;
      float score = base + (float)crossing->ticks * (float)TICK - credit * crossing->x +
                    graph->fan.arcs.items[arc].bother;
      keep(bundle, (Prospect){score, look->from, to, arc, crossing->ticks});
    }
  }
}

static bool any_alive(const Prospects *all, const uint64_t *set) {
  uint64_t any = 0;
  for (int word = 0; word < all->graph->fan.words; word++) any |= all->alive[word] & set[word];
  return any;
}

static const uint64_t *set_of(const Prospects *all, const FanRow *row, uint64_t columns) {
  return row->sets + (ptrdiff_t)__builtin_ctzll(columns) * all->graph->fan.words;
}

static void strike(Prospects *all, const FanRow *row, uint64_t columns) {
  for (columns &= row->used; columns; columns &= columns - 1) {
    const uint64_t *set = set_of(all, row, columns);
    for (int word = 0; word < all->graph->fan.words; word++) all->alive[word] &= ~set[word];
  }
}

/// The spot for arcs that come down on `column`. A wide body may only fit further along.
static int landing_spot(const Graph *graph, int column, int line) {
  int id = spot_on_floor(graph, column, line, 0.9);
  for (int off = 1; id == NO_SPOT && off < graph->physique.body.width / 2 + 1; off++)
    for (int side = -1; side <= 1 && id == NO_SPOT; side += 2)
      id = spot_on_floor(graph, column + side * off, line, 0.9);
  return id;
}

static void cross_line(const Look *look, const Band *band, int line) {
  Prospects *all = look->all;
  const Graph *graph = all->graph;
  uint64_t holds = band->under.used & bit_grid_window(&graph->holds, look->origin, line, look->side);
  for (; holds; holds &= holds - 1) {
    const uint64_t *set = set_of(all, &band->under, holds);
    int id = graph_cell(graph, look->origin + look->side * __builtin_ctzll(holds), line - 1);
    for (; id != NO_SPOT && any_alive(all, set); id = graph_spot(graph, id)->also)
      if (graph_spot(graph, id)->kind > SPOT_SPRING) offer(look, band, set, id);
  }
  uint64_t floors = band->under.used & bit_grid_window(&graph->floors, look->origin, line, look->side);
  for (; floors; floors &= floors - 1) {
    const uint64_t *set = set_of(all, &band->under, floors);
    if (!any_alive(all, set)) continue;
    int id = landing_spot(graph, look->origin + look->side * __builtin_ctzll(floors), line);
    if (id != NO_SPOT) offer(look, band, set, id);
    strike(all, &band->under, floors & -floors);
  }
}

/// Whether there is floor to run up on, from `distance` behind `spot`.
static bool has_runway(Prospects *all, const Spot *spot, int side, double distance) {
  double start = spot->column + 0.5 - side * distance;
  while (side * (spot->at.x - start) > 0 && spot->next[side < 0] != NO_SPOT) {
    spot = graph_spot(all->graph, spot->next[side < 0]);
    note_read(all, spot->at.x, spot->at.y);
  }
  return side * (spot->at.x - start) <= lip_distance(&all->graph->physique);
}

static bool may_launch(Prospects *all, const Spot *spot, int side, const Arc *arc) {
  bool floor = spot->kind == SPOT_FLOOR;
  unsigned below = tilemap_at(all->graph->terrain->tiles, spot->column, spot->row + 1).flags;
  switch (arc->launch) {
  case LAUNCH_JUMP: return spot_is_restful(spot);
  case LAUNCH_ASIDE:
    return floor &&
           isfinite(spot_mover(all->graph, all->graph->terrain, spot, spot->column + 0.5 + side * arc->start)
                        .position.y);
  case LAUNCH_RUN: return floor && has_runway(all, spot, side, -arc->start);
  case LAUNCH_EDGE:
    return floor && spot->next[side > 0] == NO_SPOT && has_runway(all, spot, side, -arc->start);
  case LAUNCH_THROUGH:
    return floor ? (below & (CELL_ONE_WAY | CELL_LADDER)) && !(below & CELL_SOLID) : spot_is_restful(spot);
  case LAUNCH_SPRING: return spot->kind == SPOT_SPRING;
  default: return spot->wall == -side;
  }
}

static void launch_arcs(Prospects *all, const Spot *spot, int side) {
  const Fan *fan = &all->graph->fan;
  memset(all->alive, 0, (size_t)fan->words * sizeof *all->alive);
  for (int i = 0; i + 1 < all->batches.count; i++) {
    int first = all->batches.items[i], end = all->batches.items[i + 1];
    if (!may_launch(all, spot, side, &fan->arcs.items[first])) continue;
    for (int count = 0; first < end; first += count) {
      count = lesser_int(end - first, 64 - first % 64);
      all->alive[first / 64] |= ~0ULL >> (64 - count) << first % 64;
    }
  }
}

/// The furthest column of the fan, from `known` on, that an arc still alive gets to within `band`.
static int furthest_alive(const Prospects *all, const Band *band, int known) {
  for (int column = 63 - __builtin_clzll(band->under.used); column > known; column--)
    if (any_alive(all, set_of(all, &band->under, 1ULL << column))) return column;
  return known;
}

void prospects_add(Prospects *prospects, int from, int side) {
  const Graph *graph = prospects->graph;
  const Fan *fan = &graph->fan;
  const Spot *spot = graph_spot(graph, from);
  Look look = {prospects,         from, side, spot->column - side * fan->origin, floor_int(spot->at.y + 0.5),
               spot->column + 0.5};
  launch_arcs(prospects, spot, side);
  int furthest = fan->origin, line = fan->top;
  for (; line <= FAN_DEPTH && look.line + line < graph->blocked.height &&
         any_alive(prospects, prospects->alive);
       line++) {
    const Band *band = &fan->bands[line - fan->top];
    if (!band->under.used) continue;
    furthest = furthest_alive(prospects, band, furthest);
    for (int row = band->first_row; row <= band->last_row; row++)
      strike(prospects, &band->swept[row],
             bit_grid_window(&graph->blocked, look.origin, look.line + fan->top + row, side));
    cross_line(&look, band, look.line + line);
  }
  int skid = longest_skid(&graph->physique) + 1;
  note_read(prospects, look.middle - side * (3 + skid), look.line + fan->top + graph->physique.body.height);
  note_read(prospects, look.origin + side * (furthest + skid), look.line + line);
}
