/// Joints hold a prop to another or to the level. `props.h` makes and removes them; this is their physics.
#pragma once

#include "base/geometry.h"

typedef enum {
  JOINT_PIN,    ///< a rod, which keeps its ends as far apart as they are
  JOINT_PIVOT,  ///< both turn about one point
  JOINT_SPRING, ///< pulls and pushes its ends toward `length` apart
  JOINT_ROPE,   ///< keeps its ends within `length`
  JOINT_KIND_COUNT
} JointKind;

extern const char *const JOINT_NAMES[JOINT_KIND_COUNT + 1]; ///< it ends with NULL

/// More on one prop, or a stiffer spring, would outrun the solver's step.
enum { JOINTS_PER_PROP = 8, JOINT_FREQUENCY_LIMIT = 5 };

typedef struct {
  JointKind kind;
  int props[2];     ///< their ids; the second is 0 for the level
  Vec2 ends[2];     ///< in the level. A pivot is at the second.
  double length;    ///< negative for the way between the ends; a rope is never shorter than that
  double frequency; ///< of a spring, in swings a second
  double damping;   ///< of a spring: with 0 it swings for ever, and with 1 not at all
  int id;
  struct cpConstraint *constraint;
  Vec2 anchors[2]; ///< the ends, each as its own body sees it
} Joint;

struct cpBody;

/// Adds its constraint between two bodies, the first of which is in a space.
void joint_attach(Joint *joint, struct cpBody *one, struct cpBody *other);
void joint_detach(const Joint *joint);

/// Moves `ends` to where the bodies are now.
void joint_follow(Joint *joint);
