/// What a map means: which layers, tiles and objects become cells, marks and platforms.
#include "support/maps.h"

/// A map of 3 by 1 cells, and the cells that it should give.
typedef struct {
  const char *body, *cells;
} Example;

static void assert_examples(const Example *examples, int count) {
  for (int i = 0; i < count; i++)
    assert_cells(level_opened(tmx_file(3, 1, examples[i].body)), examples[i].cells);
}

#define PLAIN TILESET("")
#define TILE(id, inside) "<tile id='" #id "'>" inside "</tile>"
#define SAYS(name, value) PROPERTIES(PROPERTY(name, value))
#define SHAPE(points) "<objectgroup><object><polygon points='" points "'/></object></objectgroup>"
#define SQUARE SHAPE("0,0 16,0 16,16 0,16")

TEST(the_usual_ways_to_mark_the_ground_are_known) {
  static const Example EXAMPLES[] = {
      {PLAIN LAYER("Anything", "1,0,1"), "#.#\n"},
      {PLAIN LAYER("Art", "1,1,1") LAYER("COLLISIONS", "1,0,0"), "#..\n"},
      {PLAIN LAYER("Art", "1,1,1") LAYER("terrain_2", "1,0,0"), "#..\n"},
      {PLAIN LAYER("Background", "1,1,1") LAYER("Stuff", "0,1,0"), ".#.\n"},
      {PLAIN LAYER("Art", "1,1,1") LAYER("Platforms", "0,0,1"), "..#\n"},
      {PLAIN LAYER("Ground", "1,0,0") LAYER("Platforms", "0,0,1"), "#.=\n"},
      {PLAIN LAYER("Ground", "1,1,1") OBJECTS("Colliders", "<object width='32' height='16'/>"), "##.\n"},
      {TILESET(TILE(0, SAYS("Collides", "true"))) LAYER("World", "1,2,1"), "#.#\n"},
      {TILESET(TILE(0, SAYS("solid", "false"))) LAYER("Collision", "1,2,1"), ".#.\n"},
      {TILESET(TILE(0, SQUARE)) LAYER("A", "1,2,0") LAYER("B", "0,2,2"), "#..\n"},
      {PLAIN LAYER("A", "1,1,1") "<layer visible='0'>" SAYS("solid", "1") "<data>0,1,0</data></layer>",
       ".#.\n"},
      {PLAIN LAYER("A", "1,1,1") "<group name='Solid'>" LAYER("B", "0,1,0") "</group>", ".#.\n"},
      {PLAIN LAYER("A", "0,0,1") "<layer name='Walls' parallaxx='0.5'><data>1,1,0</data></layer>", "..#\n"},
      {TILESET(TILE(0, SAYS("blocked", ""))) LAYER("Trees", "2,2,2") LAYER("Art", "1,2,1"), "#.#\n"},
      {OBJECTS("Ground", "<object width='16' height='16'/>")
           OBJECTS("Collision", "<object x='32' width='16' height='16'/>")
               OBJECTS("Level bounds", "<object width='48' height='16'/>"),
       "#.#\n"},
      {OBJECTS("Ground", "<object name='start_ground' width='32' height='16'/>"), "##.\n"},
      {"<tileset firstgid='1' tilewidth='16' tileheight='16'/>" PLAIN LAYER("Ground", "0,2,0"), ".#.\n"},
  };
  assert_examples(EXAMPLES, COUNT_OF(EXAMPLES));
}

TEST(other_cells_are_marked_on_a_layer_a_tile_or_an_object) {
  static const char *const NAMES[][2] = {
      {"OneWay_Platforms2", "#=.\n"},
      {"semi-solid", "#=.\n"},
      {"Ladders", "#H.\n"},
      {"climbable", "#H.\n"},
      {"SPIKES", "#^.\n"},
      {"Player Death Zones", "#^.\n"},
      {"jump pad", "#S.\n"},
      {"Breakable blocks", "#%.\n"},
      {"ClosedDoor", "##.\n"},
      {"damage", "#^.\n"},
      {"Bridge", "#=.\n"},
  };
  static const char *const FORMS[][2] = {
      {PLAIN LAYER("Ground", "1,0,0") "<layer name='", "'><data>0,2,0</data></layer>"},
      {"<tileset firstgid='1' tilewidth='16' tileheight='16' tilecount='2'><tile id='1' type='",
       "'/></tileset>" LAYER("Ground", "1,2,0")},
      {PLAIN LAYER("Ground", "1,0,0") "<objectgroup><object x='16' width='16' height='16' type='",
       "'/></objectgroup>"},
      {PLAIN LAYER("Ground", "1,0,0") "<objectgroup name='",
       "'><object x='17' width='13' height='15'/></objectgroup>"},
  };
  Arena arena = {0};
  for (int i = 0; i < COUNT_OF(NAMES); i++) {
    for (int j = 0; j < COUNT_OF(FORMS); j++) {
      const char *body = arena_format(&arena, "%s%s%s", FORMS[j][0], NAMES[i][0], FORMS[j][1]);
      assert_cells(level_opened(tmx_file(3, 1, body)), NAMES[i][1]);
    }
  }
  arena_free(&arena);
}

TEST(a_name_that_only_holds_a_marking_by_chance_means_nothing) {
  static const Example EXAMPLES[] = {
      {PLAIN LAYER("Ground", "1,0,0") LAYER("Skills", "0,1,0") LAYER("Seesaw", "0,0,1"), "#..\n"},
      {PLAIN LAYER("Ground", "1,0,0") OBJECTS("A", "<object type='door' x='16' width='16' height='16'/>"),
       "#..\n"},
      {PLAIN LAYER("Ground", "1,0,0") OBJECTS("EnemyWalls", "<object x='16' width='16' height='16'/>"),
       "#..\n"},
      {PLAIN LAYER("Ground", "1,0,0") "<layer name='Far lava'>" SAYS("hazard",
                                                                     "false") "<data>0,1,0</data></layer>",
       "#..\n"},
  };
  assert_examples(EXAMPLES, COUNT_OF(EXAMPLES));
}

TEST(a_map_can_override_the_table) {
  assert_cells(
      level_opened(tmx_file(
          3, 1,
          PROPERTIES(PROPERTY("markings_solid", "Tile Layer 2") PROPERTY("markings.ladder", "Vines, Lava"))
              PLAIN LAYER("Tile Layer 1", "1,1,1") LAYER("Tile Layer 2", "1,0,0") LAYER("lava", "0,0,1"))),
      "#.H\n");
  assert_refused(tmx_file(1, 1, SAYS("markings_solld", "A")),
                 "unknown marking 'solld'; did you mean 'solid'?");
}

TEST(it_says_what_to_add_when_it_cannot_tell) {
  const Level *level = level_opened(tmx_file(3, 1, PLAIN LAYER("A", "1,0,0") LAYER("B", "0,1,0")));
  assert_cells(level, "...\n");
  assert_int_equal(level->idle_layers.count, 2);
  assert_faults_say(&level_faults, "'markings_solid' with the layer's name, such as 'A'");
}

TEST(costs_and_forbidden_areas_add_to_what_is_there) {
  const Level *level = level_opened(tmx_file(
      4, 1,
      PLAIN LAYER("Ground", "1,0,0,0") LAYER("Ladder", "0,1,0,0") LAYER("Avoid", "0,0,0,1")
          OBJECTS("Areas", "<object type='forbidden' width='32' height='16'/>"
                           "<object x='16' width='32' height='16'>" SAYS("Route cost", "7") "</object>")));
  static const Cell CELLS[] = {
      {CELL_SOLID | CELL_FORBIDDEN}, {CELL_LADDER | CELL_FORBIDDEN, .cost = 7}, {.cost = 7}, {.cost = 20}};
  assert_memory_equal(level->tiles.cells, CELLS, sizeof CELLS);
  assert_true(level->tiles.has_costs);
  level_opened(
      tmx_file(1, 1, OBJECTS("A", "<object width='8' height='8'>" SAYS("route_cost", "300") "</object>")));
  assert_faults_say(&level_faults, "'route_cost' is ignored: it must be a number from 0 to 255");
}

/// Fails unless the cell's floor has these heights, in tiles.
static void assert_floor(const Level *level, int x, int y, double left, double right) {
  Cell cell = tilemap_at(&level->tiles, x, y);
  assert_true(cell.flags & CELL_SOLID);
  assert_near(cell_fill(cell, 0), left, 1e-9);
  assert_near(cell_fill(cell, 1), right, 1e-9);
}

TEST(tile_shapes_give_slopes_and_low_blocks) {
  const Level *level = level_opened(
      tmx_file(5, 1,
               TILESET(TILE(0, SHAPE("0,16 16,8 16,16")) TILE(1, SHAPE("0,8 16,0 16,16 0,16"))
                           TILE(2, SHAPE("0,8 16,8 16,16 0,16")) TILE(3, SHAPE("0.2,15.8 15.9,0.3 16.1,16")))
                   LAYER("Solid", "1,2,2147483650,3,4")));
  assert_floor(level, 0, 0, 0, 0.5);
  assert_floor(level, 1, 0, 0.5, 1);
  assert_floor(level, 2, 0, 1, 0.5);
  assert_floor(level, 3, 0, 0.5, 0.5);
  assert_floor(level, 4, 0, 0, 1);
}

TEST(polygons_and_lines_give_slopes) {
  assert_cells(
      level_opened(tmx_file(
          5, 2, OBJECTS("Solid", "<object y='32'><polygon points='0,0 32,-32 48,-32 80,0'/></object>"))),
      "./#\\.\n/###\\\n");
  const Level *level = level_opened(
      tmx_file(3, 2, OBJECTS("Solid", "<object y='16'><polyline points='0,0 48,-16'/></object>")));
  for (int x = 0; x < 3; x++) assert_floor(level, x, 0, x / 3.0, (x + 1) / 3.0);
}

TEST(a_thin_shape_still_gives_cells) {
  assert_cells(
      level_opened(tmx_file(4, 3,
                            OBJECTS("Solid", "<object x='1' width='3' height='48'/>"
                                             "<object type='oneway' x='16' y='16' width='32' height='2'/>"
                                             "<object type='spikes' x='16' y='44' width='16' height='4'/>"
                                             "<object type='ladder' x='54' width='4' height='48'/>"))),
      "#..H\n#==H\n#^.H\n");
}

TEST(a_door_is_a_mark_on_exactly_the_cells_that_it_blocks) {
  const Level *level = level_opened(tmx_file(
      3, 3, OBJECTS("A", "<object name='east' type='closed_door' x='21' y='2' width='5' height='31'/>")));
  assert_cells(level, ".#.\n.#.\n...\n");
  assert_string_equal(level->marks.items[0].name, "east");
  assert_box(level->marks.items[0].box, (Box){1, 0, 2, 2});
}

TEST(a_ledge_that_is_breakable_stays_a_ledge) {
  const Level *level = level_opened(tmx_file(1, 1, PLAIN LAYER("Breakable ledges", "1")));
  assert_int_equal(level->tiles.cells[0].flags, CELL_ONE_WAY | CELL_BREAKABLE);
}

TEST(objects_place_actors_and_props) {
  const Level *level = level_opened(tmx_file(
      8, 2,
      OBJECTS("Things",
              "<object name='Spawn' x='8' y='16'/><object name='Hero' x='16' width='16' height='32'/>"
              "<object type='Crate' x='40' y='32'/><object name='coin spawn' x='56' y='32'/>")
          OBJECTS("Monsters", "<object name='spawn' x='72' y='32'/><object name='slime' x='88' y='32'/>"
                              "\n<object x='900' y='32'/>")));
  assert_mark(level, 0, MARK_OTHER, NULL, 0.5, 1);
  assert_mark(level, 1, MARK_PLAYER, "player", 1.5, 2);
  assert_mark(level, 2, MARK_PROP, "crate", 2.5, 2);
  assert_mark(level, 3, MARK_OTHER, NULL, 3.5, 2);
  assert_mark(level, 4, MARK_ENEMY, "ninja", 4.5, 2);
  assert_mark(level, 5, MARK_ENEMY, "ninja", 5.5, 2);
  assert_int_equal(level->marks.items[6].role, MARK_OTHER);
  assert_faults_say(&level_faults, "map.tmx:3:1: warning: this object is outside the map");
}

static void assert_platform(const Level *level, int index, Platform expected) {
  const Platform *platform = &level->platforms.items[index];
  assert_box((Box){platform->from.x, platform->from.y, platform->to.x, platform->to.y},
             (Box){expected.from.x, expected.from.y, expected.to.x, expected.to.y});
  assert_near(platform->width, expected.width, 1e-9);
  assert_int_equal(platform->travel_ticks, expected.travel_ticks);
  assert_int_equal(platform->wait_ticks, expected.wait_ticks);
}

TEST(a_moving_platform_is_a_box_a_path_or_fenced_in) {
  const Level *level = level_opened(tmx_file(
      20, 10,
      OBJECTS("A", "<object type='platform' x='16' y='32' width='32' height='8'>" PROPERTIES(
                       PROPERTY("move_x", "6") PROPERTY("speed", "2") PROPERTY("wait", "1")) "</object>")
          OBJECTS("Moving Platforms",
                  "<object x='48' y='16'><polyline points='0,0 0,48'/></object>"
                  "<object y='64' width='16' height='16'>" PROPERTIES(
                      PROPERTY("boundary_bottom", "16")
                          PROPERTY("boundary_top", "128")) "</object>\n<object width='16' height='4'/>")));
  assert_int_equal(level->platforms.count, 4);
  assert_platform(level, 0, (Platform){{2, 2}, {8, 2}, 2, 180, 60});
  assert_platform(level, 1, (Platform){{3, 1}, {3, 4}, 3, 60, 30});
  assert_platform(level, 2, (Platform){{0.5, 8}, {0.5, 2}, 1, 120, 30});
  assert_near(platform_at(&level->platforms.items[2], 0).y, 4, 1e-9);
  assert_int_equal(level->tiles.flags, 0);
  assert_faults_say(&level_faults, "map.tmx:3:1: warning: this moving platform stands still");
}

TEST(a_foreground_over_the_ground_is_drawn_in_front) {
  scratch_file("sheet.png", "");
  const Level *level =
      level_opened(tmx_file(1, 1,
                            TILESET("<image source='sheet.png' width='64' height='32'/>") LAYER("Ground", "1")
                                LAYER("Glow", "1") LAYER("Foreground", "1")));
  const ArtLayer *layers = level->art->layers.items;
  assert_true(!layers[0].in_front && !layers[1].in_front && layers[2].in_front);
  assert_true(!layers[0].glow && layers[1].glow);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_usual_ways_to_mark_the_ground_are_known),
      cmocka_unit_test(other_cells_are_marked_on_a_layer_a_tile_or_an_object),
      cmocka_unit_test(a_name_that_only_holds_a_marking_by_chance_means_nothing),
      cmocka_unit_test(a_map_can_override_the_table),
      cmocka_unit_test(it_says_what_to_add_when_it_cannot_tell),
      cmocka_unit_test(costs_and_forbidden_areas_add_to_what_is_there),
      cmocka_unit_test(tile_shapes_give_slopes_and_low_blocks),
      cmocka_unit_test(polygons_and_lines_give_slopes),
      cmocka_unit_test(a_thin_shape_still_gives_cells),
      cmocka_unit_test(a_door_is_a_mark_on_exactly_the_cells_that_it_blocks),
      cmocka_unit_test(a_ledge_that_is_breakable_stays_a_ledge),
      cmocka_unit_test(objects_place_actors_and_props),
      cmocka_unit_test(a_moving_platform_is_a_box_a_path_or_fenced_in),
      cmocka_unit_test(a_foreground_over_the_ground_is_drawn_in_front),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
