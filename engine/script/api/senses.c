// What an actor notices of others, and the noise and light by which they notice it.
#include "script/api/api.h"

#include "script/guard.h"
#include "script/survey.h"
#include "world/senses.h"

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
  Actor *known = world_actor(world, seer->revealed);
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

/// A dead actor's own tasks still hear of the blow that killed it. They end soon, so they wait for that and
/// need not cope with an answer of nil.
static bool waits_in_vain(lua_State *lua, const Actor *seer) {
  const Task *task = tasks_current(scripts_of(lua)->tasks);
  return !seer->alive && !(task && task->actor == seer->id);
}

static int look(lua_State *lua, int status, lua_KContext context) {
  (void)status, (void)context;
  World *world = world_of(lua);
  Actor *seer = check_actor(lua, 1);
  Teams teams = check_teams(lua, seer);
  Actor *seen = seer->alive ? noticed(world, seer, teams) : NULL;
  if (seen || waits_in_vain(lua, seer)) {
    seer->revealed = 0;
    push_actor(lua, seen);
    return 1;
  }
  int next = world->tick + 1 + (world->tick + seer->id) % LOOK_PERIOD;
  return await(lua, (Wait){true, next, poll_sight, .actor = actor_ref(seer), .number = (int)teams}, look);
}

static int wait_to_see(lua_State *lua) {
  return look(lua, LUA_OK, 0);
}

static int reveal(lua_State *lua) {
  const Actor *other = check_actor(lua, 2);
  check_actor(lua, 1)->revealed = other->alive ? other->id : 0;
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

/// Of two that are equally near, it takes the one that a search of all would meet first.
static bool consider_in_order(Actor *other, void *data) {
  Search *search = data;
  const Actor *best = search->nearest;
  if (best && other != search->seer &&
      (other->kind->team == best->kind->team ? other->id < best->id : other->kind->team < best->kind->team) &&
      vec_distance(actor_centre(search->seer), actor_centre(other)) == search->distance)
    search->nearest = other;
  return consider(other, data);
}

/// In a crowd it looks near by first, and farther for as long as that is quicker than to look at all.
static Actor *nearest_anywhere(const World *world, const Actor *seer, Teams teams) {
  enum { FEW = 64 };
  int count = crowd_count(world->crowd, teams);
  for (int reach = 4; count > FEW && reach * reach < count; reach *= 2) {
    Search search = {world, seer, .distance = reach};
    crowd_search(world->crowd, teams, box_grown(actor_box(seer), reach), consider_in_order, &search);
    if (search.nearest) return search.nearest;
  }
  return find_nearest(world, seer, teams, INFINITY, false);
}

static int nearest(lua_State *lua) {
  const Actor *seer = check_actor(lua, 1);
  Teams teams = check_teams(lua, seer);
  double within = opt_number(lua, 3, 0, INFINITY, INFINITY);
  push_actor(lua, isinf(within) ? nearest_anywhere(world_of(lua), seer, teams)
                                : find_nearest(world_of(lua), seer, teams, within, false));
  return 1;
}

static int poll_meeting(void *host, const Wait *wait) {
  const Actor *seer = actor_of(wait->actor);
  return seer && seer->alive &&
         !find_nearest(((Scripts *)host)->world, seer, (Teams)wait->number, wait->distance, true);
}

static int meet(lua_State *lua, int status, lua_KContext context) {
  (void)status, (void)context;
  const World *world = world_of(lua);
  Actor *seer = check_actor(lua, 1);
  Teams teams = check_teams(lua, seer);
  double within = check_number(lua, 3, 0, SENSE_REACH_LIMIT);
  Actor *met = seer->alive ? find_nearest(world, seer, teams, within, true) : NULL;
  if (met || waits_in_vain(lua, seer)) return push_actor(lua, met), 1;
  Wait wait = {true,
               world->tick + 1,
               poll_meeting,
               .actor = actor_ref(seer),
               .number = (int)teams,
               .distance = within};
  return await(lua, wait, meet);
}

static int wait_to_meet(lua_State *lua) {
  return meet(lua, LUA_OK, 0);
}

static int make_noise(lua_State *lua) {
  static const char *const OPTIONS[] = {"speed", "at", NULL};
  const Actor *maker = check_actor(lua, 1);
  Noise noise = {check_name(lua, 2, false), maker->id, actor_centre(maker),
                 check_number(lua, 3, 0, SENSE_REACH_LIMIT)};
  Teams foes = ~teams_only(maker->kind->team);
  check_options(lua, 4, OPTIONS);
  noise.speed = option_number(lua, 4, "speed", 0.1, INFINITY, INFINITY);
  if (push_option(lua, 4, "at")) noise.at = check_aim(lua, -1);
  guard_charge(lua, crowd_count(world_of(lua)->crowd, foes));
  senses_make_noise(world_of(lua), noise, foes);
  return 0;
}

static int shine(lua_State *lua) {
  check_actor(lua, 1);
  Beam beam = {0};
  if (!lua_isnoneornil(lua, 2)) {
    beam.direction = vec_unit(check_point(lua, 2));
    if (vec_length(beam.direction) == 0) expected(lua, 2, "a direction, as in {1, 0}");
    beam.length = check_number(lua, 3, 0, SENSE_REACH_LIMIT);
    beam.half_angle = opt_number(lua, 4, 0, M_PI, M_PI);
  }
  Actor *bearer = living_actor(lua, 1);
  if (bearer) senses_shine(world_of(lua), bearer, beam);
  return 0;
}

static int lit_by(lua_State *lua) {
  const Actor *actor = check_actor(lua, 1);
  push_actor(lua, actor->alive ? senses_lit_by(world_of(lua), actor) : NULL);
  return 1;
}

static int survey(lua_State *lua) {
  Vec2 eye = actor_centre(check_actor(lua, 1));
  double radius = check_number(lua, 2, 0, SENSE_REACH_LIMIT);
  guard_charge(lua, radius * radius * (100 + 4 * radius));
  push_survey(lua, &world_of(lua)->tiles, eye, radius);
  return 1;
}

const luaL_Reg SENSE_METHODS[] = {
    {"wait_to_see", wait_to_see},
    {"wait_to_meet", wait_to_meet},
    {"reveal", reveal},
    {"sees", sees},
    {"distance_to", distance_to},
    {"nearest", nearest},
    {"make_noise", make_noise},
    {"shine", shine},
    {"lit_by", lit_by},
    {"survey", survey},
    {0},
};
