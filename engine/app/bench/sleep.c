// What behaviours cost while they wait.
#include "app/bench/scenes.h"

#include "base/clock.h"
#include "base/units.h"
#include "script/game.h"
#include "script/scripts.h"

enum { SLEEPERS = 10000, TICKS = 300 };

/// Enemies wait to see a player who is as far off as the level allows.
static void measure(Game *game, const ActorKind *kind, Vec2 feet, bool json) {
  World *world = game->world;
  EACH (actor, world->actors) (*actor)->revealed = 0;
  for (int i = 0; i < SLEEPERS; i++) world_spawn(world, kind, feet);
  game_step(game);
  game_step(game);
  double ms = 0;
  for (int i = 0; i < TICKS; i++) {
    double start = clock_work_ms();
    scripts_begin_tick(game->scripts);
    ms += (clock_work_ms() - start) / TICKS;
    world_move(world);
    scripts_react(game->scripts);
    world_end_tick(world);
  }
  int asleep = 0;
  EACH (actor, world->actors) asleep += (*actor)->kind == kind && (*actor)->order.kind == ORDER_NONE;
  if (json)
    print_json(json_pack("{ss si sf}", "scene", "sleep", "asleep", asleep, "ms_per_tick", ms));
  else
    printf("sleep: %d waiting behaviours take %.3f ms a tick, %.2f%% of a frame\n", asleep, ms,
           ms / (10 * TICK));
}

int bench_sleep(const Arguments *arguments, Faults *faults) {
  GameChoice choice = {arguments->content, arguments->operands[1], .seed = arguments->seed};
  Game game;
  if (game_load(&game, &choice, faults)) {
    const Actor *player = actor_of(game.world->player), *enemy = NULL;
    EACH (actor, game.world->actors) {
      if (player && (*actor)->kind->team != player->kind->team) enemy = *actor;
    }
    Vec2 feet;
    if (enemy &&
        nav_place_away(game.world->nav, &enemy->kind->physique, player->mover.position, 1000, &feet)) {
      measure(&game, enemy->kind, feet, arguments->json);
    } else {
      fault(faults, (Place){game.level.name}, "this scene needs a player, and an enemy that can reach them");
    }
  }
  game_take_errors(&game, faults);
  game_free(&game);
  return STATUS_OK;
}
