#include "support/test.h"

#include "script/api/api.h"
#include "script/game.h"

#include <limits.h>
#include <string.h>

static void load(Game *game, const GameChoice *choice) {
  Faults faults = {0};
  game_load(game, choice, &faults);
  assert_no_errors(&faults);
}

static uint64_t hash_after(Game *game, int ticks) {
  while (ticks--) game_step(game);
  return world_hash(game->world);
}

TEST(a_retry_plays_as_the_first_try_did) {
  Game game;
  load(&game, &(GameChoice){.bot = "fight"});
  uint64_t first = hash_after(&game, 400);
  game_restart(&game);
  assert_int_not_equal(hash_after(&game, 399), first);
  assert_int_equal(hash_after(&game, 1), first);
  assert_no_errors(&game.errors);
  game_free(&game);
}

TEST(a_game_loaded_in_place_of_another_plays_as_a_fresh_one) {
  const char *frail = "actors.ninja.health=1";
  const GameChoice choices[] = {
      {.encounter = "trio", .bot = "expert"},
      {.level = "courtyard", .encounter = "pair", .bot = "novice", .seed = 2},
      {.level = "pit", .level_text = "P...N\n#####", .bot = "fight"},
      {.level = "street", .bot = "traveller"},
      {.mode = "echo", .bot = "explorer"},
      {.content.settings = {&frail, 1}, .bot = "fight"},
      {.bot = "fight"},
  };
  Game fresh, reused = {0};
  for (int i = 0; i < COUNT_OF(choices); i++) {
    Faults faults = {0};
    load(&fresh, &choices[i]);
    assert_true(game_load_another(&reused, &choices[i], &faults));
    assert_int_equal(hash_after(&reused, 300), hash_after(&fresh, 300));
    faults_free(&faults);
    game_free(&fresh);
  }
  game_free(&reused);
}

TEST(an_error_stops_only_its_task_and_undoes_what_that_held) {
  scratch_file("faulty/mod.yaml", "name: faulty");
  scratch_file("faulty/scripts/init.lua",
               "task.start(function() world.player():stand('charge') wait() error('oops') end)\n"
               "task.start(function() wait() while true do end end)\n"
               "wait(0.1) world.show('after', 1)");
  const char *mod = scratch_path("faulty");
  Game game;
  load(&game, &(GameChoice){.content.mods = {&mod, 1}});
  const Actor *player = actor_of(game.world->player);
  assert_string_equal(player->pose, "charge");
  hash_after(&game, 10);
  assert_int_equal(game.errors.errors, 2);
  assert_faults_say(&game.errors, "init.lua:1: oops");
  assert_true(!player->pose && !player->stands && world_notice(game.world, "after"));
  game_free(&game);
}

TEST(a_chaser_gives_up_a_waiting_place_that_a_crate_tumbles_over) {
  Game game;
  const char *level =
      "..............\n......P.......\n.....###......\n..............\n..............\n##############\n";
  load(&game, &(GameChoice){.level = "ledge", .level_text = level, .encounter = ""});
  World *world = game.world;
  Actor *last = NULL, *player = actor_of(world->player);
  for (int i = 0; i < 4; i++) {
    last = world_spawn(world, catalog_find(&game.catalog, SHELF_ACTORS, "ninja"), (Vec2){13, 5});
    last->revealed = player->id;
    for (int slot = 0; slot < SKILL_LIMIT; slot++) last->ready_ticks[slot] = INT_MAX;
  }
  hash_after(&game, 300);
  Room room = {0};
  EACH (actor, world->actors)
    if ((*actor)->order.room.held) room = (last = *actor)->order.room;
  assert_true(room.held);
  Vec2 above = {room.at.x, room.at.y - 0.5};
  assert_non_null(world_add_prop(world, catalog_find(&game.catalog, SHELF_PROPS, "crate"), above));
  hash_after(&game, 8);
  assert_false(last->order.room.held && vec_distance(last->order.room.at, room.at) < 0.5);
  game_free(&game);
}

static int count_of(const char *text, const char *part) {
  int count = 0;
  for (; (text = strstr(text, part)); text++) count++;
  return count;
}

static void assert_properties_described(Arena *arena, const char *text, const Binding *binding) {
  const char *end = strstr(text, arena_format(arena, "\nlocal %s = {}", binding->name));
  const char *start = strstr(text, arena_format(arena, "---@class %s\n", binding->name));
  assert_true(start && start < end);
  const char *class = arena_copy(arena, start, (size_t)(end - start));
  int count = 0;
  for (const char *const *name = binding->properties; *name; name++, count++) {
    if (!strstr(class, arena_format(arena, "@field %s ", *name)) &&
        !strstr(class, arena_format(arena, "@field %s? ", *name)))
      fail_msg("scripts/api does not describe %s.%s", binding->name, *name);
  }
  assert_int_equal(count_of(class, "@field"), count);
}

TEST(the_annotations_describe_every_binding_and_nothing_else) {
  static const char *const FILES[] = {"tasks", "actors", "things", "world", "decide", "ropes"};
  Arena arena = {0};
  Faults faults = {0};
  const char *text = "";
  for (int i = 0; i < COUNT_OF(FILES); i++) {
    File file = file_on_disk(arena_format(&arena, TESTS_FOLDER "/../scripts/api/%s.lua", FILES[i]));
    text = arena_format(&arena, "%s%s", text, file_read_text(&arena, file, &faults).data);
  }
  assert_no_errors(&faults);
  int functions = 0;
  for (const Binding *const *each = BINDINGS; *each; each++) {
    const Binding *binding = *each;
    const char *prefix =
        binding->name ? arena_format(&arena, "%s%c", binding->name, binding->properties ? ':' : '.') : "";
    for (const luaL_Reg *const *table = binding->functions; *table; table++) {
      for (const luaL_Reg *row = *table; row->name; row++, functions++) {
        if (!strstr(text, arena_format(&arena, "\nfunction %s%s(", prefix, row->name)))
          fail_msg("scripts/api does not describe %s%s", prefix, row->name);
      }
    }
    if (binding->properties) assert_properties_described(&arena, text, binding);
  }
  assert_int_equal(count_of(text, "\nfunction "), functions);
  for (int i = 0; i < EVENT_KIND_COUNT; i++)
    assert_non_null(strstr(text, arena_format(&arena, "---| \"%s\" #", EVENT_NAMES[i])));
  arena_free(&arena);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_retry_plays_as_the_first_try_did),
      cmocka_unit_test(a_chaser_gives_up_a_waiting_place_that_a_crate_tumbles_over),
      cmocka_unit_test(a_game_loaded_in_place_of_another_plays_as_a_fresh_one),
      cmocka_unit_test(an_error_stops_only_its_task_and_undoes_what_that_held),
      cmocka_unit_test(the_annotations_describe_every_binding_and_nothing_else),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
