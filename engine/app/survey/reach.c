#include "app/survey/reach.h"

#include "app/progress.h"

typedef ARRAY(Box) Boxes;

/// Changes that lie close together share a box, which keeps the list short.
static void add_change(Boxes *changes, Box box) {
  enum { CLOSE = 4 };
  EACH (known, *changes) {
    if (!boxes_overlap(box_grown(*known, CLOSE), box)) continue;
    *known = box_union(*known, box);
    return;
  }
  ARRAY_PUSH(*changes, box);
}

static void add_lone_blocks(Boxes *changes, const Block *blocks, int count, const Block *others,
                            int other_count) {
  for (int i = 0; i < count; i++) {
    bool kept = i < other_count && boxes_same(blocks[i].box, others[i].box);
    for (int other = 0; !kept && other < other_count; other++)
      kept = boxes_same(blocks[i].box, others[other].box);
    if (!kept) add_change(changes, blocks[i].box);
  }
}

static void forget_what_changed(Reach *reach, const Terrain *terrain, const Landmarks *landmarks) {
  const Tilemap *tiles = terrain->tiles;
  Boxes changes = {0};
  for (int y = 0, i = 0; y < tiles->height; y++)
    for (int x = 0; x < tiles->width; x++, i++)
      if (memcmp(&reach->cells[i], &tiles->cells[i], sizeof(Cell)))
        add_change(&changes, (Box){x, y, x + 1, y + 1});
  add_lone_blocks(&changes, terrain->blocks, terrain->block_count, reach->blocks.items, reach->blocks.count);
  add_lone_blocks(&changes, reach->blocks.items, reach->blocks.count, terrain->blocks, terrain->block_count);
  for (int i = 0; i < landmarks->count; i++) {
    const Landmark *now = &landmarks->items[i], *before = i < reach->graph.landmarks.count
                                                              ? &reach->graph.landmarks.items[i]
                                                              : &(Landmark){0};
    if (now->watched ? !before->watched : before->watched && before->changes) add_change(&changes, now->box);
  }
  if (changes.count) strides_forget(&reach->graph, changes.items, changes.count);
  ARRAY_FREE(changes);
}

static void remember(Reach *reach, const Terrain *terrain) {
  size_t cells = (size_t)terrain->tiles->width * (size_t)terrain->tiles->height;
  if (!reach->cells) reach->cells = memory_new(cells, sizeof(Cell));
  memcpy(reach->cells, terrain->tiles->cells, cells * sizeof(Cell));
  reach->blocks.count = 0;
  for (int i = 0; i < terrain->block_count; i++) ARRAY_PUSH(reach->blocks, terrain->blocks[i]);
}

/// Goes through the graph breadth first, and grows it where it has not been tried.
static void spread_out(Reach *reach, int start, const Landmarks *landmarks) {
  enum { SHOWN_EVERY = 1 << 14 };
  Strides *graph = &reach->graph;
  ARRAY(bool) seen = {0};
  reach->reached.count = reach->touches.count = 0;
  ARRAY_PUSH(reach->reached, start);
  for (int i = 0; i < start; i++) ARRAY_PUSH(seen, false);
  ARRAY_PUSH(seen, true);
  for (int next = 0; next < reach->reached.count; next++) {
    int from = reach->reached.items[next];
    if (!graph->states.items[from].tried) {
      reach->cut_short |= graph->states.count >= STATE_LIMIT;
      if (!reach->cut_short) strides_try(graph, from);
      if (from % SHOWN_EVERY == SHOWN_EVERY - 1)
        progress_show("Searching at x %.0f, y %.0f: %d states", graph->bodies.items[from].mover.position.x,
                      graph->bodies.items[from].mover.position.y, graph->states.count);
    }
    while (seen.count < graph->states.count) ARRAY_PUSH(seen, false);
    for (const Way *end, *way = strides_ways(graph, from, &end); way != end; way++) {
      if (seen.items[way->to]) continue;
      seen.items[way->to] = true;
      ARRAY_PUSH(reach->reached, (int)way->to);
    }
    Span touches = graph->states.items[from].touches;
    for (int i = touches.first; i < touches.first + touches.count; i++)
      if (landmarks->items[graph->touches.items[i].landmark].watched)
        ARRAY_PUSH(reach->touches, graph->touches.items[i]);
  }
  ARRAY_FREE(seen);
}

static void list_sources(Reach *reach) {
  const Strides *graph = &reach->graph;
  int *ends = reach->ends = memory_new((size_t)graph->states.count + 1, sizeof(int));
  for (int from = 0; from < graph->states.count; from++)
    for (const Way *end, *way = strides_ways(graph, from, &end); way != end && reach->outlooks[from].reached;
         way++)
      ends[way->to + 1]++;
  for (int i = 0; i < graph->states.count; i++) ends[i + 1] += ends[i];
  reach->sources = memory_new((size_t)ends[graph->states.count] + 1, sizeof(Way));
  for (int from = 0; from < graph->states.count; from++)
    for (const Way *end, *way = strides_ways(graph, from, &end); way != end && reach->outlooks[from].reached;
         way++)
      reach->sources[ends[way->to]++] = (Way){(unsigned)from, way->beats};
}

/// Hands `leads_to` back along the ways, until no state gains a bit. The farthest touches go first, as their
/// bits then travel together.
static void spread_back(Reach *reach) {
  Outlook *outlooks = reach->outlooks;
  Indices gained = {0};
  EACH (touch, reach->touches) {
    outlooks[touch->from].leads_to |= reach->graph.landmarks.items[touch->landmark].wanted;
    ARRAY_PUSH(gained, touch->from);
  }
  while (gained.count) {
    int state = gained.items[--gained.count];
    for (const Way *end, *source = reach_sources(reach, state, &end); source != end; source++) {
      if (!(outlooks[state].leads_to & ~outlooks[source->to].leads_to)) continue;
      outlooks[source->to].leads_to |= outlooks[state].leads_to;
      ARRAY_PUSH(gained, (int)source->to);
    }
  }
  ARRAY_FREE(gained);
}

void reach_mark_unchanged(Reach *reach) {
  Indices open = {0};
  ARRAY_PUSH(open, reach->reached.items[0]);
  for (int next = 0; next < open.count; next++) {
    for (const Way *end, *way = strides_ways(&reach->graph, open.items[next], &end); way != end; way++) {
      if (way->changes || reach->outlooks[way->to].unchanged) continue;
      reach->outlooks[way->to].unchanged = true;
      ARRAY_PUSH(open, (int)way->to);
    }
  }
  ARRAY_FREE(open);
}

static void free_findings(Reach *reach) {
  free(reach->outlooks);
  free(reach->ends);
  free(reach->sources);
}

static void search_from(Reach *reach, int start, const Landmarks *landmarks) {
  spread_out(reach, start, landmarks);
  free_findings(reach);
  reach->outlooks = memory_new((size_t)reach->graph.states.count, sizeof(Outlook));
  EACH (state, reach->reached) reach->outlooks[*state].reached = true;
  list_sources(reach);
  spread_back(reach);
}

void reach_search(Reach *reach, const Terrain *terrain, const Physique *physique, const Mover *start,
                  const Landmarks *landmarks) {
  if (reach->cells && !physique_same(physique, reach->graph.physique)) strides_free(&reach->graph);
  if (reach->cells) forget_what_changed(reach, terrain, landmarks);
  remember(reach, terrain);
  strides_set_scene(&reach->graph, terrain, physique, landmarks);
  search_from(reach, strides_start(&reach->graph, &(Runner){*start, terrain->tick}), landmarks);
}

void reach_search_again(Reach *reach, const Landmarks *landmarks) {
  strides_set_scene(&reach->graph, &reach->graph.terrain, reach->graph.physique, landmarks);
  search_from(reach, reach->reached.items[0], landmarks);
}

void reach_free(Reach *reach) {
  strides_free(&reach->graph);
  free_findings(reach);
  free(reach->cells);
  ARRAY_FREE(reach->reached);
  ARRAY_FREE(reach->touches);
  ARRAY_FREE(reach->blocks);
  *reach = (Reach){0};
}
