// What an actor notices of others.
#include "script/api/api.h"

#include "world/crowd.h"

/// Ticks between the looks of an actor that waits to see someone.
enum { LOOK_PERIOD = 10 };

typedef struct {
  const World *world;
  const Actor *seer;
  bool needs_sight;
  double distance;
  Actor *nearest;
} Search;

static bool consider(Actor *other, void *data) {
  Search *search = data;
  Vec2 eye = actor_centre(search->seer), at = actor_centre(other);
  double distance = vec_distance(eye, at);
  if (other == search->seer || distance >= search->distance) return false;
  if (search->needs_sight && !world_clear_between(search->world, eye, at)) return false;
  search->distance = distance;
  search->nearest = other;
  return false;
}

static Actor *find_nearest(const World *world, const Actor *seer, Teams teams, double within,
                           bool needs_sight) {
  Search search = {world, seer, needs_sight, within};
  crowd_search(world->crowd, teams, box_grown(actor_box(seer), within), consider, &search);
  return search.nearest;
}

static Actor *noticed(const World *world, const Actor *seer, Teams teams) {
  Actor *known = actor_of(seer->revealed);
  if (known && known->alive && known != seer && teams & teams_only(known->kind->team)) return known;
  return find_nearest(world, seer, teams, seer->kind->chase.sight, true);
}

/// The team that the second argument names, or else all but the actor's own.
static Teams check_teams(lua_State *lua, const Actor *actor) {
  return lua_isnoneornil(lua, 2) ? ~teams_only(actor->kind->team) : check_team(lua, 2);
}

static int poll_sight(void *host, const Wait *wait) {
  const Actor *seer = actor_of(wait->actor);
  return !seer || !seer->alive || noticed(((Scripts *)host)->world, seer, (Teams)wait->number) ? 0
                                                                                               : LOOK_PERIOD;
}

static int look(lua_State *lua, int status, lua_KContext context) {
  (void)status, (void)context;
  World *world = world_of(lua);
  Actor *seer = check_actor(lua, 1);
  Teams teams = check_teams(lua, seer);
  Actor *seen = seer->alive ? noticed(world, seer, teams) : NULL;
  if (seen || !seer->alive) {
    seer->revealed = (ActorRef){0};
    push_actor(lua, seen);
    return 1;
  }
  int next = world->tick + 1 + (world->tick + seer->id) % LOOK_PERIOD;
  return await(lua, (Wait){true, next, poll_sight, actor_ref(seer), .number = (int)teams}, look);
}

static int wait_to_see(lua_State *lua) {
  return look(lua, LUA_OK, 0);
}

static int reveal(lua_State *lua) {
  check_actor(lua, 2);
  check_actor(lua, 1)->revealed = actor_ref(living_actor(lua, 2));
  return 0;
}

static int distance_to(lua_State *lua) {
  Vec2 eye = actor_centre(check_actor(lua, 1));
  lua_pushnumber(lua, vec_distance(eye, check_aim(lua, 2)));
  return 1;
}

static int sees(lua_State *lua) {
  const Actor *seer = check_actor(lua, 1);
  double sight = seer->kind->chase.sight;
  Vec2 eye = actor_centre(seer), at = check_aim(lua, 2);
  lua_pushboolean(lua, vec_distance(eye, at) < sight && world_clear_between(world_of(lua), eye, at));
  return 1;
}

static int nearest(lua_State *lua) {
  const Actor *seer = check_actor(lua, 1);
  Teams teams = check_teams(lua, seer);
  push_actor(lua, find_nearest(world_of(lua), seer, teams, opt_number(lua, 3, 0, INFINITY, INFINITY), false));
  return 1;
}

const luaL_Reg SENSE_METHODS[] = {{"wait_to_see", wait_to_see}, {"reveal", reveal},   {"sees", sees},
                                  {"distance_to", distance_to}, {"nearest", nearest}, {0}};
