/// One tick of a walker's following, as the files that share the work see it.
#pragma once

#include "nav/chart.h"
#include "nav/follower.h"
#include "nav/proof.h"

typedef struct {
  Follower *follower;
  Trek *trek;
  Nav *nav;
  Router *router;
  const Graph *graph;
  const Physique *physique;
  const Mover *mover;
  const Goal *goal; ///< or NULL
} Pilot;

// trek.c: keeping a route that fits the goal and the level.

/// Returns whether the route can be followed from the spot `here`. It searches when that is needed and
/// allowed.
bool trek_update(const Pilot *pilot, int here);

/// Gives up the route, and avoids its next link for a while.
void trek_fail(const Pilot *pilot);

// takeoff.c: choosing the moment and the way to take a link.

/// Whether to take `link`, the route's next, now, from the state that the body is in; then `move` is proved.
/// `otherwise` is what the body does if not.
bool takeoff_now(const Pilot *pilot, const Link *link, const Intent *otherwise, Programme *move);

// rescue.c: moves that are no link of the graph.

/// Finds a move that brings a body that is off the graph back onto it.
bool rescue_move(const Pilot *pilot, Programme *move);

/// What a body that stands off the graph can do when no move was found.
Intent rescue_scramble(const Pilot *pilot);

/// Finds a small jump that takes a body past a snag on its way to `x`.
bool hop_move(const Pilot *pilot, double x, Programme *move);

/// Finds a jump over the moving crates on its way to `x`, as they are now.
bool vault_move(const Pilot *pilot, double x, Programme *move);

/// Finds a jump from the spot `here` at a target in the air, which lands where the body can come back from.
bool leap_move(const Pilot *pilot, int here, Programme *move);

/// Proves a move from the body's present state, in the level as it is now.
static inline Proof pilot_prove(const Pilot *pilot, const Programme *move, Playback playback) {
  Proof proof = prove(pilot->graph, pilot->nav->terrain, pilot->mover, move, playback);
  pilot->nav->trial_budget -= proof.trial.ticks;
  return proof;
}
