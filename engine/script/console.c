#include "script/console.h"

#include "base/text.h"
#include "script/scripts.h"
#include "script/transcript.h"

#include <string.h>

enum { DEPTH_SHOWN = 2 };

static bool is_full(const Said *said) {
  return strlen(said->text) == SAID_LIMIT;
}

static void say(Said *said, const char *text) {
  size_t length = strlen(said->text);
  snprintf(said->text + length, sizeof said->text - length, "%s", text);
}

static void describe(lua_State *lua, int index, Said *said, int depth);

static void describe_table(lua_State *lua, int index, Said *said, int depth) {
  say(said, "{");
  lua_Integer count = 0;
  for (lua_pushnil(lua); !is_full(said) && lua_next(lua, index); lua_pop(lua, 1)) {
    if (count++) say(said, ", ");
    if (!lua_isinteger(lua, -2) || lua_tointeger(lua, -2) != count) {
      describe(lua, -2, said, DEPTH_SHOWN);
      say(said, " = ");
    }
    describe(lua, -1, said, depth + 1);
  }
  say(said, "}");
}

/// It runs no script, since the order of a table's keys here is not the same in every run.
static void describe(lua_State *lua, int index, Said *said, int depth) {
  int top = lua_gettop(lua);
  index = lua_absindex(lua, index);
  luaL_checkstack(lua, 4, NULL);
  if (lua_istable(lua, index) && depth < DEPTH_SHOWN)
    describe_table(lua, index, said, depth);
  else if (lua_istable(lua, index) || lua_isfunction(lua, index))
    say(said, luaL_typename(lua, index));
  else
    say(said, luaL_tolstring(lua, index, NULL));
  lua_settop(lua, top);
}

static int show_results(lua_State *lua, int status, lua_KContext context) {
  (void)context;
  Said said = {status == LUA_OK || status == LUA_YIELD ? SAID_OUTPUT : SAID_ERROR};
  for (int i = 1; i <= lua_gettop(lua); i++) {
    if (i > 1) say(&said, ", ");
    describe(lua, i, &said, 0);
  }
  if (lua_gettop(lua)) transcript_add(said.kind, said.text);
  return 0;
}

/// A slip of the fingers is no error of the game's, so it is caught here.
static int call_line(lua_State *lua) {
  return show_results(lua, lua_pcallk(lua, 0, LUA_MULTRET, 0, 0, show_results), 0);
}

void console_run(Game *game, const char *line) {
  lua_State *lua = game->scripts->lua;
  int top = lua_gettop(lua);
  transcript_add(SAID_INPUT, line);
  if (sandbox_load_typed(lua, lua_pushfstring(lua, "return %s", line)) || sandbox_load_typed(lua, line)) {
    lua_pushcfunction(lua, call_line);
    lua_insert(lua, -2);
    scripts_start(game->scripts, 1, NULL);
    scripts_react(game->scripts);
  } else {
    transcript_add(SAID_ERROR, lua_tostring(lua, -1));
  }
  lua_settop(lua, top);
}

void console_place_player(Game *game, Vec2 feet) {
  World *world = game->world;
  Actor *player = actor_of(world->player);
  bool inside = feet.x > 0 && feet.x < world->tiles.width && feet.y > -TILEMAP_SIDE_LIMIT &&
                feet.y <= world->tiles.height;
  if (!player || !inside) return;
  Box box = box_on_feet(feet, physique_size(&player->kind->physique));
  if (terrain_blocks(&world->terrain, box)) feet = vec_add(feet, terrain_way_out(&world->terrain, box));
  world_place(world, player, feet);
}

bool console_check_scripts(const Game *game, Faults *faults) {
  int errors_before = faults->errors;
  Arena arena = {0};
  FileList files = {0};
  lua_State *lua = sandbox_new(&game->content, &(Random){0}, faults, NULL);
  EACH (mod, game->content.mods) mod_list(mod, &arena, "scripts", &files);
  EACH (file, files)
    if (text_ends_with(file->inside, ".lua") && sandbox_load(lua, *file)) lua_pop(lua, 1);
  sandbox_free(lua);
  models_check(&game->content, faults);
  ARRAY_FREE(files);
  arena_free(&arena);
  return faults->errors == errors_before;
}

static void visit_tree(const Task *task, int actor, void (*visit)(void *, Place, const char *),
                       void *context) {
  lua_Debug frame;
  const char *waits_in = NULL;
  for (int level = 0; task->thread && lua_getstack(task->thread, level, &frame); level++) {
    lua_getinfo(task->thread, "Sln", &frame);
    if (frame.currentline > 0) {
      visit(context, (Place){frame.source + 1, frame.currentline}, waits_in);
      break;
    }
    waits_in = frame.name;
  }
  for (const Task *child = task->children; child; child = child->next)
    if (child->actor == actor) visit_tree(child, actor, visit, context);
}

void console_each_task(const Actor *actor, void (*visit)(void *context, Place place, const char *waits_in),
                       void *context) {
  if (!actor->mind) return;
  EACH (each, actor->mind->tasks) {
    const Task *task = task_of(*each);
    if (task && (!task->parent || task->parent->actor != actor->id))
      visit_tree(task, actor->id, visit, context);
  }
}
