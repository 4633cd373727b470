#include "replay/replay.h"

#include "base/text.h"
#include "replay/fingerprint.h"
#include "script/console.h"

#include <string.h>

/// The farthest from the level's corner that the player can be put, in tiles.
#define PLACE_LIMIT 1e6

enum { LINE_LIMIT = 32 << 20 }; ///< its JSON takes up to twenty times as much memory

static bool read_texts(const json_t *list, Strings *texts) {
  for (size_t i = 0; i < json_array_size(list); i++) {
    if (!json_is_string(json_array_get(list, i))) return false;
    ARRAY_PUSH(*texts, json_string_value(json_array_get(list, i)));
  }
  return json_is_array(list);
}

static bool read_header(Replay *replay, const char *line, Faults *faults) {
  Place place = {replay->path, 1};
  const char *format = "", *seed = NULL;
  int version = 0;
  replay->header = line ? json_loads(line, 0, NULL) : NULL;
  json_unpack(replay->header, "{sssi}", "format", &format, "version", &version);
  if (strcmp(format, REPLAY_FORMAT) != 0 || version < 1)
    return fault(faults, place, "this is not a replay; 'tobi sim --record' and 'tobi play' make them");
  if (version > REPLAY_VERSION)
    return fault(faults, place,
                 "this replay's format is version %d, and this tobi reads up to %d; use a newer one", version,
                 REPLAY_VERSION);
  GameChoice *choice = &replay->choice;
  json_t *mods = NULL, *settings = NULL;
  json_error_t error;
  if (json_unpack_ex(replay->header, &error, 0, "{ss ss s?s s?s s?s s?s so so}", "seed", &seed, "level",
                     &choice->level, "encounter", &choice->encounter, "bot", &choice->bot, "luggage",
                     &choice->luggage, "mode", &choice->mode, "mods", &mods, "settings", &settings))
    return fault(faults, place, "the replay is damaged: %s", error.text);
  choice->stored = json_object_get(replay->header, "stored");
  choice->seed = strtoull(seed, NULL, 10);
  return (read_texts(mods, &choice->content.mods) && read_texts(settings, &choice->content.settings)) ||
         fault(faults, place, "the replay is damaged: 'mods' and 'settings' have to be lists of texts");
}

// Each of these returns what is wrong with a line, or NULL.

static const char *read_hashes(Replay *replay, const char *digits) {
  size_t length = strspn(digits, "0123456789abcdefABCDEF");
  if (digits[length] || length % HASH_DIGITS) return "'hashes' has to hold eight hex digits for each tick";
  for (char one[HASH_DIGITS + 1] = ""; *digits; digits += HASH_DIGITS)
    ARRAY_PUSH(replay->hashes, (uint32_t)strtoul(memcpy(one, digits, HASH_DIGITS), NULL, 16));
  return NULL;
}

static const char *read_input(Replay *replay, json_t *line) {
  ReplayInput input = {0};
  int down = 0;
  if (!json_unpack(line, "{sisssb}", "tick", &input.tick, "button", &input.text, "down", &down))
    input.kind = INPUT_BUTTON, input.down = down;
  else if (!json_unpack(line, "{siss}", "tick", &input.tick, "console", &input.text))
    input.kind = INPUT_CONSOLE;
  else if (!json_unpack(line, "{sis[FF]}", "tick", &input.tick, "place", &input.feet.x, &input.feet.y))
    input.kind = INPUT_PLACE;
  else
    return "this line is of no known kind";
  if (vec_length(input.feet) > PLACE_LIMIT) return "the place is far outside any level";
  if (input.tick < (replay->inputs.count ? replay->inputs.items[replay->inputs.count - 1].tick : 0))
    return "the ticks are out of order";
  input.text = arena_text(&replay->arena, input.text);
  ARRAY_PUSH(replay->inputs, input);
  return NULL;
}

static const char *read_line(Replay *replay, json_t *line) {
  const char *text = NULL;
  if (replay->end_hash) return "it goes on after its end";
  if (!json_unpack(line, "{ss}", "hashes", &text)) return read_hashes(replay, text);
  if (!json_unpack(line, "{ss}", "end", &text))
    replay->end_hash = arena_text(&replay->arena, text);
  else if (replay->made_with || json_unpack(line, "{sO}", "made_with", &replay->made_with))
    return read_input(replay, line);
  return NULL;
}

static bool fits(const char *line, Place place, Faults *faults) {
  return !line || strlen(line) <= LINE_LIMIT ||
         fault(faults, place, "this line is longer than the limit of %d MiB", LINE_LIMIT >> 20);
}

bool replay_read(Replay *replay, const char *path, Faults *faults) {
  *replay = (Replay){.path = path, .first_difference = NO_TICK};
  Lines lines = {file_read_text(&replay->arena, file_on_disk(path), faults).data};
  if (!lines.rest) return false;
  const char *text = lines_next_filled(&lines);
  if (!fits(text, (Place){path, lines.number}, faults) || !read_header(replay, text, faults)) return false;
  while ((text = lines_next_filled(&lines))) {
    Place place = {path, lines.number};
    if (!fits(text, place, faults)) return false;
    json_error_t error;
    json_t *line = json_loads(text, 0, &error);
    const char *wrong = line ? read_line(replay, line) : error.text;
    bool cut_short = !line && !replay->end_hash && !lines_next_filled(&lines);
    json_decref(line);
    if (wrong && !cut_short) return fault(faults, place, "the replay is damaged: %s", wrong);
  }
  if (replay->end_hash) return true;
  if (!replay->hashes.count)
    return fault(faults, (Place){path}, "the replay was cut short before its first tick");
  warn(faults, (Place){path}, "the replay was cut short after %d ticks", replay->hashes.count);
  return true;
}

void replay_free(Replay *replay) {
  json_decref(replay->header);
  json_decref(replay->made_with);
  ARRAY_FREE(replay->choice.content.mods);
  ARRAY_FREE(replay->choice.content.settings);
  ARRAY_FREE(replay->inputs);
  ARRAY_FREE(replay->hashes);
  arena_free(&replay->arena);
}

void replay_compare(const Replay *replay, const Game *game, Faults *faults) {
  json_t *now = fingerprint_take(game);
  if (replay->made_with) fingerprint_compare(replay->made_with, now, (Place){replay->path}, faults);
  json_decref(now);
}

static void feed(Replay *replay, Game *game) {
  for (; replay->next_input < replay->inputs.count; replay->next_input++) {
    const ReplayInput *input = &replay->inputs.items[replay->next_input];
    if (input->tick > game->world->tick) return;
    switch (input->kind) {
    case INPUT_BUTTON: buttons_set(&game->world->buttons, input->text, input->down); break;
    case INPUT_CONSOLE: console_run(game, input->text); break;
    case INPUT_PLACE: console_place_player(game, input->feet); break;
    }
  }
}

bool replay_step(Replay *replay, Game *game) {
  int tick = game->world->tick;
  if (tick == 0) replay->next_input = 0;
  feed(replay, game);
  if (tick == replay->hashes.count) return false;
  game_step(game);
  if (replay->first_difference == NO_TICK &&
      (uint32_t)world_tick_hash(game->world) != replay->hashes.items[tick])
    replay->first_difference = tick;
  return true;
}
