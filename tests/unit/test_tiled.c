/// Tiled's format: what a map's file says, before anything in it has a meaning.
#include "support/maps.h"

#include "base/text.h"

/// Gid 1 of a sheet of 4 by 2 tiles rises to the right.
#define SHEET                                                                                                \
  TILESET(                                                                                                   \
      "<image source='sheet.png' width='64' height='32'/><tile id='0'><objectgroup><object x='0' y='16'>"    \
      "<polygon points='0,0 16,-16 16,0'/></object></objectgroup></tile>")

static const Level *with_sheet(int width, int height, const char *body) {
  scratch_file("sheet.png", "");
  return level_opened(tmx_file(width, height, body));
}

static const ArtLayer *layer_of(const Level *level, int index) {
  assert_non_null(level->art);
  assert_in_range(index, 0, level->art->layers.count - 1);
  return &level->art->layers.items[index];
}

static const ArtTile *tile_in(const Level *level, int index) {
  return art_tile_at(level->art, layer_of(level, 0)->grid.cells[index], 0);
}

static bool shows(const Level *level, const ArtTile *tile, const char *ending) {
  return tile->image != ART_NO_IMAGE &&
         text_ends_with(level->art->images.items[tile->image].file.name, ending);
}

TEST(the_diagonal_flag_turns_a_tile) {
  // A quarter turn clockwise is the diagonal flip and then the flip in x.
  const Level *level = with_sheet(2, 1, SHEET LAYER("Solid", "2684354566,536870913"));
  assert_int_equal(layer_of(level, 0)->grid.cells[0] & ART_FLIPS, ART_FLIP_DIAGONAL | ART_FLIP_X);
  assert_int_equal(tile_in(level, 0)->x, 16);
  assert_int_equal(tile_in(level, 0)->y, 16);
  assert_cells(level, "#/\n");
}

TEST(a_flipped_tile_has_its_shape_flipped) {
  // As drawn, flipped in x, turned clockwise, and upside down, which leaves a flat top.
  assert_cells(with_sheet(4, 1, SHEET LAYER("Solid", "1,2147483649,2684354561,1073741825")), "/\\\\#\n");
}

TEST(the_diagonal_flag_turns_a_shape) {
  // The left half of a tile, turned anticlockwise, is its lower half.
  const Level *level = level_opened(
      tmx_file(1, 1,
               TILESET("<tile id='0'><objectgroup><object width='8' height='16'/></objectgroup></tile>")
                   LAYER("Solid", "1610612737")));
  assert_memory_equal(level->tiles.cells, (&(Cell){CELL_SOLID | CELL_SHAPED, 30, 30}), sizeof(Cell));
}

TEST(thousands_of_tiles_stay_apart) {
  enum { COUNT = 3000 };
  Arena arena = {0};
  const char *gids = "1";
  for (int gid = 2; gid <= COUNT; gid++) gids = arena_format(&arena, "%s,%d", gids, gid);
  const Level *level =
      with_sheet(COUNT, 1,
                 arena_format(&arena,
                              "<tileset firstgid='1' tilewidth='1' tileheight='1'><image source='sheet.png' "
                              "width='%d' height='1'/></tileset>" LAYER("Solid", "%s"),
                              COUNT, gids));
  for (int i = 0; i < COUNT; i++) assert_int_equal(tile_in(level, i)->x, i);
  arena_free(&arena);
}

TEST(flip_bits_on_a_tile_object_are_not_part_of_its_id) {
  const Level *level = with_sheet(
      2, 1, SHEET OBJECTS("Solid", "<object gid='2147483649' x='16' y='16' width='16' height='16'/>"));
  assert_int_equal(layer_of(level, 0)->sprites.items[0].cell & ART_FLIPS, ART_FLIP_X);
  assert_cells(level, ".\\\n");
}

TEST(a_tile_object_is_anchored_at_its_bottom) {
  const Level *level =
      with_sheet(4, 4,
                 SHEET OBJECTS("Things", "<object gid='2' x='16' y='48' width='32' height='32'/>"
                                         "<object x='16' y='48' width='32' height='16'/>"
                                         "<object gid='2' x='16' y='48' rotation='90'/>"));
  assert_box(level->marks.items[0].box, (Box){1, 1, 3, 3});
  assert_box(layer_of(level, 0)->sprites.items[0].box, (Box){1, 1, 3, 3});
  assert_box(level->marks.items[1].box, (Box){1, 3, 3, 4});
  assert_box(level->marks.items[2].box, (Box){1, 3, 2, 4});
}

TEST(a_chunk_may_lie_at_negative_coordinates) {
  const Level *level = level_opened(
      tmx_file(30, 30,
               TILESET("") "<layer name='Solid'><data encoding='csv'><chunk x='-2' y='-2' width='2' "
                           "height='2'>1,0,0,1</chunk>"
                           "<chunk x='0' y='0' width='2' height='1'>0,1</chunk></data></layer>" OBJECTS(
                               "Things", "<object type='player' x='-8' y='-16'/>")));
  assert_cells(level, "#...\n.#..\n...#\n");
  assert_mark(level, 0, MARK_PLAYER, "player", 1.5, 1);
}

TEST(class_stands_in_for_type) {
  const Level *level = level_opened(tmx_file(
      3, 1,
      TILESET("<tile id='0' class='ladder'/><tile id='1' type='ladder'/>") LAYER("Solid", "1,2,3")
          OBJECTS("Things", "<object class='enemy' x='8' y='16'/><object type='enemy' x='24' y='16'/>")));
  assert_cells(level, "HH#\n");
  assert_mark(level, 0, MARK_ENEMY, "ninja", 0.5, 1);
  assert_mark(level, 1, MARK_ENEMY, "ninja", 1.5, 1);
}

TEST(an_image_collection_may_have_gaps_in_its_ids) {
  scratch_file("near.png", "");
  scratch_file("far.png", "");
  const Level *level =
      level_opened(tmx_file(2, 1,
                            "<tileset firstgid='1' tilewidth='32' tileheight='16' tilecount='2'>"
                            "<tile id='3'><image source='near.png' width='16' height='16'/></tile>"
                            "<tile id='40'><image source='far.png' width='32' height='8'/></tile>"
                            "</tileset>" LAYER("Solid", "4,41")));
  assert_true(shows(level, tile_in(level, 0), "/near.png"));
  assert_true(shows(level, tile_in(level, 1), "/far.png"));
  assert_near(tile_in(level, 1)->size.x, 2, 0);
  assert_near(tile_in(level, 1)->size.y, 0.5, 0);
}

static void write_far_tileset(void) {
  scratch_file("sets/art/things.png", "");
  quoted_file("sets/things.tsx", "<tileset tilewidth='16' tileheight='16' margin='1' spacing='2'>"
                                 "<image source='art/things.png' width='36' height='36'/></tileset>");
}

TEST(an_image_path_is_relative_to_its_tileset) {
  write_far_tileset();
  const Level *level =
      level_opened(tmx_file(1, 1, "<tileset firstgid='1' source='sets/things.tsx'/>" LAYER("Solid", "4")));
  assert_true(shows(level, tile_in(level, 0), "/sets/art/things.png"));
  assert_int_equal(tile_in(level, 0)->x, 19);
  assert_int_equal(tile_in(level, 0)->y, 19);
}

TEST(a_template_numbers_its_tileset_in_its_own_way) {
  write_far_tileset();
  quoted_file("kinds/sign.tx", "<template><tileset firstgid='1' source='../sets/things.tsx'/>"
                               "<object name='sign' gid='2' width='16' height='16'>" PROPERTIES(
                                   PROPERTY("says", "hello") PROPERTY("size", "1")) "</object></template>");
  const Level *level = with_sheet(2, 1,
                                  SHEET "<tileset firstgid='9' source='sets/things.tsx'/>" OBJECTS(
                                      "Things", "<object template='kinds/sign.tx' x='16' y='16'>" PROPERTIES(
                                                    PROPERTY("size", "2")) "</object>"));
  const ArtTile *tile = art_tile_at(level->art, layer_of(level, 0)->sprites.items[0].cell, 0);
  assert_true(shows(level, tile, "/things.png"));
  assert_int_equal(tile->x, 19);
  const Mark *mark = &level->marks.items[0];
  assert_string_equal(mark->name, "sign");
  assert_string_equal(node_get(mark->properties, "says")->text, "hello");
  assert_string_equal(node_get(mark->properties, "size")->text, "2");
}

TEST(offsets_add_up_through_groups) {
  const Level *level = with_sheet(
      4, 3,
      SHEET "<group offsetx='16' opacity='0.5' tintcolor='#ff8000'><group offsetx='16' offsety='16'>"
            "<layer name='Solid' offsety='16' opacity='0.5'><data "
            "encoding='csv'>2,0,0,0,0,0,0,0,0,0,0,0</data></layer>"
            "<objectgroup offsetx='8'><object type='player' x='16' y='16'/></objectgroup></group></group>");
  assert_cells(level, "....\n....\n..#.\n");
  assert_mark(level, 0, MARK_PLAYER, "player", 3.5, 2);
  assert_memory_equal(&layer_of(level, 0)->tint, (&(ArtColor){255, 128, 0, 64}), sizeof(ArtColor));
}

TEST(a_property_may_have_several_lines) {
  const Level *level =
      level_opened(tmx_file(1, 1, PROPERTIES("<property name='story'>one &amp;\r\ntwo</property>")));
  assert_string_equal(node_get(level->properties, "story")->text, "one &\ntwo");
  level =
      level_opened(quoted_file("map.tmj", "{'width':1,'height':1,'tilewidth':8,'tileheight':8,'properties':"
                                          "[{'name':'story','type':'string','value':'one\\ntwo \\u00e9'}]}"));
  assert_string_equal(node_get(level->properties, "story")->text, "one\ntwo \xC3\xA9");
}

TEST(a_tileset_without_an_image_still_collides) {
  const Level *level = level_opened(tmx_file(2, 1, TILESET("") LAYER("Solid", "0,5")));
  assert_cells(level, ".#\n");
  assert_null(level->art);
  assert_int_equal(level_faults.list.count, 0);
}

TEST(a_missing_image_is_only_a_warning) {
  assert_cells(level_opened(tmx_file(
                   1, 1, TILESET("\n<image source='lost.png' width='64' height='32'/>") LAYER("Solid", "1"))),
               "#\n");
  assert_faults_say(&level_faults, "map.tmx:3:1: warning: cannot find the image");
}

TEST(an_animation_loops_through_its_frames) {
  const Level *level =
      with_sheet(1, 1,
                 TILESET("<image source='sheet.png' width='64' height='32'/><tile id='0'><animation>"
                         "<frame tileid='1' duration='100'/><frame tileid='2' duration='300'/>"
                         "</animation></tile>") LAYER("Solid", "1"));
  ArtCell cell = layer_of(level, 0)->grid.cells[0];
  assert_int_equal(art_tile_at(level->art, cell, 0.05)->x, 16);
  assert_int_equal(art_tile_at(level->art, cell, 0.35)->x, 32);
  assert_int_equal(art_tile_at(level->art, cell, 0.45)->x, 16);
}

TEST(an_image_layer_has_parallax_and_repeats) {
  const Level *level =
      with_sheet(1, 1,
                 "<group parallaxx='0.5'><imagelayer offsety='32' parallaxx='0.5' repeatx='1'>"
                 "<image source='sheet.png'/></imagelayer></group>"
                 "<imagelayer visible='0'><image source='sheet.png'/></imagelayer>");
  const ArtLayer *layer = layer_of(level, 0);
  assert_int_equal(level->art->layers.count, 1);
  assert_true(layer->kind == ART_IMAGE && layer->image.repeat_x && !layer->image.repeat_y);
  Vec2 shift = art_layer_shift(level->art, layer, (Box){4, 0, 12, 8});
  assert_near(shift.x, 8 * 0.75, 1e-9);
  assert_near(shift.y, 2, 1e-9);
}

TEST(json_from_before_1_2_keeps_tiles_and_properties_in_maps) {
  const Level *level = level_opened(quoted_file(
      "map.json", "{'width':3,'height':1,'tilewidth':8,'tileheight':8,'properties':{'title':'Old'},"
                  "'tilesets':[{'firstgid':1,'tilewidth':8,'tileheight':8,'tiles':{'1':{'type':'ladder'}},"
                  "'tileproperties':{'0':{'collides':'true'}}}],"
                  "'layers':[{'type':'tilelayer','name':'A','data':[1,2,0]}]}"));
  assert_cells(level, "#H.\n");
  assert_string_equal(node_get(level->properties, "title")->text, "Old");
}

TEST(xml_and_json_give_the_same_level) {
  static const char *const PATHS[] = {TESTS_FOLDER "/levels/sampler.tmx", TESTS_FOLDER "/levels/sampler.tmj"};
  for (int i = 0; i < COUNT_OF(PATHS); i++) {
    const Level *level = level_opened(PATHS[i]);
    assert_cells(level, "xx......\n"
                        "..=H..#.\n"
                        "$..H..#%\n"
                        "S/#\\^^##\n");
    assert_mark(level, 0, MARK_PLAYER, "player", 2.5, 3);
    assert_mark(level, 1, MARK_ENEMY, "ninja", 7.5, 2);
    assert_int_equal(level->platforms.count, 1);
    assert_int_equal(level->art->layers.count, 4);
    assert_string_equal(node_get(node_get(level->marks.items[1].properties, "move"), "run_speed")->text,
                        "4.5");
    assert_int_equal(level_faults.list.count, 0);
  }
}

TEST(a_broken_map_gives_the_place_and_cause) {
  static const char *const CASES[][2] = {
      {"<tileset firstgid='1' source='lost.tsx'/>", "map.tmx:2:1: cannot find the tileset"},
      {OBJECTS("A", "\n<object template='lost.tx'/>"), "map.tmx:3:1: cannot find the template"},
      {TILESET("") LAYER("A", "1,\n1x"),
       "map.tmx:3: a cell must be a whole number from 0 to 4294967295, not '1x'"},
      {TILESET("") LAYER("A", "1,4294967296"), "not '4294967296'"},
      {TILESET("") LAYER("A", "1,1,1"), "there are 3 cells here, but the size calls for 2"},
      {LAYER("A", "1,1"), "tile 1 is in none of the map's tilesets"},
      {"<layer><data encoding='base64'>!!</data></layer>", "the base64 data is damaged"},
      {"<layer><data encoding='base64' compression='lzma'>AA</data></layer>", "unknown compression 'lzma'"},
      {"<layer/>", "map.tmx:2:1: 'data' is missing"},
      {OBJECTS("A", "\n<object x='1,5'/>"), "map.tmx:3:1: 'x' must be a number"},
      {OBJECTS("A", "<object x='nan'/>"), "'x' must be a number"},
      {OBJECTS("A", "<object><polygon points='0,0 1,'/></object>"), "'points' must be pairs"},
      {"<group tintcolor='red'/>", "'tintcolor' must be a colour"},
      {"<layer>\n</group>", "map.tmx:3:3: this is not valid XML: mismatched tag"},
  };
  for (int i = 0; i < COUNT_OF(CASES); i++) assert_refused(tmx_file(2, 1, CASES[i][0]), CASES[i][1]);
  assert_refused(tmx_file(0, 1, ""), "map.tmx:1:1: 'width' must be a whole number from 1");
  assert_refused(quoted_file("map.tmj", "{'width':1\n'height':1}"), "map.tmj:2:1: this is not valid JSON");
  assert_refused(quoted_file("map.json", "{'name':'package'}"), "this is not a Tiled map");
  assert_refused(quoted_file("map.tmx", "<tileset tilewidth='8'/>"),
                 "expected a Tiled map, but this is a 'tileset'");
  assert_refused(quoted_file("map.tmx", "<map orientation='hexagonal'/>"), "this map is hexagonal");
  assert_refused(quoted_file("map.tmx", "<map orientation='isometric'/>"), "this map is isometric");
  assert_refused(quoted_file("map.tmx", "<map orientation='staggered'/>"), "staggered isometric");
}

TEST(a_fault_in_a_tileset_names_that_file) {
  quoted_file("bad.tsx", "<tileset tilewidth='16' tileheight='16'>\n<tile id='first'/></tileset>");
  assert_refused(tmx_file(1, 1, "<tileset firstgid='1' source='bad.tsx'/>"), "bad.tsx:2:1: 'id' must be");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_diagonal_flag_turns_a_tile),
      cmocka_unit_test(a_flipped_tile_has_its_shape_flipped),
      cmocka_unit_test(the_diagonal_flag_turns_a_shape),
      cmocka_unit_test(thousands_of_tiles_stay_apart),
      cmocka_unit_test(flip_bits_on_a_tile_object_are_not_part_of_its_id),
      cmocka_unit_test(a_tile_object_is_anchored_at_its_bottom),
      cmocka_unit_test(a_chunk_may_lie_at_negative_coordinates),
      cmocka_unit_test(class_stands_in_for_type),
      cmocka_unit_test(an_image_collection_may_have_gaps_in_its_ids),
      cmocka_unit_test(an_image_path_is_relative_to_its_tileset),
      cmocka_unit_test(a_template_numbers_its_tileset_in_its_own_way),
      cmocka_unit_test(offsets_add_up_through_groups),
      cmocka_unit_test(a_property_may_have_several_lines),
      cmocka_unit_test(a_tileset_without_an_image_still_collides),
      cmocka_unit_test(a_missing_image_is_only_a_warning),
      cmocka_unit_test(an_animation_loops_through_its_frames),
      cmocka_unit_test(an_image_layer_has_parallax_and_repeats),
      cmocka_unit_test(json_from_before_1_2_keeps_tiles_and_properties_in_maps),
      cmocka_unit_test(xml_and_json_give_the_same_level),
      cmocka_unit_test(a_broken_map_gives_the_place_and_cause),
      cmocka_unit_test(a_fault_in_a_tileset_names_that_file),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
