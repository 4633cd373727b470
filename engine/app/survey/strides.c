#include "app/survey/strides.h"

#include "app/survey/likeness.h"
#include "world/layout.h"

enum { FLIGHT_TICKS = 160, LEADER_COUNT = 1 << 15 };

/// The jump that has been farthest ahead on one course. Another course may take its place.
typedef struct Leader {
  uint64_t course;
  double lead;
} Leader;

typedef struct Slot {
  uint64_t key; ///< 0 while it is free
  int state;    ///< -1 once it has been forgotten
} Slot;

static Intent intent_of(unsigned moves) {
  return (Intent){!!(moves & HOLD_RIGHT) - !!(moves & HOLD_LEFT),
                  !!(moves & HOLD_DOWN) - !!(moves & HOLD_UP),
                  !!(moves & PRESS_JUMP),
                  moves & HOLD_JUMP,
                  moves & HOLD_DROP,
                  moves & PRESS_DASH};
}

/// Whether the first tick of a stride did what it was for.
static bool took_effect(unsigned moves, const Mover *mover) {
  if (moves & HOLD_DROP) return !mover->grounded;
  return !(moves & PRESSES) || mover->moved & (MOVED_JUMP | MOVED_DASH);
}

static Slot *slot_of(const Strides *graph, uint64_t key) {
  size_t at = key >> 1;
  while (graph->slots[at &= graph->slot_count - 1].key && graph->slots[at].key != key) at++;
  return &graph->slots[at];
}

static void make_room(Strides *graph) {
  if ((graph->slots_used + KEY_LIMIT) * 2 < graph->slot_count) return;
  Slot *old = graph->slots;
  size_t count = graph->slot_count;
  graph->slot_count = count ? 2 * count : 1024;
  graph->slots = memory_new(graph->slot_count, sizeof(Slot));
  for (size_t i = 0; i < count; i++)
    if (old[i].key) *slot_of(graph, old[i].key) = old[i];
  free(old);
}

static int add_state(Strides *graph, const Runner *body, int parent, Stride stride) {
  const Mover *mover = &body->mover;
  bool stands =
      mover->grounded && !mover->platform && !mover_on_spring(mover, graph->physique, &graph->terrain);
  ARRAY_PUSH(graph->states, (State){parent, stride, stands});
  ARRAY_PUSH(graph->bodies, *body);
  return graph->states.count - 1;
}

/// The state that has this key. If none does, it goes to `fresh`.
static int claim(Strides *graph, uint64_t key, int fresh) {
  Slot *slot = slot_of(graph, key);
  graph->slots_used += !slot->key;
  if (!slot->key || slot->state < 0) *slot = (Slot){key, fresh};
  return slot->state;
}

int strides_find(const Strides *graph, const Runner *body) {
  Keys keys;
  likeness_keys(graph, body, &keys);
  while (keys.count--) {
    const Slot *slot = slot_of(graph, keys.items[keys.count]);
    if (slot->key && slot->state >= 0) return slot->state;
  }
  return -1;
}

int strides_start(Strides *graph, const Runner *body) {
  make_room(graph);
  Keys keys;
  likeness_keys(graph, body, &keys);
  EACH (key, keys) claim(graph, *key, graph->states.count);
  return add_state(graph, body, -1, (Stride){0});
}

/// Runs a tick, and notes what the body touches. Returns whether it goes on.
static bool advance(Strides *graph, Runner *body, const Intent *intent) {
  const Vicinity *near = vicinity_at(&graph->vicinities, body->mover.position);
  vicinity_step(near, &body->mover, graph->physique, &graph->terrain, body->tick++, intent);
  const Tilemap *tiles = graph->terrain.tiles;
  Box box = mover_box(&body->mover, graph->physique);
  if (near->hazards && !terrain_lacks(&graph->terrain, box_grown(box, 0.1), CELL_HAZARD) &&
      terrain_touched(&graph->terrain, box) & CELL_HAZARD)
    return false;
  bool goes_on = box.top < tiles->height + 1 && box.bottom > -tiles->height - 64;
  EACH (index, near->landmarks) {
    const Landmark *landmark = &graph->landmarks.items[*index];
    if (!layout_touches(box, landmark->box) || (landmark->on_foot && !body->mover.grounded)) continue;
    bool known = !landmark->watched;
    EACH (other, graph->touched) known |= *other == *index;
    if (!known) ARRAY_PUSH(graph->touched, *index);
    goes_on &= !landmark->ends;
  }
  return goes_on;
}

static void note_way(Strides *graph, int from, Way way) {
  for (int i = graph->states.items[from].ways.first; i < graph->ways.count; i++)
    if (graph->ways.items[i].to == way.to && graph->ways.items[i].changes == way.changes) return;
  ARRAY_PUSH(graph->ways, way);
}

static void note_place(State *state, Vec2 feet) {
  state->left = (float)lesser(state->left, feet.x);
  state->right = (float)greater(state->right, feet.x);
  state->top = (float)lesser(state->top, feet.y);
  state->bottom = (float)greater(state->bottom, feet.y);
}

static void note_touches(Strides *graph, int from, int to, Stride stride) {
  EACH (index, graph->touched) {
    Landmark *landmark = &graph->landmarks.items[*index];
    landmark->watched = landmark->wanted;
    ARRAY_PUSH(graph->touches, (Touch){*index, from, to, stride});
  }
  graph->touched.count = 0;
}

/// Notes the ways to the states that stand for `body`, and returns one. It is new if any of its keys is.
static int arrive(Strides *graph, int from, const Runner *body, Stride stride, bool changes) {
  make_room(graph);
  Keys keys;
  likeness_keys(graph, body, &keys);
  int fresh = graph->states.count, to = -1;
  EACH (key, keys) {
    int state = claim(graph, *key, fresh);
    // A roughly alike body in the air may get where this one cannot.
    if (key < keys.items + keys.fine || body->mover.grounded || body->mover.climbing || state == fresh)
      note_way(graph, from, (Way){(unsigned)state, stride.ticks / STRIDE_TICKS, changes});
    if (to != fresh && (to != from || state == fresh)) to = state;
  }
  note_place(&graph->states.items[from], body->mover.position);
  return to == fresh ? add_state(graph, body, from, stride) : to;
}

/// What `in_jump` becomes when a body that has made the stride `before` makes another.
static bool stays_in_jump(const Runner *body, unsigned before, unsigned moves) {
  unsigned sideways = HOLD_LEFT | HOLD_RIGHT;
  bool takes_off = body->mover.grounded || body->mover.climbing || moves & PRESS_JUMP;
  bool cuts_short = body->mover.jumping && !(moves & (HOLD_JUMP | PRESS_DASH));
  return moves & sideways && (takes_off || (body->in_jump && !cuts_short && !((before ^ moves) & sideways)));
}

/// Whether an earlier jump on the same course was at least as far on, counting forward and upward alike.
static bool is_outdone(Strides *graph, const Runner *body, unsigned moves) {
  uint64_t course = graph->thorough ? 0 : likeness_course(graph, body, moves);
  if (!course) return false;
  Vec2 feet = body->mover.position;
  double lead = (moves & HOLD_RIGHT ? feet.x : -feet.x) - feet.y;
  Leader *leader = &graph->leaders[(course >> 1) % LEADER_COUNT];
  if (leader->course == course && leader->lead >= lead) return true;
  *leader = (Leader){course, lead};
  return false;
}

/// Returns false if it took no effect. A jump goes on through states that are known unless it is outdone,
/// since a hair more of reach can be what crosses a gap.
static bool try_stride(Strides *graph, int from, Runner body, Stride stride) {
  body.in_jump = stays_in_jump(&body, graph->states.items[from].stride.moves, stride.moves);
  bool changes = false;
  Intent intents[] = {intent_of(stride.moves), intent_of(stride.moves & ~PRESSES)};
  for (int tick = 0;; stride.ticks += STRIDE_TICKS) {
    while (tick < stride.ticks) {
      bool goes_on = advance(graph, &body, &intents[tick++ > 0]);
      if (tick == 1 && !took_effect(stride.moves, &body.mover)) {
        graph->touched.count = 0;
        return false;
      }
      if (goes_on) continue;
      note_place(&graph->states.items[from], body.mover.position);
      note_touches(graph, from, -1, (Stride){stride.moves, (uint8_t)tick});
      return true;
    }
    EACH (index, graph->touched) changes |= graph->landmarks.items[*index].changes;
    int known = graph->states.count, to = arrive(graph, from, &body, stride, changes);
    note_touches(graph, from, to, stride);
    bool flies = body.in_jump && !body.mover.grounded && !body.mover.climbing;
    if (flies && is_outdone(graph, &body, stride.moves) && to != from && to != known) {
      graph->states.items[from].outdone = true;
      return true;
    }
    if (to == known || !(flies || to == from) || stride.ticks >= (flies ? FLIGHT_TICKS : WAIT_TICKS))
      return true;
  }
}

static void go_on_from(Strides *graph, int from, const Runner *body) {
  const Mover *mover = &body->mover;
  const Moves *move = &graph->physique->move;
  Box near = box_grown(mover_box(mover, graph->physique), 0.5);
  bool flies = physique_flies(graph->physique);
  bool ladder = move->climb_speed > 0 && graph->terrain.tiles->flags & CELL_LADDER &&
                terrain_touched(&graph->terrain, near) & CELL_LADDER;
  unsigned choices[8] = {0};
  // Past the top of a jump, letting go does nothing.
  int count = !mover->jumping || mover->velocity.y <= move->apex_speed;
  if (mover->jumping) choices[count++] = HOLD_JUMP;
  if (!flies) choices[count++] = HOLD_JUMP | PRESS_JUMP;
  if (move->dash_speed > 0 && !mover->dashed && !mover->dash_wait) choices[count++] = PRESS_DASH;
  if (ladder || flies) choices[count++] = HOLD_UP, choices[count++] = HOLD_DOWN;
  for (int i = 0; i < count; i++) {
    for (unsigned side = choices[i] == PRESS_DASH; side <= HOLD_RIGHT; side++)
      if (!try_stride(graph, from, *body, (Stride){(uint8_t)(choices[i] | side), STRIDE_TICKS})) break;
  }
  if (mover->grounded)
    try_stride(graph, from, *body, (Stride){HOLD_DROP | HOLD_DOWN | HOLD_JUMP, STRIDE_TICKS});
}

void strides_try(Strides *graph, int state) {
  Runner body = graph->bodies.items[state];
  State *from = &graph->states.items[state];
  from->tried = true;
  from->outdone = false;
  from->ways.first = graph->ways.count;
  from->touches.first = graph->touches.count;
  from->left = from->right = (float)body.mover.position.x;
  from->top = from->bottom = (float)body.mover.position.y;
  go_on_from(graph, state, &body);
  from = &graph->states.items[state];
  from->ways.count = graph->ways.count - from->ways.first;
  from->touches.count = graph->touches.count - from->touches.first;
}

void strides_forget_state(Strides *graph, int index) {
  State *state = &graph->states.items[index];
  state->tried = state->outdone = false;
  state->ways.count = state->touches.count = 0;
}

void strides_forget(Strides *graph, const Box *boxes, int count) {
  // The margin covers the curve of a stride, and the difference between a body and its state's.
  enum { MARGIN = 3 };
  Vec2 size = physique_size(graph->physique);
  bool *gone = memory_new((size_t)graph->states.count + 1, sizeof(bool));
  for (int i = 0; i < graph->states.count; i++) {
    State *state = &graph->states.items[i];
    Box swept = {state->left - size.x / 2, state->top - size.y, state->right + size.x / 2, state->bottom};
    for (const Box *box = boxes; box < boxes + count; box++) {
      if (state->tried && !boxes_overlap(box_grown(swept, MARGIN), *box)) continue;
      strides_forget_state(graph, i);
      gone[i] |= layout_touches(mover_box(&graph->bodies.items[i].mover, graph->physique), *box);
    }
  }
  for (Slot *slot = graph->slots; slot && slot < graph->slots + graph->slot_count; slot++)
    if (slot->key && slot->state >= 0 && gone[slot->state]) slot->state = -1;
  free(gone);
}

void strides_set_scene(Strides *graph, const Terrain *terrain, const Physique *physique,
                       const Landmarks *landmarks) {
  vicinities_free(&graph->vicinities);
  graph->terrain = *terrain;
  graph->physique = physique;
  graph->vicinities = vicinities_of(terrain, physique);
  if (!graph->closely) graph->closely = memory_new((size_t)terrain->platform_count, sizeof(bool));
  free(graph->leaders);
  graph->leaders = memory_new(LEADER_COUNT, sizeof(Leader));
  graph->landmarks.count = 0;
  EACH (landmark, *landmarks) {
    if (landmark->watched) vicinities_add_landmark(&graph->vicinities, graph->landmarks.count, landmark->box);
    ARRAY_PUSH(graph->landmarks, *landmark);
  }
}

void strides_free(Strides *graph) {
  vicinities_free(&graph->vicinities);
  free(graph->slots);
  free(graph->closely);
  free(graph->leaders);
  ARRAY_FREE(graph->states);
  ARRAY_FREE(graph->bodies);
  ARRAY_FREE(graph->ways);
  ARRAY_FREE(graph->touches);
  ARRAY_FREE(graph->landmarks);
  ARRAY_FREE(graph->touched);
  *graph = (Strides){0};
}
