// `tobi check`: every fault of a mod or a level, at once.
#include "app/inspection.h"
#include "app/subject.h"

static int run(const Arguments *arguments, Faults *faults) {
  const char *path = subject_path(arguments), *mod = path && subject_is_mod(path) ? path : NULL;
  GameChoice choice = subject_choice(arguments, mod);
  choice.level = mod ? NULL : path;
  if (!mod && choice.content.mods.count) mod = choice.content.mods.items[choice.content.mods.count - 1];
  bool sound = inspect(&choice, mod, faults);
  ARRAY_FREE(choice.content.mods);
  EACH (each, faults->list) {
    if (arguments->json && !each->warning)
      print_json(json_pack("{sosisiso}", "file", json_text(each->place.file), "line", each->place.line,
                           "column", each->place.column, "message", json_text(each->message)));
  }
  if (sound && !arguments->json) puts(faults->list.count ? "No error was found." : "No fault was found.");
  return STATUS_OK;
}

const Command CHECK_COMMAND = {
    "check", "[LEVEL or MOD]", 0, 1, "Report every fault of a mod or a level.", (const Flag[]){{0}}, run};
