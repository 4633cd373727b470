// `tobi sim`: a game without a window, as fast as it will go.
#include "app/command.h"

#include "app/game_flags.h"
#include "app/log.h"
#include "base/text.h"
#include "base/units.h"
#include "replay/recorder.h"

#include <string.h>
#include <strings.h>

enum { USUAL_SECONDS = 30, MOST_SECONDS = 1000000 };

/// A line of an input file.
typedef struct {
  int tick, line;
  const char *action;
  bool down;
} Change;

typedef ARRAY(Change) Changes;

/// The actions are the keys of `content/controls.yaml`, so that a misspelt one is caught.
static void read_change(Changes *changes, char *line, Place place, const Node *controls, Faults *faults) {
  char *words[3];
  int count = text_words(line, words, 3);
  if (count == 0) return;
  Change change = {0, place.line, words[1]};
  if (count != 3 || !text_to_int(words[0], &change.tick) || change.tick < 0 ||
      (strcasecmp(words[2], "down") != 0 && strcasecmp(words[2], "up") != 0)) {
    fault(faults, place, "expected TICK ACTION down|up, as in '30 jump down'");
    return;
  }
  change.down = !strcasecmp(words[2], "down");
  Suggestion near = {change.action};
  for (const Node *control = controls ? controls->first : NULL; control && control->key;
       control = control->next) {
    if (!strcasecmp(control->key, near.wrong)) {
      change.action = control->key;
      ARRAY_PUSH(*changes, change);
      return;
    }
    suggestion_offer(&near, control->key);
  }
  fault(faults, place, "content/controls.yaml has no action '%.60s'%s", near.wrong, near.hint);
}

static int by_tick(const void *left, const void *right) {
  const Change *a = left, *b = right;
  return a->tick != b->tick ? a->tick - b->tick : a->line - b->line;
}

static void read_changes(Changes *changes, const char *path, const Content *content, Faults *faults) {
  Arena arena = {0};
  Lines lines = {file_read_text(&arena, file_on_disk(path), faults).data};
  for (char *line; lines.rest && faults->errors < FAULTS_KEPT && (line = lines_next(&lines));)
    read_change(changes, line, (Place){path, lines.number}, node_get(content->root, "controls"), faults);
  if (changes->count) qsort(changes->items, (size_t)changes->count, sizeof(Change), by_tick);
  arena_free(&arena);
}

static void simulate(Game *game, const Changes *changes, int ticks, const Arguments *arguments,
                     Faults *faults) {
  const char *record = flag_text(arguments, "record");
  Recorder recorder = {0};
  if (record && !recorder_open(&recorder, record, game, faults)) return;
  bool trace = flag_text(arguments, "trace");
  for (int next = 0; game->world->tick < ticks && !game->errors.errors && !ferror(stdout);) {
    for (; next < changes->count && changes->items[next].tick == game->world->tick; next++)
      buttons_set(&game->world->buttons, changes->items[next].action, changes->items[next].down);
    recorder_step(&recorder, game);
    log_tick(game->world, arguments->json, trace);
  }
  log_end(game->world, arguments->json);
  recorder_close(&recorder, faults);
}

static int run(const Arguments *arguments, Faults *faults) {
  double seconds = USUAL_SECONDS;
  if (!flag_number(arguments, "seconds", 0, MOST_SECONDS, &seconds)) return STATUS_USAGE;
  const char *input = flag_text(arguments, "input");
  GameChoice choice;
  if (!read_game_choice(arguments, arguments->operands[0], &choice)) return STATUS_USAGE;
  RowFile rows = {flag_text(arguments, "rows")};
  choice.rows = &rows;
  Game game;
  Changes changes = {0};
  if (game_load(&game, &choice, faults) && input) read_changes(&changes, input, &game.content, faults);
  if (!faults->errors) simulate(&game, &changes, ticks_of(seconds), arguments, faults);
  game_take_errors(&game, faults);
  ARRAY_FREE(changes);
  game_free(&game);
  row_file_close(&rows, faults);
  return STATUS_OK;
}

static const Flag FLAGS[] = {
    GAME_CHOICE_FLAGS,
    {"input", "FILE", "presses, one a line: TICK ACTION down|up"},
    {"seconds", "S", "how much of the game's time to run (30)"},
    {"rows", "FILE.csv", "add the examples of this run to a table, for tobi learn"},
    {"record", "FILE", "write a replay of the run"},
    {"trace", NULL, "also print where every actor is in every tick"},
    {0},
};

const Command SIM_COMMAND = {"sim", "[LEVEL]", 0, 1, "Run a game without a window, and print its events.",
                             FLAGS, run};
