/// A Lua state that a stranger's scripts can run in: no files, processes or bytecode, limits on instructions
/// and memory, and the same results in every run. Each mod has globals of its own, and reading one that was
/// never set is an error. Scripts get their mod's own copy of `content`, and `require`, which finds
/// `lib.states` at `scripts/lib/states.lua`.
#pragma once

#include "base/random.h"
#include "content/content.h"

#include <lauxlib.h>

enum {
  SANDBOX_INSTRUCTION_LIMIT = 50000000, ///< for one call from C
  SANDBOX_MEMORY_LIMIT = 256 << 20,
  SANDBOX_SECONDS_LIMIT = 2, ///< of CPU time for one call
};

/// `math.random` draws on `random`, and errors go to `faults`. All three have to outlive the state.
/// `host` is for `sandbox_host` to give back.
lua_State *sandbox_new(const Content *content, Random *random, Faults *faults, void *host);
void sandbox_free(lua_State *lua);

/// The same for a state that is to be marked once, and then wound back to that moment again and again, which
/// is much quicker than building it anew. `sandbox_mark` returns whether that can be done.
lua_State *sandbox_new_to_mark(const Content *content, Random *random, Faults *faults, void *host);
bool sandbox_mark(lua_State *lua);
void sandbox_rewind(lua_State *lua, Random *random);

/// For a state whose runs need not repeat. Counting instructions halves Lua's speed, so from now on it begins
/// only when a call meets a beat of the watchdog, or memory runs short.
void sandbox_count_lazily(lua_State *lua);

static inline void *sandbox_host(lua_State *lua) {
  return **(void ***)lua_getextraspace(lua);
}

/// Pops a value and makes it a global of every mod; each gets its own copy of a table. Call it before any
/// script is loaded.
void sandbox_share(lua_State *lua, const char *name);

/// Makes the first mod's `content` now, and not when it first asks. Call it after all is shared.
void sandbox_prepare_content(lua_State *lua);

/// Pushes what the script `name`, such as `ui.hud`, returns; it runs only the first time. After a fault it
/// pushes nothing and returns false. A missing script is reported at `wanted_at`.
bool sandbox_require(lua_State *lua, const char *name, Place wanted_at);

/// Pushes the function that a file of a mod compiles to. After a fault it pushes nothing and returns false.
bool sandbox_load(lua_State *lua, File file);

/// Pushes the function that `text` compiles to, with globals that no mod has. On failure it pushes a message.
bool sandbox_load_typed(lua_State *lua, const char *text);

/// Runs the file at `path` of one mod, if the mod has it. False after a fault.
bool sandbox_run(lua_State *lua, const Mod *mod, const char *path);

/// The place in the order of loading of the mod whose file has called the running C function, or of the one
/// whose file has the function on top of the stack.
int sandbox_calling_mod(lua_State *lua);
int sandbox_mod_of_function(lua_State *lua);

/// Like `lua_pcall`, within the limits. An error becomes a fault with its place and traceback, and leaves
/// nothing on the stack.
bool sandbox_call(lua_State *lua, int arguments, int results);

/// Like `lua_resume`, in the same way. A thread that failed must not be used again.
int sandbox_resume(lua_State *thread, lua_State *from, int arguments, int *results);

/// Makes a thread whose function has returned as good as new. That is much cheaper than another thread.
void sandbox_renew(lua_State *thread);

/// The instructions that the last call from C used, to the nearest thousand. Time that went into slow
/// library functions counts too.
long sandbox_used(lua_State *lua);

/// While this is on, time does not count against the running script: for slow work of the engine's own.
void sandbox_excuse(bool on);

/// Replaces the table on top of the stack by a copy, with copies of the tables in it down to `depth`. The
/// table at the positive index `copies` maps originals to their copies, and none is copied twice.
void sandbox_copy(lua_State *lua, int copies, int depth);

/// Pushes a content value as plain Lua: maps and lists as tables, and NULL as nil.
void sandbox_push_node(lua_State *lua, const Node *node);
