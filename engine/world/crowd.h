/// Finds living actors by place, without looking at them all. Each team has an index of its own, which is
/// built only in the ticks in which someone asks about that team.
#pragma once

#include "world/actor.h"
#include "world/footprint.h"

#include <stdint.h>

typedef struct Crowd Crowd;

/// A set of teams: one bit for each.
typedef uint32_t Teams;

static inline Teams teams_only(int team) {
  return (Teams)1 << team;
}

Crowd *crowd_new(void);
void crowd_free(Crowd *crowd);

void crowd_add(Crowd *crowd, Actor *actor);

/// Call when an actor has died, and `crowd_sweep` before its memory is used again.
void crowd_note_death(Crowd *crowd, const Actor *actor);
void crowd_sweep(Crowd *crowd);

/// Call when one actor has been put somewhere else, outside the moves of a tick.
void crowd_note_placing(Crowd *crowd, Actor *actor, Vec2 old_centre);

/// Call before those moves. During them, a search sees a team as it was at that team's first search since
/// anyone was added or placed.
void crowd_before_moves(Crowd *crowd);

/// Tells it that actors have moved.
void crowd_stir(Crowd *crowd);

int crowd_count(const Crowd *crowd, Teams teams);

/// Calls `visit` for each whose box overlaps `area`, until that returns true. Returns whether it did.
bool crowd_search(Crowd *crowd, Teams teams, Box area, bool (*visit)(Actor *actor, void *data), void *data);

typedef struct {
  Actor **items;
  int count;
} ActorList;

/// Those whose boxes overlap `area`, in order of id. The list lasts until the next call.
ActorList crowd_within(Crowd *crowd, Teams teams, Box area);

/// Of all who are not of `team`. It lasts until actors move or are added.
const Footprint *crowd_foes(Crowd *crowd, int team);
