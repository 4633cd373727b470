/// What happened in a tick. Logs, tests, scripts and the view all read the same events.
#pragma once

#include "base/geometry.h"

/// Every event has `id` and `at`. Its other members are listed here.
typedef enum {
  EVENT_SPAWN,      ///< `name` of the kind
  EVENT_SKILL,      ///< it begins: `name`
  EVENT_INTERRUPT,  ///< a skill was broken off: `name`
  EVENT_PROJECTILE, ///< it appears: `other` is its owner, `name` its skill
  EVENT_LAUNCH,     ///< `vector` is its velocity
  EVENT_IMPACT,     ///< a projectile's flight ends, or it bounces: `other` is what it met, or 0; `vector` the
                    ///< normal
  EVENT_HIT,        ///< `other` is the projectile or actor that did it, or 0; `amount`, `cause`; `vector` the
                    ///< knock-back
  EVENT_STATE,      ///< `name`, `cause`
  EVENT_ARRIVED,    ///< its order is met
  EVENT_NO_WAY,     ///< its order cannot be met
  EVENT_DEATH,      ///< `cause`
  EVENT_TILE,       ///< the cell at `at` has changed
  EVENT_SIGNAL,     ///< from a script: `name`
  EVENT_OUTCOME,    ///< `name` is `won` or `lost`
  EVENT_SOUND,      ///< from a script, for the view to play: `name`; `amount` is its gain
  EVENT_NOISE,      ///< it is made: `name`; `amount` is its radius
  EVENT_HEARD,      ///< the noise `name` that `other` made at `at` has come `amount` tiles to an ear
  EVENT_LIT,        ///< the beam of `other` has come upon it
  EVENT_KIND_COUNT,
} EventKind;

/// What logs and scripts call each kind. It ends with NULL.
extern const char *const EVENT_NAMES[EVENT_KIND_COUNT + 1];

typedef struct {
  EventKind kind;
  int tick, id, other;
  Vec2 at, vector;
  double amount;
  const char *name, *cause; ///< NULL where they do not apply; they last as long as the world
} Event;
