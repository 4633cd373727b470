#include "app/survey/strides.h"

#include "base/random.h"
#include "world/layout.h"

enum {
  STRIDE_TICKS = 4,
  WAIT_TICKS = 16,    ///< of a stride that waits for a platform
  FLIGHT_TICKS = 160, ///< the longest stride
  STRIP_WIDTH = 4,    ///< landmarks are filed by strips of this many columns
};

/// Within this many tiles of a platform's way, it matters to a standing body where the platform is. To one in
/// the air it matters only within the second.
static const double WAITING_REACH = 10, LANDING_REACH = 2;

/// A state that has yet to be gone on from.
typedef struct {
  Mover mover;
  int tick;
  bool in_jump; ///< it has steered to one side since it took off, and not cut its jump short
} Runner;

typedef ARRAY(Runner) Runners;
typedef ARRAY(int) Indices;

typedef struct {
  uint64_t key; ///< 0 while it is free
  int state;
} Slot;

typedef struct {
  Strides found;
  Terrain terrain;
  const Physique *physique;
  Landmark *landmarks;
  Indices *strips, touched;
  Runners next;
  Slot *slots;
  size_t slot_count;
} Search;

Intent stride_intent(Stride stride, int tick, const Terrain *terrain, const Mover *mover) {
  unsigned buttons = tick ? stride.buttons & ~(PRESS_JUMP | PRESS_DASH) : stride.buttons;
  Vec2 feet = mover->position;
  bool drop = buttons & HOLD_DOWN && buttons & HOLD_JUMP &&
              !(tilemap_at(terrain->tiles, floor_int(feet.x), floor_int(feet.y + 0.1)).flags & CELL_SOLID);
  return (Intent){!!(buttons & HOLD_RIGHT) - !!(buttons & HOLD_LEFT),
                  !!(buttons & HOLD_DOWN) - !!(buttons & HOLD_UP),
                  buttons & PRESS_JUMP && !drop,
                  buttons & HOLD_JUMP,
                  drop,
                  buttons & PRESS_DASH};
}

static uint64_t mix(uint64_t key, int value) {
  return random_bits(&(Random){key}) ^ (uint32_t)value;
}

/// Where the platforms are that matter to a body; 0 when none does.
static uint64_t platform_key(const Search *search, const Runner *body) {
  uint64_t key = 0;
  Box box = mover_box(&body->mover, search->physique);
  bool waits = body->mover.grounded || body->mover.climbing;
  for (int i = 0; i < search->terrain.platform_count; i++) {
    const Platform *platform = &search->terrain.platforms[i];
    Vec2 size = {platform->width, 0};
    if (!boxes_overlap(box_grown(box, WAITING_REACH),
                       box_union(box_on_feet(platform->from, size), box_on_feet(platform->to, size))))
      continue;
    if (waits ||
        boxes_overlap(box_grown(box, LANDING_REACH), box_on_feet(platform_at(platform, body->tick), size)))
      key = mix(key, body->tick % platform_period(platform) / WAIT_TICKS);
  }
  return key;
}

static uint64_t key_of(const Search *search, const Runner *body) {
  const Mover *mover = &body->mover;
  const Moves *move = &search->physique->move;
  uint64_t platforms = platform_key(search, body);
  // A stride has to get a body out of its cell of the search, however slow it is.
  double fine = greater(mover->grounded && !platforms ? 4 : 2, 30 / greater(move->run_speed, 0.1));
  double fine_y = mover->climbing                    ? 20 / greater(move->climb_speed, 0.1)
                  : physique_flies(search->physique) ? fine
                                                     : 2;
  // In open air, small differences matter less.
  if (!platforms && !physique_flies(search->physique) &&
      terrain_lacks(&search->terrain, box_grown(mover_box(mover, search->physique), 1),
                    CELL_SOLID | CELL_ONE_WAY | CELL_LADDER | CELL_HAZARD) &&
      !mover->grounded)
    fine /= 3, fine_y = 1, platforms = 1;
  int pace = floor_int(mover->velocity.x / greater(move->run_speed, 0.1) * (mover->grounded ? 3 : 1.1) + 0.5);
  int rise = mover->climbing || mover->grounded
                 ? 0
                 : floor_int(mover->velocity.y / greater(move->gravity * 0.13, 2));
  int flags = mover->grounded | mover->climbing << 1 | (mover->jumping && mover->velocity.y < 0) << 2 |
              mover->double_jumped << 3 | (mover->dashed || mover->dash_wait) << 4 |
              !!mover->kick_ticks << 5 | !!mover->coyote_ticks << 6 | (mover->dash_ticks + 3) / 4 << 7;
  uint64_t key =
      mix(mix(platforms, floor_int(mover->position.x * fine)), floor_int(mover->position.y * fine_y + 0.01));
  return mix(mix(mix(mix(key, pace), rise), flags), 0) | 1;
}

static Slot *slot_of(const Search *search, uint64_t key) {
  size_t at = key >> 1;
  while (search->slots[at &= search->slot_count - 1].key && search->slots[at].key != key) at++;
  return &search->slots[at];
}

static void make_room(Search *search) {
  if ((size_t)search->found.states.count * 2 < search->slot_count) return;
  Slot *old = search->slots;
  size_t count = search->slot_count;
  search->slot_count = count ? 2 * count : 1024;
  search->slots = memory_new(search->slot_count, sizeof(Slot));
  for (size_t i = 0; i < count; i++)
    if (old[i].key) *slot_of(search, old[i].key) = old[i];
  free(old);
}

/// The state that stands for `body`, which is added if it is the first of its kind.
static int state_of(Search *search, const Runner *body, int parent, Stride stride) {
  make_room(search);
  uint64_t key = key_of(search, body);
  Slot *slot = slot_of(search, key);
  if (slot->key) return slot->state;
  *slot = (Slot){key, search->found.states.count};
  const Mover *mover = &body->mover;
  bool stands =
      mover->grounded && !mover->platform && !mover_on_spring(mover, search->physique, &search->terrain);
  ARRAY_PUSH(search->found.states,
             (State){parent, stride, stands, .x = (float)mover->position.x, .y = (float)mover->position.y});
  ARRAY_PUSH(search->next, *body);
  return slot->state;
}

static int strip_of(const Search *search, double x) {
  return (int)clamp(x, 0, search->terrain.tiles->width) / STRIP_WIDTH;
}

/// Runs a tick, and notes what the body touches. Returns whether it goes on.
static bool advance(Search *search, Runner *body, Intent intent) {
  search->terrain.tick = body->tick++;
  mover_step(&body->mover, search->physique, &search->terrain, intent);
  const Tilemap *tiles = search->terrain.tiles;
  Box box = mover_box(&body->mover, search->physique);
  if (tiles->flags & CELL_HAZARD && !terrain_lacks(&search->terrain, box_grown(box, 0.1), CELL_HAZARD) &&
      terrain_touched(&search->terrain, box) & CELL_HAZARD)
    return false;
  bool goes_on = box.top < tiles->height + 1 && box.bottom > -tiles->height - 64;
  EACH (index, search->strips[strip_of(search, body->mover.position.x)]) {
    const Landmark *landmark = &search->landmarks[*index];
    if (!layout_touches(box, landmark->box) || (landmark->on_foot && !body->mover.grounded)) continue;
    bool known = !landmark->wanted && landmark->first_touch >= 0;
    EACH (other, search->touched) known |= *other == *index;
    if (!known) ARRAY_PUSH(search->touched, *index);
    goes_on &= !landmark->ends;
  }
  return goes_on;
}

static void note_touches(Search *search, int from, int to, Stride stride) {
  EACH (index, search->touched) {
    Landmark *landmark = &search->landmarks[*index];
    if (landmark->first_touch < 0) landmark->first_touch = search->found.touches.count;
    ARRAY_PUSH(search->found.touches, (Touch){*index, from, to, stride});
  }
  search->touched.count = 0;
}

/// A jump goes on through states that are known, since a hair more of reach can be what crosses a gap.
static void try_stride(Search *search, int from, Runner body, Stride stride) {
  bool pressed = stride.buttons & (PRESS_JUMP | PRESS_DASH), drops = stride.buttons & HOLD_DOWN;
  unsigned before = search->found.states.items[from].stride.buttons, sideways = HOLD_LEFT | HOLD_RIGHT;
  bool takes_off = body.mover.grounded || body.mover.climbing || stride.buttons & PRESS_JUMP;
  bool cuts_short = body.mover.jumping && !(stride.buttons & (HOLD_JUMP | PRESS_DASH));
  body.in_jump =
      stride.buttons & sideways &&
      (takes_off || (body.in_jump && !cuts_short && (before & sideways) == (stride.buttons & sideways)));
  bool changes = false;
  for (int tick = 0;; stride.ticks += STRIDE_TICKS) {
    while (tick < stride.ticks) {
      bool goes_on = advance(search, &body, stride_intent(stride, tick++, &search->terrain, &body.mover));
      if (tick == 1 && pressed && !drops && !(body.mover.moved & (MOVED_JUMP | MOVED_DASH))) {
        search->touched.count = 0;
        return;
      }
      if (goes_on) continue;
      note_touches(search, from, -1, (Stride){stride.buttons, (uint8_t)tick});
      return;
    }
    int known = search->found.states.count, to = state_of(search, &body, from, stride);
    EACH (index, search->touched) changes |= search->landmarks[*index].changes;
    ARRAY_PUSH(search->found.ways, (Way){(unsigned)to, changes});
    note_touches(search, from, to, stride);
    bool flies = body.in_jump && !body.mover.grounded && !body.mover.climbing;
    if (to == known || !(flies || to == from) || stride.ticks >= (flies ? FLIGHT_TICKS : WAIT_TICKS)) return;
  }
}

static void go_on_from(Search *search, int from, const Runner *body) {
  const Mover *mover = &body->mover;
  const Moves *move = &search->physique->move;
  Box near = box_grown(mover_box(mover, search->physique), 0.5);
  bool flies = physique_flies(search->physique);
  bool ladder = move->climb_speed > 0 && search->terrain.tiles->flags & CELL_LADDER &&
                terrain_touched(&search->terrain, near) & CELL_LADDER;
  unsigned choices[8] = {0};
  int count = 1;
  if (mover->jumping) choices[count++] = HOLD_JUMP;
  if (!flies) choices[count++] = HOLD_JUMP | PRESS_JUMP;
  if (move->dash_speed > 0 && !mover->dashed && !mover->dash_wait) choices[count++] = PRESS_DASH;
  if (ladder || flies) choices[count++] = HOLD_UP, choices[count++] = HOLD_DOWN;
  Stride drop = {HOLD_DOWN | HOLD_JUMP | PRESS_JUMP, STRIDE_TICKS};
  for (int i = 0; i < count; i++) {
    for (unsigned side = 0; side <= HOLD_RIGHT; side++)
      if (side || choices[i] != PRESS_DASH)
        try_stride(search, from, *body, (Stride){(uint8_t)(choices[i] | side), STRIDE_TICKS});
  }
  if (mover->grounded && stride_intent(drop, 0, &search->terrain, mover).drop)
    try_stride(search, from, *body, drop);
}

static const Way *ways_end(const Strides *found, int state) {
  return found->ways.items +
         (state + 1 < found->states.count ? found->states.items[state + 1].first_way : found->ways.count);
}

/// Hands `leads_to` back along the ways, until no state gains a bit.
static void spread_back(Strides *found, const Landmark *landmarks) {
  State *states = found->states.items;
  int *ends = memory_new((size_t)found->states.count + 1, sizeof(int)),
      *sources = memory_new((size_t)found->ways.count + 1, sizeof(int));
  EACH (way, found->ways) ends[way->to + 1]++;
  for (int i = 0; i < found->states.count; i++) ends[i + 1] += ends[i];
  for (int i = 0; i < found->states.count && found->ways.count; i++)
    for (const Way *way = found->ways.items + states[i].first_way; way < ways_end(found, i); way++)
      sources[ends[way->to]++] = i;
  Indices gained = {0};
  EACH (touch, found->touches) {
    states[touch->from].leads_to |= landmarks[touch->landmark].wanted;
    ARRAY_PUSH(gained, touch->from);
  }
  while (gained.count) {
    int state = gained.items[--gained.count];
    for (int i = state ? ends[state - 1] : 0; i < ends[state]; i++) {
      if (!(states[state].leads_to & ~states[sources[i]].leads_to)) continue;
      states[sources[i]].leads_to |= states[state].leads_to;
      ARRAY_PUSH(gained, sources[i]);
    }
  }
  ARRAY_FREE(gained);
  free(ends);
  free(sources);
}

static void mark_unchanged(Strides *found) {
  Indices open = {0};
  ARRAY_PUSH(open, 0);
  while (open.count && found->ways.count) {
    int from = open.items[--open.count];
    for (const Way *way = found->ways.items + found->states.items[from].first_way;
         way < ways_end(found, from); way++) {
      if (way->changes || found->states.items[way->to].unchanged) continue;
      found->states.items[way->to].unchanged = true;
      ARRAY_PUSH(open, (int)way->to);
    }
  }
  ARRAY_FREE(open);
}

Strides strides_search(const Terrain *terrain, const Physique *physique, const Mover *start,
                       Landmark *landmarks, int count) {
  Search search = {.terrain = *terrain, physique, landmarks};
  int strips = strip_of(&search, INFINITY) + 1, from = 0;
  search.strips = memory_new((size_t)strips, sizeof(Indices));
  for (int i = 0; i < count; i++) {
    landmarks[i].first_touch = -1;
    Box box = box_grown(landmarks[i].box, physique->body.width);
    for (int strip = strip_of(&search, box.left); strip <= strip_of(&search, box.right); strip++)
      ARRAY_PUSH(search.strips[strip], i);
  }
  state_of(&search, &(Runner){*start, terrain->tick}, -1, (Stride){0});
  while (search.next.count) {
    Runners now = search.next;
    search.next = (Runners){0};
    EACH (body, now) {
      search.found.states.items[from].first_way = search.found.ways.count;
      search.found.cut_short |= search.found.states.count >= STATE_LIMIT;
      if (!search.found.cut_short) go_on_from(&search, from, body);
      from++;
    }
    ARRAY_FREE(now);
  }
  for (int i = 0; i < strips; i++) ARRAY_FREE(search.strips[i]);
  free(search.strips);
  free(search.slots);
  ARRAY_FREE(search.touched);
  spread_back(&search.found, landmarks);
  mark_unchanged(&search.found);
  return search.found;
}

void strides_free(Strides *strides) {
  ARRAY_FREE(strides->states);
  ARRAY_FREE(strides->ways);
  ARRAY_FREE(strides->touches);
}
