// `tobi bench`: runs one of the scenes in bench/, or all.
#include "app/bench/scenes.h"

#include "base/geometry.h"
#include "base/text.h"

#include <string.h>

static const Flag FLAGS[] = {
    {"actor", "NAME", "bake: whose body to use, an actor or a .yaml file (a plain walker)"},
    {"chasers", "N", "crowd, horde: how many chase (1000, 10000)"},
    {"projectiles", "N", "volley: how many fly (50000)"},
    {"targets", "K", "crowd, horde, volley: how many are attacked (1, 1, 1000)"},
    {"ticks", "T", "crowd, horde, volley, draw: how long it runs (600; horde 1800)"},
    {"encounter", "NAME", "draw: the fight to show, in place of the level's own"},
    {"mode", "NAME", "draw, start: the mode to play"},
    {"title", NULL, "draw: with the title's menu open"},
    {"quality", "NAME", "draw: low, mid or high (each in turn)"},
    {"scripts", NULL, "draw: also time each layer and script of the view"},
    {"rows", "N", "learn: of the largest table (500000)"},
    {"only", "TEXT", "calls, commands: time only those with this in their name"},
    {0},
};

/// The first two measure memory, to which what has run before would add.
static const struct {
  const char *name;
  int (*run)(const Arguments *arguments, Faults *faults);
} SCENES[] = {{"commands", bench_commands}, {"horde", bench_horde}, {"volley", bench_volley},
              {"bake", bench_bake},         {"crowd", bench_crowd}, {"draw", bench_draw},
              {"load", bench_load},         {"ping", bench_ping},   {"rope", bench_rope},
              {"sleep", bench_sleep},       {"sound", bench_sound}, {"start", bench_start},
              {"learn", bench_learn},       {"calls", bench_calls}};

double bench_percentile(double *times, int count, int percent) {
  qsort(times, (size_t)count, sizeof *times, compare_doubles);
  return times[count * percent / 100];
}

int bench_none_named(const Arguments *arguments) {
  return usage_error(arguments->command, "nothing has '%s' in its name", flag_text(arguments, "only"));
}

static int run(const Arguments *arguments, Faults *faults) {
  const char *wanted = arguments->operands[0];
  Suggestion near = {wanted};
  for (int i = 0; i < COUNT_OF(SCENES); i++) {
    if (wanted && strcmp(wanted, SCENES[i].name) != 0) {
      suggestion_offer(&near, SCENES[i].name);
      continue;
    }
    int status = SCENES[i].run(arguments, faults);
    if (wanted || status != STATUS_OK || faults->errors) return status;
  }
  return wanted ? usage_error(arguments->command, "unknown scene '%s'%s", wanted, near.hint) : STATUS_OK;
}

const Command BENCH_COMMAND = {
    "bench",
    "[bake|load|crowd|horde|volley|draw|ping|rope|sleep|sound|start|learn|calls|commands] [LEVEL|TABLE]",
    0,
    2,
    "Time the engine, on levels of its own or on yours.",
    FLAGS,
    run};
