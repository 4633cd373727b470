// `tobi check`: every fault of a mod or a level, at once.
#include "app/check/inspection.h"
#include "app/subject.h"
#include "app/survey/answers.h"

static int run(const Arguments *arguments, Faults *faults) {
  const char *path = subject_path(arguments), *mod = path && subject_is_mod(path) ? path : NULL;
  GameChoice choice = subject_choice(arguments, mod);
  choice.level = mod ? NULL : path;
  if (!mod && choice.content.mods.count) mod = choice.content.mods.items[choice.content.mods.count - 1];
  bool wants_answers =
      flag_text(arguments, "picture") || flag_text(arguments, "record") || flag_text(arguments, "answers");
  if (wants_answers && !choice.level) {
    ARRAY_FREE(choice.content.mods);
    return usage_error(arguments->command, "--picture, --record and --answers need a LEVEL");
  }
  if (inspect(&choice, mod, faults) && choice.level) answers_give(arguments, &choice, faults);
  ARRAY_FREE(choice.content.mods);
  EACH (each, faults->list) {
    if (arguments->json && !each->warning)
      print_json(json_pack("{sosisiso}", "file", json_text(each->place.file), "line", each->place.line,
                           "column", each->place.column, "message", json_text(each->message)));
  }
  if (!faults->errors && !arguments->json)
    printf("No %s was found%s.\n", faults->list.count ? "error" : "fault",
           path || mod ? "" : " in the stock game; there is no mod.yaml here");
  return STATUS_OK;
}

static const Flag FLAGS[] = {
    {"picture", "FILE.png", "draw the answers on the level"},
    {"record", "FILE", "write a replay that finishes the level, without its enemies"},
    {"answers", NULL, "with --json, print them as a line before the faults"},
    {0},
};

const Command CHECK_COMMAND = {"check",
                               "[LEVEL or MOD]",
                               0,
                               1,
                               "Report every fault of a mod or a level, and whether a level can be finished.",
                               FLAGS,
                               run};
