/// The part of `view` that hides layers and saves pictures.
#include "view/wishes_parts.h"

#include <string.h>

enum { PICTURE_SIDE_LIMIT = 8192 };

static int side_at(lua_State *lua, int argument) {
  lua_Integer side = luaL_checkinteger(lua, argument);
  luaL_argcheck(lua, side >= 1 && side <= PICTURE_SIDE_LIMIT, argument, "from 1 to 8192 pixels expected");
  return (int)side;
}

static int view_save_picture(lua_State *lua) {
  const char *name = luaL_checkstring(lua, 1);
  size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_");
  luaL_argcheck(lua, length > 0 && length <= WISH_NAME_LIMIT && !name[length], 1,
                "a short name of small letters, digits and _ expected");
  PictureWish wish = {.width = side_at(lua, 2), .height = side_at(lua, 3)};
  snprintf(wish.name, sizeof wish.name, "%s", name);
  desk_of(lua)->wishes.picture = wish;
  return 0;
}

static int view_hide_layers(lua_State *lua) {
  desk_of(lua)->hidden_from = luaL_optnumber(lua, 1, 0);
  desk_of(lua)->hidden_to = luaL_optnumber(lua, 2, 0);
  return 0;
}

const luaL_Reg WISH_PICTURE_FUNCTIONS[] = {
    {"save_picture", view_save_picture}, {"hide_layers", view_hide_layers}, {0}};
