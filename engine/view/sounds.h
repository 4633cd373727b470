/// What the view's scripts are heard with: the Lua module `sound`, which scripts/api/sound.lua describes.
#pragma once

#include "audio/mixer.h"

#include <lua.h>

typedef struct {
  Mixer *mixer; ///< NULL when there is nothing to listen; scripts run the same, and no sound lasts
  Bank *bank;
  Ears ears; ///< as its scripts last set them
} Sounds;

/// Pushes the module. `sounds` has to outlive `lua`.
void sounds_push_module(lua_State *lua, Sounds *sounds);

/// Stops what its scripts have started, and would not end by itself. Music goes on.
void sounds_let_go(const Sounds *sounds);
