#include "content/watch.h"

#include "base/text.h"

#include <dirent.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

static const char *const LOOKS_PLACES[] = {"scripts/ui/",      "content/sprites/", "content/sounds/",
                                           "content/audio.",   "content/view.",    "content/text.",
                                           "content/controls."};
static const char *const LOOKS_ENDINGS[] = {".png", ".jpg", ".jpeg", ".bmp", ".gif", ".webp"};
/// Editors write these beside a file before it is saved.
static const char *const SCRATCH_ENDINGS[] = {"~", "#", ".swp", ".tmp", ".bak", ".tiled-session"};

static bool has_ending(const char *path, const char *const *endings, int count) {
  while (count-- > 0)
    if (text_ends_with(path, endings[count])) return true;
  return false;
}

static uint64_t *digest_for(Survey *survey, const char *path) {
  for (int i = 0; i < COUNT_OF(LOOKS_PLACES); i++)
    if (!strncmp(path, LOOKS_PLACES[i], strlen(LOOKS_PLACES[i]))) return &survey->looks;
  return has_ending(path, LOOKS_ENDINGS, COUNT_OF(LOOKS_ENDINGS)) ? &survey->looks : &survey->rules;
}

/// The time of the last change of status also moves when a file is renamed, or replaced by an older one.
static uint64_t stamp_of(const struct stat *status) {
  const uint64_t parts[] = {status->st_ino, (uint64_t)status->st_size, (uint64_t)status->st_ctim.tv_sec,
                            (uint64_t)status->st_ctim.tv_nsec};
  uint64_t stamp = 0;
  for (int i = 0; i < COUNT_OF(parts); i++) stamp = (stamp + parts[i]) * 0x9e3779b97f4a7c15U;
  return stamp;
}

static uint64_t stamp_at(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 ? stamp_of(&status) : 0;
}

static void survey_folder(Survey *survey, Arena *arena, const char *mod, const char *inside, int depth) {
  int descriptor = open(arena_format(arena, "%s/%s", mod, inside), O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
  DIR *folder = descriptor < 0 ? NULL : fdopendir(descriptor);
  if (!folder) return;
  for (const struct dirent *entry; (entry = readdir(folder));) {
    const char *name = entry->d_name;
    struct stat status;
    if (*name == '.' || has_ending(name, SCRATCH_ENDINGS, COUNT_OF(SCRATCH_ENDINGS)) ||
        fstatat(dirfd(folder), name, &status, AT_SYMLINK_NOFOLLOW) != 0)
      continue;
    const char *path = arena_format(arena, "%s/%s", inside, name);
    if (!S_ISDIR(status.st_mode))
      *digest_for(survey, path) += stamp_of(&status);
    else if (depth < FOLDER_DEPTH_LIMIT)
      survey_folder(survey, arena, mod, path, depth + 1);
  }
  closedir(folder);
}

static Survey survey_place(const Watched *place) {
  Survey survey = {0};
  Arena arena = {0};
  if (place->is_mod) {
    survey.rules = stamp_at(arena_format(&arena, "%s/mod.yaml", place->path));
    survey_folder(&survey, &arena, place->path, "content", 0);
    survey_folder(&survey, &arena, place->path, "scripts", 0);
  } else {
    *digest_for(&survey, place->path) = stamp_at(place->path);
  }
  arena_free(&arena);
  return survey;
}

static Survey take_survey(const Watch *watch) {
  Survey change = {0};
  EACH (place, watch->places) {
    Survey now = survey_place(place);
    change.looks += now.looks - place->first.looks;
    change.rules += now.rules - place->first.rules;
  }
  return change;
}

static void add_place(void *context, const char *path, bool is_mod) {
  Watch *watch = context;
  EACH (place, watch->places)
    if (!strcmp(place->path, path)) return;
  Watched place = {arena_format(&watch->arena, "%s", path), is_mod};
  place.first = survey_place(&place);
  ARRAY_PUSH(watch->places, place);
}

void watch_start(Watch *watch) {
  files_observe(add_place, watch);
}

void watch_free(Watch *watch) {
  files_observe(NULL, NULL);
  ARRAY_FREE(watch->places);
  arena_free(&watch->arena);
}

Saved watch_poll(Watch *watch) {
  Survey before = watch->latest, reported = watch->reported, now = watch->latest = take_survey(watch);
  if (now.looks != before.looks || now.rules != before.rules) return SAVED_NOTHING;
  watch->reported = now;
  return now.rules != reported.rules   ? SAVED_RULES
         : now.looks != reported.looks ? SAVED_LOOKS
                                       : SAVED_NOTHING;
}
