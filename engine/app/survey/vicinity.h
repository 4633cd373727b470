/// What there is near each part of a level, so that a tick of the search looks at nothing else.
#pragma once

#include "motion/mover.h"

typedef ARRAY(int) Indices;

/// For a body whose feet are in one square of the level.
typedef struct {
  Indices landmarks;
  Indices awaited; ///< platforms within `WAITING_REACH`
  ARRAY(Block) blocks;
  int first_platform, platform_count; ///< a run that holds all that it can meet in a tick
  double highest, lowest;             ///< of the feet that can meet one of those in a tick
  bool hazards;
} Vicinity;

/// Within this many tiles of a platform's way, it matters to a standing body where the platform is.
enum { WAITING_REACH = 10, VICINITY_SIZE = 4 };

typedef struct {
  Vicinity **squares; ///< NULL where there is nothing
  int columns, rows;
  double margin; ///< how far from its feet a body can meet something in a tick
} Vicinities;

Vicinities vicinities_of(const Terrain *terrain, const Physique *physique);
void vicinities_add_landmark(Vicinities *all, int index, Box box);
void vicinities_free(Vicinities *all);

static inline const Vicinity *vicinity_at(const Vicinities *all, Vec2 feet) {
  static const Vicinity EMPTY;
  int column = (int)clamp(feet.x / VICINITY_SIZE, 0, all->columns - 1),
      row = (int)clamp(feet.y / VICINITY_SIZE, 0, all->rows - 1);
  const Vicinity *found = all->squares[row * all->columns + column];
  return found ? found : &EMPTY;
}

/// `mover_step` at `tick`, with the same result.
static inline void vicinity_step(const Vicinity *near, Mover *mover, const Physique *physique,
                                 const Terrain *whole, int tick, const Intent *intent) {
  Terrain terrain = {whole->tiles, whole->platforms, .widest_block = whole->widest_block, .tick = tick};
  terrain.blocks = near->blocks.items;
  terrain.block_count = near->blocks.count;
  if (mover->platform || (mover->position.y > near->highest && mover->position.y < near->lowest)) {
    terrain.platforms += near->first_platform;
    terrain.platform_count = near->platform_count;
  }
  if (mover->platform) mover->platform -= near->first_platform;
  mover_step(mover, physique, &terrain, *intent);
  if (mover->platform) mover->platform += near->first_platform;
}
