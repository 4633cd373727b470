/// The parts of `draw` that move many small points in each tick: swarms of particles, and streamers of cloth.
#include "view/easel_parts.h"

#include "base/units.h"

#include <string.h>

static const char SWARM[] = "Swarm", STREAMER[] = "Streamer";

enum { MOTE_LIMIT = 10000, LINK_LIMIT = 100 };

typedef struct {
  Vec2 place, velocity;
  double gravity, size, age, life;
  Argb color;
  bool spark;
} Mote;

typedef struct {
  int limit, count;
  double drag;
  Mote items[];
} Swarm;

typedef struct {
  int links;
  bool laid;
  Vec2 points[]; ///< from where it is tied
} Streamer;

static int count_at(lua_State *lua, int argument, int limit) {
  lua_Integer count = luaL_checkinteger(lua, argument);
  if (count < 1 || count > limit)
    luaL_argerror(lua, argument, lua_pushfstring(lua, "from 1 to %d expected", limit));
  return (int)count;
}

static int draw_swarm(lua_State *lua) {
  Swarm empty = {count_at(lua, 1, MOTE_LIMIT), .drag = clamp(finite_or(lua, 2, 0), 0, 1)};
  *(Swarm *)lua_newuserdatauv(lua, sizeof(Swarm) + (size_t)empty.limit * sizeof(Mote), 0) = empty;
  luaL_setmetatable(lua, SWARM);
  return 1;
}

/// Kept small enough that no sum of them overflows.
static double amount_in(lua_State *lua, const char *key, double fallback) {
  return clamp(number_in(lua, 2, key, fallback), -PIXEL_LIMIT, PIXEL_LIMIT);
}

static int swarm_add(lua_State *lua) {
  Swarm *swarm = luaL_checkudata(lua, 1, SWARM);
  luaL_checktype(lua, 2, LUA_TTABLE);
  lua_settop(lua, 2);
  Mote mote = {{amount_in(lua, "x", 0), amount_in(lua, "y", 0)},
               {amount_in(lua, "vx", 0), amount_in(lua, "vy", 0)},
               amount_in(lua, "gravity", 0),
               amount_in(lua, "size", 0.1),
               .life = greater(amount_in(lua, "life", 1), 1e-6)};
  lua_getfield(lua, 2, "color");
  mote.color = color_at(lua, -1, 2);
  mote.spark = lua_getfield(lua, 2, "form") != LUA_TSTRING || strcmp(lua_tostring(lua, -1), "puff") != 0;
  swarm->count += swarm->count < swarm->limit;
  swarm->items[swarm->count - 1] = mote;
  return 0;
}

static int swarm_tick(lua_State *lua) {
  Swarm *swarm = luaL_checkudata(lua, 1, SWARM);
  for (int i = swarm->count; i-- > 0;) {
    Mote *mote = &swarm->items[i];
    mote->velocity = vec_add(vec_scale(mote->velocity, 1 - swarm->drag), (Vec2){0, mote->gravity * TICK});
    mote->place = vec_add(mote->place, vec_scale(mote->velocity, TICK));
    mote->age += TICK;
    if (mote->age >= mote->life) *mote = swarm->items[--swarm->count];
  }
  return 0;
}

/// A puff swells as it fades. A spark gives off light, and is drawn out along its way.
static int swarm_show(lua_State *lua) {
  const Swarm *swarm = luaL_checkudata(lua, 1, SWARM);
  const Easel *easel = easel_of(lua);
  easel_need_screen(lua, easel);
  double early = (clamp(finite_or(lua, 2, 1), 0, 1) - 1) * TICK;
  EACH (mote, *swarm) {
    need_frame(lua, easel);
    Vec2 place = vec_add(mote->place, vec_scale(mote->velocity, early));
    Vec2 points[] = {viewport_point(easel->viewport, place),
                     viewport_point(easel->viewport, vec_sub(place, vec_scale(mote->velocity, 0.035)))};
    double left = 1 - mote->age / mote->life;
    double radius = pixels_in(easel, mote->size * (mote->spark ? 0.5 : 1.8 - left));
    Argb color = argb_faded(mote->color, lesser(left * (mote->spark ? 2 : 0.4), 1));
    bool shone = screen_shine(easel->screen, mote->spark);
    screen_paint(easel->screen, &(Shape){SHAPE_STROKE, points, 1 + mote->spark, radius,
                                         mote->spark ? pixels_in(easel, 0.005) : radius, color, color});
    screen_shine(easel->screen, shone);
  }
  return 0;
}

static int draw_streamer(lua_State *lua) {
  int links = count_at(lua, 1, LINK_LIMIT);
  size_t size = sizeof(Streamer) + (size_t)(links + 1) * sizeof(Vec2);
  ((Streamer *)memset(lua_newuserdatauv(lua, size, 0), 0, size))->links = links;
  luaL_setmetatable(lua, STREAMER);
  return 1;
}

/// Each link is pushed, and then dragged after the one before it. A ripple runs down it, and grows.
static int streamer_blow(lua_State *lua) {
  Streamer *streamer = luaL_checkudata(lua, 1, STREAMER);
  double amounts[5];
  for (int i = 0; i < COUNT_OF(amounts); i++) amounts[i] = clamp(finite_at(lua, 2 + i), -1e9, 1e9);
  double link = amounts[0] / streamer->links, flutter = amounts[3], phase = amounts[4];
  Vec2 push = {amounts[1], amounts[2]}, *points = streamer->points;
  for (int i = 1; i <= streamer->links; i++) {
    double along = (i + 0.5) / streamer->links;
    if (!streamer->laid) points[i] = (Vec2){copysign((2 * i + 1) * link, push.x), 0};
    Vec2 way = vec_sub(vec_add(points[i], push), points[i - 1]);
    way.y += sin(phase - along * 7.56) * flutter * (0.3 + 1.1 * along);
    points[i] = vec_add(points[i - 1], vec_scale(way, link / sqrt(vec_dot(way, way) + 1e-12)));
  }
  streamer->laid = true;
  return 0;
}

static int streamer_show(lua_State *lua) {
  const Streamer *streamer = luaL_checkudata(lua, 1, STREAMER);
  Easel *easel = easel_of(lua);
  Vec2 knot = place_at(lua, 2);
  for (int i = 0; i <= streamer->links; i++)
    easel->points[i] = viewport_point(easel->viewport, vec_add(knot, streamer->points[i]));
  return easel_stroke(lua, (Shape){SHAPE_STROKE, easel->points, streamer->links + 1}, 4);
}

void easel_add_motes(lua_State *lua, Easel *easel) {
  static const luaL_Reg FUNCTIONS[] = {{"swarm", draw_swarm}, {"streamer", draw_streamer}, {0}};
  static const luaL_Reg OF_SWARM[] = {{"add", swarm_add}, {"tick", swarm_tick}, {"show", swarm_show}, {0}};
  static const luaL_Reg OF_STREAMER[] = {{"blow", streamer_blow}, {"show", streamer_show}, {0}};
  module_add(lua, FUNCTIONS, easel);
  module_add_class(lua, SWARM, OF_SWARM, NULL, easel);
  module_add_class(lua, STREAMER, OF_STREAMER, NULL, easel);
}
