#include "nav/trials.h"

#include "base/hash.h"

enum { SLOT_COUNT = 1 << 17, VERSION_LIMIT = 4 };

/// How far from a body a block can bear on its move, in tiles.
static const double BLOCK_REACH = 1.5;

/// One attempt may be known in a few versions, with different blocks near its way.
struct Known {
  uint64_t attempt, blocks;
  Trial trial;
};

static uint64_t blocks_near(const Terrain *terrain, const Physique *physique, Box reach) {
  Box area = box_grown(reach, BLOCK_REACH + physique->body.width / 2);
  area.top -= physique->body.height;
  uint64_t hash = 0;
  for (int i = 0; i < terrain->block_count; i++) {
    Box box = terrain->blocks[i].box;
    if (boxes_overlap(box, area)) hash = MIX(hash, box.left, box.top, box.right, box.bottom);
  }
  return hash;
}

_Static_assert(sizeof(Programme) == 64, "attempt_of has to take in every member of a programme");

/// A linker's bodies start at rest on a floor or a platform, or hold a ladder or a wall.
static uint64_t attempt_of(int body, const Programme *plan, const Terrain *terrain, const Mover *mover) {
  uint64_t hash = MIX(0, body, terrain->tick, terrain->platform_count, plan->takeoff, plan->via, plan->aim,
                      plan->hold.x, plan->hold.y, plan->rise, plan->pace, plan->turn, plan->again, plan->dash,
                      plan->run, plan->wall, plan->drop, plan->ladder);
  return MIX(hash, mover->position.x, mover->position.y, mover->velocity.x, mover->velocity.y,
             mover->platform, mover->facing, mover->wall, mover->grounded, mover->climbing, mover->sliding,
             mover->double_jumped, mover->dashed, mover->coyote_ticks);
}

Trial trials_try(Trials *trials, int body, const Programme *programme, const Physique *physique,
                 const Terrain *terrain, const Mover *mover, unsigned shunned) {
  if (!trials->slots) trials->slots = memory_new(SLOT_COUNT, sizeof *trials->slots);
  uint64_t attempt = attempt_of(body, programme, terrain, mover);
  size_t slot = attempt % SLOT_COUNT;
  int versions = 0;
  for (; trials->slots[slot]; slot = (slot + 1) % SLOT_COUNT) {
    const struct Known *known = &trials->known.items[trials->slots[slot] - 1];
    if (known->attempt != attempt) continue;
    if (known->blocks == blocks_near(terrain, physique, known->trial.reach)) return known->trial;
    versions++;
  }
  Trial trial = programme_try(programme, (Playback){0}, physique, terrain, mover, shunned, NULL);
  if (versions < VERSION_LIMIT && trials->known.count < SLOT_COUNT / 2) {
    ARRAY_PUSH(trials->known, (struct Known){attempt, blocks_near(terrain, physique, trial.reach), trial});
    trials->slots[slot] = trials->known.count;
  }
  return trial;
}

void trials_free(Trials *trials) {
  ARRAY_FREE(trials->known);
  free(trials->slots);
  trials->slots = NULL;
}
