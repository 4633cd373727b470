#include "app/survey/hands.h"

#include "replay/recorder.h"

/// In the order of their bits in a stride.
static const char *const HELD[] = {"left", "right", "up", "down", "jump"};

bool hands_finished(const Hands *hands) {
  return hands->game->world->outcome == OUTCOME_WON || hands->game->world->departure.level;
}

const Actor *hands_player(const Hands *hands) {
  const Actor *player = actor_of(hands->game->world->player);
  return player && player->alive && !hands_finished(hands) && !hands->game->errors.errors ? player : NULL;
}

static void set(Hands *hands, const char *button, bool down) {
  World *world = hands->game->world;
  if (buttons_get(&world->buttons, button)->down == down) return;
  buttons_set(&world->buttons, button, down);
  ARRAY_PUSH(hands->presses, (Press){world->tick, button, down});
}

void hands_wait(Hands *hands, int ticks) {
  for (const Actor *player; ticks-- > 0 && (player = hands_player(hands));) {
    game_step(hands->game);
    ARRAY_PUSH(hands->track, (Stroke){STROKE_ROUTE, player->before, player->mover.position});
  }
}

/// A drop is down with a fresh press of jump.
static void hold(Hands *hands, unsigned moves) {
  if (moves & (PRESS_JUMP | HOLD_DROP)) set(hands, "jump", false);
  for (int i = 0; i < COUNT_OF(HELD); i++) set(hands, HELD[i], moves >> i & 1);
  set(hands, "dash", moves & PRESS_DASH);
  set(hands, "dash", false);
}

void hands_tap(Hands *hands, const char *button) {
  hold(hands, 0);
  set(hands, button, true);
  hands_wait(hands, 1);
  set(hands, button, false);
}

bool hands_follow(Hands *hands, const Legs *way) {
  EACH (leg, *way) {
    hold(hands, leg->stride.moves);
    hands_wait(hands, leg->stride.ticks);
    if (leg == way->items + way->count - 1) break;
    const Actor *player = hands_player(hands);
    if (!player || vec_distance(player->mover.position, leg->feet) > SKIN) return false;
  }
  return true;
}

bool hands_save_replay(const Hands *hands, const char *path, Faults *faults) {
  Game *game = hands->game;
  int ticks = game->world->tick, next = 0;
  game_restart(game);
  Recorder recorder;
  if (!recorder_open(&recorder, path, game, faults)) return false;
  while (game->world->tick < ticks) {
    for (; next < hands->presses.count && hands->presses.items[next].tick == game->world->tick; next++)
      buttons_set(&game->world->buttons, hands->presses.items[next].button, hands->presses.items[next].down);
    recorder_step(&recorder, game);
  }
  return recorder_close(&recorder, faults);
}

void hands_free(Hands *hands) {
  ARRAY_FREE(hands->presses);
  ARRAY_FREE(hands->track);
}
