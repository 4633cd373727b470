/// When an actor may use a skill. What a skill does is up to its script.
#pragma once

#include "world/world.h"

/// The place of `skill` among the actor's own, or -1.
int skill_slot(const Actor *actor, const SkillKind *skill);

/// Whether the skill in `slot` could begin now, whatever the target.
bool skill_ready(const World *world, const Actor *actor, int slot);

/// The first of its skills that is ready and reaches `point`, as a slot, or -1.
int skill_choose(const World *world, const Actor *actor, Vec2 point);

/// Marks the skill as in use, and starts its cooldown and that of its group.
void skill_begin(World *world, Actor *actor, int slot);
