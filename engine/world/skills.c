#include "world/skills.h"

#include "base/units.h"

#include <string.h>

int skill_slot(const Actor *actor, const SkillKind *skill) {
  int slot = actor->kind->skill_count - 1;
  while (slot >= 0 && actor->kind->skills[slot] != skill) slot--;
  return slot;
}

bool skill_ready(const World *world, const Actor *actor, int slot) {
  if (!actor->alive || actor->skill ||
      world->tick < greater_int(actor->ready_ticks[slot], actor->stunned_until))
    return false;
  return !actor->kind->skills[slot]->needs_ground || (actor->mover.grounded && !actor->follower.committed);
}

int skill_choose(const World *world, const Actor *actor, Vec2 point) {
  double distance = vec_distance(actor_centre(actor), point);
  bool hidden = false;
  for (int slot = 0; slot < actor->kind->skill_count; slot++) {
    const SkillKind *skill = actor->kind->skills[slot];
    if (distance > skill->range || distance < skill->min_range || !skill_ready(world, actor, slot)) continue;
    if (!skill->needs_sight) return slot;
    hidden = hidden || !world_clear_between(world, actor_centre(actor), point);
    if (!hidden) return slot;
  }
  return -1;
}

void skill_begin(World *world, Actor *actor, int slot) {
  const SkillKind *skill = actor->skill = actor->kind->skills[slot];
  int ready = world->tick + greater_int(ticks_of(skill->cooldown), 1);
  for (int i = 0; i < actor->kind->skill_count; i++) {
    const SkillKind *other = actor->kind->skills[i];
    if (other == skill || (skill->group && other->group && !strcmp(skill->group, other->group)))
      actor->ready_ticks[i] = greater_int(actor->ready_ticks[i], ready);
  }
  world_emit(world,
             (Event){EVENT_SKILL, .id = actor->id, .at = actor->mover.position, .name = skill->kind.name});
}
