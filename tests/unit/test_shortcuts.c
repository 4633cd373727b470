// Each quick way through a tick has to give what the thorough one does.
#include "support/walkers.h"

#include "level/sample.h"
#include "motion/sweep.h"
#include "script/wheel.h"
#include "world/footprint.h"

static Ground ground;

static void expect_same(const Mover *a, const Mover *b) {
  assert_true(a->position.x == b->position.x && a->position.y == b->position.y);
  assert_true(a->velocity.x == b->velocity.x && a->velocity.y == b->velocity.y);
  size_t first = offsetof(Mover, platform), end = offsetof(Mover, shoves);
  assert_memory_equal((const char *)a + first, (const char *)b + first, end - first);
  assert_true(a->coyote_ticks == b->coyote_ticks && a->dash_wait == b->dash_wait);
}

TEST(a_plain_tick_and_a_free_sweep_go_as_any_other) {
  int free_on_the_ground = 0, free_in_the_air = 0;
  for (int seed = 0; seed < test_rounds(40); seed++) {
    Random random = {(uint64_t)seed};
    ground_open(&ground, sample_level(seed % SAMPLE_COUNT, 60, 24, random_bits(&random)));
    ground.physique = random_physique(&random);
    if (seed % 2) ground_furnish(&ground, &random);
    const Physique *body = &ground.physique;
    Terrain terrain = ground.terrain;
    terrain.platform_count = 0;
    Mover mover = {0};
    Intent intent = {0};
    for (int tick = 0; tick < 3000; tick++) {
      if (tick % 200 == 0) mover = mover_at(body, &terrain, random_floor(&ground, &random));
      if (random_below(&random, 12) == 0)
        intent = (Intent){random_between(&random, -1.5, 1.5), 0, 0, random_below(&random, 4)};
      Mover quick = mover, thorough = mover;
      mover_carry_on(&quick, body, &terrain, intent.x, intent.jump_held);
      mover_obey(&thorough, body, &terrain, intent.x, 0, 0, intent.jump_held, false, false);
      expect_same(&quick, &thorough);

      Vec2 way = {random_between(&random, -0.5, 0.5), random_between(&random, -0.2, 0.5)};
      quick = thorough = mover;
      if (sweep_freely(&quick, body, &terrain, way.x, way.y, sweep_ledges(body))) {
        quick.wall = 0;
        sweep_closely(&thorough, body, &terrain, way.x, way.y, sweep_ledges(body));
        // Near a slope the thorough way goes in pieces, which round differently.
        if (!mover.grounded && vec_distance(quick.position, thorough.position) < 1e-9)
          quick.position = thorough.position;
        expect_same(&quick, &thorough);
        *(mover.grounded ? &free_on_the_ground : &free_in_the_air) += 1;
      }
      Intent now = intent;
      now.jump = random_below(&random, 30) == 0;
      now.dash = random_below(&random, 90) == 0;
      mover_step(&mover, body, &terrain, now);
    }
    ground_close(&ground);
  }
  assert_true(free_on_the_ground > 10000 && free_in_the_air > 10000);
}

static Box random_box(Random *random, Vec2 near, double most) {
  Vec2 at = {near.x + random_between(random, -4, 4), near.y + random_between(random, -4, 4)};
  return (Box){at.x, at.y, at.x + random_between(random, 0, most), at.y + random_between(random, 0, most)};
}

TEST(a_footprint_misses_nothing_and_rules_out_most) {
  Random random = {1};
  int ruled_out = 0;
  for (int i = 0; i < 20000; i++) {
    Vec2 near = {64.0 * (random_below(&random, 20) - 2), 64.0 * (random_below(&random, 6) - 3)};
    Box body = random_box(&random, near, 3), shot = random_box(&random, near, i % 10 ? 0.8 : 5);
    Footprint print = {0};
    footprint_add(&print, body);
    assert_true(footprint_may_meet(&print, shot) || !boxes_overlap(body, shot));
    ruled_out += !footprint_may_meet(&print, shot);
  }
  assert_true(ruled_out > 14000);
}

TEST(alarms_ring_in_their_tick_in_the_order_set_and_need_no_more_memory) {
  static Wheel wheel;
  Random random = {2};
  unsigned set = 0, rung = 0;
  size_t requests = 0;
  enum { TICKS = 12 * WHEEL_SIZE, FURTHEST = 2 * WHEEL_SIZE };
  for (int tick = 0; tick < TICKS + FURTHEST; tick++) {
    // Here the subject is the tick in which it is due. Most are due soon, and in the same tick.
    for (int i = 0; i < 40 && tick < TICKS; i++) {
      int due = tick + (i ? 3 : random_below(&random, FURTHEST));
      wheel_set(&wheel, due, (Alarm){NULL, ++set, due});
    }
    unsigned last = 0;
    for (Alarm alarm; wheel_take(&wheel, tick, &alarm);) {
      if (alarm.subject > tick) {
        wheel_keep(&wheel, alarm);
        continue;
      }
      assert_int_equal(alarm.subject, tick);
      assert_true(alarm.turn > last);
      last = alarm.turn;
      rung++;
    }
    if (tick == TICKS / 2) requests = memory_requests();
  }
  assert_int_equal(rung, set);
  assert_int_equal(memory_requests(), requests);
  wheel_free(&wheel);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_plain_tick_and_a_free_sweep_go_as_any_other),
      cmocka_unit_test(a_footprint_misses_nothing_and_rules_out_most),
      cmocka_unit_test(alarms_ring_in_their_tick_in_the_order_set_and_need_no_more_memory)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
