#include "motion/joints.h"

#include "motion/props.h"
#include "motion/stage.h"

const char *const JOINT_NAMES[] = {"pin", "pivot", "spring", "rope", NULL};

/// A pin that is shorter than this has no direction, so it is a pivot.
#define SHORTEST_PIN 0.01

static cpConstraint *constraint_of(const Joint *joint, cpBody *one, cpBody *other) {
  cpVect a = to_chipmunk(joint->anchors[0]), b = to_chipmunk(joint->anchors[1]);
  if (joint->kind == JOINT_ROPE) return cpSlideJointNew(one, other, a, b, 0, joint->length);
  if (joint->kind == JOINT_PIN && joint->length > SHORTEST_PIN) return cpPinJointNew(one, other, a, b);
  if (joint->kind != JOINT_SPRING) return cpPivotJointNew2(one, other, a, b);
  double mass = 1 / (1 / cpBodyGetMass(one) + 1 / cpBodyGetMass(other)), rate = 2 * M_PI * joint->frequency;
  return cpDampedSpringNew(one, other, a, b, joint->length, mass * rate * rate,
                           2 * mass * rate * joint->damping);
}

void joint_attach(Joint *joint, cpBody *one, cpBody *other) {
  if (joint->kind == JOINT_PIVOT) joint->ends[0] = joint->ends[1];
  double way = vec_distance(joint->ends[0], joint->ends[1]);
  if (joint->kind == JOINT_ROPE) joint->length = greater(joint->length, way);
  if (joint->length < 0 || joint->kind == JOINT_PIN) joint->length = way;
  joint->anchors[0] = from_chipmunk(cpBodyWorldToLocal(one, to_chipmunk(joint->ends[0])));
  joint->anchors[1] = from_chipmunk(cpBodyWorldToLocal(other, to_chipmunk(joint->ends[1])));
  joint->constraint = constraint_of(joint, one, other);
  cpConstraintSetMaxBias(joint->constraint, PROP_SPEED_LIMIT);
  cpConstraintSetCollideBodies(joint->constraint, joint->kind != JOINT_PIVOT || !joint->props[1]);
  cpSpaceAddConstraint(cpBodyGetSpace(one), joint->constraint);
}

void joint_detach(const Joint *joint) {
  cpSpaceRemoveConstraint(cpConstraintGetSpace(joint->constraint), joint->constraint);
  cpConstraintFree(joint->constraint);
}

void joint_follow(Joint *joint) {
  const cpBody *bodies[] = {cpConstraintGetBodyA(joint->constraint), cpConstraintGetBodyB(joint->constraint)};
  for (int i = 0; i < 2; i++)
    joint->ends[i] = from_chipmunk(cpBodyLocalToWorld(bodies[i], to_chipmunk(joint->anchors[i])));
}
