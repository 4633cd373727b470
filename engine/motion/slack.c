#include "motion/slack.h"

#include "base/units.h"
#include "level/linecast.h"
#include "motion/stage.h"

static const double BEAD_RADIUS = 0.07, GRAVITY = 40, SPEED_KEPT_A_SECOND = 0.08;
enum { STEPS = 2, BEAD_GROUP = 2 };

static Vec2 home_of(const Wrap *wrap, double span, int bead, int *piece) {
  return wrap_point(wrap, bead == SLACK_LINKS ? INFINITY : span * bead / SLACK_LINKS, piece);
}

void slack_attach(Slack *slack, Stage *stage, const Wrap *wrap) {
  cpSpace *space = stage_space(stage);
  cpSpaceSetGravity(space, cpv(0, GRAVITY));
  cpSpaceSetDamping(space, SPEED_KEPT_A_SECOND);
  cpSpaceSetCollisionSlop(space, BEAD_RADIUS / 4);
  for (int i = 0, piece = 0; i <= SLACK_LINKS; i++) {
    cpBody *bead = i % SLACK_LINKS ? cpBodyNew(1, INFINITY) : cpBodyNewKinematic();
    Vec2 home = slack->last[i] = home_of(wrap, wrap_length(wrap), i, &piece);
    slack->points[i] = (SlackPoint){home, home};
    slack->beads[i] = cpSpaceAddBody(space, bead);
    cpBodySetPosition(bead, to_chipmunk(home));
    slack->shapes[i] = cpSpaceAddShape(space, cpCircleShapeNew(bead, BEAD_RADIUS, cpvzero));
    cpShapeSetFilter(slack->shapes[i], cpShapeFilterNew(BEAD_GROUP, i % SLACK_LINKS != 0, CP_ALL_CATEGORIES));
    cpShapeSetFriction(slack->shapes[i], 0.3);
    if (i == 0) continue;
    slack->links[i - 1] = cpSlideJointNew(slack->beads[i - 1], bead, cpvzero, cpvzero, 0, 1);
    cpSpaceAddConstraint(space, slack->links[i - 1]);
  }
  slack->count = SLACK_LINKS + 1;
}

void slack_detach(Slack *slack) {
  for (int i = 0; i < SLACK_LINKS; i++) {
    cpSpaceRemoveConstraint(cpConstraintGetSpace(slack->links[i]), slack->links[i]);
    cpConstraintFree(slack->links[i]);
  }
  for (int i = 0; i <= SLACK_LINKS; i++) shape_discard(slack->shapes[i]);
}

void slack_lead(Slack *slack, Stage *stage, const Wrap *wrap, double length) {
  for (int i = 0; i < SLACK_LINKS; i++) {
    cpSlideJointSetMax(slack->links[i], greater(length, wrap_length(wrap)) / SLACK_LINKS);
    stage_cover(stage, box_grown(box_on_feet(slack->last[i], (Vec2){0}), 1));
  }
  for (int end = 0; end < 2; end++) {
    int bead = end * SLACK_LINKS;
    Vec2 way = vec_sub(wrap->points[end ? wrap->count - 1 : 0].at, slack->last[bead]);
    cpBodySetVelocity(slack->beads[bead], to_chipmunk(vec_scale(way, TICKS_PER_SECOND)));
  }
}

void slack_swing(Stage *stage) {
  for (int i = 0; i < STEPS; i++) cpSpaceStep(stage_space(stage), TICK / STEPS);
}

typedef struct {
  Vec2 at, home; ///< `home` is its share of the way along the wrap
  int piece;
  bool cornered; ///< the way to the next goes over the wrap's corners
} Bead;

static bool crosses(const Tilemap *map, Vec2 from, Vec2 to) {
  return linecast(map, from, to, CELL_SOLID).hit;
}

/// Whether two neighbours can be joined, straight or else over the corners between their homes.
static bool join(const Tilemap *map, const Wrap *wrap, Bead *one, const Bead *next, bool taut) {
  bool straight = !crosses(map, one->at, next->at);
  one->cornered = one->piece < next->piece && (taut || !straight);
  if (!one->cornered) return straight;
  return !crosses(map, one->at, wrap->points[one->piece + 1].at) &&
         !crosses(map, wrap->points[next->piece].at, next->at);
}

static bool send_home(Bead *bead) {
  bool away = bead->at.x != bead->home.x || bead->at.y != bead->home.y;
  bead->at = bead->home;
  return away;
}

/// Keeps a bead within `leash` of its home, and in sight of it.
static void tether(Bead *bead, const Tilemap *map, double leash) {
  double away = vec_distance(bead->home, bead->at);
  if (!(away <= leash)) bead->at = vec_lerp(bead->home, bead->at, leash / away);
  LineHit wall = linecast(map, bead->home, bead->at, CELL_SOLID);
  if (wall.hit) bead->at = vec_lerp(bead->home, wall.point, 0.9);
}

static void publish(Slack *slack, const Wrap *wrap, const Bead *beads) {
  slack->count = 0;
  for (int i = 0; i <= SLACK_LINKS; i++) {
    Vec2 at = beads[i].at, before = slack->last[i];
    if (vec_distance(at, from_chipmunk(cpBodyGetPosition(slack->beads[i]))) > SKIN) {
      cpBodySetPosition(slack->beads[i], to_chipmunk(at));
      cpBodySetVelocity(slack->beads[i], to_chipmunk(vec_scale(vec_sub(at, before), TICKS_PER_SECOND / 2.0)));
    }
    slack->points[slack->count++] = (SlackPoint){at, before};
    slack->last[i] = at;
    for (int corner = beads[i].piece + 1; beads[i].cornered && corner <= beads[i + 1].piece; corner++)
      slack->points[slack->count++] = (SlackPoint){wrap->points[corner].at, wrap->points[corner].at};
  }
}

void slack_settle(Slack *slack, const Tilemap *map, const Wrap *wrap, double length) {
  double span = wrap_length(wrap), sag = sqrt(greater(length * length - span * span, 0));
  Bead beads[SLACK_LINKS + 1] = {0};
  for (int i = 0; i <= SLACK_LINKS; i++) {
    double share = (double)i / SLACK_LINKS;
    beads[i].home = home_of(wrap, span, i, &beads[i].piece);
    beads[i].at = from_chipmunk(cpBodyGetPosition(slack->beads[i]));
    tether(&beads[i], map, 2 * sag * share * (1 - share));
  }
  for (int i = 0; i < SLACK_LINKS; i++) {
    if (join(map, wrap, &beads[i], &beads[i + 1], sag == 0)) continue;
    // At their homes they can be joined, but the link before has to be looked at again.
    if (send_home(&beads[i + 1]) || send_home(&beads[i])) i = greater_int(i - 2, -1);
  }
  publish(slack, wrap, beads);
}
