#include "app/savefile.h"

#include "app/disk.h"
#include "script/scripts.h"

#include <string.h>
#include <unistd.h>

enum { SAVEFILE_VERSION = 1 };

/// The values by mod; NULL after a fault.
static json_t *read_file(const char *path, Faults *faults) {
  if (access(path, F_OK) != 0) return json_object();
  Arena arena = {0};
  const char *text = file_read_text(&arena, file_on_disk(path), faults).data;
  json_error_t error = {0};
  json_t *file = text ? json_loads(text, 0, &error) : NULL, *mods = json_object_get(file, "mods");
  bool known =
      json_integer_value(json_object_get(file, "version")) == SAVEFILE_VERSION && json_is_object(mods);
  if (text && !file) fault(faults, (Place){path, error.line}, "%s", error.text);
  if (file && !known) fault(faults, (Place){path}, "this is not stored data of version %d", SAVEFILE_VERSION);
  mods = known ? json_incref(mods) : NULL;
  json_decref(file);
  arena_free(&arena);
  return mods;
}

static void give_up_on_fault(Savefile *savefile, Faults *faults) {
  if (!faults->errors) return;
  warn(faults, (Place){0}, "what scripts store is kept only until tobi ends");
  faults_print(faults, stderr);
  faults_free(faults);
  free(savefile->path);
  savefile->path = NULL;
}

void savefile_open(Savefile *savefile) {
  Arena arena = {0};
  Faults faults = {0};
  const char *path = disk_data_path(&arena, "stored.json", &faults);
  *savefile = (Savefile){path ? read_file(path, &faults) : NULL, path ? strdup(path) : NULL};
  if (!savefile->stored) savefile->stored = json_object();
  give_up_on_fault(savefile, &faults);
  arena_free(&arena);
}

void savefile_close(Savefile *savefile) {
  json_decref(savefile->stored);
  free(savefile->path);
}

/// Reads the file again first, as another game may be running.
static void write_file(const char *path, json_t *changed, Faults *faults) {
  json_t *mods = read_file(path, faults);
  if (!mods) return;
  json_object_update(mods, changed);
  json_t *file = json_pack("{siso}", "version", SAVEFILE_VERSION, "mods", mods);
  char *text = json_dumps(file, JSON_INDENT(2));
  Arena arena = {0};
  const char *draft = arena_format(&arena, "%s.%d.tmp", path, (int)getpid());
  if (!disk_write_text(draft, text, faults) || (rename(draft, path) != 0 && !disk_failed(path, faults)))
    remove(draft);
  arena_free(&arena);
  free(text);
  json_decref(file);
}

void savefile_take(Savefile *savefile, const Game *game) {
  if (!savefile->stored || !game->scripts->stored_changed) return;
  game->scripts->stored_changed = false;
  json_t *changed = json_object(), *values = NULL;
  const char *mod = NULL;
  json_object_foreach(game->scripts->stored, mod, values) {
    if (!json_equal(values, json_object_get(savefile->stored, mod)))
      json_object_set_new(changed, mod, json_deep_copy(values));
  }
  json_object_update(savefile->stored, changed);
  Faults faults = {0};
  if (savefile->path && json_object_size(changed)) write_file(savefile->path, changed, &faults);
  give_up_on_fault(savefile, &faults);
  json_decref(changed);
}
