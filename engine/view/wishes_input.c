/// The parts of `view` that concern keys, gamepads and the mouse.
#include "view/wishes_parts.h"

static const Control *control_at(lua_State *lua, int argument) {
  const Control *control = controls_find(desk_of(lua)->controls, luaL_checkstring(lua, argument));
  luaL_argcheck(lua, control, argument, "a control of content/controls.yaml expected");
  return control;
}

static bool means_gamepad(lua_State *lua, int argument) {
  return luaL_checkoption(lua, argument, NULL, (const char *[]){"keys", "gamepad", NULL});
}

static int view_label(lua_State *lua) {
  lua_pushstring(lua, controls_label(desk_of(lua)->controls, luaL_checkstring(lua, 1)));
  return 1;
}

static int view_input_label(lua_State *lua) {
  Binding binding;
  bool known = binding_parse(&binding, means_gamepad(lua, 1), luaL_checkstring(lua, 2));
  lua_pushstring(lua, known ? binding_label(&binding) : NULL);
  return 1;
}

static int view_bind(lua_State *lua) {
  Binding bindings[32];
  const Control *control = control_at(lua, 1);
  bool gamepad = means_gamepad(lua, 2);
  luaL_checktype(lua, 3, LUA_TTABLE);
  luaL_argcheck(lua, lua_rawlen(lua, 3) <= COUNT_OF(bindings), 3, "at most 32 inputs expected");
  int count = (int)lua_rawlen(lua, 3);
  for (int i = 0; i < count; i++) {
    bool known = lua_rawgeti(lua, 3, i + 1) && lua_isstring(lua, -1) &&
                 binding_parse(&bindings[i], gamepad, lua_tostring(lua, -1));
    luaL_argcheck(lua, known, 3, "names as in content/controls.yaml expected");
    lua_pop(lua, 1);
  }
  controls_rebind(desk_of(lua)->controls, control, gamepad, bindings, count);
  return 0;
}

static int view_held(lua_State *lua) {
  lua_pushboolean(lua, control_at(lua, 1)->held > 0);
  return 1;
}

static int view_pointer(lua_State *lua) {
  lua_pushinteger(lua, desk_of(lua)->controls->pointer.x);
  lua_pushinteger(lua, desk_of(lua)->controls->pointer.y);
  return 2;
}

const luaL_Reg WISH_INPUT_FUNCTIONS[] = {
    {"label", view_label}, {"input_label", view_input_label}, {"bind", view_bind},
    {"held", view_held},   {"pointer", view_pointer},         {0},
};
