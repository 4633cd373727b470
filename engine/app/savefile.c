#include "app/savefile.h"

#include "app/disk.h"

#include <SDL.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { SAVEFILE_VERSION = 1 };

#define PAUSE_SECONDS 0.5

/// Keeps a damaged file under a name that no other has.
static void set_aside(Arena *arena, Place place, const char *why, Faults *faults) {
  const char *aside = arena_format(arena, "%s.damaged", place.file);
  for (int number = 2; access(aside, F_OK) == 0; number++)
    aside = arena_format(arena, "%s.damaged-%d", place.file, number);
  if (rename(place.file, aside) == 0)
    warn(faults, place, "this is damaged (%s), and has been moved to %s", why, aside);
  else
    disk_failed(aside, faults);
}

/// The values by mod, or NULL. An error means that the file holds something that must not be written over.
static json_t *read_file(const char *path, Faults *faults) {
  if (access(path, R_OK) != 0) {
    if (errno != ENOENT) fault(faults, (Place){path}, "cannot read this: %s", strerror(errno));
    return NULL;
  }
  Arena arena = {0};
  Faults found = {0};
  Bytes text = file_read_text(&arena, (File){path, .unwatched = true}, &found);
  json_error_t error = {0};
  json_t *file = text.data ? json_loadb(text.data, text.size, 0, &error) : NULL, *mods = NULL;
  json_int_t version = json_integer_value(json_object_get(file, "version"));
  if (version == SAVEFILE_VERSION && json_is_object(json_object_get(file, "mods")))
    mods = json_incref(json_object_get(file, "mods"));
  else if (version > SAVEFILE_VERSION)
    fault(faults, (Place){path}, "a newer tobi wrote this, so it is left alone");
  else
    set_aside(&arena, (Place){path, file ? 0 : error.line},
              found.list.count ? found.list.items->message
              : file           ? "it is not stored data"
                               : error.text,
              faults);
  json_decref(file);
  faults_free(&found);
  arena_free(&arena);
  return mods;
}

static json_t *read_either(Savefile *savefile, Faults *faults) {
  json_t *mods = read_file(savefile->paths[0], faults);
  if (mods || faults->errors) return mods;
  mods = read_file(savefile->paths[1], faults);
  savefile->stale |= mods != NULL;
  return mods;
}

/// Tells of a failure once, until it has mended.
static void report(Savefile *savefile, Faults *faults) {
  if (faults->errors) warn(faults, (Place){0}, "nothing new is saved for now; what was saved before is safe");
  if (!(faults->errors && savefile->failing)) faults_print(faults, stderr);
  savefile->failing = faults->errors;
  faults_free(faults);
}

void savefile_open(Savefile *savefile) {
  Faults faults = {0};
  const char *stem = disk_data_path(&savefile->arena, "stored", &faults);
  if (stem) {
    savefile->paths[0] = arena_format(&savefile->arena, "%s.json", stem);
    savefile->paths[1] = arena_format(&savefile->arena, "%s.copy.json", stem);
    savefile->store = (Store){.values = read_either(savefile, &faults), .unsaved = json_object()};
    savefile->tried_at = -PAUSE_SECONDS;
  }
  report(savefile, &faults);
}

static bool replace_file(const char *path, const json_t *file, Faults *faults) {
  Arena arena = {0};
  const char *draft = arena_format(&arena, "%s.%d.tmp", path, (int)getpid());
  FILE *stream = fopen(draft, "w");
  bool whole = stream && json_dumpf(file, stream, JSON_INDENT(2) | JSON_SORT_KEYS) == 0 &&
               fputc('\n', stream) != EOF && fflush(stream) == 0 && fsync(fileno(stream)) == 0;
  if (stream) whole &= fclose(stream) == 0;
  bool replaced = (whole && rename(draft, path) == 0) || disk_failed(path, faults);
  if (!replaced) remove(draft);
  arena_free(&arena);
  return replaced;
}

static bool is_due(const Savefile *savefile) {
  return savefile->stale || json_object_size(savefile->store.unsaved);
}

/// Reading first keeps what another running tobi has saved under other keys.
static void save(Savefile *savefile) {
  Faults faults = {0};
  json_t *mods = read_either(savefile, &faults);
  if (!mods) mods = json_deep_copy(savefile->store.values);
  store_apply(mods, savefile->store.unsaved);
  json_t *file = json_pack("{siso}", "version", SAVEFILE_VERSION, "mods", mods);
  if (!faults.errors && replace_file(savefile->paths[0], file, &faults) &&
      replace_file(savefile->paths[1], file, &faults)) {
    json_object_clear(savefile->store.unsaved);
    savefile->stale = false;
  }
  json_decref(file);
  report(savefile, &faults);
}

void savefile_tend(Savefile *savefile) {
  double now = (double)SDL_GetTicks64() / 1000;
  if (!is_due(savefile) || now - savefile->tried_at < PAUSE_SECONDS) return;
  save(savefile);
  savefile->tried_at = now;
}

void savefile_close(Savefile *savefile) {
  if (is_due(savefile)) save(savefile);
  store_free(&savefile->store);
  arena_free(&savefile->arena);
}
