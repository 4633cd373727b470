// Tables, models, replays, saves and input files, each through the code that reads it for a user.
#include "fuzz/fuzz.h"

#include "decide/model_file.h"
#include "decide/verdict.h"

#include <string.h>

extern const Command LEARN_COMMAND, DECIDE_COMMAND, REPLAY_COMMAND, SIM_COMMAND;

/// A table that can be learned from gives a model that can be read, and that decides each of its rows.
void fuzz_table(Bytes input) {
  const char *table = fuzz_file("table.csv", input), *model = fuzz_text_file("table.model", "");
  const char *method = METHOD_NAMES[input.size % METHOD_COUNT];
  const char *current = strstr(input.data, "from") ? "--current=from" : NULL;
  if (fuzz_command(&LEARN_COMMAND, table, "--target=state", "--method", method, "--out", model, current,
                   NULL))
    return;
  REQUIRE(fuzz_command(&DECIDE_COMMAND, model, table, "--json", "--threshold=30", NULL) == STATUS_OK);
}

static void ask(const Model *model) {
  Examples rows = {.terms.factors.count = model->terms.factors.count};
  examples_reserve(&rows, 1);
  Random random = {1};
  for (int i = 0; i <= model->terms.states.count; i++) {
    for (int word = 0; word < rows.words; word++) rows.situations[word] = random_bits(&random);
    int spare = model->terms.factors.count % 64;
    if (spare) rows.situations[rows.words - 1] >>= 64 - spare;
    Verdict verdict;
    char reason[REASON_SIZE];
    verdict_reach(&verdict, model, i < model->terms.states.count ? i : FROM_ANY, rows.situations, NULL);
    REQUIRE(verdict.count > 0);
    const Candidate *pick = verdict_pick(&verdict, 30, &random);
    REQUIRE(pick->score >= 0 && pick->score < 100.001);
    verdict_reason(&verdict, pick, reason);
  }
  examples_free(&rows);
}

void fuzz_model(Bytes input) {
  Model *model = model_read("input.model", input.data, &fuzz_faults);
  REQUIRE(!model == !!fuzz_faults.errors);
  if (!model) return;
  ask(model);
  char *text = model_write(model);
  Model *again = model_read("again.model", text, &fuzz_faults);
  REQUIRE(again);
  model_free(again);
  free(text);
  model_free(model);
}

/// The level and mod are given, so that a changed path leads nowhere.
void fuzz_replay(Bytes input) {
  fuzz_command(&REPLAY_COMMAND, fuzz_file("run.replay", input), "--verify", "--events", "--json",
               "--level=yard", "--mod", FUZZ_GAME, NULL);
}

void fuzz_input_file(Bytes input) {
  fuzz_command(&SIM_COMMAND, "cell", "--input", fuzz_file("input.txt", input), "--seconds=0.5", "--mod",
               FUZZ_GAME, NULL);
}

/// Scripts can read all that was stored, and what is saved next comes back.
void fuzz_save(Bytes input) {
  fuzz_file("tobi/stored.json", input);
  Savefile savefile = {0}, again = {0};
  savefile_open(&savefile);
  const char *mods[] = {FUZZ_GAME};
  Game game;
  GameChoice choice = {{.mods = {mods, 1}}, "cell", .bot = "keeper", .store = &savefile.store};
  game_load(&game, &choice, &fuzz_faults);
  REQUIRE(game.world);
  game_step(&game);
  game_free(&game);
  json_t *saved = savefile.failing ? NULL : json_deep_copy(savefile.store.values);
  savefile_close(&savefile);
  savefile_open(&again);
  REQUIRE(!saved || json_equal(saved, again.store.values));
  savefile_close(&again);
  json_decref(saved);
}
