/// A body's numbers: the `body` and `move` keys of an actor's file.
#pragma once

#include "base/geometry.h"
#include "content/fields.h"

#include <string.h>

typedef struct {
  double width, height;
} Body;

/// Every ability after the first six is off while its number is 0. `MOVE_FIELDS` describes each.
typedef struct {
  double run_speed, run_accel, air_accel, gravity, jump_height, max_fall_speed;
  double min_jump_height, coyote_time, jump_buffer, apex_speed, corner_correction;
  double climb_speed, spring_height;
  double wall_slide_speed, wall_jump_height, wall_jump_speed, wall_jump_reach, wall_kick_time;
  double double_jump_height;
  double dash_speed, dash_time, dash_freeze, dash_cooldown;
} Moves;

typedef struct {
  Body body;
  Moves move;
} Physique;

extern const Field BODY_FIELDS[], MOVE_FIELDS[];

/// The two groups above, as keys of an actor's file.
extern const Field PHYSIQUE_FIELDS[];

static inline Vec2 physique_size(const Physique *physique) {
  return (Vec2){physique->body.width, physique->body.height};
}

/// A body without gravity steers in both directions and passes through one-way tiles.
static inline bool physique_flies(const Physique *physique) {
  return physique->move.gravity == 0;
}

/// It holds only doubles, so it has no padding. Two zeros of different sign only cost a second bake.
static inline bool physique_same(const Physique *a, const Physique *b) {
  return !memcmp((const char *)a, (const char *)b, sizeof *a);
}
