/// The parts of `scene` that tell of actors, projectiles and props.
#include "view/scene_parts.h"

#include "base/units.h"
#include "world/fight.h"

#include <limits.h>
#include <string.h>

enum { ACTOR_KEYS = 20, SHOT_KEYS = 11, PROP_KEYS = 7, LIST_TO_FILL = 5 };

/// Pushes the table that the script has given at `argument` to be filled, or else a new one.
static void push_to_fill(lua_State *lua, int argument, int keys) {
  if (lua_isnoneornil(lua, argument)) {
    lua_createtable(lua, 0, keys);
    return;
  }
  luaL_checktype(lua, argument, LUA_TTABLE);
  lua_pushvalue(lua, argument);
}

static bool tells_of(lua_State *lua, int id, const Kind *kind) {
  bool same = lua_getfield(lua, -1, "kind") == LUA_TSTRING && !strcmp(lua_tostring(lua, -1), kind->name);
  lua_getfield(lua, -2, "id");
  same = same && lua_tointeger(lua, -1) == id;
  lua_pop(lua, 2);
  return same;
}

static void put_identity(lua_State *lua, int id, const Kind *kind) {
  put_integer(lua, "id", id);
  put_text(lua, "kind", kind->name);
}

/// Pushes the table at `index` of the list on top of the stack. One that tells of another thing is replaced,
/// as a script may have kept it.
static void push_item(lua_State *lua, int index, int keys, int id, const Kind *kind) {
  if (lua_rawgeti(lua, -1, index) == LUA_TTABLE && tells_of(lua, id, kind)) return;
  lua_pop(lua, 1);
  lua_createtable(lua, 0, keys);
  put_identity(lua, id, kind);
  lua_pushvalue(lua, -1);
  lua_rawseti(lua, -3, index);
}

/// Leaves `count` items in the list on top of the stack, and returns it to the script.
static int end_list(lua_State *lua, int count) {
  while (lua_rawgeti(lua, -1, ++count) != LUA_TNIL) {
    lua_pop(lua, 1);
    lua_pushnil(lua);
    lua_rawseti(lua, -2, count);
  }
  lua_pop(lua, 1);
  return 1;
}

static void put_box(lua_State *lua, Vec2 place, Vec2 size) {
  put_point(lua, "x", "y", place);
  put_point(lua, "width", "height", size);
}

static const char *motion_of(const Actor *actor) {
  const Mover *mover = &actor->mover;
  if (mover->dash_ticks) return "dash";
  if (mover->climbing) return "climb";
  if (mover->sliding) return "wall";
  if (physique_flies(&actor->kind->physique)) return "fly";
  return mover->grounded ? "ground" : "air";
}

static void put_actor(lua_State *lua, const Scene *scene, const Actor *actor) {
  const World *world = scene->game->world;
  const ActorKind *kind = actor->kind;
  put_box(lua, vec_lerp(actor->before, actor->mover.position, scene->blend), physique_size(&kind->physique));
  put_point(lua, "vx", "vy", actor->mover.velocity);
  put_integer(lua, "facing", actor->mover.facing < 0 ? -1 : 1);
  put_integer(lua, "wall", actor->mover.wall);
  put_text(lua, "motion", motion_of(actor));
  put_flag(lua, "jumped", actor->mover.moved & (MOVED_JUMP | MOVED_SPRING));
  put_flag(lua, "landed", actor->mover.moved & MOVED_LAND);
  put_text(lua, "pose", actor->pose);
  put_text(lua, "state", actor->state);
  put_text(lua, "team", kind->team_name);
  put_number(lua, "health", actor->health);
  put_number(lua, "max_health", kind->health);
  put_flag(lua, "alive", actor->alive);
  put_flag(lua, "unhurtable", actor->unhurtable_until > world->tick);
  double dead_for = actor->alive ? 0 : (scene_ticks(scene) - actor->death_tick) * TICK;
  put_number(lua, "fade", clamp(dead_for / greater(kind->fade_time, TICK), 0, 1));
}

static int scene_actors(lua_State *lua) {
  const Scene *scene = scene_of(lua);
  World *world = scene->game->world;
  Box area = area_at(lua);
  push_to_fill(lua, LIST_TO_FILL, 0);
  int count = 0;
  const Lookout *near = lookout_over(world, area);
  EACH (id, near->actors) {
    const Actor *actor = world_actor(world, *id);
    if (!actor || !boxes_overlap(actor_box(actor), area)) continue;
    push_item(lua, ++count, ACTOR_KEYS, actor->id, &actor->kind->kind);
    put_actor(lua, scene, actor);
    lua_pop(lua, 1);
  }
  return end_list(lua, count);
}

static int push_actor_or_nil(lua_State *lua, const Actor *actor, int to_fill) {
  if (!actor) return lua_pushnil(lua), 1;
  push_to_fill(lua, to_fill, ACTOR_KEYS);
  put_identity(lua, actor->id, &actor->kind->kind);
  put_actor(lua, scene_of(lua), actor);
  return 1;
}

static int scene_player(lua_State *lua) {
  return push_actor_or_nil(lua, actor_of(scene_of(lua)->game->world->player), 1);
}

static int scene_projectiles(lua_State *lua) {
  static const char *const STATES[] = {[PROJECTILE_HELD] = "held",
                                       [PROJECTILE_FLYING] = "flying",
                                       [PROJECTILE_SPENT] = "spent",
                                       [PROJECTILE_GONE] = "spent"};
  const Scene *scene = scene_of(lua);
  World *world = scene->game->world;
  Box area = area_at(lua);
  push_to_fill(lua, LIST_TO_FILL, 0);
  int count = 0;
  const Lookout *near = lookout_over(world, area);
  EACH (id, near->projectiles) {
    const Projectile *shot = fight_projectile(world, *id);
    if (!shot) continue;
    Vec2 place = vec_lerp(shot->before, shot->position, scene->blend);
    double radius = shot->kind->radius;
    if (!boxes_overlap(box_round(place, radius), area)) continue;
    push_item(lua, ++count, SHOT_KEYS, shot->id, &shot->kind->kind);
    put_box(lua, place, (Vec2){2 * radius, 2 * radius});
    put_point(lua, "vx", "vy", shot->velocity);
    put_text(lua, "state", STATES[shot->state]);
    put_integer(lua, "owner", shot->owner);
    put_number(lua, "seconds_left", (shot->end_tick - scene_ticks(scene)) * TICK);
    lua_pop(lua, 1);
  }
  return end_list(lua, count);
}

static int scene_props(lua_State *lua) {
  Scene *scene = scene_of(lua);
  Box area = area_at(lua);
  push_to_fill(lua, LIST_TO_FILL, 0);
  int count = 0;
  PropList near = props_within(scene->game->world->props, area);
  EACH (each, near) {
    const Prop *prop = *each;
    push_item(lua, ++count, PROP_KEYS, prop->id, prop->kind);
    put_box(lua, vec_lerp(prop->before.centre, prop->now.centre, scene->blend),
            (Vec2){prop->body.width, prop->body.height});
    put_number(lua, "angle", prop->before.angle + (prop->now.angle - prop->before.angle) * scene->blend);
    lua_pop(lua, 1);
  }
  return end_list(lua, count);
}

static int scene_joints(lua_State *lua) {
  Box area = area_at(lua);
  int count = 0;
  const Joint *joints = props_joints(scene_of(lua)->game->world->props, &count);
  lua_newtable(lua);
  for (int i = 0; i < count; i++) {
    Vec2 a = joints[i].ends[0], b = joints[i].ends[1];
    if (!boxes_overlap(box_between(a, b), area)) continue;
    lua_createtable(lua, 0, 6);
    put_text(lua, "kind", JOINT_NAMES[joints[i].kind]);
    put_point(lua, "x1", "y1", a);
    put_point(lua, "x2", "y2", b);
    put_number(lua, "length", joints[i].length);
    append(lua);
  }
  return 1;
}

const Actor *scene_actor_at(lua_State *lua) {
  return world_actor(scene_of(lua)->game->world, (int)clamp((double)luaL_checkinteger(lua, 1), 0, INT_MAX));
}

static int scene_actor(lua_State *lua) {
  return push_actor_or_nil(lua, scene_actor_at(lua), 2);
}

const luaL_Reg SCENE_BODY_FUNCTIONS[] = {
    {"actors", scene_actors},
    {"player", scene_player},
    {"projectiles", scene_projectiles},
    {"props", scene_props},
    {"joints", scene_joints},
    {"actor", scene_actor},
    {0},
};
