#include "support/test.h"

#include "content/content.h"
#include "content/fields.h"
#include "content/yaml_tree.h"

#include <string.h>
#include <unistd.h>
#include <zlib.h>

static Arena arena;
static Faults faults;

static Node *parse(const char *text) {
  Node *root = yaml_tree_parse(&arena, "a.yaml", text, &faults);
  assert_no_errors(&faults);
  return root;
}

static void assert_refused(const char *text, const char *message) {
  assert_null(yaml_tree_parse(&arena, "a.yaml", text, &faults));
  assert_faults_say(&faults, message);
}

/// The text at a path such as "a.b"; "-" when there is none.
static const char *text_at(const Node *node, const char *path) {
  char *rest = NULL;
  for (char *key = strtok_r(arena_format(&arena, "%s", path), ".", &rest); key;
       key = strtok_r(NULL, ".", &rest))
    node = node_get(node, key);
  return node && node->text ? node->text : "-";
}

TEST(faulty_yaml_is_refused_with_its_place) {
  assert_refused("a: 1\nb: 2\na: 3\n", "a.yaml:3:1: duplicate key 'a'; it is also on line 1");
  assert_refused("a:\n\tb: 1\n", "a.yaml:2:1: YAML is indented with spaces, not tabs");
  assert_refused("a: [1, 2\nb: 3\n", "begins on line 1");
  assert_refused("a: 1\nb: caf\xe9 \n", "a.yaml:2: ");
  assert_refused("a: &self [*self]\n", "a.yaml:1:11: no anchor '&self'");
  assert_refused("a: 1\n---\nb: 2\n", "a.yaml:3:1: a second document");
  assert_refused("a:\u00a01\nb: 2\n",
                 "a.yaml:1: mapping values are not allowed in this context; is it the no-break");
  assert_refused("[a]: 1\n", "a key must be a plain name");
}

TEST(yaml_past_a_limit_is_refused) {
  static char deep[100000];
  memset(deep, '[', sizeof deep - 1);
  assert_refused(deep, "nested deeper than the limit");
  const char *bomb = "n0: &n0 [x]\n", *chain = bomb;
  for (int i = 0; i < 2 * YAML_DEPTH_LIMIT; i++) {
    bomb = arena_format(&arena, "%sn%d: &n%d [*n%d, *n%d]\n", bomb, i + 1, i + 1, i, i);
    chain = arena_format(&arena, "%sn%d: &n%d [*n%d]\n", chain, i + 1, i + 1, i);
  }
  assert_refused(bomb, "more values than the limit");
  assert_refused(chain, "nested deeper than the limit");
  for (size_t i = 0; i <= YAML_KEY_LIMIT; i++) snprintf(deep + 9 * i, 10, "k%04zu: 1\n", i);
  assert_refused(deep, "a.yaml:4097:1: more keys in one map");
}

TEST(an_alias_is_a_copy_and_own_keys_win_over_borrowed_ones) {
  Node *root = parse("a: &a {x: 1, y: 2}\nb: {y: 3, <<: *a}\nc: *a\n");
  node_merge(&arena, root, parse("c: {x: 4}"));
  assert_string_equal(text_at(root, "b.x"), "1");
  assert_string_equal(text_at(root, "b.y"), "3");
  assert_string_equal(text_at(root, "c.x"), "4");
  assert_string_equal(text_at(root, "a.x"), "1");
}

TEST(maps_merge_and_lists_replace) {
  Node *root = parse("m: {x: 1, y: 2}\nl: [1, 2]\n");
  node_merge(&arena, root, parse("m: {y: 3}\nl: [9]\n"));
  assert_string_equal(text_at(root, "m.x"), "1");
  assert_string_equal(text_at(root, "m.y"), "3");
  assert_int_equal(node_get(root, "l")->count, 1);
}

typedef struct {
  const char *name;
  double speed;
  int count, mood;
  bool flies;
  Vec2 offset;
} Sample;

static const Field SAMPLE_FIELDS[] = {
    {FIELD(Sample, name, TEXT), "Its name.", .required = true},
    {FIELD(Sample, speed, NUMBER), "", "tiles/s", 0, 10, 4},
    {FIELD(Sample, count, INTEGER), "", NULL, 0, 9},
    {FIELD(Sample, mood, CHOICE), "", .choices = (const char *const[]){"calm", "angry", NULL}},
    {FIELD(Sample, flies, FLAG), ""},
    {FIELD(Sample, offset, POINT), "", NULL, -5, 5},
    {0},
};

TEST(fields_are_read_or_fall_back) {
  Sample sample;
  assert_true(fields_read(SAMPLE_FIELDS,
                          parse("{name: 7, count: 3, mood: Angry, flies: Yes, offset: [1, -2]}"), &sample,
                          &faults));
  assert_string_equal(sample.name, "7");
  assert_true(sample.speed == 4 && sample.count == 3 && sample.mood == 1 && sample.flies &&
              sample.offset.y == -2);
}

TEST(a_wrong_field_is_explained) {
  const char *cases[][2] = {
      {"sped: 1", "a.yaml:1:1: unknown key 'sped'; did you mean 'speed'?"},
      {"speed: 11", "a.yaml:1:8: 'speed' must be from 0 to 10 tiles/s, not 11"},
      {"speed: '3'", "must be a number, not the text '3'"},
      {"speed: .nan", "must be a number"},
      {"count: 1.5", "must be a whole number"},
      {"mood: sad", "one of calm, angry, not 'sad'"},
      {"flies: 2", "true or false"},
      {"offset: [1]", "two numbers"},
      {"name:", "'name' is missing"},
      {"[1]", "must be keys with values, not a list"},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    assert_false(fields_read(SAMPLE_FIELDS, parse(cases[i][0]), &(Sample){0}, &faults));
    assert_faults_say(&faults, cases[i][1]);
  }
}

static bool load(Content *content, const char *first_mod, const char *second_mod, const char *setting) {
  const char *mods[] = {first_mod, second_mod};
  ContentChoice choice = {{mods, second_mod ? 2 : 1}, {&setting, setting != NULL}};
  return content_load(content, &choice, &faults);
}

static void assert_load_refused(const char *mod, const char *setting, const char *message) {
  Content content;
  assert_false(load(&content, mod, NULL, setting));
  assert_faults_say(&faults, message);
  content_free(&content);
}

TEST(later_mods_win_and_settings_win_over_all) {
  scratch_file("one/mod.yaml", "name: one");
  scratch_file("one/content/things/hat.yaml", "\xEF\xBB\xBF"
                                              "a: 1\r\nb: 1\r\nc: 1\r\n");
  scratch_file("two/mod.yaml", "name: two");
  scratch_file("two/content/things/hat.YML", "b: 2\nc: 2\n");
  Content content;
  assert_true(load(&content, scratch_path("one"), scratch_path("two"), "things.hat.c=3"));
  assert_string_equal(text_at(content.root, "things.hat.a"), "1");
  assert_string_equal(text_at(content.root, "things.hat.b"), "2");
  assert_string_equal(text_at(content.root, "things.hat.c"), "3");
  content_free(&content);
  assert_load_refused(scratch_path("one"), "things.hut.c=3",
                      "there is no 'hut' in things; did you mean 'hat'?");
  assert_load_refused(scratch_path("one"), "things.hat.c.d=3", "'c' cannot hold the key 'd'");
  assert_load_refused(scratch_path("one"), "things.hat.c", "expected KEY=VALUE");
  assert_load_refused(scratch_path("one"), "things.hat.c=[", "--set things.hat.c:");
}

TEST(a_mod_cannot_read_outside_itself) {
  scratch_file("secret.txt", "secret");
  scratch_file("sly/mod.yaml", "name: sly");
  assert_int_equal(symlink(scratch_path("secret.txt"), scratch_path("sly/link.txt")), 0);
  Mod mod;
  assert_true(mod_mount(&mod, &arena, scratch_path("sly"), &faults));
  File level = file_in_mod(&arena, &mod, "content/level.txt");
  assert_true(file_exists(file_beside(&arena, level, "..\\mod.yaml")));
  const char *ways[] = {"../../secret.txt", "../link.txt", scratch_path("secret.txt")};
  for (int i = 0; i < COUNT_OF(ways); i++) assert_false(file_exists(file_beside(&arena, level, ways[i])));
  mod_unmount(&mod);
}

TEST(a_listing_follows_no_link) {
  scratch_file("outside/deep/secret.txt", "secret");
  scratch_file("linked/content/deep/own.txt", "own");
  const char *links[] = {"linked/scripts", "linked/content/folder", "linked/content/deep/folder"};
  for (int i = 0; i < COUNT_OF(links); i++)
    assert_int_equal(symlink(scratch_path("outside"), scratch_path(links[i])), 0);
  assert_int_equal(symlink(scratch_path("outside/deep/secret.txt"), scratch_path("linked/content/deep/file")),
                   0);
  Mod mod;
  assert_true(mod_mount(&mod, &arena, scratch_path("linked"), &faults));
  FileList files = {0};
  const char *folders[] = {"scripts", "scripts/deep", "content"};
  for (int i = 0; i < COUNT_OF(folders); i++) mod_list(&mod, &arena, folders[i], &files);
  assert_int_equal(files.count, 1);
  assert_string_equal(file_read(&arena, files.items[0], &faults).data, "own");
  assert_false(file_exists(file_beside(&arena, files.items[0], "folder/deep/secret.txt")));
  ARRAY_FREE(files);
  mod_unmount(&mod);
}

static void put(FILE *stream, unsigned long value, int bytes) {
  for (; bytes > 0; bytes--, value >>= 8) fputc((int)(value & 0xff), stream);
}

/// The fields that both of a zip entry's headers have, for a file that is stored as it is.
static void put_entry(FILE *stream, const char *const file[2]) {
  put(stream, 10, 10);
  put(stream, crc32(0, (const Bytef *)file[1], (uInt)strlen(file[1])), 4);
  put(stream, strlen(file[1]), 4);
  put(stream, strlen(file[1]), 4);
  put(stream, strlen(file[0]), 4);
}

/// Writes a zip of a small mod, whose paths begin with `folder`.
static const char *zipped_mod(const char *name, const char *folder) {
  const char *const files[][2] = {{arena_format(&arena, "%smod.yaml", folder), "name: zipped"},
                                  {arena_format(&arena, "%scontent/hat.yaml", folder), "size: 5"}};
  unsigned long starts[COUNT_OF(files)];
  FILE *stream = fopen(scratch_path(name), "wb");
  for (int i = 0; i < COUNT_OF(files); i++) {
    starts[i] = (unsigned long)ftell(stream);
    fputs("PK\3\4", stream);
    put_entry(stream, files[i]);
    fprintf(stream, "%s%s", files[i][0], files[i][1]);
  }
  unsigned long directory = (unsigned long)ftell(stream);
  for (int i = 0; i < COUNT_OF(files); i++) {
    fputs("PK\1\2", stream);
    put(stream, 10, 2);
    put_entry(stream, files[i]);
    put(stream, 0, 10);
    put(stream, starts[i], 4);
    fputs(files[i][0], stream);
  }
  unsigned long size = (unsigned long)ftell(stream) - directory;
  fputs("PK\5\6", stream);
  put(stream, 0, 4);
  put(stream, COUNT_OF(files), 2);
  put(stream, COUNT_OF(files), 2);
  put(stream, size, 4);
  put(stream, directory, 6);
  fclose(stream);
  return scratch_path(name);
}

TEST(a_zip_loads_with_or_without_a_folder_round_the_mod) {
  const char *zips[] = {zipped_mod("flat.zip", ""), zipped_mod("wrapped.zip", "My Mod/")};
  for (int i = 0; i < COUNT_OF(zips); i++) {
    Content content;
    load(&content, zips[i], NULL, NULL);
    assert_no_errors(&faults);
    assert_string_equal(text_at(content.root, "hat.size"), "5");
    content_free(&content);
  }
}

TEST(what_is_no_mod_is_refused) {
  assert_load_refused(scratch_path("missing"), NULL, "missing: cannot open this mod");
  assert_load_refused(scratch_file("broken.zip", "PK\3\4 and no more"), NULL,
                      "cannot open this as a folder or zip");
  scratch_file("bare/content/a.yaml", "a: 1");
  assert_load_refused(scratch_path("bare"), NULL, "bare/mod.yaml: cannot read this file");
  scratch_file("nameless/mod.yaml", "");
  assert_load_refused(scratch_path("nameless"), NULL, "'name' is missing");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(faulty_yaml_is_refused_with_its_place),
      cmocka_unit_test(yaml_past_a_limit_is_refused),
      cmocka_unit_test(an_alias_is_a_copy_and_own_keys_win_over_borrowed_ones),
      cmocka_unit_test(maps_merge_and_lists_replace),
      cmocka_unit_test(fields_are_read_or_fall_back),
      cmocka_unit_test(a_wrong_field_is_explained),
      cmocka_unit_test(later_mods_win_and_settings_win_over_all),
      cmocka_unit_test(a_mod_cannot_read_outside_itself),
      cmocka_unit_test(a_listing_follows_no_link),
      cmocka_unit_test(a_zip_loads_with_or_without_a_folder_round_the_mod),
      cmocka_unit_test(what_is_no_mod_is_refused),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
