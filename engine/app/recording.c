#include "app/recording.h"

#include "app/disk.h"

#include <dirent.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define FOLDER "replays/"

/// A replay that the user has renamed does not count, and so is kept.
static int is_automatic(const struct dirent *entry) {
  const char *name = entry->d_name;
  return strspn(name, "0123456789-") == sizeof "YYYY-MM-DD-hhmmss-process-runs" - 1 &&
         !strcmp(name + strspn(name, "0123456789-"), ".replay");
}

/// The oldest comes first.
static Strings list_automatic(Arena *arena, const char *folder) {
  struct dirent **entries = NULL;
  Strings paths = {0};
  for (int i = 0, count = scandir(folder, &entries, is_automatic, alphasort); i < count; i++) {
    ARRAY_PUSH(paths, arena_format(arena, "%s%s", folder, entries[i]->d_name));
    free(entries[i]);
  }
  free(entries);
  return paths;
}

const char *recording_newest(Arena *arena, Faults *faults) {
  const char *folder = disk_data_path(arena, FOLDER, faults);
  if (!folder) return NULL;
  Strings paths = list_automatic(arena, folder);
  const char *newest = paths.count ? paths.items[paths.count - 1] : NULL;
  if (!newest)
    fault(faults, (Place){folder}, "no run has been recorded yet; 'tobi play' records each one here");
  ARRAY_FREE(paths);
  return newest;
}

static const char *automatic_path(Arena *arena, int run, Faults *faults) {
  const char *folder = disk_data_path(arena, FOLDER, faults);
  if (!folder || !disk_make_way(folder, faults)) return NULL;
  Strings paths = list_automatic(arena, folder);
  for (int i = 0; i <= paths.count - RECORDINGS_KEPT; i++) remove(paths.items[i]);
  ARRAY_FREE(paths);
  char when[32];
  strftime(when, sizeof when, "%Y-%m-%d-%H%M%S", gmtime(&(time_t){time(NULL)}));
  return arena_format(arena, "%s%s-%07d-%04d.replay", folder, when, (int)getpid(), run % 10000);
}

static const char *numbered_path(Arena *arena, const char *path, int run) {
  if (run == 1) return path;
  const char *dot = strrchr(path, '.');
  if (!dot || strchr(dot, '/')) dot = path + strlen(path);
  return arena_format(arena, "%.*s-%d%s", (int)(dot - path), path, run, dot);
}

/// The game goes on without recordings that nobody asked for.
static void note_faults(Recording *recording, Faults *faults) {
  if (recording->path)
    faults_add_all(&recording->faults, faults);
  else
    EACH (each, faults->list) warn(&recording->faults, each->place, "%s", each->message);
  recording->automatic &= !faults->errors;
  faults_free(faults);
}

void recording_begin(Recording *recording, Game *game) {
  recording_end(recording);
  if (!recording->path && !recording->automatic) return;
  Arena arena = {0};
  Faults faults = {0};
  int run = ++recording->runs;
  const char *path =
      recording->path ? numbered_path(&arena, recording->path, run) : automatic_path(&arena, run, &faults);
  if (path) recorder_open(&recording->recorder, path, game, &faults);
  note_faults(recording, &faults);
  arena_free(&arena);
}

void recording_end(Recording *recording) {
  Recorder *recorder = &recording->recorder;
  if (recorder->stream && !recording->path && recorder->game->world->tick == 0) remove(recorder->path);
  Faults faults = {0};
  recorder_close(recorder, &faults);
  note_faults(recording, &faults);
}
