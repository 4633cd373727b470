#include "support/test.h"

#include "base/random.h"
#include "content/yaml_tree.h"
#include "view/controls.h"
#include "view/pacer.h"

#include <SDL.h>
#include <string.h>

static const char BINDINGS[] =
    "jump: {keys: [Space, z], gamepad: [a]}\nleft: {keys: [Left], gamepad: [-leftx]}\n";

enum { JUMP, LEFT };

static Arena arena;
static Controls controls;
static int presses;

static bool load(const char *text, Faults *faults) {
  presses = 0;
  return controls_read(&controls, yaml_tree_parse(&arena, "controls.yaml", text, faults), faults);
}

static int unload(void **state __attribute__((unused))) {
  controls_free(&controls);
  arena_free(&arena);
  SDL_Quit();
  return 0;
}

static bool count_press(void *context __attribute__((unused)), const char *name, bool down) {
  presses += down;
  return !strcmp(name, "confirm");
}

static void key(SDL_Scancode code, bool down) {
  SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = code}};
  controls_handle(&controls, &event, count_press, NULL);
}

static void pump(void) {
  for (SDL_Event event; SDL_PollEvent(&event);) controls_handle(&controls, &event, count_press, NULL);
}

static bool take(int control) {
  return control_take(&controls.list.items[control]);
}

TEST(two_taps_between_ticks_are_two_presses) {
  assert_true(load(BINDINGS, &(Faults){0}));
  for (int i = 0; i < 4; i++) key(SDL_SCANCODE_SPACE, i % 2 == 0);
  for (int tick = 0; tick < 6; tick++) assert_int_equal(take(JUMP), tick == 0 || tick == 2);
}

TEST(a_control_is_held_while_any_of_its_keys_is) {
  assert_true(load(BINDINGS, &(Faults){0}));
  key(SDL_SCANCODE_SPACE, true);
  key(SDL_SCANCODE_SPACE, true); // the key repeats
  key(SDL_SCANCODE_Z, true);
  key(SDL_SCANCODE_SPACE, false);
  assert_true(take(JUMP) && take(JUMP));
  key(SDL_SCANCODE_Z, false);
  assert_false(take(JUMP));
  assert_int_equal(presses, 1);
}

TEST(a_gamepad_can_come_and_go) {
  assert_true(load(BINDINGS, &(Faults){0}));
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
  for (int visit = 0; visit < GAMEPAD_LIMIT + 2; visit++) {
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
    pump();
    SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    assert_non_null(pad);
    const struct {
      Sint16 tilt;
      bool down;
    } steps[] = {{0, false}, {-14000, false}, {-30000, true}, {-14000, true}, {30000, false}, {-30000, true}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
      SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, steps[i].tilt);
      pump();
      assert_int_equal(take(LEFT), steps[i].down);
    }
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    pump();
    assert_true(take(JUMP));
    assert_string_equal(controls_label(&controls, "jump"), "a");
    SDL_JoystickDetachVirtual(index);
    pump();
    assert_false(take(JUMP) || take(LEFT));
    assert_string_equal(controls_label(&controls, "jump"), "Space");
  }
}

TEST(a_control_can_belong_to_one_gamepad) {
  assert_true(load("one: {gamepad: [a], pad: 1}\ntwo: {gamepad: [a], pad: 2}\n", &(Faults){0}));
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
  for (int pad = 0; pad < 2; pad++) {
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
    pump();
    SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)),
                                 SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    pump();
    assert_true(take(0));
    assert_int_equal(take(1), pad == 1);
  }
}

TEST(a_key_that_a_menu_claims_does_not_reach_the_game) {
  assert_true(load("jump: {keys: [Space, Z]}\nconfirm: {keys: [Space]}\n", &(Faults){0}));
  key(SDL_SCANCODE_SPACE, true);
  assert_false(take(JUMP) || take(JUMP));
  key(SDL_SCANCODE_SPACE, false);
  key(SDL_SCANCODE_Z, true);
  assert_true(take(JUMP) && take(JUMP));
}

TEST(a_key_stays_held_when_the_bindings_are_read_again) {
  assert_true(load(BINDINGS, &(Faults){0}));
  key(SDL_SCANCODE_LEFT, true);
  Controls former = controls;
  assert_true(load(BINDINGS, &(Faults){0}));
  controls_inherit(&controls, &former);
  controls_free(&former);
  assert_true(take(LEFT) && take(LEFT) && !take(JUMP));
  key(SDL_SCANCODE_LEFT, false);
  assert_false(take(LEFT));
}

TEST(a_wrong_key_is_named_with_its_place) {
  Faults faults = {0};
  assert_false(load("jump:\n  keys: [Spaec]\n", &faults));
  assert_faults_say(&faults, "controls.yaml:2:10: there is no key called 'Spaec'; did you mean 'Space'?");
}

TEST(ticks_keep_time_at_any_frame_rate) {
  Random random = {1};
  for (int round = 0; round < 50; round++) {
    Pacer pacer = {0};
    double rate = random_between(&random, 20, 500), seconds = 0;
    for (int frame = 0, ticks = 0; frame < 1000; frame++) {
      double passed = random_between(&random, 0.5, 1.5) / rate;
      ticks += pacer_advance(&pacer, passed);
      seconds += passed;
      assert_true(pacer.blend >= 0 && pacer.blend < 1);
      assert_near(ticks + pacer.blend, seconds * TICKS_PER_SECOND, 1e-6);
    }
  }
  assert_int_equal(pacer_advance(&(Pacer){0}, 3600), CATCH_UP_LIMIT);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test_teardown(two_taps_between_ticks_are_two_presses, unload),
      cmocka_unit_test_teardown(a_control_is_held_while_any_of_its_keys_is, unload),
      cmocka_unit_test_teardown(a_gamepad_can_come_and_go, unload),
      cmocka_unit_test_teardown(a_control_can_belong_to_one_gamepad, unload),
      cmocka_unit_test_teardown(a_key_that_a_menu_claims_does_not_reach_the_game, unload),
      cmocka_unit_test_teardown(a_key_stays_held_when_the_bindings_are_read_again, unload),
      cmocka_unit_test_teardown(a_wrong_key_is_named_with_its_place, unload),
      cmocka_unit_test(ticks_keep_time_at_any_frame_rate),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
