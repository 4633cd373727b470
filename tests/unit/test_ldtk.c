#include "support/maps.h"

static const Level *sampler(void) {
  return level_opened(TESTS_FOLDER "/levels/sampler.ldtk");
}

/// A level of 2 by 1 cells, with the given `cells` member in its IntGrid layer.
#define LEVEL(name, cells)                                                                                   \
  "{'identifier':'" name "','pxWid':16,'pxHei':8,'layerInstances':[{'__type':'IntGrid','__gridSize':8,"      \
  "'__cWid':2,'__cHei':1," cells "}]}"

TEST(values_of_any_int_grid_layer_give_cells) {
  const Level *level = sampler();
  assert_cells(level, "=H..\n.H..\n##^#\n");
  assert_int_equal(level->filled_cells, 8);
  assert_string_equal(node_get(level->properties, "title")->text, "The cave");
}

TEST(an_entity_lies_round_its_pivot) {
  const Level *level = sampler();
  assert_mark(level, 0, MARK_PLAYER, "player", 0.5, 2);
  assert_mark(level, 1, MARK_ENEMY, "ninja", 3.5, 2);
  assert_box(level->marks.items[2].box, (Box){1, 0.5, 3, 1.5});
  assert_box(level->art->layers.items[3].sprites.items[0].box, (Box){1.5, 0.5, 2.5, 1.5});
  assert_string_equal(node_get(level->marks.items[1].properties, "health")->text, "3");
  assert_int_equal(node_get(level->marks.items[1].properties, "loot")->count, 2);
}

TEST(a_tileset_may_have_spacing_without_padding) {
  const LevelArt *art = sampler()->art;
  const ArtCell *cells = art->layers.items[1].grid.cells;
  const ArtTile *inner = art_tile_at(art, cells[0], 0), *last = art_tile_at(art, cells[1], 0);
  assert_true(inner->x == 16 && inner->y == 16 && inner->width == 12);
  assert_true(last->x == 48 && last->y == 0);
  assert_int_equal(cells[1] & ART_FLIPS, ART_FLIP_X | ART_FLIP_Y);
}

TEST(stacked_tiles_are_all_drawn_over_the_backdrop) {
  const LevelArt *art = sampler()->art;
  assert_int_equal(art->layers.items[0].kind, ART_IMAGE);
  assert_int_equal(art_tile_at(art, art->layers.items[2].grid.cells[0], 0)->x, 0);
  assert_near(art->layers.items[2].parallax.x, 0.5, 0);
}

TEST(a_level_is_chosen_by_name_in_any_world) {
  quoted_file(
      "two.ldtk",
      "{'defs':{},'levels':[],'worlds':["
      "{'identifier':'Up','levels':[" LEVEL(
          "Hall", "'intGridCsv':[1,0]") "]},"
                                        "{'identifier':'Down','levels':[" LEVEL(
                                            "Hall",
                                            "'intGridCsv':[0,1]") "," LEVEL("Cellar",
                                                                            "'intGridCsv':[1,1]") "]}]}");
  assert_cells(level_opened(scratch_path("two.ldtk")), "#.\n");
  assert_cells(level_opened(scratch_path("two.ldtk#cellar")), "##\n");
  assert_cells(level_opened(scratch_path("two.ldtk#Down/Hall")), ".#\n");
  assert_refused(scratch_path("two.ldtk#Celar"), "no level called Celar; did you mean 'Cellar'?");
}

TEST(a_level_may_be_in_a_file_of_its_own) {
  const char *path = quoted_file("split.ldtk", "{'defs':{},'levels':[{'layerInstances':null,\n"
                                               "'externalRelPath':'split/A.ldtkl'}]}");
  assert_refused(path, "split.ldtk:2:19: cannot find the level");
  const char *part = quoted_file("split/A.ldtkl", LEVEL("A", "'intGridCsv':[0,1]"));
  assert_cells(level_opened(path), ".#\n");
  assert_refused(part, "open PROJECT.ldtk#LEVEL");
}

TEST(a_project_from_0_7_lists_only_the_filled_cells) {
  assert_cells(level_opened(quoted_file("old.json", "{\n\t'__header__':{},'defs':{},'levels':[" LEVEL(
                                                        "A", "'intGrid':[{'coordId':1,'v':0}]") "]}")),
               ".#\n");
}

TEST(a_broken_project_gives_the_place_and_cause) {
  assert_refused(quoted_file("a.ldtk", "{'defs':{},'levels':[" LEVEL("A", "\n'intGridCsv':[1]") "]}"),
                 "a.ldtk:2:15: there are 1 cells here, but the size calls for 2");
  assert_refused(quoted_file("a.ldtk", "{'defs':{},'levels':[]}"), "this project has no levels");
  assert_refused(quoted_file("a.ldtk", "{'defs':{},'levels':[{'pxWid':8,'pxHei':8,'layerInstances':[{'__type'"
                                       ":'intgrid','__gridSize':8}]}]}"),
                 "unknown type of layer 'intgrid'");
  assert_refused(quoted_file("a.ldtk", "[]"), "this is not an LDtk project");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(values_of_any_int_grid_layer_give_cells),
      cmocka_unit_test(an_entity_lies_round_its_pivot),
      cmocka_unit_test(a_tileset_may_have_spacing_without_padding),
      cmocka_unit_test(stacked_tiles_are_all_drawn_over_the_backdrop),
      cmocka_unit_test(a_level_is_chosen_by_name_in_any_world),
      cmocka_unit_test(a_level_may_be_in_a_file_of_its_own),
      cmocka_unit_test(a_project_from_0_7_lists_only_the_filled_cells),
      cmocka_unit_test(a_broken_project_gives_the_place_and_cause),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
