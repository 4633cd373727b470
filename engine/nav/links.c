#include "nav/links.h"

#include "base/units.h"
#include "nav/proof.h"
#include "nav/prospects.h"
#include "nav/spots.h"

/// Two platforms that take longer than this to meet again in the same way are not linked.
enum { MEETING_TICK_LIMIT = 120 * TICKS_PER_SECOND };

struct Linker {
  Graph *graph;
  Prospects prospects;
  ARRAY(int) linked; ///< twice each place that the current spots have a link to, plus 1 for the right side
  Box read;
};

/// A move to prove, and when.
typedef struct {
  int from;
  double start;
  Programme programme;
  int period, phase;
  double wait; ///< for its moment, in ticks, on average
} Attempt;

Linker *linker_new(Graph *graph) {
  Linker *linker = memory_new(1, sizeof *linker);
  *linker = (Linker){graph, prospects_new(graph)};
  return linker;
}

void linker_free(Linker *linker) {
  prospects_free(&linker->prospects);
  ARRAY_FREE(linker->linked);
  free(linker);
}

static bool is_linked(const Linker *linker, int place, int side) {
  EACH (entry, linker->linked)
    if (*entry == 2 * place + (side > 0)) return true;
  return false;
}

/// A body catches a wall a little lower or higher, slower or faster. Both extremes have to work.
static Proof prove_attempt(Linker *linker, const Attempt *attempt) {
  const Graph *graph = linker->graph;
  const Spot *spot = graph_spot(graph, attempt->from);
  Terrain terrain = *graph->terrain;
  terrain.tick = attempt->phase;
  if (!attempt->period) terrain.platform_count = 0;
  Mover mover = spot_mover(graph, &terrain, spot, attempt->start);
  if (!isfinite(mover.position.y)) return (Proof){.spot = NO_SPOT};
  Proof proof = prove(graph, &terrain, &mover, &attempt->programme, (Playback){0});
  linker->read = box_union(linker->read, proof.trial.reach);
  if (!spot->wall || proof.spot == NO_SPOT) return proof;

  mover.position.y += WALL_SLACK;
  mover.velocity.y = graph->physique.move.max_fall_speed;
  Proof lower = prove(graph, &terrain, &mover, &attempt->programme, (Playback){0});
  linker->read = box_union(linker->read, lower.trial.reach);
  if (lower.spot == NO_SPOT || !spots_joined(graph, lower.spot, proof.spot)) proof.spot = NO_SPOT;
  return proof;
}

static void add_link(Linker *linker, const Attempt *attempt, const Proof *proof) {
  Spot *spot = &linker->graph->spots.items[attempt->from];
  const Trial *trial = &proof->trial;
  double seconds = (trial->ticks - trial->run_up_ticks) * TICK;
  if (spot->links.count == LINK_LIMIT) return;
  ARRAY_PUSH(spot->links,
             (Link){proof->spot, (float)seconds, (float)(seconds + (trial->toll + attempt->wait) * TICK),
                    (float)trial->end.velocity.x, attempt->start, trial->end.position.x, attempt->period,
                    attempt->phase, attempt->programme});
}

/// The longest round of the platforms that come into the way of a move; 0 when none does.
static int crossing_period(const Graph *graph, Box reach) {
  int period = 0;
  IndexList near = terrain_platforms_between(graph->terrain, reach.left, reach.right);
  for (int which = 0; which < near.count; which++) {
    const Platform *platform = &graph->terrain->platforms[platform_number(near, which)];
    Vec2 size = {platform->width + graph->physique.body.width, SKIN};
    if (boxes_overlap(reach, box_union(box_on_feet(platform->from, size), box_on_feet(platform->to, size))))
      period = greater_int(period, platform_period(platform));
  }
  return period;
}

/// Finds a moment at which no platform catches a move that was proved without them. A body on a wall cannot
/// wait, so for it every moment has to do.
static bool dodge_platforms(Linker *linker, Attempt *attempt, const Proof *proof) {
  enum { MOMENTS = 8 };
  Attempt timed = *attempt;
  timed.period = crossing_period(linker->graph, proof->trial.reach);
  int misses = 0;
  for (int i = 0; timed.period && i < MOMENTS; i++) {
    timed.phase = (int)((int64_t)timed.period * i / MOMENTS);
    if (prove_attempt(linker, &timed).spot == proof->spot)
      *attempt = timed;
    else
      misses++;
  }
  attempt->wait = misses * misses * (timed.period / 2.0) / (MOMENTS * MOMENTS);
  return misses < (graph_spot(linker->graph, attempt->from)->wall ? 1 : MOMENTS);
}

/// Proves a move, and keeps it if it is the first toward `side` to get where it does.
static void try_link(Linker *linker, Attempt *attempt, int side) {
  Proof proof = prove_attempt(linker, attempt);
  if (proof.spot == NO_SPOT) return;
  const Spot *from = graph_spot(linker->graph, attempt->from), *to = graph_spot(linker->graph, proof.spot);
  int place = prospects_place(&linker->prospects, proof.spot);
  if (place == prospects_place(&linker->prospects, attempt->from) ||
      (to->platform && to->platform == from->platform))
    return;
  if (is_linked(linker, place, side)) return;
  if (attempt->period ? !from->platform && !to->platform : !dodge_platforms(linker, attempt, &proof)) return;
  ARRAY_PUSH(linker->linked, 2 * place + (side > 0));
  add_link(linker, attempt, &proof);
}

/// A move from a spot, at the spot's own moment if it is on a platform.
static Attempt attempt_from(const Graph *graph, int from, Programme programme) {
  const Spot *spot = graph_spot(graph, from);
  int period = spot->platform ? platform_period(&graph->terrain->platforms[spot->platform - 1]) : 0;
  return (Attempt){from, spot->at.x, programme, period, spot->phase};
}

/// Times an attempt of `ticks` to meet the platform at `to`, as nearly as the platform that it leaves allows.
static bool time_meeting(const Graph *graph, Attempt *attempt, const Spot *to, int ticks) {
  int period = platform_period(&graph->terrain->platforms[to->platform - 1]), own = attempt->period;
  int wanted = ((to->phase - ticks) % period + period) % period, least = period;
  if (!own) {
    attempt->period = period, attempt->phase = wanted, attempt->wait = period / 2.0;
    return true;
  }
  for (int round = 0, first = attempt->phase; round == 0 || round % period; attempt->period = round += own) {
    int off = abs((first + round) % period - wanted);
    if (round > MEETING_TICK_LIMIT) return false;
    if (lesser_int(off, period - off) < least)
      least = lesser_int(off, period - off), attempt->phase = first + round;
  }
  attempt->wait = (attempt->period - own) / 2.0;
  return true;
}

static void end_on_hold(Programme *programme, const Spot *hold) {
  programme->hold = hold->at;
  programme->ladder = !hold->wall;
  programme->wall = hold->wall;
  programme->aim = hold->at.x + hold->wall;
}

static void try_prospect(Linker *linker, const Prospect *prospect, int side) {
  const Graph *graph = linker->graph;
  const Spot *from = graph_spot(graph, prospect->from), *to = graph_spot(graph, prospect->to);
  const Arc *arc = &graph->fan.arcs.items[prospect->arc];
  double middle = from->column + 0.5;
  Attempt attempt = attempt_from(graph, prospect->from, arc_placed(arc, middle, side));
  if (from->kind == SPOT_FLOOR && arc->start != 0) attempt.start = middle + side * arc->start;
  if (to->kind == SPOT_LADDER || to->wall) end_on_hold(&attempt.programme, to);
  if (to->platform && (from->wall || !time_meeting(graph, &attempt, to, prospect->ticks + arc->run_up_ticks)))
    return;
  try_link(linker, &attempt, side);
}

/// Links a spot to the next one up or down a ladder, or down a wall.
static void link_rung(Linker *linker, int from, int step) {
  const Graph *graph = linker->graph;
  const Spot *spot = graph_spot(graph, from);
  int to = spot_in(graph, spot->column, spot->row + step, spot->wall ? SPOT_WALL : SPOT_LADDER, spot->wall);
  if (to == NO_SPOT && !spot->wall) to = spot_in(graph, spot->column, spot->row + step, SPOT_FLOOR, 0);
  if (to == NO_SPOT) return;
  Attempt attempt = attempt_from(graph, from, programme_toward(spot->at.x + spot->wall, 0));
  end_on_hold(&attempt.programme, graph_spot(graph, to));
  Proof proof = prove_attempt(linker, &attempt);
  if (proof.spot == to) add_link(linker, &attempt, &proof);
}

/// Links the moves that the fan cannot judge: very long falls, steps onto springs and off ladders, and hops
/// onto what is no whole number of tiles high.
static void link_plain_moves(Linker *linker, int from) {
  const Graph *graph = linker->graph;
  const Spot *spot = graph_spot(graph, from);
  Box around = box_grown(box_on_feet(spot->at, physique_size(&graph->physique)), 1.5);
  around.top -= graph->physique.move.jump_height;
  bool uneven = terrain_uneven(graph->terrain, around);
  for (int side = -1; side <= 1; side += 2) {
    if (spot->kind == SPOT_FLOOR && spot->next[side > 0] != NO_SPOT) continue;
    for (int quarters = 0; quarters <= (uneven ? 4 : 0); quarters = 2 * quarters + !quarters) {
      Attempt attempt =
          attempt_from(graph, from, programme_toward(spot->column + 0.5 + side, quarters / 4.0));
      try_link(linker, &attempt, side);
    }
  }
  if (!(tilemap_at(graph->terrain->tiles, spot->column, spot->row + 1).flags & CELL_SOLID) &&
      spot->column % STRETCH == 0) {
    Attempt attempt = attempt_from(graph, from, programme_toward(spot->at.x, 0));
    attempt.programme.drop = true;
    try_link(linker, &attempt, 1);
  }
}

/// Links the jumps across a chimney. The kick off one wall slams the body into the other, so the fan has
/// struck them all out; but it slides on up, to a hold or over the top.
static void link_chimney(Linker *linker, int from) {
  const Graph *graph = linker->graph;
  const Spot *spot = graph_spot(graph, from);
  const Moves *move = &graph->physique.move;
  int side = -spot->wall, highest = ceil_int(move->wall_jump_height);
  double kick = (move->wall_jump_speed + move->run_speed) * (move->wall_kick_time + 0.05), x = spot->at.x;
  double across =
      terrain_room(graph->terrain, box_on_feet(spot->at, physique_size(&graph->physique)), side * kick);
  linker->read = box_union(linker->read, (Box){x - kick, spot->at.y - highest, x + kick, spot->at.y});
  if (fabs(across) >= kick) return;

  Attempt attempt = attempt_from(graph, from, programme_toward(x + across, 1));
  int linked = linker->linked.count;
  for (int up = highest; up > 0 && linker->linked.count == linked; up--) {
    Programme *programme = &attempt.programme;
    programme->wall = (int8_t)side;
    programme->hold = (Vec2){x + across, spot->at.y - up};
    programme->aim = x + across + side;
    int hold = spot_on_wall(graph, programme);
    if (hold != NO_SPOT && !is_linked(linker, prospects_place(&linker->prospects, hold), side))
      try_link(linker, &attempt, side);
  }
  double step = graph->physique.body.width / 2 + 0.5;
  attempt = attempt_from(graph, from, programme_toward(x + across + side * step, 1));
  try_link(linker, &attempt, side);
}

/// Sets where riding leads from a platform's spot: nowhere, if the level would scrape or hurt the rider.
static void link_ride(Linker *linker, int id) {
  Graph *graph = linker->graph;
  Spot *spot = &graph->spots.items[id];
  int next =
      id + 1 < graph->platform_spots[spot->platform] ? id + 1 : graph->platform_spots[spot->platform - 1];
  Terrain terrain = *graph->terrain;
  terrain.tick = spot->phase;
  bool safe = spot_ride(graph, spot_mover(graph, &terrain, spot, 0), spot->phase, next, &linker->read);
  spot->next[1] = safe ? next : NO_SPOT;
}

/// The spot beside `id` that shares its links, or `NO_SPOT`.
static int sibling(const Graph *graph, int id, int side) {
  const Spot *spot = graph_spot(graph, id);
  if (spot->kind != SPOT_FLOOR || spot->next[side > 0] == NO_SPOT) return NO_SPOT;
  const Spot *other = graph_spot(graph, spot->next[side > 0]);
  bool shares = other->column / STRETCH == spot->column / STRETCH && other->cost == spot->cost &&
                other->next[side < 0] == id;
  return shares ? spot->next[side > 0] : NO_SPOT;
}

static void link_specially(Linker *linker, int id) {
  const Graph *graph = linker->graph;
  const Spot *spot = graph_spot(graph, id);
  if (spot->wall && graph->physique.move.wall_slide_speed > 0) link_rung(linker, id, 1);
  if (spot->wall) link_chimney(linker, id);
  if (spot->platform) link_ride(linker, id);
  if (spot->kind != SPOT_FLOOR && spot->kind != SPOT_LADDER) return;
  for (int step = -1; step <= 1 && graph->physique.move.climb_speed > 0; step += 2)
    link_rung(linker, id, step);
  link_plain_moves(linker, id);
}

static int first_sibling(const Graph *graph, int spot) {
  while (sibling(graph, spot, -1) != NO_SPOT) spot = sibling(graph, spot, -1);
  return spot;
}

void links_outdate(Graph *graph, int spot) {
  for (int id = first_sibling(graph, spot); id != NO_SPOT; id = sibling(graph, id, 1)) {
    graph->spots.items[id].stale = true;
    graph->spots.items[id].version = graph->version;
  }
}

void linker_link(Linker *linker, int spot) {
  Graph *graph = linker->graph;
  int first = first_sibling(graph, spot);
  prospects_begin(&linker->prospects, first);
  linker->linked.count = 0;
  linker->read = linker->prospects.read;
  for (int id = first; id != NO_SPOT; id = sibling(graph, id, 1)) {
    graph->spots.items[id].links.count = 0;
    for (int side = -1; side <= 1; side += 2) prospects_add(&linker->prospects, id, side);
  }
  for (int i = 0; i < linker->prospects.bundles.count; i++) {
    const Bundle *bundle = &linker->prospects.bundles.items[i];
    for (int rank = 0; rank < bundle->count && !is_linked(linker, bundle->place, bundle->side); rank++)
      try_prospect(linker, &bundle->best[rank], bundle->side);
  }
  for (int id = first; id != NO_SPOT; id = sibling(graph, id, 1)) link_specially(linker, id);

  const Body *body = &graph->physique.body;
  Box read = box_union(linker->read, linker->prospects.read);
  read = (Box){read.left - body->width - 1.5, read.top - body->height - 1, read.right + body->width + 1.5,
               read.bottom + 1.5};
  for (int id = first; id != NO_SPOT; id = sibling(graph, id, 1)) {
    graph->spots.items[id].read = read;
    graph->spots.items[id].stale = false;
  }
}
