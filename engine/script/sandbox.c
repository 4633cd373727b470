// The limits on a script, and the reports of its errors.
#include "script/guard.h"

#include "base/geometry.h"
#include "base/text.h"
#include "script/profile.h"

#include <signal.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

enum {
  HOOK_PERIOD = 1000,
  LARGE_BLOCK = 64 << 10,
  TRACEBACK_LIMIT = 12,
  BEAT_LIMIT = SANDBOX_SECONDS_LIMIT * BEATS_PER_SECOND,
  LAST_BEAT = 4 * BEAT_LIMIT,
};

static const char HOARDS[] = "scripts use more than the limit of 256 MiB";
_Static_assert(SANDBOX_MEMORY_LIMIT == 256 << 20, "HOARDS names the limit");

static const char RUNS_ON[] = "this script ran too long without waiting (the limit is 50 million "
                              "instructions, or 2 s); does a loop lack a wait()?";
_Static_assert(SANDBOX_INSTRUCTION_LIMIT == 50000000 && SANDBOX_SECONDS_LIMIT == 2, "RUNS_ON names them");

static lua_State *volatile running;
static volatile sig_atomic_t beats, excused;

static void hook(lua_State *lua, lua_Debug *where) {
  (void)where;
  guard_charge(lua, HOOK_PERIOD);
}

static void start_counting(lua_State *lua) {
  if (lua && !lua_gethookmask(lua)) lua_sethook(lua, hook, LUA_MASKCOUNT, HOOK_PERIOD);
}

/// A table or function has its serial number before it, and so is the only kind of block to start 8 bytes
/// past a multiple of `HEAP_ALIGNMENT`. Only a large block is refused: the hook sees to the rest, so that the
/// engine's own small needs never fail.
static void *allocate(void *data, void *block, size_t old_size, size_t size) {
  Guard *guard = data;
  size_t had = block ? old_size : 0;
  if (size == 0) {
    guard->memory -= had;
    if (block) heap_resize(&guard->heap, (char *)block - (uintptr_t)block % HEAP_ALIGNMENT, 0, 0);
    return NULL;
  }
  bool too_much = size > SANDBOX_MEMORY_LIMIT || guard->memory - had + size > SANDBOX_MEMORY_LIMIT;
  if (too_much) start_counting(running);
  if (too_much && guard->depth && size >= LARGE_BLOCK && size > had) return NULL;
  bool numbered = !block && (old_size == LUA_TTABLE || old_size == LUA_TFUNCTION);
  uint64_t *head = heap_resize(&guard->heap, block, had, size + (numbered ? sizeof *head : 0));
  if (!head) return NULL;
  if (numbered) *head++ = ++guard->objects;
  guard->memory += size - had;
  return head;
}

uint64_t guard_serial(lua_State *lua, int index) {
  const void *object = lua_topointer(lua, index);
  if (lua_type(lua, index) == LUA_TUSERDATA)
    return lua_rawlen(lua, index) < sizeof(int) ? 0 : (uint64_t) * (const int *)object;
  bool allocated = lua_istable(lua, index) || (lua_isfunction(lua, index) && !lua_iscfunction(lua, index));
  return allocated ? ((const uint64_t *)object)[-1] : 0;
}

void guard_push_weak(lua_State *lua, const char *name) {
  if (luaL_getsubtable(lua, LUA_REGISTRYINDEX, name)) return;
  lua_newtable(lua);
  lua_pushliteral(lua, "k");
  lua_setfield(lua, -2, "__mode");
  lua_setmetatable(lua, -2);
}

void guard_stop(lua_State *lua, const char *cause) {
  guard_of(lua)->instructions = -1;
  guard_of(lua)->cause = cause;
  lua_sethook(lua, hook, LUA_MASKCOUNT, 1); // from now on every instruction fails
  luaL_error(lua, "%s", cause);
}

void guard_charge(lua_State *lua, double instructions) {
  Guard *guard = guard_of(lua);
  guard->instructions = (long)greater((double)guard->instructions - greater(instructions, 0), -1);
  if (guard->cause) guard_stop(lua, guard->cause);
  if (guard->instructions >= 0 && guard->memory > SANDBOX_MEMORY_LIMIT) lua_gc(lua, LUA_GCCOLLECT);
  if (guard->memory > SANDBOX_MEMORY_LIMIT) guard_stop(lua, HOARDS);
  if (guard->instructions < 0 || beats >= BEAT_LIMIT) guard_stop(lua, RUNS_ON);
}

static void say(const char *text) {
  if (write(STDERR_FILENO, text, strlen(text)) < 0) _exit(EXIT_FAILURE);
}

/// Stops a script whose time is up. As a last resort, for a call that never comes back, it ends the program.
static void watchdog(int signal) {
  (void)signal;
  patterns_beat();
  lua_State *lua = running;
  start_counting(lua);
  if (!lua || excused || ++beats < BEAT_LIMIT) return;
  lua_sethook(lua, hook, LUA_MASKCOUNT, 1);
  if (beats < LAST_BEAT) return;
  lua_Debug frame;
  for (int level = 0; lua_getstack(lua, level, &frame) && lua_getinfo(lua, "Sl", &frame); level++) {
    if (frame.currentline <= 0) continue;
    char digits[16] = "", *digit = digits + sizeof digits - 1;
    for (int line = frame.currentline; line; line /= 10) *--digit = (char)('0' + line % 10);
    say(frame.source + 1), say(":"), say(digit), say(": ");
    break;
  }
  say("a library call in this script does not finish\n");
  _exit(EXIT_FAILURE);
}

void sandbox_excuse(bool on) {
  excused = on;
}

static lua_State *open_state(Guard settings) {
  Guard *guard = memory_new(1, sizeof *guard);
  *guard = settings;
  lua_State *lua = lua_newstate(allocate, guard);
  *(Guard **)lua_getextraspace(lua) = guard;
  lua_sethook(lua, hook, LUA_MASKCOUNT, HOOK_PERIOD);
  library_push(lua);
  lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
  struct timeval beat = {.tv_usec = 1000000 / BEATS_PER_SECOND};
  sigaction(SIGPROF, &(struct sigaction){.sa_handler = watchdog, .sa_flags = SA_RESTART}, NULL);
  setitimer(ITIMER_PROF, &(struct itimerval){beat, beat}, NULL);
  return lua;
}

lua_State *sandbox_new(const Content *content, Random *random, Faults *faults, void *host) {
  return open_state((Guard){host, content, random, faults});
}

lua_State *sandbox_new_to_mark(const Content *content, Random *random, Faults *faults, void *host) {
  return open_state((Guard){host, content, random, faults, .heap = heap_open()});
}

bool sandbox_mark(lua_State *lua) {
  Guard *guard = guard_of(lua);
  if (!guard->heap.open) return false;
  lua_gc(lua, LUA_GCCOLLECT);
  guard->mark.memory = guard->memory;
  guard->mark.objects = guard->objects;
  return heap_mark(&guard->heap);
}

void sandbox_rewind(lua_State *lua, Random *random) {
  Guard *guard = guard_of(lua);
  lua_close(lua);
  heap_rewind(&guard->heap);
  *guard = (Guard){guard->host,         guard->content,     random,
                   guard->faults,       guard->mark.memory, guard->mark.objects,
                   .heap = guard->heap, .mark = guard->mark};
}

void sandbox_count_lazily(lua_State *lua) {
  guard_of(lua)->lazy = true;
}

void sandbox_free(lua_State *lua) {
  if (!lua) return;
  Guard *guard = guard_of(lua);
  lua_close(lua);
  heap_free(&guard->heap);
  free(guard);
}

long sandbox_used(lua_State *lua) {
  const Guard *guard = guard_of(lua);
  bool first_runaway = guard->cause && guard->runaways == 1; // one slip must not cost the others their turn
  return guard->allowance - guard->instructions +
         (first_runaway ? 0 : beats * (SANDBOX_INSTRUCTION_LIMIT / 2L));
}

void sandbox_renew(lua_State *thread) {
  lua_settop(thread, 0);
  lua_sethook(thread, hook, LUA_MASKCOUNT, HOOK_PERIOD);
}

/// For a call of a field that is nil, suggests a function of one of the engine's modules.
static const char *hint_for(lua_State *thread, Arena *arena, const char *cause) {
  static const char CALL[] = "attempt to call a nil value (field '";
  const char *name = strstr(cause, CALL);
  if (!name || !lua_checkstack(thread, 6)) return "";
  name += strlen(CALL);
  Suggestion near = {arena_copy(arena, name, strcspn(name, "'"))};
  const char *hint = "";
  lua_pushglobaltable(thread);
  for (lua_pushnil(thread); lua_next(thread, -2); lua_pop(thread, 1)) {
    if (!lua_istable(thread, -1)) continue;
    for (lua_pushnil(thread); lua_next(thread, -2); lua_pop(thread, 1)) {
      if (!lua_isfunction(thread, -1)) continue;
      Suggestion one = {near.wrong};
      suggestion_offer(&one, lua_tostring(thread, -2));
      const char *fresh =
          arena_format(arena, "; did you mean '%s.%s'?", lua_tostring(thread, -4), lua_tostring(thread, -2));
      if (*one.hint &&
          (!*hint || one.edits < near.edits || (one.edits == near.edits && strcmp(fresh, hint) < 0)))
        hint = fresh, near.edits = one.edits;
    }
  }
  lua_pop(thread, 1);
  return hint;
}

/// Makes a fault of the error that ended `thread`. Lua shortens long paths, so places come from the frames.
static void report(lua_State *thread, int status) {
  Arena arena = {0};
  const char *cause = lua_type(thread, -1) == LUA_TSTRING
                          ? lua_tostring(thread, -1)
                          : arena_format(&arena, "error() was given a %s", luaL_typename(thread, -1));
  if (status == LUA_ERRMEM) cause = HOARDS;
  static const char STOCK_LIBRARY[] = "scripts/lib/"; // an error there is most likely its caller's
  const char *trace = "";
  Place place = {0};
  lua_Debug frame;
  for (int level = 0; level < TRACEBACK_LIMIT && lua_getstack(thread, level, &frame); level++) {
    lua_getinfo(thread, "Sln", &frame);
    if (frame.currentline <= 0) continue;
    const char *prefix = arena_format(&arena, "%s:%d: ", frame.short_src, frame.currentline);
    bool blamed = !strncmp(cause, prefix, strlen(prefix));
    if (blamed) cause += strlen(prefix);
    bool in_library = place.file && !strncmp(place.file, STOCK_LIBRARY, strlen(STOCK_LIBRARY));
    if (blamed || !place.file || in_library) place = (Place){frame.source + 1, frame.currentline};
    trace = arena_format(&arena, "%s\n  at %s:%d%s%s", trace, frame.source + 1, frame.currentline,
                         frame.name ? " in " : "", frame.name ? frame.name : "");
  }
  fault(guard_of(thread)->faults, place, "%.2000s%s%s", cause, hint_for(thread, &arena, cause), trace);
  arena_free(&arena);
}

int sandbox_resume(lua_State *thread, lua_State *from, int arguments, int *results) {
  Guard *guard = guard_of(thread);
  lua_State *outer = running;
  if (guard->depth++ == 0) {
    // A crowd that shares one endless loop must not take the whole allowance each.
    guard->instructions = guard->allowance = SANDBOX_INSTRUCTION_LIMIT >> lesser_int(guard->runaways, 8);
    guard->cause = NULL;
    beats = 0;
  }
  running = thread;
  Cost *outer_cost = profile_enter(profile_name_of_thread(thread, arguments), false);
  int status = lua_resume(thread, from, arguments, results);
  profile_leave(outer_cost);
  running = outer;
  guard->depth--;
  guard->runaways += guard->instructions < 0;
  if (status != LUA_OK && status != LUA_YIELD) report(thread, status);
  return status;
}

/// Pushes a thread for one call. Where counting is lazy, that of the last call serves again if it ended well.
static lua_State *push_thread(lua_State *lua) {
  const Guard *guard = guard_of(lua);
  if (!guard->lazy || guard->depth || guard->runaways) return lua_newthread(lua);
  lua_rawgetp(lua, LUA_REGISTRYINDEX, guard);
  lua_State *thread = lua_tothread(lua, -1);
  if (!thread || lua_status(thread) != LUA_OK) {
    lua_pop(lua, 1);
    thread = lua_newthread(lua);
    lua_pushvalue(lua, -1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, guard);
  }
  lua_sethook(thread, NULL, 0, 0);
  return thread;
}

// A thread keeps its frames after any error, which a message handler misses when memory runs out.
bool sandbox_call(lua_State *lua, int arguments, int results) {
  lua_State *thread = push_thread(lua);
  lua_insert(lua, -arguments - 2);
  lua_checkstack(thread, arguments + results + 1);
  lua_xmove(lua, thread, arguments + 1);
  int given = 0;
  if (sandbox_resume(thread, lua, arguments, &given) != LUA_OK) {
    lua_pop(lua, 1);
    return false;
  }
  if (results == LUA_MULTRET) results = given;
  lua_settop(thread, results);
  lua_checkstack(lua, results);
  lua_xmove(thread, lua, results);
  lua_remove(lua, -results - 1);
  return true;
}
