#include "support/test.h"

#include "base/random.h"
#include "render/screen.h"

#include <SDL.h>

static double covered(const Canvas *canvas) {
  double sum = 0;
  for (int i = 0; i < canvas->area.w * canvas->area.h; i++) sum += (canvas->pixels[i] >> 24) / 255.0;
  return sum;
}

static Vec2 somewhere(Random *random, double low, double high) {
  double x = random_between(random, low, high);
  return (Vec2){x, random_between(random, low, high)};
}

TEST(a_triangle_covers_its_area) {
  Random random = {1};
  for (int round = 0; round < 40; round++) {
    Vec2 corners[] = {somewhere(&random, -290, 290), somewhere(&random, -290, 290),
                      somewhere(&random, -290, 290)};
    Vec2 a = vec_sub(corners[1], corners[0]), b = vec_sub(corners[2], corners[0]);
    Canvas canvas = canvas_new((SDL_Rect){-300, -300, 600, 600});
    canvas_paint(&canvas, &(Shape){SHAPE_POLYGON, corners, 3, .top = ARGB_WHITE, .bottom = ARGB_WHITE});
    assert_near(covered(&canvas), fabs(a.x * b.y - a.y * b.x) / 2, 4);
    free(canvas.pixels);
  }
}

TEST(a_line_that_doubles_back_is_no_darker) {
  const Vec2 points[] = {{10, 20}, {50, 20}, {10, 20}};
  Canvas canvas = canvas_new((SDL_Rect){0, 0, 64, 40});
  canvas_paint(&canvas, &(Shape){SHAPE_STROKE, points, 3, 6, 6, 0x80ff0000, 0x80ff0000});
  assert_int_equal(*canvas_at(&canvas, 30, 20), 0x80ff0000);
  assert_near(covered(&canvas), (40 * 12 + M_PI * 36) * 128 / 255, 2);
  free(canvas.pixels);
}

TEST(clipping_changes_no_pixel_that_shows) {
  Random random = {2};
  for (int round = 0; round < 90; round++) {
    Vec2 points[5];
    for (int i = 0; i < 5; i++) points[i] = somewhere(&random, -40, 100);
    Shape shape = {round % 3, points, 5, 7, 1, ARGB_WHITE, 0xff2040ff};
    Canvas whole = canvas_new((SDL_Rect){-50, -50, 160, 160}), part = canvas_new((SDL_Rect){13, 21, 30, 25});
    canvas_paint(&whole, &shape);
    canvas_paint(&part, &shape);
    for (int y = 21; y < 46; y++)
      for (int x = 13; x < 43; x++)
        assert_near(*canvas_at(&part, x, y) >> 24, *canvas_at(&whole, x, y) >> 24, 1);
    free(whole.pixels);
    free(part.pixels);
  }
}

TEST(shrinking_takes_no_colour_from_clear_pixels) {
  Argb from[] = {0xffff0000, 0x0000ff00}, to = 0;
  canvas_resample(&(Canvas){&to, 1, {0, 0, 1, 1}}, &(Canvas){from, 2, {0, 0, 2, 1}}, 0, ARGB_WHITE);
  assert_int_equal(to, 0x80ff0000);
}

TEST(the_diagonal_mirror_comes_first) {
  Argb from[] = {0xff000001, 0xff000002, 0xff000003, 0xff000004}, to[4];
  canvas_resample(&(Canvas){to, 2, {0, 0, 2, 2}}, &(Canvas){from, 2, {0, 0, 2, 2}},
                  MIRROR_DIAGONAL | MIRROR_X, ARGB_WHITE);
  const Argb turned_clockwise[] = {from[2], from[0], from[3], from[1]};
  assert_memory_equal(to, turned_clockwise, sizeof to);
}

TEST(colours_are_read_strictly) {
  Argb color = 0;
  assert_true(argb_parse("#12aBcd80", &color));
  assert_int_equal(color, 0x8012abcd);
  const char *wrong[] = {"", "#", "12abcd", "#12abc", "#12abcd8", "#12abcdzz", "#-2abcd"};
  for (int i = 0; i < COUNT_OF(wrong); i++) assert_false(argb_parse(wrong[i], &color));
}

/// The shapes are larger than the shared texture, and fill it several times.
TEST(a_frame_shows_the_same_as_a_canvas) {
  SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 1100, 300, 32, SDL_PIXELFORMAT_RGB888);
  SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
  Screen *screen = screen_new(renderer);
  Canvas canvas = canvas_new(screen_area(screen));
  for (int i = 0; i < 1100 * 300; i++) canvas.pixels[i] = 0xff000000;
  Random random = {3};
  screen_begin(screen);
  for (int round = 0; round < 60; round++) {
    Vec2 ends[] = {somewhere(&random, -100, 300), vec_add(somewhere(&random, 0, 300), (Vec2){round * 20, 0})};
    Argb color = 0xff000000 | (Argb)random_bits(&random);
    Shape shape = {SHAPE_STROKE, ends, 2, 9, 3, color, color};
    screen_paint(screen, &shape);
    canvas_paint(&canvas, &shape);
  }
  screen_finish(screen);
  SDL_RenderFlush(renderer);
  for (int i = 0; i < 1100 * 300; i++)
    assert_near(((Argb *)surface->pixels)[i] & 255, canvas.pixels[i] & 255, 6);
  free(canvas.pixels);
  screen_free(screen);
  SDL_DestroyRenderer(renderer);
  SDL_FreeSurface(surface);
  SDL_Quit();
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_triangle_covers_its_area),
      cmocka_unit_test(a_line_that_doubles_back_is_no_darker),
      cmocka_unit_test(clipping_changes_no_pixel_that_shows),
      cmocka_unit_test(shrinking_takes_no_colour_from_clear_pixels),
      cmocka_unit_test(the_diagonal_mirror_comes_first),
      cmocka_unit_test(colours_are_read_strictly),
      cmocka_unit_test(a_frame_shows_the_same_as_a_canvas),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
