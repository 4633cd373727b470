/// Props: crates that fall, tumble and stack, simulated by Chipmunk. Actors meet them as the blocks of a
/// `Terrain`, and do not push them. A level without props pays nothing for them.
#pragma once

#include "content/fields.h"
#include "level/linecast.h"
#include "motion/joints.h"
#include "motion/terrain.h"

/// The numbers of one kind of prop.
typedef struct {
  double width, height, mass, friction, bounce, gravity;
} PropBody;

extern const Field PROP_BODY_FIELDS[];

typedef struct {
  Vec2 centre;
  double angle; ///< in radians, clockwise on the screen; it does not wrap, so two poses can be blended
} Pose;

typedef struct {
  int id;           ///< as given to `props_add`
  const void *kind; ///< likewise; only the caller looks at it
  PropBody body;
  Pose now, before; ///< `before` is a tick ago
  Block block;      ///< the upright box round it. One at rest on a level floor stands exactly on it.
} Prop;

typedef struct Props Props;

/// The most props at a time, and their top speed in tiles a second.
enum { PROP_LIMIT = 2000, PROP_SPEED_LIMIT = 60 };

/// Each pair of props that overlap is a contact to solve, so a heap in one place grows with its square.
enum { PROP_OVERLAP_LIMIT = 32 };

/// `terrain` has to outlive the result, which reads its tiles, platforms and tick, and keeps its `blocks`,
/// `block_count` and `widest_block` up to date.
Props *props_new(Terrain *terrain);
void props_free(Props *props);

/// Stands a prop on `feet`, or in free room nearby; `id` is above all earlier ones, and `body` is within
/// the ranges of its fields. False at `PROP_LIMIT`, and for a place outside the level, deep in its solids or
/// within `PROP_OVERLAP_LIMIT` props.
bool props_add(Props *props, int id, const void *kind, const PropBody *body, Vec2 feet);

/// Does nothing when there is no such prop.
void props_remove(Props *props, int id);

/// Tells it that the cells in `area` have changed. A prop that they bury moves to free room, or is removed.
void props_changed(Props *props, Box area);

/// Runs the tick `terrain->tick`. A prop that leaves the level is removed.
void props_step(Props *props);

/// In the order in which they were added. A pointer to a prop is good until that prop is removed.
int props_count(const Props *props);
const Prop *props_at(const Props *props, int index);

/// NULL when there is no such prop.
const Prop *props_find(const Props *props, int id);

typedef struct {
  const Prop **items;
  int count;
} PropList;

/// Those whose blocks overlap `area`, in order of id. The list lasts until the next call, or a change to
/// props.
PropList props_within(Props *props, Box area);

/// The first prop on the line, or NULL. `*hit` is filled in either way, as by `linecast`.
const Prop *props_linecast(const Props *props, Vec2 from, Vec2 to, LineHit *hit);

/// Of its centre; zero when there is no such prop.
Vec2 props_velocity(const Props *props, int id);

/// Knocks a prop at `point`, as a projectile does. `impulse` is a mass times tiles a second.
void props_push(Props *props, int id, Vec2 point, Vec2 impulse);

/// Makes a joint from all but the `id`, `constraint` and `anchors` of `plan`; it goes when either prop does.
/// An end that is off its prop moves onto it, unless it is a pivot's. Returns its id, which is one of a
/// series of their own; or 0 when a prop is missing, is both ends, or has `JOINTS_PER_PROP`.
int props_join(Props *props, Joint plan);

/// Does nothing when there is no such joint.
void props_cut(Props *props, int joint);

/// In order of id. The pointer is good until a joint is made or goes.
const Joint *props_joints(const Props *props, int *count);

/// NULL when there is no such joint.
const Joint *props_find_joint(const Props *props, int id);
