#include "replay/recorder.h"

#include "replay/fingerprint.h"
#include "script/console.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

static void put_line(Recorder *recorder, json_t *line) {
  recorder->unwritable |= !line;
  if (!recorder->unwritable) {
    json_dumpf(line, recorder->stream, JSON_COMPACT);
    fputc('\n', recorder->stream);
  }
  json_decref(line);
}

/// A path that works from any folder. The name of a level of the content stays as it is.
static const char *anchored(Arena *arena, const char *path, const char *file) {
  char folder[PATH_MAX];
  bool relative = *path != '/' && access(file, F_OK) == 0 && getcwd(folder, sizeof folder);
  return relative ? arena_format(arena, "%s/%s", folder, path) : path;
}

static json_t *header_of(const Game *game) {
  const GameChoice *choice = &game->choice;
  Arena arena = {0};
  json_t *mods = json_array(), *settings = json_array();
  int failures = 0;
  EACH (path, choice->content.mods)
    failures += json_array_append_new(mods, json_string(anchored(&arena, *path, *path)));
  EACH (setting, choice->content.settings) failures += json_array_append_new(settings, json_string(*setting));
  const char *level = game->first_level;
  if (!strncmp(level, game->level.name, strlen(game->level.name)))
    level = anchored(&arena, level, game->level.name);
  json_t *header =
      json_pack("{ss si ss ss ss* ss* ss* ss* so so sO}", "format", REPLAY_FORMAT, "version", REPLAY_VERSION,
                "seed", arena_format(&arena, "%" PRIu64, choice->seed), "level", level, "encounter",
                choice->encounter, "bot", choice->bot, "luggage", choice->luggage, "mode", choice->mode,
                "mods", mods, "settings", settings, "stored", game->stored);
  arena_free(&arena);
  if (!failures) return header;
  json_decref(header);
  return NULL;
}

bool recorder_open(Recorder *recorder, const char *path, Game *game, Faults *faults) {
  *recorder = (Recorder){game, fopen(path, "w"), .buttons = game->world->buttons};
  if (!recorder->stream) return fault(faults, (Place){path}, "cannot write the replay: %s", strerror(errno));
  recorder->path = strdup(path);
  put_line(recorder, header_of(game));
  put_line(recorder, json_pack("{so}", "made_with", fingerprint_take(game)));
  return true;
}

static void put_hashes(Recorder *recorder) {
  if (*recorder->hashes) put_line(recorder, json_pack("{ss}", "hashes", recorder->hashes));
  *recorder->hashes = '\0';
  fflush(recorder->stream);
}

static void put_button(Recorder *recorder, const char *name, bool down) {
  if (buttons_get(&recorder->buttons, name)->down == down) return;
  buttons_set(&recorder->buttons, name, down);
  put_line(recorder,
           json_pack("{sisssb}", "tick", recorder->game->world->tick, "button", name, "down", down));
}

static void put_buttons(Recorder *recorder) {
  EACH (button, recorder->game->world->buttons) {
    if (button->pressed && !buttons_get(&recorder->buttons, button->name)->pressed) {
      put_button(recorder, button->name, false);
      put_button(recorder, button->name, true);
    }
    put_button(recorder, button->name, button->down);
  }
}

bool recorder_close(Recorder *recorder, Faults *faults) {
  if (!recorder->stream) return true;
  put_hashes(recorder);
  put_line(recorder,
           json_pack("{so}", "end", json_sprintf("%016" PRIx64, world_hash(recorder->game->world))));
  bool failed = ferror(recorder->stream),
       whole = fclose(recorder->stream) == 0 && !failed && !recorder->unwritable;
  if (!whole)
    fault(faults, (Place){recorder->path}, "cannot write the replay: %s",
          recorder->unwritable ? "a path, setting or console line is not UTF-8" : strerror(errno));
  free(recorder->path);
  *recorder = (Recorder){0};
  return whole;
}

void recorder_step(Recorder *recorder, Game *game) {
  if (recorder->stream) put_buttons(recorder);
  game_step(game);
  if (!recorder->stream) return;
  recorder->buttons = game->world->buttons;
  size_t used = strlen(recorder->hashes);
  snprintf(recorder->hashes + used, HASH_DIGITS + 1, "%08" PRIx32, (uint32_t)world_tick_hash(game->world));
  if (used + HASH_DIGITS + 1 == sizeof recorder->hashes) put_hashes(recorder);
}

void recorder_console(Recorder *recorder, Game *game, const char *line) {
  if (recorder->stream) {
    put_buttons(recorder);
    put_line(recorder, json_pack("{siss}", "tick", game->world->tick, "console", line));
  }
  console_run(game, line);
  recorder->buttons = game->world->buttons;
}

void recorder_note_place(Recorder *recorder, Vec2 feet) {
  if (recorder->stream)
    put_line(recorder, json_pack("{sis[ff]}", "tick", recorder->game->world->tick, "place", feet.x, feet.y));
}
