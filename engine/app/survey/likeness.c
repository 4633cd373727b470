#include "app/survey/likeness.h"

#include "base/random.h"

/// To a body in the air, it matters only within this many tiles where a platform is.
static const double LANDING_REACH = 2;

/// How finely bodies are told apart.
typedef struct {
  Vec2 places;  ///< in a tile
  double paces; ///< between standing and running
  double rises; ///< in about an eighth of a second of falling
  int flags;
} Grain;

/// It is never 0.
static uint64_t mix(uint64_t key, uint64_t value) {
  return random_bits(&(Random){key ^ value}) | 1;
}

static uint64_t pack(int low, int high) {
  return (uint32_t)low | (uint64_t)(uint32_t)high << 32;
}

ALWAYS_INLINE uint64_t likeness(const Mover *mover, const Moves *move, Grain grain) {
  int pace = floor_int(mover->velocity.x / greater(move->run_speed, 0.1) * grain.paces + 0.5),
      rise = floor_int(mover->velocity.y / greater(move->gravity * 0.13, 2) * grain.rises),
      flags = mover->grounded | mover->climbing << 1 | mover->double_jumped << 2 | !!mover->kick_ticks << 3 |
              grain.flags << 4 | (mover->dash_ticks + 3) / 4 << 16;
  uint64_t place = pack(floor_int(mover->position.x * grain.places.x),
                        floor_int(mover->position.y * grain.places.y + 0.01));
  return mix(mix(0, place), pack(pace * 4096 + rise, flags));
}

/// Places in a tile's width: at least `least`, and enough that a stride gets a body out of its place.
static double places_across(const Moves *move, double least) {
  return greater(least, 30 / greater(move->run_speed, 0.1));
}

static uint64_t phase_of(const Strides *graph, int platform, int tick) {
  return pack(platform + 1, tick % platform_period(&graph->terrain.platforms[platform]) / WAIT_TICKS);
}

static bool minds(const Platform *platform, const Runner *body, Box box) {
  if (body->mover.grounded || body->mover.climbing)
    return boxes_overlap(box_grown(box, WAITING_REACH), platform_way(platform));
  box = box_grown(box, LANDING_REACH);
  return boxes_overlap(box, platform_way(platform)) &&
         boxes_overlap(box, box_on_feet(platform_at(platform, body->tick), (Vec2){platform->width, 0}));
}

/// `fine` is the grain of the first key, apart from open air.
static void add_timed_keys(const Strides *graph, const Runner *body, Grain fine, Keys *keys) {
  const Mover *mover = &body->mover;
  const Moves *move = &graph->physique->move;
  uint64_t phases[KEY_LIMIT - 2], together = 0;
  int count = 0;
  bool closely = false;
  EACH (index, vicinity_at(&graph->vicinities, mover->position)->awaited) {
    const Platform *platform = &graph->terrain.platforms[*index];
    if (!minds(platform, body, mover_box(mover, graph->physique))) continue;
    uint64_t phase = phase_of(graph, *index, body->tick);
    together = mix(together, phase);
    closely |= graph->closely[*index];
    if (count < COUNT_OF(phases)) phases[count++] = phase;
  }
  if (!count) return;
  if (closely) {
    fine.places.x = places_across(move, 2);
    keys->items[keys->count++] = mix(likeness(mover, move, fine), together);
    keys->fine++;
    return;
  }
  bool waits = mover->grounded || mover->climbing;
  Grain rough = {{greater(1, 10 / greater(move->run_speed, 0.1)), waits ? fine.places.y : 1},
                 1.1,
                 fine.rises / 2,
                 1 << 5 | (mover->dashed && !waits)};
  uint64_t key = likeness(mover, move, rough);
  // Whoever rides may wait for platforms to meet.
  if (mover->platform) phases[0] = together, count = 1;
  for (int i = 0; i < count; i++) keys->items[keys->count++] = mix(key, phases[i]);
}

void likeness_keys(const Strides *graph, const Runner *body, Keys *keys) {
  const Mover *mover = &body->mover;
  const Moves *move = &graph->physique->move;
  bool flies = physique_flies(graph->physique);
  double across = places_across(move, mover->grounded ? 4 : 2);
  Grain grain = {{across, mover->climbing ? 20 / greater(move->climb_speed, 0.1)
                          : flies         ? across
                                          : 2},
                 mover->grounded ? 3 : 1.1,
                 !mover->grounded && !mover->climbing,
                 (mover->dashed || mover->dash_wait) | (mover->jumping && mover->velocity.y < 0) << 1 |
                     !!mover->coyote_ticks << 2 | !!mover->platform << 3};
  keys->count = keys->fine = 1;
  if (graph->terrain.platform_count) add_timed_keys(graph, body, grain, keys);
  // In open air, small differences matter less.
  if (!flies && !mover->grounded &&
      terrain_lacks(&graph->terrain, box_grown(mover_box(mover, graph->physique), 1),
                    CELL_SOLID | CELL_ONE_WAY | CELL_LADDER | CELL_HAZARD))
    grain.places = (Vec2){across / 3, 1}, grain.flags |= 1 << 4;
  keys->items[0] = likeness(mover, move, grain);
}

uint64_t likeness_course(const Strides *graph, const Runner *body, unsigned moves) {
  const Mover *mover = &body->mover;
  const Moves *move = &graph->physique->move;
  Grain grain = {{places_across(move, 2), 8},
                 20,
                 16,
                 (int)(moves & ~PRESSES) << 2 | mover->dashed << 1 | mover->jumping};
  uint64_t key = likeness(mover, move, grain);
  EACH (index, vicinity_at(&graph->vicinities, mover->position)->awaited) {
    if (graph->closely[*index]) return 0;
    key = mix(key, phase_of(graph, *index, body->tick));
  }
  return key;
}
