// The module `nav`: what scripts can ask about routes.
#include "script/api/api.h"

#include "nav/nav.h"
#include "script/guard.h"

/// The body of an actor or of a kind of actor, with its graph baked.
static const Physique *check_body(lua_State *lua, void (*bake)(Nav *, const Physique *)) {
  bool is_actor = test_handle(lua, 1, &ACTOR_CLASS);
  const ActorKind *kind = is_actor ? check_actor(lua, 1)->kind : check_kind(lua, 1, SHELF_ACTORS);
  guard_charge(lua, SEARCH_COST);
  sandbox_excuse(true);
  bake(world_of(lua)->nav, &kind->physique);
  sandbox_excuse(false);
  return &kind->physique;
}

static int return_place(lua_State *lua, bool found, const Vec2 *feet) {
  if (found)
    push_point(lua, *feet);
  else
    lua_pushnil(lua);
  return 1;
}

static int travel_time(lua_State *lua) {
  const Physique *body = check_body(lua, nav_prepare);
  Vec2 from = check_point(lua, 2), to = check_point(lua, 3);
  double seconds = nav_travel_time(world_of(lua)->nav, body, from, to);
  if (seconds >= 0)
    lua_pushnumber(lua, seconds);
  else
    lua_pushnil(lua);
  return 1;
}

static int nearest_place(lua_State *lua) {
  const Physique *body = check_body(lua, nav_survey);
  Vec2 feet;
  return return_place(lua, nav_nearest_place(world_of(lua)->nav, body, check_point(lua, 2), &feet), &feet);
}

static int place_away(lua_State *lua) {
  const Physique *body = check_body(lua, nav_prepare);
  Vec2 to = check_point(lua, 2), feet;
  return return_place(
      lua, nav_place_away(world_of(lua)->nav, body, to, check_number(lua, 3, 0, SEARCH_REACH), &feet), &feet);
}

static int home(lua_State *lua) {
  Vec2 feet;
  return return_place(lua, nav_home(world_of(lua)->nav, check_body(lua, nav_prepare), &feet), &feet);
}

static const luaL_Reg FUNCTIONS[] = {{"travel_time", travel_time},
                                     {"nearest_place", nearest_place},
                                     {"place_away", place_away},
                                     {"home", home},
                                     {0}};

const Binding NAV_MODULE = {"nav", {FUNCTIONS}};
