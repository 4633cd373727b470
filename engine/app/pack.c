// `tobi pack`: a mod or game as a zip, or as a folder with the engine in it.
#include "app/check/inspection.h"
#include "app/pack/archive.h"
#include "app/pack/bundle.h"
#include "app/subject.h"

#include <ctype.h>

/// The mod's name, with nothing in it that means something in a path or to a shell.
static const char *plain_name(Arena *arena, const Mod *mod) {
  char *name = arena_format(arena, "%.100s", *mod->name ? mod->name : "mod");
  for (char *each = name; *each; each++)
    if (!isalnum((unsigned char)*each) && (*each != '-' || each == name)) *each = '_';
  return name;
}

static void pack(const Arguments *arguments, const Content *content, const Mod *mod, Faults *faults) {
  Arena arena = {0};
  bool with_engine = flag_text(arguments, "engine");
  const char *name = plain_name(&arena, mod), *out = flag_text(arguments, "out");
  if (!out) out = arena_format(&arena, "%s%s", name, with_engine ? "-linux" : ".zip");
  bool packed = with_engine ? bundle_write(out, name, content, faults) : archive_write(out, mod, faults);
  if (packed && arguments->json)
    print_json(json_pack("{so}", "path", json_text(out)));
  else if (packed && with_engine)
    printf("Wrote %s. A player runs play-%s in it.\n", out, name);
  else if (packed)
    printf("Wrote %s. It loads with: tobi play --mod %s\n", out, out);
  arena_free(&arena);
}

static int run(const Arguments *arguments, Faults *faults) {
  const char *path = subject_path(arguments);
  if (!path) return usage_error(arguments->command, "name a mod, or run this in its folder");
  if (arguments->content.settings.count)
    return usage_error(arguments->command, "--set would not be packed; put the value in the mod's content");
  GameChoice choice = subject_choice(arguments, path);
  if (inspect(&choice, path, faults)) {
    Content content;
    Faults again = {0};
    if (content_load(&content, &choice.content, &again))
      pack(arguments, &content, subject_in(&content, path), faults);
    else
      faults_add_all(faults, &again);
    faults_free(&again);
    content_free(&content);
  }
  ARRAY_FREE(choice.content.mods);
  return STATUS_OK;
}

static const Flag FLAGS[] = {
    {"engine", NULL, "make a folder that a player can run, with the engine and every mod that is loaded"},
    {"out", "PATH", "where to write it (NAME.zip, or NAME-linux with --engine)"},
    {0},
};

const Command PACK_COMMAND = {
    "pack", "[MOD]", 0, 1, "Check a mod or game, and make a zip or folder to hand out.", FLAGS, run};
