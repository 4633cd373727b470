#include "support/test.h"

#include "app/survey/hands.h"

/// Plays the way to one state in `every` with the stock player's script. Returns the moves that were in them.
static unsigned play_ways(GameChoice choice, int every) {
  Game game;
  Faults faults = {0};
  choice.encounter = "";
  game_load(&game, &choice, &faults);
  assert_no_errors(&faults);
  game.many_runs = true;
  Reach reach = {0};
  reach_search(&reach, &game.world->terrain, &game.player->physique, &actor_of(game.world->player)->mover,
               &(Landmarks){0});
  unsigned moves = 0;
  for (int state = 1; state < reach.graph.states.count; state++) {
    bool drops = reach.graph.states.items[state].stride.moves & HOLD_DROP;
    if (state % (drops ? 5 : every)) continue;
    game_restart(&game);
    Hands hands = {&game};
    Legs way = legs_find(&reach, &(Touch){.from = state});
    EACH (leg, way) moves |= leg->stride.moves;
    assert_true(hands_follow(&hands, &way));
    ARRAY_FREE(way);
    hands_free(&hands);
  }
  reach_free(&reach);
  game_free(&game);
  return moves;
}

TEST(the_stock_player_goes_where_every_sort_of_stride_does) {
  const char *rows = "#............#\n"
                     "#..H==..===..#\n"
                     "#..H.........#\n"
                     "#..H..==#=...#\n"
                     "#P.H./\\....S.#\n"
                     "##############\n";
  assert_int_equal(play_ways((GameChoice){.level = "hall", .level_text = rows}, 23), UINT8_MAX);
}

TEST(the_stock_player_meets_platforms_as_the_search_does) {
  const char *map = "<map width='12' height='14' tilewidth='1' tileheight='1'><objectgroup>"
                    "<object type='solid' y='13' width='12' height='1'/><object type='player' x='1' y='13'/>"
                    "<object type='moving_platform' x='4' y='11' width='3' height='0.3'><properties>"
                    "<property name='move_x' value='3'/><property name='move_y' value='-6'/>"
                    "<property name='speed' value='9'/></properties></object></objectgroup></map>";
  assert_true(play_ways((GameChoice){.level = scratch_file("lift.tmx", map)}, 97) & HOLD_DROP);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_stock_player_goes_where_every_sort_of_stride_does),
      cmocka_unit_test(the_stock_player_meets_platforms_as_the_search_does),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
