// What a noise costs among many listeners.
#include "app/bench/scenes.h"

#include "base/clock.h"
#include "base/units.h"
#include "script/game.h"
#include "world/senses.h"

enum { HUNTERS = 1000, PINGS = 200, PILLAR_GAP = 4, RADIUS = 9, SPEED = 14 };

/// A square hall with pillars, and the player in its middle.
static char *hall(int side) {
  char *rows = memory_new((size_t)side * (size_t)(side + 1) + 1, 1), *next = rows;
  for (int y = 0; y < side; y++, *next++ = '\n') {
    for (int x = 0; x < side; x++) {
      bool wall = y == 0 || y == side - 1 || (x % PILLAR_GAP == 1 && y % PILLAR_GAP == 1);
      *next++ = (char)(wall ? '#' : x == side / 2 && y == side / 2 ? 'P' : '.');
    }
  }
  return rows;
}

static void scatter(World *world, const ActorKind *kind, Vec2 middle, double spread) {
  for (int count = 0; count < HUNTERS;) {
    int x = floor_int(middle.x + random_between(&world->random, -spread, spread));
    int y = floor_int(middle.y + random_between(&world->random, -spread, spread));
    Vec2 place = {x + 0.5, y + 0.5};
    double distance = vec_distance(place, middle);
    if (distance < 3 || distance > spread || tilemap_at(&world->tiles, x, y).flags) continue;
    world_spawn(world, kind, (Vec2){place.x, place.y + kind->physique.body.height / 2});
    count++;
  }
}

static void count_cell(SeenCell cell, void *count) {
  (void)cell;
  ++*(int *)count;
}

/// Each ping finds the crowd's index out of date and every ear idle, as the first in a tick would.
static double time_ping(World *world, Noise ping, Teams foes) {
  double ms = 0;
  for (int i = 0, cells = 0; i < PINGS; i++) {
    EACH (actor, world->actors) (*actor)->ear = (Ear){0};
    world->senses.listeners.count = 0;
    crowd_stir(world->crowd);
    double start = clock_work_ms();
    senses_make_noise(world, ping, foes);
    sight_survey(&world->tiles, ping.at, ping.radius, count_cell, &cells);
    ms += (clock_work_ms() - start) / PINGS;
  }
  return ms;
}

static double time_ticks(Game *game, int ticks) {
  double start = clock_work_ms();
  for (int i = 0; i < ticks; i++) game_step(game);
  return (clock_work_ms() - start) / ticks;
}

static void measure(Game *game, const ActorKind *kind, double spread, bool json) {
  World *world = game->world;
  const Actor *player = actor_of(world->player);
  scatter(world, kind, actor_centre(player), spread);
  double start = clock_work_ms();
  nav_prepare(world->nav, &kind->physique);
  double bake = clock_work_ms() - start;
  time_ticks(game, 10);
  double before = time_ticks(game, 20);
  Noise ping = {"ping", player->id, actor_centre(player), RADIUS, SPEED};
  double ms = time_ping(world, ping, ~teams_only(player->kind->team));
  int side = world->tiles.width, hearers = world->senses.listeners.count;
  double after = time_ticks(game, ticks_of((double)RADIUS / SPEED));
  if (json)
    print_json(json_pack("{ss si si si sf sf sf sf}", "scene", "ping", "side", side, "hunters", HUNTERS,
                         "hearers", hearers, "bake_ms", bake, "ping_ms", ms, "ms_per_tick_before", before,
                         "ms_per_tick_after", after));
  else
    printf(
        "ping: %4d tiles square, heard by %4d of %d: %.3f ms, %.2f%% of a frame; a tick takes %.2f ms before "
        "it, and %.2f ms while they turn to it; their grid was baked in %.0f ms\n",
        side, hearers, HUNTERS, ms, ms / (10 * TICK), before, after, bake);
}

int bench_ping(const Arguments *arguments, Faults *faults) {
  static const struct {
    int side;
    double spread;
  } HALLS[] = {{64, 30}, {64, RADIUS}, {1024, 500}, {1024, RADIUS}};
  for (int i = 0; i < COUNT_OF(HALLS) && !faults->errors; i++) {
    char *rows = hall(HALLS[i].side);
    GameChoice choice = {arguments->content, "hall", .mode = "echo", .seed = arguments->seed,
                         .level_text = rows};
    Game game;
    if (game_load(&game, &choice, faults)) {
      const ActorKind *kind = catalog_find(&game.catalog, SHELF_ACTORS, "ear_hunter");
      if (kind)
        measure(&game, kind, HALLS[i].spread, arguments->json);
      else
        fault(faults, (Place){0}, "%s", catalog_miss(&game.catalog, SHELF_ACTORS, "ear_hunter"));
    }
    game_take_errors(&game, faults);
    game_free(&game);
    free(rows);
  }
  return STATUS_OK;
}
