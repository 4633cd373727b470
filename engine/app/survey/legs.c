#include "app/survey/legs.h"

#include <string.h>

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
  while (!queue->files.items || queue->files.count <= distance) ARRAY_PUSH(queue->files, (Indices){0});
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

/// How far each state is from a touch. It is worked out backward from there, as far as it is asked for.
typedef struct {
  const Reach *reach;
  uint64_t wanted; ///< the bit of the touch's landmark
  int *beats;      ///< for each state; 0 until it is met
  Queue open;
} Distances;

static Distances distances_to(const Reach *reach, const Touch *touch) {
  Distances all = {reach, reach->graph.landmarks.items[touch->landmark].wanted,
                   memory_new((size_t)reach->graph.states.count, sizeof(int))};
  EACH (other, reach->touches) {
    if (other->landmark == touch->landmark && !all.beats[other->from] && is_as_good(reach, other->to, touch))
      enqueue(&all.open, other->from, all.beats[other->from] = 1 + other->stride.ticks / STRIDE_TICKS);
  }
  return all;
}

/// The beats that it takes to make such a touch from a reached state; 0 when it cannot.
static int distance_from(Distances *all, int asked) {
  if (all->wanted & ~all->reach->outlooks[asked].leads_to) return 0;
  int *beats = all->beats;
  while (all->open.count && (!beats[asked] || beats[asked] > all->open.nearest)) {
    int state = dequeue(&all->open);
    if (beats[state] < all->open.nearest) continue;
    for (const Way *end, *source = reach_sources(all->reach, state, &end); source != end; source++) {
      int distance = beats[state] + (int)source->beats;
      if (!beats[source->to] || distance < beats[source->to])
        enqueue(&all->open, (int)source->to, beats[source->to] = distance);
    }
  }
  return beats[asked];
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
  Distances distances = distances_to(reach, touch);
  int start = reach->reached.items[0];
  Strides graph = {.thorough = true};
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
      int left = known ? distance_from(&distances, like) : 0;
      if (!known || left) enqueue(&queue, fresh, known ? total + HASTE * left : rank + beats);
    }
  }
  queue_free(&queue);
  ARRAY_FREE(gone);
  strides_free(&graph);
  queue_free(&distances.open);
  free(distances.beats);
  return legs;
}

Legs legs_find(const Reach *reach, const Touch *touch) {
  return reach->reached.items[0] ? retrace(reach, touch) : legs_to(&reach->graph, touch);
}
