// `tobi test`: runs a mod's scenario tests.
#include "app/log.h"
#include "app/subject.h"
#include "base/text.h"
#include "script/scenario.h"

#include <string.h>

typedef struct {
  const Arguments *arguments;
  int passed, failed;
  Faults last; ///< of the latest scenario that failed
} Tally;

static void print_events(const World *world) {
  log_tick(world, false, false);
}

static void report(Tally *tally, const Scenario *scenario, const Faults *faults) {
  *(faults->errors ? &tally->failed : &tally->passed) += 1;
  if (tally->arguments->json)
    print_json(json_pack("{sosisosb}", "file", json_text(scenario->place.file), "line", scenario->place.line,
                         "name", json_text(scenario->name), "passed", !faults->errors));
  else
    printf("%s %s\n", faults->errors ? "FAIL" : "ok  ", scenario->name);
  fflush(stdout);
  if (!faults->errors) return;
  bool repeats = true;
  EACH (each, faults->list) repeats &= faults_have(&tally->last, each);
  if (!repeats) faults_print(faults, stderr);
  if (repeats && !tally->arguments->json) puts("     for the same cause");
  faults_free(&tally->last);
  faults_add_all(&tally->last, faults);
}

static void run_file(Tally *tally, Game *blank, File file, Faults *faults) {
  const char *only = flag_text(tally->arguments, "only");
  Scenarios scenarios = {0};
  scenarios_read(&scenarios, blank, file, faults);
  for (int i = 0; i < scenarios.list.count; i++) {
    if (only && !strstr(scenarios.list.items[i].name, only)) continue;
    Faults own = {0};
    scenario_run(&scenarios, i, flag_text(tally->arguments, "events") ? print_events : NULL, &own);
    report(tally, &scenarios.list.items[i], &own);
    faults_free(&own);
  }
  scenarios_free(&scenarios);
}

static void run_files(Tally *tally, Game *blank, const Mod *mod, Faults *faults) {
  Arena arena = {0};
  FileList files = {0};
  mod_list(mod, &arena, "tests", &files);
  EACH (file, files)
    if (text_ends_with(file->inside, ".lua")) run_file(tally, blank, *file, faults);
  ARRAY_FREE(files);
  arena_free(&arena);
  if (tally->passed + tally->failed == 0 && !faults->errors)
    fault(faults, (Place){mod->path}, "no test ran: no test.scenario in tests/*.lua%s",
          flag_text(tally->arguments, "only") ? " has that in its name" : "");
  else if (!tally->arguments->json)
    printf("%d passed, %d failed\n", tally->passed, tally->failed + (faults->errors > 0));
}

static int run(const Arguments *arguments, Faults *faults) {
  const char *path = subject_path(arguments);
  if (!path) return usage_error(arguments->command, "name a mod, or run this in its folder");
  if (arguments->json && flag_text(arguments, "events"))
    return usage_error(arguments->command, "--events does not go with --json");
  GameChoice choice = subject_choice(arguments, path);
  Tally tally = {arguments};
  Game blank;
  if (game_load_blank(&blank, &choice, faults))
    run_files(&tally, &blank, subject_in(&blank.content, path), faults);
  game_free(&blank);
  faults_free(&tally.last);
  ARRAY_FREE(choice.content.mods);
  return tally.failed ? STATUS_FAULT : STATUS_OK;
}

static const Flag FLAGS[] = {
    {"only", "TEXT", "run the scenarios with this in their name"},
    {"events", NULL, "print what happens in each"},
    {0},
};

const Command TEST_COMMAND = {"test", "[MOD]", 0, 1, "Run the scenario tests in a mod's tests/.", FLAGS, run};
