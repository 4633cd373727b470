/// Elastic ropes between actors, props and fixed points. A rope catches on corners, and pulls along the line
/// that it takes round them. It never snaps from strain: that is a rule, and so a script's to make.
#pragma once

#include "motion/slack.h"
#include "world/world.h"

/// A rope parts when its ends are further apart than `ROPE_SPAN_LIMIT`, in tiles.
enum { ROPE_LIMIT = 256, ROPE_LENGTH_LIMIT = 64, ROPE_SPAN_LIMIT = 2 * ROPE_LENGTH_LIMIT };

/// The centre of an actor or a prop, or with neither the place `at`.
typedef struct {
  ActorRef actor;
  int prop;
  Vec2 at;
} RopeEnd;

/// An actor has a mass of 1.
typedef struct {
  double length;    ///< at rest
  double stretch;   ///< the most that it bears beyond that
  double stiffness; ///< its pull for each tile of stretch
  double damping;   ///< its pull for each tile a second at which it is being stretched
} RopeBody;

typedef struct Rope {
  int id; ///< one of the series of actors and props
  RopeEnd ends[2];
  RopeBody body;
  const char *look; ///< for the view, or NULL
  bool stale;       ///< tiles near it have changed
  Wrap wrap;
  Slack slack;
} Rope;

/// NULL when a wall lies between the ends, when one has gone, or at a limit. The pointer is good until the
/// rope goes.
Rope *rope_tie(World *world, RopeEnd one, RopeEnd other, RopeBody body);
void rope_cut(World *world, int id);

/// NULL when there is no such rope.
Rope *rope_find(const World *world, int id);

/// Its stretch as a share of the most that it bears; 0 while it is slack.
double rope_tension(const Rope *rope);

/// Runs the mover for an actor that is anchored or swings. One that swings keeps its speed in the air, unless
/// it steers against it.
void ropes_move_actor(const World *world, Actor *actor, Intent intent);

/// Follows the ends once they have moved, and pulls on them. A rope goes when an end does, or when it would
/// have to pass through a wall.
void ropes_step(World *world);

/// Tells them that the cells in `area` have changed.
void ropes_changed(World *world, Box area);
void ropes_free(World *world);
