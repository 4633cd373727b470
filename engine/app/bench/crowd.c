// Crowds of ordinary scripted actors and projectiles. Each scene is an encounter of the mod in
// scripts/bench/crowd.
#include "app/bench/scenes.h"

#include "app/bench/files.h"
#include "base/clock.h"
#include "nav/chart.h"
#include "script/game.h"

#include <sys/resource.h>

typedef struct {
  const char *name;
  const char *what; ///< the flag and the content key that say how many there are
  int count, targets, ticks;
  int settling; ///< ticks that are not timed, in which the scene sets itself up
} Scene;

typedef struct {
  double *ms;                       ///< of each tick
  double total, projectiles, speed; ///< summed over the ticks
  int skills, hits;
  int longest_wait; ///< for a route, in ticks
  int allocating;   ///< ticks of the second half in which the engine asked for memory
  int most_projectiles;
  double peak_kb; ///< by which the memory in use has grown
} Figures;

static double most_kilobytes(void) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return (double)usage.ru_maxrss;
}

static void take_stock(const World *world, Figures *figures) {
  figures->projectiles += world->projectiles.count;
  figures->most_projectiles = greater_int(figures->most_projectiles, world->projectiles.count);
  figures->longest_wait = greater_int(figures->longest_wait, world->nav->longest_wait);
  EACH (actor, world->actors) figures->speed += fabs((*actor)->mover.velocity.x);
  EACH (event, world->events) {
    figures->skills += event->kind == EVENT_SKILL;
    figures->hits += event->kind == EVENT_HIT;
  }
}

static void measure(Game *game, const Scene *scene, Figures *figures) {
  World *world = game->world;
  EACH (actor, world->actors)
    if ((*actor)->order.kind == ORDER_CHASE) nav_prepare(world->nav, &(*actor)->kind->physique);
  double before = most_kilobytes();
  for (int tick = 0; tick < scene->settling; tick++) game_step(game);
  for (int tick = 0; tick < scene->ticks; tick++) {
    size_t requests = memory_requests();
    double start = clock_work_ms();
    game_step(game);
    figures->total += figures->ms[tick] = clock_work_ms() - start;
    figures->allocating += 2 * tick >= scene->ticks && memory_requests() > requests;
    take_stock(world, figures);
  }
  figures->peak_kb = most_kilobytes() - before;
}

static void report(const Scene *scene, Figures *figures, bool json) {
  int ticks = scene->ticks;
  double mean = figures->total / ticks, median = bench_percentile(figures->ms, ticks, 50),
         slow = bench_percentile(figures->ms, ticks, 99);
  double worst = figures->ms[ticks - 1], peak = figures->peak_kb / scene->count;
  double each = peak - figures->most_projectiles * (double)sizeof(Projectile) / 1024 / scene->count;
  if (json) {
    json_t *line =
        json_pack("{ss si si sf sf sf sf sf sf si si si si}", "scene", scene->name, scene->what, scene->count,
                  "targets", scene->targets, "ms_per_tick", mean, "median_ms", median, "p99_ms", slow,
                  "worst_ms", worst, "projectiles_mean", figures->projectiles / ticks, "speed_mean",
                  figures->speed / ticks / scene->count, "longest_wait", figures->longest_wait, "skills",
                  figures->skills, "hits", figures->hits, "allocating_ticks", figures->allocating);
    if (scene->settling)
      json_object_update_new(line, json_pack("{sf sf}", "kb_each", each, "peak_kb_each", peak));
    print_json(line);
    return;
  }
  printf("%s: %d %s and %d targets take %.3f ms a tick (median %.3f, 99th percentile %.2f, worst %.2f)\n",
         scene->name, scene->count, scene->what, scene->targets, mean, median, slow, worst);
  printf(
      "  a tick has %.0f projectiles, %.1f skills and %.1f hits; the longest wait for a route is %d ticks\n",
      figures->projectiles / ticks, (double)figures->skills / ticks, (double)figures->hits / ticks,
      figures->longest_wait);
  printf("  the engine allocates in %d of the last %d ticks", figures->allocating, ticks / 2);
  if (scene->settling) printf("; at the peak each takes %.2f KB, or %.2f with its projectiles", each, peak);
  putchar('\n');
}

static const char *sample_text(Arena *arena, uint64_t seed) {
  Tilemap tiles = bench_tiles(1, seed);
  char *text = arena_new(arena, (size_t)(tiles.width + 1) * (size_t)tiles.height + 1, 1), *at = text;
  for (int y = 0; y < tiles.height; y++, *at++ = '\n')
    for (int x = 0; x < tiles.width; x++) *at++ = ".#="[tilemap_at(&tiles, x, y).flags];
  tilemap_free(&tiles);
  return text;
}

static int run_scene(Scene scene, const Arguments *arguments, Faults *faults) {
  if (!flag_int(arguments, scene.what, 1, 5 * greater_int(scene.count, 10000), &scene.count) ||
      !flag_int(arguments, "ticks", 1, 1000000, &scene.ticks) ||
      !flag_int(arguments, "targets", 1, 50000, &scene.targets))
    return STATUS_USAGE;
  Arena arena = {0};
  GameChoice choice = {.level = arguments->operands[1], .encounter = scene.name, .seed = arguments->seed};
  if (!choice.level) choice.level_text = sample_text(&arena, arguments->seed);
  ARRAY_PUSH(choice.content.mods, arena_format(&arena, "%s/scripts/bench/crowd", mods_home()));
  ARRAY_PUSH(choice.content.settings, arena_format(&arena, "encounters.%s={%s: %d, targets: %d}", scene.name,
                                                   scene.what, scene.count, scene.targets));
  EACH (mod, arguments->content.mods) ARRAY_PUSH(choice.content.mods, *mod);
  EACH (setting, arguments->content.settings) ARRAY_PUSH(choice.content.settings, *setting);
  Game game;
  if (game_load(&game, &choice, faults)) {
    Figures figures = {arena_new(&arena, (size_t)scene.ticks, sizeof(double))};
    measure(&game, &scene, &figures);
    if (!game.errors.errors) report(&scene, &figures, arguments->json);
  }
  game_take_errors(&game, faults);
  game_free(&game);
  ARRAY_FREE(choice.content.mods);
  ARRAY_FREE(choice.content.settings);
  arena_free(&arena);
  return STATUS_OK;
}

int bench_crowd(const Arguments *arguments, Faults *faults) {
  return run_scene((Scene){"crowd", "chasers", 1000, 1, 600}, arguments, faults);
}

int bench_horde(const Arguments *arguments, Faults *faults) {
  return run_scene((Scene){"horde", "chasers", 10000, 1, 1800, 3}, arguments, faults);
}

int bench_volley(const Arguments *arguments, Faults *faults) {
  return run_scene((Scene){"volley", "projectiles", 50000, 1000, 600}, arguments, faults);
}
