/// The one function that moves a body. The player, every enemy and the route planner all go through it,
/// which is why a planned jump lands.
#pragma once

#include "motion/physique.h"
#include "motion/terrain.h"

/// What a body tries to do for one tick. All zero is standing still.
typedef struct {
  double x, y;    ///< from -1 to 1, as shares of its top speed; `y` climbs ladders and steers flyers
  double jump;    ///< above 0 on the tick of a press: the share of the full jump's height to rise
  bool jump_held; ///< letting go cuts a jump short, for a body with `min_jump_height`
  bool drop;      ///< fall through a one-way tile or platform, or let go of a ladder
  bool dash;      ///< on the tick of a press
} Intent;

/// What happened in the last tick, for scripts, animation and sound.
enum {
  MOVED_JUMP = 1 << 0, ///< of any kind; the next two are set as well where they apply
  MOVED_WALL_JUMP = 1 << 1,
  MOVED_DOUBLE_JUMP = 1 << 2,
  MOVED_DASH = 1 << 3,
  MOVED_SPRING = 1 << 4,
  MOVED_LAND = 1 << 5,
  MOVED_BUMP = 1 << 6, ///< a ceiling stopped it
};

/// Plain data: a copy can be run ahead to see what would happen.
typedef struct {
  Vec2 position; ///< the centre of its feet
  Vec2 velocity;
  int platform; ///< 1 + the index of the moving platform that it rides, or 0
  int facing;   ///< -1 or 1
  int wall;     ///< the side on which it presses against a wall or block, or 0
  bool grounded;
  bool sliding; ///< down a wall
  bool jumping; ///< in a jump that is still held
  bool double_jumped, dashed;
  bool climbing;  ///< not beside `grounded`: the two would be read as one, which stalls the processor
  uint8_t moved;  ///< `MOVED_*`
  uint8_t shoves; ///< counts `mover_shove`, so that a follower can tell that it was knocked
  double jump_floor, buffered_jump;
  int coyote_ticks, buffer_ticks, kick_ticks;
  int dash_ticks; ///< left of the current dash, with its freeze
  int dash_wait;
} Mover;

enum { MOVER_SPEED_LIMIT = 2000 };

/// A body at rest at `feet`, facing right, and grounded if something is under it.
Mover mover_at(const Physique *physique, const Terrain *terrain, Vec2 feet);

/// What `mover_step` calls: taken apart, an intent travels in registers.
void mover_obey(Mover *mover, const Physique *physique, const Terrain *terrain, double x, double y,
                double jump, bool jump_held, bool drop, bool dash);

/// The same for an intent that only steers sideways, which is quicker on the many ticks where nothing
/// happens.
void mover_carry_on(Mover *mover, const Physique *physique, const Terrain *terrain, double x, bool jump_held);

/// Runs one tick.
ALWAYS_INLINE void mover_step(Mover *mover, const Physique *physique, const Terrain *terrain, Intent intent) {
  if (intent.y == 0 && intent.jump == 0 && !intent.drop && !intent.dash)
    mover_carry_on(mover, physique, terrain, intent.x, intent.jump_held);
  else
    mover_obey(mover, physique, terrain, intent.x, intent.y, intent.jump, intent.jump_held, intent.drop,
               intent.dash);
}

/// Sets the velocity from outside, as a knock-back does. It ends a dash or a climb.
void mover_shove(Mover *mover, Vec2 velocity);

/// Whether a spring throws it in the next tick.
bool mover_on_spring(const Mover *mover, const Physique *physique, const Terrain *terrain);

static inline Box mover_box(const Mover *mover, const Physique *physique) {
  return box_on_feet(mover->position, physique_size(physique));
}
