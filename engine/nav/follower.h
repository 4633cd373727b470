/// Drives a body to a goal: each tick it turns the body's state into an intent for the mover.
#pragma once

#include "nav/flyer/flight.h"
#include "nav/goal.h"
#include "nav/nav.h"
#include "nav/route.h"

/// The proved move that a walker is making.
typedef struct {
  Programme programme;
  Playback playback;
  int version; ///< of the graph that it was proved in; 0 for a script's own jump
  uint8_t shoves;
  bool begun;
  bool on_route; ///< it stands for the route's next step
} Manoeuvre;

/// A stretch of floor that one of a crowd runs along without a thought.
typedef struct {
  int until;   ///< a tick of its `Nav`
  int version; ///< of the graph
  int8_t side;
  uint8_t shoves;
} Run;

/// A walker's way to its goal.
typedef struct {
  Vec2 goal_at;
  double goal_x;          ///< where it can safely stand, nearest to that
  int goal, planned_for;  ///< the spot under the goal now, and when the route was found
  int goal_version;       ///< of the graph, when `goal` was looked up
  int here, here_version; ///< the last spot from which the route was known to be usable
  int age, waited;        ///< in ticks: since the route was found, and for a turn to search
  int stalled;            ///< the ticks for which it has stood where it should take off
  uint8_t aloft;          ///< the ticks for which its target has been in the air over a trap
  uint8_t held_up;        ///< the ticks for which it has waited for a moving crate
  bool fleeing;
  Route route;
  Avoided avoided[AVOIDED_LIMIT];
} Trek;

/// Plain data that starts zeroed; zero it again when the body has been moved by other means, or its numbers
/// change.
typedef struct {
  FollowStatus status;
  /// In the middle of a planned move, which lands only if `follower_step` goes on being obeyed.
  bool committed;
  int chart;
  Run run;
  Manoeuvre move;
  union {
    Trek trek;     ///< of a walker
    Flight flight; ///< of a flyer
  };
} Follower;

/// What the body should do in this tick. With a NULL `goal` it finishes a move that it is committed to, and
/// stands.
Intent follower_step(Follower *follower, Nav *nav, const Physique *physique, const Mover *mover,
                     const Goal *goal);
