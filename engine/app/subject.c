#include "app/subject.h"

#include "app/disk.h"
#include "base/text.h"

#include <sys/stat.h>

bool subject_is_mod(const char *path) {
  struct stat status;
  return text_ends_with(path, ".zip") || (stat(path, &status) == 0 && S_ISDIR(status.st_mode));
}

GameChoice subject_choice(const Arguments *arguments, const char *path) {
  GameChoice choice = {.content.settings = arguments->content.settings, .seed = arguments->seed};
  if (path) ARRAY_PUSH(choice.content.mods, path);
  EACH (other, arguments->content.mods) ARRAY_PUSH(choice.content.mods, *other);
  return choice;
}

const Mod *subject_in(const Content *content, const char *path) {
  EACH (mod, content->mods)
    if (!mod->stock && disk_is_same(mod->path, path)) return mod;
  return NULL;
}

const char *subject_path(const Arguments *arguments) {
  static const char *const FOLDERS[] = {".", "..", "../..", "../../.."};
  for (int i = 0; !arguments->operands[0] && i < COUNT_OF(FOLDERS); i++) {
    char manifest[32];
    snprintf(manifest, sizeof manifest, "%s/mod.yaml", FOLDERS[i]);
    if (file_exists(file_on_disk(manifest))) return FOLDERS[i];
  }
  return arguments->operands[0];
}
