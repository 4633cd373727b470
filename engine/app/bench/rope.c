// What a rope costs.
#include "app/bench/scenes.h"

#include "base/clock.h"
#include "base/units.h"
#include "world/ropes.h"

enum { SIDE = 32, TICKS = 6000, KNOCK_TICKS = 20 };

/// Two bodies on a rope are knocked about among pillars, so that it goes slack and taut, and wraps corners.
int bench_rope(const Arguments *arguments, Faults *faults) {
  (void)faults;
  static const ActorKind BALL = {.physique = {{0.7, 0.7}, {7, 50, 24, 40, 2.2, 30}}, .health = 1};
  static const Catalog CATALOG;
  Level level = {.tiles = tilemap_new(SIDE, SIDE)};
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      if (y % (SIDE - 1) == 0 || (x % 4 == 0 && y % 4 == 0))
        tilemap_set(&level.tiles, x, y, (Cell){CELL_SOLID});
  World *world = world_new(&CATALOG, &level, arguments->seed);
  Actor *pair[] = {world_spawn(world, &BALL, (Vec2){14, 15}), world_spawn(world, &BALL, (Vec2){18, 15})};
  rope_tie(world, (RopeEnd){actor_ref(pair[0])}, (RopeEnd){actor_ref(pair[1])}, (RopeBody){5, 3, 40, 1});
  double start = clock_work_ms();
  for (int tick = 0; tick < TICKS; tick++) {
    if (tick % KNOCK_TICKS == 0)
      mover_shove(&pair[tick / KNOCK_TICKS % 2]->mover, (Vec2){random_between(&world->random, -20, 20), -20});
    world_move(world);
    world_end_tick(world);
  }
  double ms = (clock_work_ms() - start) / TICKS, percent = ms / (10 * TICK);
  if (arguments->json)
    print_json(json_pack("{ss sf sf}", "scene", "rope", "ms_per_tick", ms, "frame_percent", percent));
  else
    printf("rope: %.3f ms a tick with its two bodies, which is %.2f%% of a frame\n", ms, percent);
  world_free(world);
  tilemap_free(&level.tiles);
  return STATUS_OK;
}
