#include "support/test.h"

#include "content/content.h"
#include "content/extends.h"

#include <string.h>

static Arena arena;
static Faults faults;
static Content content;

static void write_file(const char *mod, const char *path, const char *text) {
  scratch_file(arena_format(&arena, "%s/%s", mod, path), text);
}

static void write_mod(const char *name, const char *manifest) {
  write_file(name, "mod.yaml", arena_format(&arena, "name: %s\n%s", name, manifest));
}

/// Loads the mods that `names` lists, and returns the names of all in the order of loading.
static const char *load_with(const char *names, const char *setting) {
  ContentChoice choice = {.settings = {&setting, setting != NULL}};
  char *rest = NULL;
  for (char *name = strtok_r(arena_format(&arena, "%s", names), " ", &rest); name;
       name = strtok_r(NULL, " ", &rest))
    ARRAY_PUSH(choice.mods, scratch_path(name));
  content_free(&content);
  content_load(&content, &choice, &faults);
  ARRAY_FREE(choice.mods);
  const char *order = "";
  EACH (mod, content.mods) order = arena_format(&arena, "%s%s%s", order, *order ? " " : "", mod->name);
  return order;
}

static const char *load(const char *names) {
  return load_with(names, NULL);
}

static void assert_says(const char *names, const char *message) {
  load(names);
  assert_faults_say(&faults, message);
}

static const char *hat(const char *name, const char *group, const char *key) {
  const Node *value = node_get(node_get(node_get(node_get(content.root, "hats"), name), group), key);
  return value ? value->text : "-";
}

TEST(mods_keep_their_order_but_follow_what_they_build_on) {
  write_mod("art", "");
  write_mod("base", "");
  write_mod("boss", "needs: [base]\nafter: [Art, absent]");
  assert_string_equal(load("base art"), "stock base art");
  assert_string_equal(load("boss"), "stock base boss");
  assert_string_equal(load("boss art base"), "stock base art boss");
  assert_string_equal(load("base base/"), "stock base");
  assert_no_errors(&faults);
}

TEST(a_standalone_game_takes_the_place_of_the_stock_one) {
  write_mod("game", "standalone: true");
  write_mod("rival", "standalone: true");
  write_mod("extra", "needs: [game]");
  write_mod("plain", "");
  assert_string_equal(load("plain extra"), "game plain extra");
  assert_no_errors(&faults);
  assert_null(content.root->first);
  assert_says("game rival", "rival: this is a whole game, and so is");
}

TEST(an_order_that_cannot_be_met_is_explained) {
  write_mod("lonely", "needs: [friend]");
  assert_says("lonely", "lonely/mod.yaml:2:9: this needs the mod 'friend'");
  write_mod("hen", "needs: [egg]");
  write_mod("egg", "after: [hen]");
  assert_says("hen", "egg/mod.yaml:2:9: 'egg' and 'hen' each have to load after the other");
  write_file("copy", "mod.yaml", "name: egg");
  assert_says("egg copy", "a mod called 'egg' is already loaded");
  write_file("deep/inner", "mod.yaml", "name: inner\nneeds: [../egg]");
  assert_string_equal(load("deep/inner"), "stock inner");
  assert_faults_say(&faults, "this needs the mod '../egg'");
  for (int i = 0; i < MOD_LIMIT; i++)
    write_mod(arena_format(&arena, "m%d", i), arena_format(&arena, "needs: [m%d]", i + 1));
  assert_says("m0", "more mods than the limit");
}

TEST(strangers_that_change_the_same_thing_are_warned_of) {
  write_mod("red", "");
  write_file("red", "content/hats/cap.yaml", "size: [1, 2]\nlook: {color: red}");
  write_file("red", "scripts/init.lua", "");
  write_file("red", "scripts/skills/wave.lua", "");
  write_mod("blue", "");
  write_file("blue", "content/hats/cap.yaml", "size: [1, 2]\nlook: {color: blue, brim: 1}");
  write_file("blue", "scripts/init.lua", "");
  write_file("blue", "scripts/skills/wave.lua", "");
  load("red blue");
  assert_int_equal(faults.errors, 0);
  assert_int_equal(faults.list.count, 2);
  assert_faults_say(&faults, "blue/content/hats/cap.yaml:2:8: warning: 'color' is also set at");
  assert_says("red blue", "blue/scripts/skills/wave.lua: warning: this hides");
  write_mod("purple", "needs: [red]");
  write_mod("blue", "after: [purple]");
  load("blue purple");
  assert_int_equal(faults.list.count, 0);
  assert_string_equal(hat("cap", "look", "color"), "blue");
}

TEST(a_file_inherits_what_it_leaves_out_after_all_changes) {
  write_mod("kin", "");
  write_file("kin", "content/hats/a.yaml", "extends: b\nlook: {color: red}");
  write_file("kin", "content/hats/b.yaml", "extends: c\nlook: {brim: 2}");
  write_file("kin", "content/hats/c.yaml", "look: {color: grey, brim: 1, band: 1}\nfit: {size: 7}");
  load_with("kin", "hats.c.look.band=3");
  assert_no_errors(&faults);
  const char *const expected[][4] = {{"a", "look", "color", "red"},  {"a", "look", "brim", "2"},
                                     {"a", "look", "band", "3"},     {"a", "fit", "size", "7"},
                                     {"b", "look", "color", "grey"}, {"c", "look", "brim", "1"}};
  for (int i = 0; i < COUNT_OF(expected); i++)
    assert_string_equal(hat(expected[i][0], expected[i][1], expected[i][2]), expected[i][3]);
  assert_int_equal(node_get(node_get(content.root, "hats"), "a")->count, 3);
}

TEST(a_wrong_extends_is_explained) {
  write_mod("odd", "");
  write_file("odd", "content/hats.yaml", "bowler: {}\ncap: {extends: bowlr}");
  assert_says("odd",
              "hats.yaml:2:16: there is no 'bowlr' in content/hats/ to extend; did you mean 'bowler'?");
  write_file("odd", "content/hats.yaml", "a: {extends: b}\nb: {extends: a}\nc: {extends: a}");
  assert_says("odd", "hats.yaml:1:14: 'a' ends up extending itself");
  write_file("odd", "content/hats.yaml", "a: {extends: [b, c]}");
  assert_says("odd", "'extends' must be one name");
  const char *chain = "h0: {}\n";
  for (int i = 0; i <= EXTENDS_DEPTH_LIMIT; i++)
    chain = arena_format(&arena, "%sh%d: {extends: h%d}\n", chain, i + 1, i);
  write_file("odd", "content/hats.yaml", chain);
  assert_says("odd", "longer than the limit");
}

TEST(many_files_that_are_each_within_the_limits_are_refused_together) {
  write_mod("heavy", "");
  const char *text = "n0: &n0 [x]\n";
  for (int i = 0; i < 14; i++)
    text = arena_format(&arena, "%sn%d: &n%d [*n%d, *n%d]\n", text, i + 1, i + 1, i, i);
  for (int i = 0; i < 20; i++) write_file("heavy", arena_format(&arena, "content/f%d.yaml", i), text);
  assert_says("heavy", "this mod's YAML is past the limit");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(mods_keep_their_order_but_follow_what_they_build_on),
      cmocka_unit_test(a_standalone_game_takes_the_place_of_the_stock_one),
      cmocka_unit_test(an_order_that_cannot_be_met_is_explained),
      cmocka_unit_test(strangers_that_change_the_same_thing_are_warned_of),
      cmocka_unit_test(a_file_inherits_what_it_leaves_out_after_all_changes),
      cmocka_unit_test(a_wrong_extends_is_explained),
      cmocka_unit_test(many_files_that_are_each_within_the_limits_are_refused_together),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
