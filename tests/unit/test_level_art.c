/// A map's picture, from its file to the pixels.
#include "support/maps.h"

#include "render/scenery.h"

enum { PIXELS = 16, WIDTH = 8 * PIXELS, HEIGHT = 4 * PIXELS };
enum { BLACK = 0, WHITE = 0xffffff, BROWN = 0x785a3c, GREEN = 0x5aa046, GREY = 0x9696a0, PURPLE = 0x6e46a0 };

static uint32_t picture[HEIGHT][WIDTH];

static void draw(const Level *level, const Tilemap *tiles) {
  SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(picture, WIDTH, HEIGHT, 32, sizeof *picture,
                                                            SDL_PIXELFORMAT_ARGB8888);
  SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
  Screen *screen = screen_new(renderer);
  Scenery scenery = scenery_new(screen, level, &level_faults);
  screen_begin(screen);
  scenery_draw(&scenery, (Framing){{.scale = PIXELS}, tiles}, false);
  screen_finish(screen);
  scenery_free(&scenery);
  screen_free(screen);
  SDL_DestroyRenderer(renderer);
  SDL_FreeSurface(surface);
}

static uint32_t color_at(double x, double y) {
  return picture[(int)(y * PIXELS)][(int)(x * PIXELS)] & WHITE;
}

TEST(tiles_are_drawn_flipped_and_turned) {
  // The tile has a white spot low on its right side. Here it is plain, flipped in x, and turned clockwise.
  const Level *level =
      level_opened(tmx_file(3, 1,
                            "<tileset firstgid='1' source='" TESTS_FOLDER
                            "/levels/sampler.tsx'/>" LAYER("Solid", "1,2147483649,2684354561")));
  draw(level, &level->tiles);
  static const Vec2 SPOTS[] = {{0.95, 0.6}, {0.05, 0.6}, {0.4, 0.95}};
  for (int tile = 0; tile < COUNT_OF(SPOTS); tile++)
    for (int spot = 0; spot < COUNT_OF(SPOTS); spot++)
      assert_int_equal(color_at(tile + SPOTS[spot].x, SPOTS[spot].y), tile == spot ? WHITE : BROWN);
}

TEST(an_open_door_and_a_broken_block_lose_their_art) {
  const Level *level = level_opened(TESTS_FOLDER "/levels/sampler.tmx");
  Tilemap tiles = tilemap_copy(&level->tiles);
  draw(level, &tiles);
  assert_int_equal(color_at(6.5, 2.5), PURPLE);
  assert_int_equal(color_at(7.5, 2.5), GREY);
  tilemap_set(&tiles, 6, 1, (Cell){0});
  tilemap_set(&tiles, 6, 2, (Cell){0});
  tilemap_set(&tiles, 7, 2, (Cell){0});
  draw(level, &tiles);
  assert_int_equal(color_at(6.5, 2.5), BLACK);
  assert_int_equal(color_at(7.5, 2.5), BLACK);
  assert_int_equal(color_at(1.6, 3.8), GREEN);
  tilemap_free(&tiles);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(tiles_are_drawn_flipped_and_turned),
      cmocka_unit_test(an_open_door_and_a_broken_block_lose_their_art),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
