/// Plays every mode at random for TOBI_MINUTES of game time; docs/developing.md has the method.
#include "base/units.h"
#include "sitting.h"
#include "support/test.h"

#include <string.h>
#include <time.h>

enum { MINUTE = 60 * TICKS_PER_SECOND };

/// Adds the levels that a mode lists under `key`. They lie in the folder of its own.
static void add_levels(Strings *levels, Arena *arena, const EncounterKind *mode, const char *key) {
  const Node *list = node_get(mode->kind.node, key);
  const char *slash = mode->level ? strrchr(mode->level, '/') : NULL;
  for (const Node *each = list ? list->first : NULL; each; each = each->next)
    ARRAY_PUSH(*levels,
               arena_format(arena, "%.*s%s", slash ? (int)(slash + 1 - mode->level) : 0,
                            slash ? mode->level : "", (each->text ? each : node_get(each, "name"))->text));
}

/// Returns how many findings it made.
static int soak(Plan *plan, Faults *faults) {
  const char *name = plan->mode ? plan->mode : "hunt", *only = getenv("TOBI_MODE");
  if (only && strcmp(only, name) != 0) return 0;
  plan->log = stderr;
  if (!plan->levels.count) ARRAY_PUSH(plan->levels, "");
  plan->ticks = test_setting("TOBI_MINUTES", 2) * MINUTE;
  plan->seed = test_setting("TOBI_SEED", 1);
  plan->only_visit = test_setting("TOBI_VISIT", 0);
  clock_t began = clock();
  Figures figures = sitting_run(plan, faults);
  print_message("%s: %.2f h (%.2f h with the view, %.2f h of chasing) in %.0f s; %d visits to %d levels, %d "
                "retries, %d reloads, %d travels; %d hits, %d kills, %d deaths, %d wins; KiB: %.0f at first, "
                "%.0f at last, %.0f at most, %+.0f in a siege\n",
                name, figures.ticks * TICK / 3600, figures.watched_ticks * TICK / 3600,
                figures.chase_seconds / 3600, (double)(clock() - began) / CLOCKS_PER_SEC, figures.visits,
                plan->levels.count, figures.retries, figures.reloads, figures.travels, figures.hits,
                figures.kills, figures.deaths, figures.wins, figures.first_kib, figures.last_kib,
                figures.peak_kib, figures.creep_kib);
  return figures.findings;
}

TEST(every_mode_bears_a_random_player) {
  Faults faults = {0};
  Game stock;
  Arena arena = {0};
  assert_true(game_load_blank(&stock, &(GameChoice){0}, &faults));
  Plan hunt = {0};
  int found = 0;
  EACH (kind, stock.catalog.shelves[SHELF_MODES]) {
    const EncounterKind *mode = (const EncounterKind *)*kind;
    Plan plan = {mode->kind.name};
    add_levels(&plan.levels, &arena, mode, "levels");
    add_levels(&plan.levels, &arena, mode, "stages");
    add_levels(&plan.levels, &arena, mode, "maps");
    if (!hunt.levels.count) add_levels(&hunt.levels, &arena, mode, "maps");
    found += soak(&plan, &faults);
    ARRAY_FREE(plan.levels);
  }
  found += soak(&hunt, &faults);
  ARRAY_FREE(hunt.levels);
  arena_free(&arena);
  game_free(&stock);
  assert_no_errors(&faults);
  assert_int_equal(found, 0);
}

/// Soaks a yard for a short while, under a mod whose `file` is `script`. NULL expects no finding.
static void expect_finding(const char *file, const char *script, const char *finding) {
  static int mods;
  Arena arena = {0};
  const char *name = arena_format(&arena, "faulty%d", ++mods), *mod = scratch_path(name), *level = "yard";
  scratch_file(arena_format(&arena, "%s/mod.yaml", name), "name: faulty");
  scratch_file(arena_format(&arena, "%s/content/game.yaml", name), "{level: yard, encounter: explore}");
  scratch_file(arena_format(&arena, "%s/content/levels/yard.txt", name),
               "........................................\n"
               "..P.....................................\n"
               "########################################\n"
               "########################################\n");
  scratch_file(arena_format(&arena, "%s/scripts/%s", name, file), script);
  char log[4096] = "";
  Plan plan = {NULL, {&level, 1}, {&mod, 1}, MINUTE / 2, .log = fmemopen(log, sizeof log - 1, "w")};
  Faults faults = {0};
  sitting_run(&plan, &faults);
  fclose(plan.log);
  arena_free(&arena);
  assert_no_errors(&faults);
  if (finding ? !strstr(log, finding) : *log)
    fail_msg("expected \"%s\" in \"%s\"", finding ? finding : "", log);
}

#define CHASER "local ninja = world.spawn('ninja', {38, 2}) ninja:chase(world.player()) "

TEST(each_check_can_fail) {
  expect_finding("init.lua", CHASER, NULL);
  expect_finding("init.lua", CHASER "ninja:anchor(true)", "is stuck");
  expect_finding("init.lua", CHASER "while true do wait(0.5) ninja:place({38, 2}) end", "is stuck");
  expect_finding("init.lua", "world.player():place({5, 2.1})", "is in a wall");
  expect_finding("init.lua",
                 "local crate = world.add_prop('crate', {9, 2})\n"
                 "while true do world.player():place({crate.x, 2}) wait() end",
                 "is in a prop");
  expect_finding("init.lua", "wait(1) error('oops')", "oops");
  expect_finding("ui/init.lua", "view.on('tick', function() error('oops') end)", "oops");
  expect_finding("init.lua", "local all = {} while true do all[#all + 1] = ('x'):rep(300) wait() end",
                 "memory has grown");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_check_can_fail),
      cmocka_unit_test(every_mode_bears_a_random_player),
  };
  setenv("XDG_DATA_HOME", scratch_path("data"), 1); // for the replays
  cmocka_set_test_filter(getenv("TOBI_MODE") ? "every_mode*" : "*");
  return cmocka_run_group_tests(tests, NULL, NULL);
}
