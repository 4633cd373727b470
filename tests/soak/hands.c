#include "hands.h"

#include "base/units.h"

#include <string.h>

enum { LEFT, RIGHT, UP, DOWN, JUMP };

/// Those after the directions go down and up at random, staying so for this many ticks on average.
static const struct {
  const char *name;
  int up, down;
} ACTIONS[] = {{"left", 20, 20},  {"right", 20, 20},   {"up", 40, 10},   {"down", 40, 10}, {"jump", 25, 14},
               {"sword", 30, 3},  {"throw", 50, 3},    {"swap", 300, 3}, {"dash", 120, 3}, {"ping", 200, 3},
               {"torch", 300, 3}, {"anchor", 200, 40}, {"pull", 150, 40}};

static const char *const PREFIXES[HAND_COUNT] = {"", "ember_", "azure_"};

/// The bit of a control among those that the hands hold, and the hand; NULL for a control of the window.
static const struct Hand *hand_on(const Hands *hands, const char *name, unsigned *bit) {
  int hand = HAND_COUNT - 1;
  while (hand && (*name != *PREFIXES[hand] || strstr(name, PREFIXES[hand]) != name)) hand--;
  name += strlen(PREFIXES[hand]);
  for (int i = 0; i < COUNT_OF(ACTIONS); i++) {
    *bit = 1U << i;
    if (*name == *ACTIONS[i].name && !strcmp(name, ACTIONS[i].name)) return &hands->hands[hand];
  }
  return NULL;
}

static Vec2 way_to_foe(const World *world, const Actor *player, Vec2 otherwise) {
  Vec2 best = vec_scale(otherwise, 1000);
  EACH (each, world->actors) {
    Vec2 way = vec_sub((*each)->mover.position, player->mover.position);
    if ((*each)->alive && (*each)->kind->team != player->kind->team && vec_length(way) < vec_length(best))
      best = way;
  }
  return best;
}

static void take_whim(struct Hand *hand, Random *random) {
  hand->whim = (Whim)random_below(random, WHIM_COUNT);
  // A long rest shows whether chasers get all the way.
  hand->ticks_left = ticks_of(random_between(random, 0.3, hand->whim == WHIM_REST ? 10 : 6));
  hand->heading = (Vec2){random_between(random, -4, 4), random_between(random, -2, 2)};
}

static void move_hand(struct Hand *hand, Random *random, const World *world) {
  if (hand->ticks_left-- <= 0) take_whim(hand, random);
  for (int i = 0; i < COUNT_OF(ACTIONS); i++)
    if (!random_below(random, hand->held >> i & 1 ? ACTIONS[i].down : ACTIONS[i].up)) hand->held ^= 1U << i;
  const Actor *player = actor_of(world->player);
  if (hand->whim == WHIM_REST || !player) hand->held = 0;
  if (hand->whim == WHIM_REST || hand->whim == WHIM_MASH || !player) return;
  Vec2 way = hand->whim == WHIM_FIGHT ? way_to_foe(world, player, hand->heading) : hand->heading;
  hand->held = hand->held >> JUMP << JUMP | (way.x < -0.3) << LEFT | (way.x > 0.3) << RIGHT |
               (way.y < -1) << UP | (way.y > 1) << DOWN;
}

void hands_play(Hands *hands, Live *live, bool watched) {
  bool changed = live_game(live)->world->tick == 0;
  for (int i = 0; i < HAND_COUNT; i++) {
    unsigned before = hands->hands[i].held;
    move_hand(&hands->hands[i], &hands->random, live_game(live)->world);
    changed |= before != hands->hands[i].held;
  }
  if (!changed) return;
  EACH (control, live->now.controls->list) {
    unsigned bit = 0;
    const struct Hand *hand = hand_on(hands, control->name, &bit);
    bool down = hand && hand->held & bit;
    if (down == control->held) continue;
    control->held = down;
    if (watched) view_tell(live->now.view, down ? "press" : "release", control->name);
  }
}

void hands_leap(Hands *hands, Game *game) {
  World *world = game->world;
  Random *random = &hands->random;
  const Actor *player = actor_of(world->player);
  if (!player) return;
  Vec2 at = {random_between(random, 0, world->tiles.width), random_between(random, 0, world->tiles.height)};
  if (game->level.marks.count && random_below(random, 2)) {
    at = game->level.marks.items[random_below(random, game->level.marks.count)].feet;
    at.x += random_between(random, -3, 3);
  }
  if (!nav_nearest_place(world->nav, &player->kind->physique, at, &at)) return;
  EACH (each, world->actors)
    if ((*each)->alive && (*each)->kind->team == player->kind->team) world_place(world, *each, at);
}
