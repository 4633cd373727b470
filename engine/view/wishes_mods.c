/// The parts of `view` that list mods, and choose among those in the player's folder.
#include "view/wishes_parts.h"

#include "base/text.h"
#include "script/tables.h"

#include <dirent.h>
#include <string.h>
#include <unistd.h>

const char *wishes_mod_file(const Wishes *wishes, const char *path) {
  size_t length = strlen(wishes->mod_folder);
  return length && !strncmp(path, wishes->mod_folder, length) ? path + length : NULL;
}

static bool is_installed(const WishDesk *desk, const char *file) {
  if (!*desk->wishes.mod_folder || !*file || *file == '.' || strchr(file, '/')) return false;
  Arena arena = {0};
  const char *path = arena_format(&arena, "%s%s", desk->wishes.mod_folder, file);
  bool found =
      access(text_ends_with(file, ".zip") ? path : arena_format(&arena, "%s/mod.yaml", path), R_OK) == 0;
  arena_free(&arena);
  return found;
}

static int view_mods(lua_State *lua) {
  const WishDesk *desk = desk_of(lua);
  lua_newtable(lua);
  EACH (mod, desk->content->mods) {
    if (mod->stock) continue;
    lua_createtable(lua, 0, 3);
    put_text(lua, "name", mod->name);
    put_text(lua, "version", mod->version);
    put_text(lua, "file", wishes_mod_file(&desk->wishes, mod->path));
    append(lua);
  }
  return 1;
}

static int view_installed_mods(lua_State *lua) {
  const WishDesk *desk = desk_of(lua);
  struct dirent **entries = NULL;
  lua_newtable(lua);
  int count = scandir(desk->wishes.mod_folder, &entries, NULL, alphasort);
  for (int i = 0; i < count; i++) {
    if (is_installed(desk, entries[i]->d_name)) lua_pushstring(lua, entries[i]->d_name), append(lua);
    free(entries[i]);
  }
  free(entries);
  lua_pushstring(lua, *desk->wishes.mod_folder ? desk->wishes.mod_folder : NULL);
  return 2;
}

static int view_load_mods(lua_State *lua) {
  WishDesk *desk = desk_of(lua);
  char files[MOD_NAMES_LIMIT + 1] = "";
  luaL_checktype(lua, 1, LUA_TTABLE);
  for (int i = 1, used = 0; lua_rawgeti(lua, 1, i) != LUA_TNIL; i++, lua_pop(lua, 1)) {
    luaL_argcheck(lua, lua_isstring(lua, -1) && is_installed(desk, lua_tostring(lua, -1)), 1,
                  "files that view.installed_mods lists expected");
    used += snprintf(files + used, sizeof files - (size_t)used, "%s/", lua_tostring(lua, -1));
    luaL_argcheck(lua, used <= MOD_NAMES_LIMIT, 1, "too many mods");
  }
  memcpy(desk->wishes.mods, files, sizeof files);
  desk->wishes.load_mods = true;
  return 0;
}

const luaL_Reg WISH_MOD_FUNCTIONS[] = {
    {"mods", view_mods},
    {"installed_mods", view_installed_mods},
    {"load_mods", view_load_mods},
    {0},
};
