/// Values that can leave a Lua state, as JSON: numbers, flags, texts, and lists and tables of those.
#pragma once

#include <jansson.h>
#include <lua.h>
#include <stdbool.h>

/// The value at `index`, which the caller releases. It is NULL for nil. Whatever is not plain is left out if
/// `lenient`; otherwise, and past a limit, the result is NULL and `*wrong` says what it is or has.
json_t *plain_pack(lua_State *lua, int index, bool lenient, const char **wrong);

/// Pushes a copy; nil for NULL.
void plain_push(lua_State *lua, const json_t *value);
