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

static const Way *sources_of(const Reach *reach, int state, const Way **end) {
  *end = reach->sources + reach->ends[state];
  return reach->sources + (state ? reach->ends[state - 1] : 0);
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
    for (const Way *end, *source = sources_of(reach, state, &end); source != end; source++) {
      if (!(outlooks[state].leads_to & ~outlooks[source->to].leads_to)) continue;
      outlooks[source->to].leads_to |= outlooks[state].leads_to;
      ARRAY_PUSH(gained, (int)source->to);
    }
  }
  ARRAY_FREE(gained);
}

static void mark_unchanged(Reach *reach) {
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

void reach_search(Reach *reach, const Terrain *terrain, const Physique *physique, const Mover *start,
                  const Landmarks *landmarks) {
  if (reach->cells && !physique_same(physique, reach->graph.physique)) strides_free(&reach->graph);
  if (reach->cells) forget_what_changed(reach, terrain, landmarks);
  remember(reach, terrain);
  strides_set_scene(&reach->graph, terrain, physique, landmarks);
  spread_out(reach, strides_start(&reach->graph, &(Runner){*start, terrain->tick}), landmarks);
  free_findings(reach);
  reach->outlooks = memory_new((size_t)reach->graph.states.count, sizeof(Outlook));
  EACH (state, reach->reached) reach->outlooks[*state].reached = true;
  list_sources(reach);
  spread_back(reach);
  mark_unchanged(reach);
}

/// Whether a body that ends in the state `to` after a touch of the same landmark has lost nothing by it.
static bool is_as_good(const Reach *reach, int to, const Touch *touch) {
  if (touch->to < 0) return true;
  return to >= 0 && !(reach->outlooks[touch->to].leads_to & ~reach->outlooks[to].leads_to) &&
         reach->graph.states.items[to].stands >= reach->graph.states.items[touch->to].stands;
}

/// The states that have yet to be tried, filed by their distance.
typedef struct {
  ARRAY(Indices) files;
  int nearest, count;
} Queue;

static void enqueue(Queue *queue, int state, int distance) {
  while (queue->files.count <= distance) ARRAY_PUSH(queue->files, (Indices){0});
  ARRAY_PUSH(queue->files.items[distance], state);
  queue->nearest = lesser_int(queue->nearest, distance);
  queue->count++;
}

static int dequeue(Queue *queue) {
  while (!queue->files.items[queue->nearest].count) queue->nearest++;
  Indices *file = &queue->files.items[queue->nearest];
  queue->count--;
  return file->items[--file->count];
}

static void queue_free(Queue *queue) {
  EACH (file, queue->files) ARRAY_FREE(*file);
  ARRAY_FREE(queue->files);
}

/// For each state, the beats that it takes to make such a touch; 0 when it cannot.
static int *distances_to(const Reach *reach, const Touch *touch) {
  int *distances = memory_new((size_t)reach->graph.states.count, sizeof(int));
  Queue open = {0};
  EACH (other, reach->touches) {
    int distance = 1 + other->stride.ticks / STRIDE_TICKS;
    if (other->landmark != touch->landmark || distances[other->from] || !is_as_good(reach, other->to, touch))
      continue;
    enqueue(&open, other->from, distances[other->from] = distance);
  }
  while (open.count) {
    int state = dequeue(&open);
    if (distances[state] < open.nearest) continue;
    for (const Way *end, *source = sources_of(reach, state, &end); source != end; source++) {
      int distance = distances[state] + (int)source->beats;
      if (!distances[source->to] || distance < distances[source->to])
        enqueue(&open, (int)source->to, distances[source->to] = distance);
    }
  }
  queue_free(&open);
  return distances;
}

static Legs legs_to(const Strides *graph, const Touch *touch) {
  Legs legs = {0};
  int count = 1;
  for (int at = touch->from; at > 0; at = graph->states.items[at].parent) count++;
  ARRAY_RESERVE(legs, count);
  legs.count = count;
  legs.items[--count] = (Leg){touch->stride};
  for (int at = touch->from; at > 0; at = graph->states.items[at].parent)
    legs.items[--count] = (Leg){graph->states.items[at].stride, graph->bodies.items[at].mover.position};
  return legs;
}

/// The kept graph's bodies came from an earlier start. So this grows a small graph from the exact one, by
/// weighted A* with the distance of each state's like in the kept graph.
static Legs retrace(const Reach *reach, const Touch *touch) {
  enum { HASTE = 2 };
  const Strides *kept = &reach->graph;
  int *distances = distances_to(reach, touch), start = reach->reached.items[0];
  Strides graph = {0};
  Queue queue = {0};
  Legs legs = {0};
  Indices gone = {0}; // beats, for each state
  ARRAY_PUSH(gone, 0);
  strides_set_scene(&graph, &kept->terrain, kept->physique, &kept->landmarks);
  memcpy(graph.closely, kept->closely, (size_t)kept->terrain.platform_count * sizeof(bool));
  enqueue(&queue, strides_start(&graph, &kept->bodies.items[start]), 0);
  while (queue.count && !legs.count && graph.states.count < STATE_LIMIT) {
    int fresh = graph.states.count, from = dequeue(&queue), rank = queue.nearest;
    graph.touches.count = graph.ways.count = 0;
    strides_try(&graph, from);
    EACH (made, graph.touches) {
      if (made->landmark == touch->landmark && !legs.count &&
          is_as_good(reach, made->to < 0 ? -1 : strides_find(kept, &graph.bodies.items[made->to]), touch))
        legs = legs_to(&graph, made);
    }
    for (; fresh < graph.states.count; fresh++) {
      int like = strides_find(kept, &graph.bodies.items[fresh]);
      bool known = like >= 0 && reach->outlooks[like].reached;
      int beats = graph.states.items[fresh].stride.ticks / STRIDE_TICKS, total = gone.items[from] + beats;
      ARRAY_PUSH(gone, total);
      if (!known || distances[like])
        enqueue(&queue, fresh, known ? total + HASTE * distances[like] : rank + beats);
    }
  }
  queue_free(&queue);
  ARRAY_FREE(gone);
  strides_free(&graph);
  free(distances);
  return legs;
}

Legs reach_way(const Reach *reach, const Touch *touch) {
  return reach->reached.items[0] ? retrace(reach, touch) : legs_to(&reach->graph, touch);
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
