/// The part of `scene` that tells how ropes lie.
#include "view/scene_parts.h"

#include "world/ropes.h"

static bool reaches_into(const Rope *rope, Box area) {
  for (int i = 0; i < rope->slack.count; i++)
    if (boxes_overlap(box_between(rope->slack.points[i ? i - 1 : 0].now, rope->slack.points[i].now), area))
      return true;
  return area.left == -INFINITY;
}

static int scene_ropes(lua_State *lua) {
  const Scene *scene = scene_of(lua);
  Box area = area_or_all(lua);
  lua_newtable(lua);
  EACH (each, scene->game->world->ropes.all) {
    const Rope *rope = *each;
    if (!reaches_into(rope, area)) continue;
    lua_createtable(lua, 0, 5);
    put_integer(lua, "id", rope->id);
    put_number(lua, "length", rope->body.length);
    put_number(lua, "tension", rope_tension(rope));
    put_text(lua, "look", rope->look);
    lua_createtable(lua, 2 * rope->slack.count, 0);
    for (int i = 0; i < rope->slack.count; i++) {
      Vec2 at = vec_lerp(rope->slack.points[i].before, rope->slack.points[i].now, scene->blend);
      lua_pushnumber(lua, at.x);
      append(lua);
      lua_pushnumber(lua, at.y);
      append(lua);
    }
    lua_setfield(lua, -2, "points");
    append(lua);
  }
  return 1;
}

const luaL_Reg SCENE_ROPE_FUNCTIONS[] = {{"ropes", scene_ropes}, {0}};
