// What a mod can hold: content, sprite sheets and scripts. The game in game/ uses all that it is given.
#include "fuzz/fuzz.h"

#include "base/units.h"
#include "script/scenario.h"

#include <string.h>

static GameChoice small_game_and_input(void) {
  static const char *mods[] = {FUZZ_GAME, NULL};
  mods[1] = fuzz_folder();
  return (GameChoice){{.mods = {mods, COUNT_OF(mods)}}, .seed = 1};
}

void fuzz_play(int ticks) {
  enum { TICKS_PER_FRAME = 4, FRAMES_OF_SOUND = 256 };
  GameChoice choice = small_game_and_input();
  Live live = {.mixer = mixer_new(1)};
  bool opened = live_open(&live, fuzz_renderer(), &choice, &(Wishes){.speed = 1}, &fuzz_faults);
  REQUIRE(opened || fuzz_faults.errors);
  for (int tick = 0; opened && tick < ticks; tick++) {
    live_tick(&live);
    live_obey(&live);
    fuzz_check_world(live_game(&live)->world);
    if (tick % TICKS_PER_FRAME) continue;
    view_draw(live.now.view, 0.5);
    float samples[2 * FRAMES_OF_SOUND];
    mixer_render(live.mixer, samples, FRAMES_OF_SOUND);
    for (int i = 0; i < COUNT_OF(samples); i++) REQUIRE(fabsf(samples[i]) <= 1);
  }
  live_close(&live, &fuzz_faults);
  store_free(&live.savefile.store);
  mixer_free(live.mixer);
  if (getenv("TOBI_FUZZ_SHOW")) faults_print(&fuzz_faults, stderr);
}

static void begin_mod(void) {
  fuzz_text_file("mod.yaml", "name: input\n");
  fuzz_file("content/sprites/sampler.png",
            file_read(&fuzz_arena, file_on_disk(TESTS_FOLDER "/levels/sampler.png"), &fuzz_faults));
}

void fuzz_content(Bytes input) {
  begin_mod();
  fuzz_unpack(input);
  // Making routes is slow, so only an actor that the input changes chases.
  const char *actor = strstr(input.data, "content/actors/");
  if (actor) {
    actor += strlen("content/actors/");
    fuzz_text_file("content/chases.yaml",
                   arena_format(&fuzz_arena, "%.*s: true", (int)strcspn(actor, "."), actor));
  }
  fuzz_play(12);
}

void fuzz_aseprite(Bytes input) {
  begin_mod();
  fuzz_file("content/sprites/hero.json", input);
  fuzz_text_file("content/game.yaml", "level: cell\n");
  fuzz_play(1);
}

/// As `tobi test` does, but that it cuts the scenarios short: a file may well ask for hours of game time.
static void run_scenarios(const char *inside, int ticks) {
  enum { MOST_SCENARIOS = 4 };
  GameChoice choice = small_game_and_input();
  Scenarios scenarios = {0};
  Faults faults = {0};
  Game blank;
  if (game_load_blank(&blank, &choice, &faults)) {
    const Mod *mod = &blank.content.mods.items[blank.content.mods.count - 1];
    scenarios_read(&scenarios, &blank, file_in_mod(&fuzz_arena, mod, inside), &faults);
  }
  for (int i = 0; i < lesser_int(scenarios.list.count, MOST_SCENARIOS); i++) {
    scenarios.list.items[i].ticks = lesser_int(scenarios.list.items[i].ticks, ticks);
    scenario_run(&scenarios, i, fuzz_check_world, &faults);
  }
  if (getenv("TOBI_FUZZ_SHOW")) faults_print(&faults, stderr);
  faults_free(&faults);
  scenarios_free(&scenarios);
  game_free(&blank);
}

void fuzz_lua(Bytes input) {
  enum { TICKS = 24 };
  begin_mod();
  fuzz_text_file("scripts/init.lua", "require('caller').in_game(require('calls'))");
  fuzz_text_file("scripts/ui/init.lua", "require('caller').in_view(require('calls'))");
  fuzz_text_file("scripts/calls.lua",
                 arena_format(&fuzz_arena, "return function(call, get, odd)\n%s\nend", input.data));
  fuzz_text_file("tests/calls.lua", "require('caller').in_test(require('calls'), test)");
  fuzz_play(TICKS);
  if (strstr(input.data, "test.")) run_scenarios("tests/calls.lua", TICKS);
}
