#include "app/balance/table.h"

#include "app/command.h"

#include <string.h>

const char *table_label(const Study *study, Arena *arena, const Group *group) {
  bool levels_differ = false;
  EACH (other, study->groups) levels_differ |= strcmp(other->level, group->level) != 0;
  const char *label =
      levels_differ ? arena_format(arena, "%s on %s", group->encounter, group->level) : group->encounter;
  const char *dot = strrchr(group->key, '.');
  return *group->key ? arena_format(arena, "%s, %s = %s", label, dot ? dot + 1 : group->key, group->value)
                     : label;
}

static void print_line(const Study *study, const Group *group) {
  Summary sum = study_summary(study, group);
  json_t *damage[] = {json_object(), json_object()};
  for (int i = 0; i < study->causes.count; i++)
    json_object_set_new(damage[study->causes.items[i].taken], study->causes.items[i].name,
                        json_real(sum.damage[i]));
  json_t *line =
      json_pack("{so so so si si si si sf s[ff] so so}", "encounter", json_text(group->encounter), "level",
                json_text(group->level), "bot", json_text(group->bot), "fights", group->fights.count, "won",
                sum.wins, "lost", sum.losses, "open", sum.open, "win_rate", sum.rate, "interval", sum.low,
                sum.high, "taken", damage[1], "dealt", damage[0]);
  if (*group->key)
    json_object_update_new(
        line, json_pack("{soso}", "key", json_text(group->key), "value", json_text(group->value)));
  if (sum.wins)
    json_object_update_new(line, json_pack("{sf s[ff] sf}", "time_to_kill", sum.median, "time_range",
                                           sum.quick, sum.slow, "health_left", sum.health));
  print_json(line);
}

/// The first two columns of both tables; without a group, their headings.
static void print_names(const Study *study, const Group *group, const int widths[2]) {
  Arena arena = {0};
  printf("%-*s  %-*s", widths[0], group ? table_label(study, &arena, group) : "Encounter", widths[1],
         group ? group->bot : "Bot");
  arena_free(&arena);
}

static void print_results(const Study *study, const int widths[2]) {
  print_names(study, NULL, widths);
  puts("  Fights     Won  95% interval  Undecided   Time to kill (10-90%)  Health left");
  EACH (group, study->groups) {
    Summary sum = study_summary(study, group);
    print_names(study, group, widths);
    printf("  %6d  %5.1f%%  %5.1f-%5.1f%%  %9d", group->fights.count, 100 * sum.rate, 100 * sum.low,
           100 * sum.high, sum.open);
    if (sum.wins) printf("  %6.1f s (%5.1f-%5.1f)  %11.0f", sum.median, sum.quick, sum.slow, sum.health);
    puts("");
  }
}

static void print_damage(const Study *study, const int widths[2], bool taken) {
  printf("\nDamage that the player %s in a fight, by skill\n", taken ? "takes" : "deals");
  print_names(study, NULL, widths);
  EACH (cause, study->causes)
    if (cause->taken == taken) printf("  %7s", cause->name);
  puts("      all");
  EACH (group, study->groups) {
    Summary sum = study_summary(study, group);
    print_names(study, group, widths);
    double all = 0;
    for (int i = 0; i < study->causes.count; i++) {
      const Cause *cause = &study->causes.items[i];
      if (cause->taken != taken) continue;
      printf("  %*.1f", greater_int((int)strlen(cause->name), 7), sum.damage[i]);
      all += sum.damage[i];
    }
    printf("  %7.1f\n", all);
  }
}

void table_print(const Study *study, bool json) {
  if (json) {
    EACH (group, study->groups) print_line(study, group);
    return;
  }
  Arena arena = {0};
  int widths[] = {(int)strlen("Encounter"), (int)strlen("Bot")};
  EACH (group, study->groups) {
    widths[0] = greater_int(widths[0], (int)strlen(table_label(study, &arena, group)));
    widths[1] = greater_int(widths[1], (int)strlen(group->bot));
  }
  arena_free(&arena);
  print_results(study, widths);
  print_damage(study, widths, true);
  print_damage(study, widths, false);
}
