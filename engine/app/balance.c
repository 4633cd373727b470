// `tobi balance`: bots fight an encounter many times, and it says how that went.
#include "app/balance/fights.h"
#include "app/balance/page.h"
#include "app/balance/sheet.h"
#include "app/balance/sweep.h"
#include "app/balance/table.h"
#include "app/command.h"
#include "base/clock.h"
#include "base/text.h"
#include "base/units.h"
#include "replay/fingerprint.h"

#include <inttypes.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>
#include <xxhash.h>

enum { USUAL_FIGHTS = 200, USUAL_SECONDS = 120, MOST_SECONDS = 3600 };

typedef struct {
  const Arguments *arguments;
  Arena arena;
  Strings encounters, bots;
  Sweep sweep;
  Series series;
} Plan;

static Strings split(Arena *arena, const char *text) {
  Strings words = {0};
  char *rest = NULL;
  for (char *word = strtok_r(arena_text(arena, text), ",", &rest); word; word = strtok_r(NULL, ",", &rest))
    ARRAY_PUSH(words, word + strspn(word, " "));
  return words;
}

/// It begins with a letter, so that a spreadsheet keeps it as it is.
static const char *setup_of(Plan *plan, const Game *game) {
  json_t *fingerprint = fingerprint_take(game);
  char *text = json_dumps(fingerprint, JSON_SORT_KEYS);
  uint64_t hash = XXH3_64bits_withSeed(text, text ? strlen(text) : 0, (uint64_t)plan->series.ticks);
  free(text);
  json_decref(fingerprint);
  return arena_format(&plan->arena, "s%012" PRIx64, hash >> 16);
}

/// Loads the game for one group, and with a `study` has its fights too.
static bool run_group(Plan *plan, Group names, Study *study, Faults *faults) {
  GameChoice choice = {{plan->arguments->content.mods},
                       flag_text(plan->arguments, "level"),
                       names.encounter,
                       names.bot,
                       plan->series.first_seed};
  EACH (setting, plan->arguments->content.settings) ARRAY_PUSH(choice.content.settings, *setting);
  if (*names.key)
    ARRAY_PUSH(choice.content.settings, arena_format(&plan->arena, "%s=%s", names.key, names.value));
  Game game;
  Faults found = {0};
  bool good = game_load(&game, &choice, &found);
  if (good && !game.player) good = fault(&found, (Place){0}, "this game has no player to fight");
  if (!good || (study && !study->groups.count)) faults_add_all(faults, &found);
  if (good && study) {
    names.level = game.first_level;
    names.setup = setup_of(plan, &game);
    good = fights_run(&plan->series, &game, study, study_group(study, names), faults);
  }
  faults_free(&found);
  game_free(&game);
  ARRAY_FREE(choice.content.settings);
  return good;
}

static bool run_groups(Plan *plan, Study *study, Faults *faults) {
  EACH (encounter, plan->encounters) {
    EACH (value, plan->sweep.values) {
      EACH (bot, plan->bots)
        if (!run_group(plan, (Group){*encounter, NULL, plan->sweep.key, *value, *bot}, study, faults))
          return false;
    }
  }
  return true;
}

static void tell_speed(const Series *series) {
  struct rusage usage;
  getrusage(RUSAGE_CHILDREN, &usage);
  double used = clock_used_ms(&usage) / 1000;
  fprintf(stderr, "%d fights, %.0f s of play, took %.2f s of processor time: %.0f times as fast.\n",
          series->done, series->seconds, used, series->seconds / greater(used, 1e-6));
}

/// Every group is loaded before any fights, so that a wrong name or value is found at once.
static int fight(Plan *plan, const Content *content, Study *study, Faults *faults) {
  const Arguments *arguments = plan->arguments;
  Series *series = &plan->series;
  double seconds = USUAL_SECONDS;
  *series = (Series){arguments->seed, USUAL_FIGHTS,
                     (int)clamp((double)sysconf(_SC_NPROCESSORS_ONLN), 1, JOB_LIMIT)};
  if (!flag_int(arguments, "fights", 1, STUDY_FIGHT_LIMIT, &series->count) ||
      !flag_int(arguments, "jobs", 1, JOB_LIMIT, &series->jobs) ||
      !flag_number(arguments, "seconds", TICK, MOST_SECONDS, &seconds))
    return STATUS_USAGE;
  series->ticks = ticks_of(seconds);
  const char *wrong = sweep_parse(&plan->sweep, &plan->arena, flag_text(arguments, "sweep")),
             *bots = flag_text(arguments, "player");
  if (wrong) return usage_error(arguments->command, "--sweep: %s", wrong);
  plan->encounters = split(&plan->arena, arguments->operands[0]);
  plan->bots = split(&plan->arena, bots ? bots : "");
  const Node *usual = bots ? NULL : node_get(node_get(content->root, "game"), "bots");
  for (const Node *bot = usual ? usual->first : NULL; bot && bot->text; bot = bot->next)
    ARRAY_PUSH(plan->bots, bot->text);
  double groups = (double)plan->encounters.count * plan->bots.count * plan->sweep.values.count;
  if (groups == 0)
    return usage_error(arguments->command,
                       "name an encounter, and bots in --player or under 'bots' in content/game.yaml");
  if (groups > GROUP_LIMIT || groups * series->count > STUDY_FIGHT_LIMIT)
    return usage_error(arguments->command, "that is past the limit of %d fights in %d groups",
                       STUDY_FIGHT_LIMIT, GROUP_LIMIT);
  series->in_all = (int)groups * series->count;
  if (run_groups(plan, NULL, faults) && run_groups(plan, study, faults)) tell_speed(series);
  return STATUS_OK;
}

static void merge(Plan *plan, const char *paths, Study *study, Faults *faults) {
  Strings files = split(&plan->arena, paths);
  EACH (path, files) sheet_read(study, *path, faults);
  if (!faults->errors && !study->groups.count) fault(faults, (Place){0}, "there are no fights to merge");
  ARRAY_FREE(files);
}

static int run(const Arguments *arguments, Faults *faults) {
  const char *merged = flag_text(arguments, "merge"), *csv = flag_text(arguments, "csv"),
             *html = flag_text(arguments, "html");
  if (!merged == !arguments->operands[0])
    return usage_error(arguments->command, "expected either ENCOUNTER or --merge");
  Plan plan = {arguments};
  Study study = {0};
  Content content;
  int status = STATUS_OK;
  if (content_load(&content, &arguments->content, faults) && !merged)
    status = fight(&plan, &content, &study, faults);
  if (!faults->errors && merged) merge(&plan, merged, &study, faults);
  if (status == STATUS_OK && !faults->errors) {
    study_settle(&study);
    table_print(&study, arguments->json);
    if (csv) sheet_write(&study, csv, faults);
    if (html) page_write(&study, &content, html, faults);
  }
  content_free(&content);
  study_free(&study);
  ARRAY_FREE(plan.encounters);
  ARRAY_FREE(plan.bots);
  ARRAY_FREE(plan.sweep.values);
  arena_free(&plan.arena);
  return status;
}

static const Flag FLAGS[] = {
    {"level", "LEVEL", "where they fight (the one in content/game.yaml)"},
    {"player", "BOT,...", "who fights (the bots in content/game.yaml)"},
    {"fights", "N", "for each bot and value, with the seeds from --seed on (200)"},
    {"sweep", "KEY=A..B", "vary a content value; also A..B:STEP, or A,B,C"},
    {"seconds", "S", "a fight is undecided after this much game time (120)"},
    {"jobs", "N", "processes to fight in (one for each core)"},
    {"csv", "FILE", "write a row for each fight"},
    {"html", "FILE", "write a page with plots and a map of deaths"},
    {"merge", "FILE,...", "report on the fights of these CSV files, and run none"},
    {0},
};

const Command BALANCE_COMMAND = {"balance",
                                 "ENCOUNTER,...",
                                 0,
                                 1,
                                 "Have bots fight an encounter many times, and say how fair it is.",
                                 FLAGS,
                                 run};
