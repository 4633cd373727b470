// A crowd of ordinary scripted chasers, which come from the mod in scripts/bench/crowd.
#include "app/bench.h"

#include "base/clock.h"
#include "level/sample.h"
#include "nav/chart.h"
#include "script/game.h"

typedef struct {
  int chasers, ticks, targets;
  double ms, worst_ms, projectiles, speed; ///< summed over the ticks, but for the worst
  int longest_wait;                        ///< for a route, in ticks
} Figures;

static void measure(Game *game, Figures *figures) {
  World *world = game->world;
  EACH (actor, world->actors)
    if ((*actor)->order.kind == ORDER_CHASE) nav_prepare(world->nav, &(*actor)->kind->physique);
  for (int tick = 0; tick < figures->ticks; tick++) {
    double start = clock_work_ms();
    game_step(game);
    double ms = clock_work_ms() - start;
    figures->ms += ms;
    figures->worst_ms = greater(figures->worst_ms, ms);
    figures->projectiles += world->projectiles.count;
    figures->longest_wait = greater_int(figures->longest_wait, world->nav->longest_wait);
    EACH (actor, world->actors) figures->speed += fabs((*actor)->mover.velocity.x) / figures->chasers;
  }
}

static void report(const Figures *figures, bool json) {
  double ticks = figures->ticks;
  if (json)
    print_json(json_pack("{ss si si sf sf sf sf si}", "scene", "crowd", "chasers", figures->chasers,
                         "targets", figures->targets, "ms_per_tick", figures->ms / ticks, "worst_ms",
                         figures->worst_ms, "projectiles_mean", figures->projectiles / ticks, "speed_mean",
                         figures->speed / ticks, "longest_wait", figures->longest_wait));
  else
    printf("crowd: %d chasers and %.0f projectiles take %.3f ms a tick, at worst %.2f; the longest wait for "
           "a route is %d ticks\n",
           figures->chasers, figures->projectiles / ticks, figures->ms / ticks, figures->worst_ms,
           figures->longest_wait);
}

static const char *sample_text(Arena *arena, uint64_t seed) {
  Tilemap tiles = sample_level(SAMPLE_STOREYS, 400, 48, seed);
  char *text = arena_new(arena, (size_t)(tiles.width + 1) * (size_t)tiles.height + 1, 1), *at = text;
  for (int y = 0; y < tiles.height; y++, *at++ = '\n')
    for (int x = 0; x < tiles.width; x++) *at++ = ".#="[tilemap_at(&tiles, x, y).flags];
  tilemap_free(&tiles);
  return text;
}

int bench_crowd(const Arguments *arguments, Faults *faults) {
  Figures figures = {1000, 600, 1};
  if (!flag_int(arguments, "chasers", 1, 50000, &figures.chasers) ||
      !flag_int(arguments, "ticks", 1, 1000000, &figures.ticks) ||
      !flag_int(arguments, "targets", 1, 50000, &figures.targets))
    return STATUS_USAGE;
  Arena arena = {0};
  GameChoice choice = {.level = arguments->operands[1], .encounter = "crowd", .seed = arguments->seed};
  if (!choice.level) choice.level_text = sample_text(&arena, arguments->seed);
  ARRAY_PUSH(choice.content.mods, arena_format(&arena, "%s/scripts/bench/crowd", mods_home()));
  ARRAY_PUSH(choice.content.settings, arena_format(&arena, "encounters.crowd={chasers: %d, targets: %d}",
                                                   figures.chasers, figures.targets));
  EACH (mod, arguments->content.mods) ARRAY_PUSH(choice.content.mods, *mod);
  EACH (setting, arguments->content.settings) ARRAY_PUSH(choice.content.settings, *setting);
  Game game;
  if (game_load(&game, &choice, faults)) {
    measure(&game, &figures);
    if (!game.errors.errors) report(&figures, arguments->json);
  }
  game_take_errors(&game, faults);
  game_free(&game);
  ARRAY_FREE(choice.content.mods);
  ARRAY_FREE(choice.content.settings);
  arena_free(&arena);
  return STATUS_OK;
}
