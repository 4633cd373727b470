// Finding and compiling scripts, and the globals of each mod.
#include "script/guard.h"

#include "base/geometry.h"
#include "base/text.h"
#include "content/script_texts.h"

#include <string.h>

void sandbox_share(lua_State *lua, const char *name) {
  lua_setglobal(lua, name);
}

/// Names that a script may well ask for, and what to say when it cannot have them.
static const struct {
  const char *names, *advice; ///< each name is between spaces
} ABSENT[] = {
    {" io ", "scripts cannot use files; store.get and store.set keep values"},
    {" os ", "scripts cannot reach the system; the game's time is world.seconds() or scene.seconds()"},
    {" coroutine ", "use task.start and wait"},
    {" load loadfile loadstring dofile package ", "require loads other scripts"},
    {" xpcall ", "use pcall"},
    {" unpack ", "use table.unpack"},
    {" debug collectgarbage ", "the sandbox leaves it out"},
    {" _G ", "use _ENV"},
    {" self ", "name it as the function's first parameter"},
    {" view draw scene sound ", "only the view's scripts, in scripts/ui/, have it"},
    {" world level nav input wait task signal ",
     "only the game's scripts have it; those of the view read the game through 'scene'"},
};

/// A mod's copy of the content is made when it first asks for it.
static int unknown_global(lua_State *lua) {
  Suggestion near = {luaL_checkstring(lua, 2)};
  if (!strcmp(near.wrong, "content")) {
    sandbox_push_node(lua, guard_of(lua)->content->root);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, -2);
    lua_rawset(lua, 1);
    return 1;
  }
  suggestion_offer(&near, "content");
  const char *word = lua_pushfstring(lua, " %s ", near.wrong);
  for (int i = 0; i < COUNT_OF(ABSENT); i++) {
    if (strstr(ABSENT[i].names, word))
      return luaL_error(lua, "there is no variable '%s'; %s", near.wrong, ABSENT[i].advice);
  }
  for (lua_pushnil(lua); lua_next(lua, 1); lua_pop(lua, 1)) {
    if (lua_type(lua, -2) == LUA_TSTRING) suggestion_offer(&near, lua_tostring(lua, -2));
  }
  return luaL_error(lua, "there is no variable '%s'%s", near.wrong, near.hint);
}

static int require(lua_State *lua);

/// Pushes the globals of the mod at `index`. Their metatable also keeps what that mod has required.
static void push_globals(lua_State *lua, int index) {
  const Mod *mod = &guard_of(lua)->content->mods.items[index];
  if (lua_rawgetp(lua, LUA_REGISTRYINDEX, mod) != LUA_TNIL) return;
  lua_newtable(lua);
  lua_pushglobaltable(lua);
  sandbox_copy(lua, lua_gettop(lua) - 1, 1);
  lua_replace(lua, -3);
  lua_pop(lua, 1);
  lua_pushinteger(lua, index);
  lua_pushcclosure(lua, require, 1);
  lua_setfield(lua, -2, "require");
  lua_newtable(lua);
  luaL_setfuncs(lua, (luaL_Reg[]){{"__index", unknown_global}, {"__metatable", NULL}, {0}}, 0);
  lua_setmetatable(lua, -2);
  lua_pushvalue(lua, -1);
  lua_rawsetp(lua, LUA_REGISTRYINDEX, mod);
}

void sandbox_prepare_content(lua_State *lua) {
  push_globals(lua, 0);
  lua_getfield(lua, -1, "content");
  lua_pop(lua, 2);
}

static int owner_of(lua_State *lua, File file) {
  const Content *content = guard_of(lua)->content;
  int index = content->mods.count - 1;
  while (index > 0 && content->mods.items[index].mount != file.mount) index--;
  return index;
}

/// The mod whose script has that source, as `lua_Debug` names it. The console counts as the first.
static int mod_of_source(lua_State *lua, const char *source) {
  const Mods *mods = &guard_of(lua)->content->mods;
  int owner = 0;
  size_t longest = 0;
  for (int i = 0; i < mods->count; i++) {
    size_t length = strlen(mods->items[i].prefix);
    if (length > longest && !strncmp(source + 1, mods->items[i].prefix, length)) owner = i, longest = length;
  }
  return owner;
}

int sandbox_calling_mod(lua_State *lua) {
  lua_Debug frame;
  if (guard_of(lua)->content->mods.count == 1) return 0;
  for (int level = 1; lua_getstack(lua, level, &frame) && lua_getinfo(lua, "S", &frame); level++)
    if (*frame.source == '@') return mod_of_source(lua, frame.source);
  return 0;
}

int sandbox_mod_of_function(lua_State *lua) {
  lua_Debug function;
  lua_pushvalue(lua, -1);
  lua_getinfo(lua, ">S", &function);
  return mod_of_source(lua, function.source);
}

static int write_piece(lua_State *lua, const void *piece, size_t size, void *stream) {
  (void)lua;
  return size && fwrite(piece, size, 1, stream) != 1;
}

/// Pushes the function, or else a message. A script is compiled once and loaded from that at every start, the
/// first too, so that its objects are numbered alike in all.
static bool compile(lua_State *lua, File file, Bytes text, const char *name) {
  Guard *guard = guard_of(lua);
  Bytes *compiled = content_compiled_script(guard->content, file);
  if (!compiled->data) {
    uint64_t objects = guard->objects;
    if (luaL_loadbufferx(lua, text.data, text.size, name, "t") != LUA_OK) return false;
    FILE *stream = open_memstream(&compiled->data, &compiled->size);
    lua_dump(lua, write_piece, stream, false);
    fclose(stream);
    lua_pop(lua, 1);
    guard->objects = objects;
  }
  return luaL_loadbufferx(lua, compiled->data, compiled->size, name, "b") == LUA_OK;
}

static bool load_into(lua_State *lua, File file, int mod) {
  Faults *faults = guard_of(lua)->faults;
  Arena arena = {0};
  Bytes text = content_read_script(guard_of(lua)->content, file, faults);
  const char *name = arena_format(&arena, "@%s", file.name);
  bool loaded = text.data && compile(lua, file, text, name);
  if (text.data && !loaded) {
    const char *message = lua_tostring(lua, -1);
    Place place = {file.name};
    for (const char *colon = message; !place.line && (colon = strchr(colon, ':')); colon++) {
      char *end = NULL;
      long line = strtol(colon + 1, &end, 10);
      if (line > 0 && !strncmp(end, ": ", 2)) place.line = (int)line, message = end + 2;
    }
    fault(faults, place, "%s", message);
    lua_pop(lua, 1);
  }
  arena_free(&arena);
  if (!loaded) return false;
  push_globals(lua, mod);
  lua_setupvalue(lua, -2, 1);
  return true;
}

bool sandbox_load(lua_State *lua, File file) {
  return load_into(lua, file, owner_of(lua, file));
}

bool sandbox_load_typed(lua_State *lua, const char *text) {
  if (luaL_loadbufferx(lua, text, strlen(text), "@console", "t") != LUA_OK) return false;
  push_globals(lua, guard_of(lua)->content->mods.count); // as if of a mod after the last
  lua_setupvalue(lua, -2, 1);
  return true;
}

bool sandbox_run(lua_State *lua, const Mod *mod, const char *path) {
  Arena arena = {0};
  File file = file_in_mod(&arena, mod, path);
  bool ran = !file_exists(file) || (sandbox_load(lua, file) && sandbox_call(lua, 0, 0));
  arena_free(&arena);
  return ran;
}

/// Finds the script `name`, or else pushes a message that says so.
static bool find_script(lua_State *lua, Arena *arena, const char *name, File *file) {
  const Content *content = guard_of(lua)->content;
  char *stem = arena_format(arena, "scripts/%.200s", name);
  if (text_ends_with(stem, ".lua")) stem[strlen(stem) - strlen(".lua")] = '\0';
  for (char *dot = stem; (dot = strchr(dot, '.'));) *dot = '/';
  Suggestion near = {arena_format(arena, "%s.lua", stem)};
  if (content_find_script(content, near.wrong, file)) return true;
  const char *path = near.wrong;
  *strrchr(stem, '/') = '\0';
  near.wrong = stem + strlen(stem) + 1;
  FileList others = {0};
  EACH (mod, content->mods) mod_list(mod, arena, stem, &others);
  EACH (other, others) {
    const char *base = other->inside + strlen(stem) + 1;
    suggestion_offer(&near, arena_copy(arena, base, strcspn(base, ".")));
  }
  ARRAY_FREE(others);
  lua_pushfstring(lua, "there is no script %s%s", path, near.hint);
  return false;
}

/// Pushes the table of what the mod at `index` has required.
static void push_required(lua_State *lua, int index) {
  push_globals(lua, index);
  lua_getmetatable(lua, -1);
  luaL_getsubtable(lua, -1, "required");
  lua_replace(lua, -3);
  lua_pop(lua, 1);
}

/// Whether the top of the file whose function is on top of the stack is among the callers.
static bool is_loading(lua_State *lua) {
  lua_Debug file, frame;
  lua_pushvalue(lua, -1);
  lua_getinfo(lua, ">S", &file);
  for (int level = 0; lua_getstack(lua, level, &frame) && lua_getinfo(lua, "S", &frame); level++)
    if (!strcmp(frame.what, "main") && !strcmp(frame.source, file.source)) return true;
  return false;
}

/// Each mod gets an instance of its own, which runs with the globals of whichever mod was loaded later: the
/// one that asks or the one that has the file. So no mod's code sees the variables of a mod that it builds
/// on.
static int require(lua_State *lua) {
  const char *name = luaL_checkstring(lua, 1);
  int asker = (int)lua_tointeger(lua, lua_upvalueindex(1));
  push_required(lua, asker);
  if (lua_getfield(lua, -1, name) != LUA_TNIL) return 1;
  lua_pop(lua, 1);
  Arena arena = {0};
  File file;
  bool found = find_script(lua, &arena, name, &file);
  bool loaded = found && load_into(lua, file, greater_int(asker, owner_of(lua, file)));
  arena_free(&arena);
  if (!found) return luaL_error(lua, "%s", lua_tostring(lua, -1));
  if (!loaded) return luaL_error(lua, "cannot load '%s'", name);
  if (is_loading(lua))
    return luaL_error(
        lua, "'%s' is required while it is being loaded; scripts cannot require each other in a circle",
        name);
  lua_call(lua, 0, 1);
  if (lua_isnil(lua, -1)) lua_pop(lua, 1), lua_pushboolean(lua, true);
  lua_pushvalue(lua, -1);
  lua_setfield(lua, -3, name);
  return 1;
}

bool sandbox_require(lua_State *lua, const char *name, Place wanted_at) {
  Arena arena = {0};
  File file;
  int top = lua_gettop(lua);
  bool got = find_script(lua, &arena, name, &file) ||
             fault(guard_of(lua)->faults, wanted_at, "%s", lua_tostring(lua, -1));
  if (got) push_required(lua, owner_of(lua, file));
  if (got && lua_getfield(lua, -1, name) == LUA_TNIL) {
    got = sandbox_load(lua, file) && sandbox_call(lua, 0, 1);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, top + 1, name);
  }
  if (got) lua_replace(lua, top + 1);
  lua_settop(lua, top + got);
  arena_free(&arena);
  return got;
}

static void push_scalar(lua_State *lua, const Node *node) {
  double number = 0;
  bool flag = false;
  if (node_to_number(node, &number)) {
    if (!lua_stringtonumber(lua, node->text)) lua_pushnumber(lua, number);
  } else if (node_to_flag(node, &flag)) {
    lua_pushboolean(lua, flag);
  } else {
    lua_pushstring(lua, node->text);
  }
}

void sandbox_push_node(lua_State *lua, const Node *node) {
  lua_checkstack(lua, 3);
  if (!node || node->kind == NODE_NULL) {
    lua_pushnil(lua);
  } else if (node->kind == NODE_SCALAR) {
    push_scalar(lua, node);
  } else {
    lua_createtable(lua, node->kind == NODE_LIST ? node->count : 0, node->kind == NODE_MAP ? node->count : 0);
    int index = 0;
    for (const Node *child = node->first; child; child = child->next) {
      sandbox_push_node(lua, child);
      if (node->kind == NODE_MAP)
        lua_setfield(lua, -2, child->key);
      else
        lua_rawseti(lua, -2, ++index);
    }
  }
}
