#include "content/watch.h"

#include "base/hash.h"
#include "base/text.h"
#include "content/content.h"

#include <dirent.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

static const char *const IMAGE_ENDINGS[] = {".png", ".jpg", ".jpeg", ".bmp", ".gif", ".webp"};
/// Editors write these beside a file before it is saved.
static const char *const SCRATCH_ENDINGS[] = {"~", "#", ".swp", ".tmp", ".bak", ".tiled-session"};

static bool has_ending(const char *path, const char *const *endings, int count) {
  while (count-- > 0)
    if (text_ends_with(path, endings[count])) return true;
  return false;
}

static uint64_t *digest_for(Digests *digests, const char *path) {
  bool looks = content_is_for_the_view(path) || has_ending(path, IMAGE_ENDINGS, COUNT_OF(IMAGE_ENDINGS));
  return looks ? &digests->looks : &digests->rules;
}

/// The time of the last change of status also moves when a file is renamed, or replaced by an older one.
static uint64_t stamp_of(const struct stat *status) {
  return MIX(status->st_ino, (double)status->st_size, (double)status->st_ctim.tv_sec,
             (double)status->st_ctim.tv_nsec);
}

static uint64_t stamp_at(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 ? stamp_of(&status) : 0;
}

static void digest_folder(Digests *digests, Arena *arena, const char *mod, const char *inside, int depth) {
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
      *digest_for(digests, path) += stamp_of(&status);
    else if (depth < FOLDER_DEPTH_LIMIT)
      digest_folder(digests, arena, mod, path, depth + 1);
  }
  closedir(folder);
}

static Digests digest_place(const Watched *place) {
  Digests digests = {0};
  Arena arena = {0};
  if (place->is_mod) {
    digests.rules = stamp_at(arena_format(&arena, "%s/mod.yaml", place->path));
    digest_folder(&digests, &arena, place->path, "content", 0);
    digest_folder(&digests, &arena, place->path, "scripts", 0);
  } else {
    *digest_for(&digests, place->path) = stamp_at(place->path);
  }
  arena_free(&arena);
  return digests;
}

static Digests digest_changes(const Watch *watch) {
  Digests change = {0};
  EACH (place, watch->places) {
    Digests now = digest_place(place);
    change.looks += now.looks - place->first.looks;
    change.rules += now.rules - place->first.rules;
  }
  return change;
}

static void add_place(void *context, const char *path, bool is_mod) {
  Watch *watch = context;
  EACH (place, watch->places)
    if (!strcmp(place->path, path)) return;
  Watched place = {arena_text(&watch->arena, path), is_mod};
  place.first = digest_place(&place);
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
  Digests before = watch->latest, reported = watch->reported, now = watch->latest = digest_changes(watch);
  if (now.looks != before.looks || now.rules != before.rules) return SAVED_NOTHING;
  watch->reported = now;
  return now.rules != reported.rules   ? SAVED_RULES
         : now.looks != reported.looks ? SAVED_LOOKS
                                       : SAVED_NOTHING;
}
