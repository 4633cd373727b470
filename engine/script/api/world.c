// The modules `world` and `input`.
#include "script/api/api.h"

#include "base/text.h"
#include "base/units.h"
#include "script/guard.h"
#include "world/crowd.h"
#include "world/shots.h"

#include <string.h>

static int spawn(lua_State *lua) {
  const ActorKind *kind = check_kind(lua, 1, SHELF_ACTORS);
  const ActorKind *placed = placed_at(lua, 2).actor;
  if (placed && placed->kind.original == &kind->kind) kind = placed;
  Actor *actor = world_spawn(world_of(lua), kind, check_place(lua, 2));
  if (!actor) refuse(lua, "there can be at most %d actors", ACTOR_LIMIT);
  push_actor(lua, actor);
  return 1;
}

static int player(lua_State *lua) {
  lua_getfield(lua, LUA_REGISTRYINDEX, "player");
  return 1;
}

void make_player(lua_State *lua, Actor *actor) {
  world_of(lua)->player = actor_ref(actor);
  push_actor(lua, actor);
  lua_setfield(lua, LUA_REGISTRYINDEX, "player");
}

static int set_player(lua_State *lua) {
  if (!check_actor(lua, 1)->alive) refuse(lua, "this actor is dead");
  make_player(lua, living_actor(lua, 1));
  return 0;
}

static int actors(lua_State *lua) {
  static const char *const OPTIONS[] = {"team", "kind", "inside", NULL};
  check_options(lua, 1, OPTIONS);
  Teams teams = push_option(lua, 1, "team") ? check_team(lua, -1) : ~(Teams)0;
  const Kind *kind = push_option(lua, 1, "kind") ? check_kind(lua, -1, SHELF_ACTORS) : NULL;
  World *world = world_of(lua);
  ActorList found = {world->actors.items, world->actors.count};
  if (push_option(lua, 1, "inside"))
    found = crowd_within(world->crowd, teams, check_area(lua, -1));
  else if (2 * crowd_count(world->crowd, teams) < found.count)
    found = crowd_within(world->crowd, teams, box_grown((Box){0}, INFINITY));
  guard_charge(lua, found.count);
  lua_newtable(lua);
  EACH (actor, found) {
    if (kind && (*actor)->kind->kind.original != kind) continue;
    if (!(*actor)->alive || !(teams & teams_only((*actor)->kind->team))) continue;
    push_actor(lua, *actor);
    append(lua);
  }
  return 1;
}

static int projectiles(lua_State *lua) {
  Box area = lua_isnoneornil(lua, 1) ? box_grown((Box){0}, INFINITY) : check_area(lua, 1);
  ProjectileList found = shots_within(world_of(lua), area);
  guard_charge(lua, found.count);
  lua_createtable(lua, found.count, 0);
  EACH (each, found) {
    push_projectile(lua, *each);
    append(lua);
  }
  return 1;
}

static int count(lua_State *lua) {
  lua_pushinteger(
      lua, crowd_count(world_of(lua)->crowd, lua_isnoneornil(lua, 1) ? ~(Teams)0 : check_team(lua, 1)));
  return 1;
}

static int add_prop(lua_State *lua) {
  const PropKind *kind = check_kind(lua, 1, SHELF_PROPS);
  push_prop(lua, world_add_prop(world_of(lua), kind, check_point(lua, 2)));
  return 1;
}

static int props(lua_State *lua) {
  const Props *all = world_of(lua)->props;
  guard_charge(lua, 10.0 * props_count(all));
  lua_newtable(lua);
  for (int i = 0; i < props_count(all); i++) {
    push_prop(lua, props_at(all, i));
    append(lua);
  }
  return 1;
}

static int seconds(lua_State *lua) {
  lua_pushnumber(lua, (double)world_of(lua)->tick / TICKS_PER_SECOND);
  return 1;
}

static const char *const OUTCOME_NAMES[] = {[OUTCOME_WON] = "won", [OUTCOME_LOST] = "lost"};

static int decide(lua_State *lua, Outcome outcome) {
  World *world = world_of(lua);
  if (world->outcome != OUTCOME_OPEN) return 0;
  world->outcome = outcome;
  world->outcome_tick = world->tick;
  world_emit(world, (Event){EVENT_OUTCOME, .name = OUTCOME_NAMES[outcome]});
  return 0;
}

static int win(lua_State *lua) {
  return decide(lua, OUTCOME_WON);
}

static int lose(lua_State *lua) {
  return decide(lua, OUTCOME_LOST);
}

static int outcome(lua_State *lua) {
  lua_pushstring(lua, OUTCOME_NAMES[world_of(lua)->outcome]);
  return 1;
}

static int show(lua_State *lua) {
  World *world = world_of(lua);
  Notice fresh = {.tick = world->tick}, *notice = world_notice(world, check_text(lua, 1));
  if (lua_isnoneornil(lua, 2)) {
    if (notice) *notice = world->notices.items[--world->notices.count];
    return 0;
  }
  if (!lua_isstring(lua, 2)) expected(lua, 2, "a string or a number");
  if (snprintf(fresh.name, sizeof fresh.name, "%s", lua_tostring(lua, 1)) >= (int)sizeof fresh.name ||
      snprintf(fresh.text, sizeof fresh.text, "%s", lua_tostring(lua, 2)) >= (int)sizeof fresh.text)
    refuse(lua, "a name has at most %d bytes, and a value %d", (int)sizeof fresh.name - 1,
           (int)sizeof fresh.text - 1);
  if (!notice && world->notices.count == NOTICE_LIMIT)
    refuse(lua, "at most %d values can be shown", NOTICE_LIMIT);
  if (!notice)
    ARRAY_PUSH(world->notices, fresh);
  else if (strcmp(notice->text, fresh.text) != 0)
    *notice = fresh;
  return 0;
}

/// The content's own copy of a name in its `section`. `missing` says that it has none, with a `%s` for the
/// name.
static const char *check_listed(lua_State *lua, const char *section, const char *name, const char *missing) {
  const Node *listed = node_get(scripts_of(lua)->content->root, section);
  const Node *found = node_get(listed, name);
  if (found) return found->key;
  Suggestion near = {name};
  for (const Node *each = listed ? listed->first : NULL; each && each->key; each = each->next)
    suggestion_offer(&near, each->key);
  refuse(lua, "%s%s", lua_pushfstring(lua, missing, name), near.hint);
}

static int play_sound(lua_State *lua) {
  lua_settop(lua, 3);
  Event event = {EVENT_SOUND, .name = check_name(lua, 1, false), .amount = opt_number(lua, 3, 0, 8, 1)};
  if (!lua_isnil(lua, 2)) event.at = check_aim(lua, 2);
  check_listed(lua, "sounds", event.name, "there is no sound '%s' in content/sounds/");
  world_emit(world_of(lua), event);
  return 0;
}

static const luaL_Reg WORLD_FUNCTIONS[] = {
    {"spawn", spawn},
    {"player", player},
    {"set_player", set_player},
    {"actors", actors},
    {"count", count},
    {"projectiles", projectiles},
    {"add_prop", add_prop},
    {"props", props},
    {"seconds", seconds},
    {"win", win},
    {"lose", lose},
    {"outcome", outcome},
    {"show", show},
    {"play_sound", play_sound},
    {0},
};

const Binding WORLD_MODULE = {"world", {WORLD_FUNCTIONS, JOURNEY_FUNCTIONS, ROPE_FUNCTIONS}};

const char *check_action(lua_State *lua, int index) {
  return check_listed(lua, "controls", check_text(lua, index), "content/controls.yaml has no action '%s'");
}

static const Button *check_button(lua_State *lua, int index) {
  return buttons_get(&world_of(lua)->buttons, check_action(lua, index));
}

static int down(lua_State *lua) {
  lua_pushboolean(lua, check_button(lua, 1)->down);
  return 1;
}

static int pressed(lua_State *lua) {
  lua_pushboolean(lua, check_button(lua, 1)->pressed);
  return 1;
}

static int axis(lua_State *lua) {
  int back = check_button(lua, 1)->down;
  lua_pushinteger(lua, check_button(lua, 2)->down - back);
  return 1;
}

static int hold(lua_State *lua) {
  World *world = world_of(lua);
  const char *name = check_action(lua, 1);
  ButtonHold fresh = {.until = world->tick + 1 +
                               greater_int(lua_isnoneornil(lua, 2) ? 1 : check_ticks(lua, 2), 1)};
  int at = 0;
  while (at < world->holds.count && strcmp(world->holds.items[at].name, name) != 0) at++;
  if (at == BUTTON_LIMIT || snprintf(fresh.name, sizeof fresh.name, "%s", name) > BUTTON_NAME_LIMIT)
    refuse(lua, "there are at most %d buttons, with names of %d bytes", BUTTON_LIMIT, BUTTON_NAME_LIMIT);
  if (at == world->holds.count) ARRAY_PUSH(world->holds, fresh);
  world->holds.items[at] = fresh;
  return 0;
}

static const luaL_Reg INPUT_FUNCTIONS[] = {
    {"hold", hold}, {"down", down}, {"pressed", pressed}, {"axis", axis}, {0}};

const Binding INPUT_MODULE = {"input", {INPUT_FUNCTIONS}};
