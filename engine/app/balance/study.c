#include "app/balance/study.h"

#include <string.h>

const char *const FIGHT_OUTCOMES[] = {
    [OUTCOME_OPEN] = "open", [OUTCOME_WON] = "won", [OUTCOME_LOST] = "lost"};

Group *study_group(Study *study, Group like) {
  EACH (group, study->groups) {
    if (!strcmp(group->bot, like.bot) && !strcmp(group->value, like.value) && !strcmp(group->key, like.key) &&
        !strcmp(group->encounter, like.encounter) && !strcmp(group->level, like.level))
      return group;
  }
  const char **names[] = {&like.encounter, &like.level, &like.key, &like.value, &like.bot, &like.setup};
  for (int i = 0; i < COUNT_OF(names); i++) *names[i] = arena_text(&study->arena, *names[i]);
  ARRAY_PUSH(study->groups, like);
  return &study->groups.items[study->groups.count - 1];
}

static int by_cause(const void *left, const void *right) {
  const Cause *a = left, *b = right;
  return a->taken != b->taken ? b->taken - a->taken : strcmp(a->name, b->name);
}

int study_cause(Study *study, Cause cause) {
  enum { ROOM_FOR_OTHERS = 2 };
  for (int i = 0; i < study->causes.count; i++)
    if (!by_cause(&study->causes.items[i], &cause)) return i;
  if (study->causes.count >= CAUSE_LIMIT - ROOM_FOR_OTHERS && strcmp(cause.name, "other") != 0)
    return study_cause(study, (Cause){"other", cause.taken});
  ARRAY_PUSH(study->causes, (Cause){arena_text(&study->arena, cause.name), cause.taken});
  return study->causes.count - 1;
}

static int by_seed(const void *left, const void *right) {
  const Fight *a = left, *b = right;
  return (a->seed > b->seed) - (a->seed < b->seed);
}

void study_settle(Study *study) {
  Cause before[CAUSE_LIMIT];
  int count = study->causes.count, moved_to[CAUSE_LIMIT];
  for (int i = 0; i < count; i++) before[i] = study->causes.items[i];
  if (count) qsort(study->causes.items, (size_t)count, sizeof(Cause), by_cause);
  for (int i = 0; i < count; i++) moved_to[i] = study_cause(study, before[i]);
  EACH (group, study->groups) {
    if (group->fights.count) qsort(group->fights.items, (size_t)group->fights.count, sizeof(Fight), by_seed);
    int kept = 0;
    EACH (each, group->fights) {
      if (kept && group->fights.items[kept - 1].seed == each->seed) continue;
      Fight fight = *each;
      for (int i = 0; i < count; i++) fight.damage[moved_to[i]] = each->damage[i];
      group->fights.items[kept++] = fight;
    }
    group->fights.count = kept;
  }
}

static void set_interval(Summary *summary, int count) {
  static const double Z = 1.959964;
  double rate = summary->rate = (double)summary->wins / count, weight = Z * Z / count;
  double middle = rate + weight / 2, spread = sqrt(weight * (rate * (1 - rate) + weight / 4));
  summary->low = summary->wins ? (middle - spread) / (1 + weight) : 0;
  summary->high = summary->wins < count ? (middle + spread) / (1 + weight) : 1;
}

Summary study_summary(const Study *study, const Group *group) {
  Summary summary = {0};
  int count = group->fights.count;
  double *times = memory_new((size_t)count + 1, sizeof *times);
  EACH (fight, group->fights) {
    summary.losses += fight->outcome == OUTCOME_LOST;
    summary.open += fight->outcome == OUTCOME_OPEN;
    for (int i = 0; i < study->causes.count; i++) summary.damage[i] += fight->damage[i] / count;
    if (fight->outcome != OUTCOME_WON) continue;
    times[summary.wins++] = fight->seconds;
    summary.health += fight->health;
  }
  for (int i = 0; i < study->causes.count; i++)
    summary.taken += study->causes.items[i].taken * summary.damage[i];
  set_interval(&summary, count);
  qsort(times, (size_t)summary.wins, sizeof *times, compare_doubles);
  summary.quick = times[summary.wins / 10];
  summary.median = times[summary.wins / 2];
  summary.slow = times[summary.wins * 9 / 10];
  summary.health /= greater_int(summary.wins, 1);
  free(times);
  return summary;
}

void study_free(Study *study) {
  EACH (group, study->groups) ARRAY_FREE(group->fights);
  ARRAY_FREE(study->groups);
  ARRAY_FREE(study->causes);
  arena_free(&study->arena);
}
