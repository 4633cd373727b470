/// The parts of `scene` that tell what is in sight, and what is lit.
#include "view/scene_parts.h"

#include "script/survey.h"
#include "world/senses.h"

enum { RAYS_PER_RADIAN = 64 };

static Vec2 point_at(lua_State *lua, int argument) {
  Vec2 point = {luaL_checknumber(lua, argument), luaL_checknumber(lua, argument + 1)};
  luaL_argcheck(lua, fabs(point.x) + fabs(point.y) < 1e8, argument, "a place in or near the level expected");
  return point;
}

static int scene_in_sight(lua_State *lua) {
  Vec2 from = point_at(lua, 1);
  lua_pushboolean(lua, sight_clear(&scene_of(lua)->game->world->tiles, from, point_at(lua, 3)));
  return 1;
}

static int scene_survey(lua_State *lua) {
  Vec2 eye = point_at(lua, 1);
  double radius = luaL_checknumber(lua, 3);
  luaL_argcheck(lua, radius >= 0 && radius <= SENSE_REACH_LIMIT, 3, "a radius from 0 to 128 expected");
  push_survey(lua, &scene_of(lua)->game->world->tiles, eye, radius);
  return 1;
}

static void push_rays(lua_State *lua, const Beam *beam, const Tilemap *tiles) {
  int half = ceil_int(beam->half_angle * RAYS_PER_RADIAN) + 1;
  lua_createtable(lua, 2 * half + 1, 0);
  for (int i = -half; i <= half; i++) {
    lua_pushnumber(lua, beam_ray(beam, tiles, (double)i / half).share * beam->length);
    append(lua);
  }
}

static int scene_beams(lua_State *lua) {
  const Scene *scene = scene_of(lua);
  const World *world = scene->game->world;
  Box area = area_or_all(lua);
  lua_newtable(lua);
  EACH (each, world->senses.bearers) {
    const Actor *bearer = actor_of(each->actor);
    Beam beam = each->beam;
    if (!bearer || !bearer->alive || beam.length == 0) continue;
    if (!boxes_overlap(box_grown(actor_box(bearer), beam.length), area)) continue;
    beam.from = vec_add(actor_centre(bearer),
                        vec_scale(vec_sub(bearer->before, bearer->mover.position), 1 - scene->blend));
    lua_createtable(lua, 0, 7);
    put_integer(lua, "id", bearer->id);
    put_point(lua, "x", "y", beam.from);
    put_number(lua, "angle", atan2(beam.direction.y, beam.direction.x));
    put_number(lua, "half_angle", beam.half_angle);
    put_number(lua, "length", beam.length);
    push_rays(lua, &beam, &world->tiles);
    lua_setfield(lua, -2, "rays");
    append(lua);
  }
  return 1;
}

static int scene_lit(lua_State *lua) {
  const Actor *actor = scene_actor_at(lua);
  lua_pushboolean(lua, actor && senses_lit_by(scene_of(lua)->game->world, actor));
  return 1;
}

const luaL_Reg SCENE_SENSE_FUNCTIONS[] = {
    {"in_sight", scene_in_sight}, {"survey", scene_survey}, {"beams", scene_beams}, {"lit", scene_lit}, {0}};
