/// What scripts keep from one run to the next: for each mod, values by name.
#pragma once

#include "content/content.h"

#include <jansson.h>
#include <lua.h>

enum { STORE_BYTE_LIMIT = 1 << 20 }; ///< of one mod's values, as JSON

/// One that is zeroed is empty.
typedef struct Store {
  struct Store *behind; ///< gets every change too; or NULL
  json_t *values;       ///< by mod
  json_t *unsaved; ///< the changes, by mod, if this is not NULL; null stands for a value that was removed
  json_t *sizes;   ///< in bytes, by mod, where they have been measured
} Store;

void store_free(Store *store);

/// Takes over `value`; NULL removes the key. False, with nothing changed, past `STORE_BYTE_LIMIT`.
bool store_set(Store *store, const char *mod, const char *key, json_t *value);

/// Makes the changes of `unsaved` in `values`.
void store_apply(json_t *values, json_t *unsaved);

/// A copy of the part of `values` that belongs to the content's mods.
json_t *store_snapshot(const json_t *values, const Content *content);

/// Makes it the global `store` of a sandbox.
void store_share(lua_State *lua, Store *store);
