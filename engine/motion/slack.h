/// How a rope hangs: a chain of beads that Chipmunk swings and drapes over the level. It weighs nothing, and
/// keeps near enough to the rope's `Wrap` that it never crosses a wall.
#pragma once

#include "motion/wrap.h"

enum { SLACK_LINKS = 20, SLACK_POINT_LIMIT = SLACK_LINKS + WRAP_POINT_LIMIT };

typedef struct {
  Vec2 now, before; ///< `before` is a tick ago
} SlackPoint;

typedef struct {
  struct cpBody *beads[SLACK_LINKS + 1];
  struct cpConstraint *links[SLACK_LINKS];
  struct cpShape *shapes[SLACK_LINKS + 1];
  Vec2 last[SLACK_LINKS + 1];           ///< where each bead was left
  SlackPoint points[SLACK_POINT_LIMIT]; ///< from end to end: the beads, and corners between them
  int count;
} Slack;

struct Stage;

/// Lays it along `wrap`. `stage` is one that only ropes use.
void slack_attach(Slack *slack, struct Stage *stage, const Wrap *wrap);
void slack_detach(Slack *slack);

/// A tick is `slack_lead` for each rope, `slack_swing` once, and `slack_settle` for each rope.
void slack_lead(Slack *slack, struct Stage *stage, const Wrap *wrap, double length);
void slack_swing(struct Stage *stage);
void slack_settle(Slack *slack, const Tilemap *map, const Wrap *wrap, double length);
