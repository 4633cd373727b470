#include "view/view.h"

#include "base/text.h"
#include "script/profile.h"
#include "script/sandbox.h"
#include "view/module.h"
#include "view/scene.h"
#include "view/sounds.h"

#include <string.h>

/// The events of the view itself. Their numbers go on from those of the world's.
static const char *const OWN_EVENTS[] = {"tick", "start", "press", "release", "click",  "point", "key",
                                         "text", "away",  "back",  "input",   "scroll", "drag",  "picture"};

enum { ON_TICK = EVENT_KIND_COUNT, ON_DRAW = ON_TICK + COUNT_OF(OWN_EVENTS), ON_COUNT };

enum { HOOK_LIMIT = 1000, LAYER_NAME_LIMIT = 31 };

/// A layer or a listener.
typedef struct {
  int function; ///< a reference in the registry; `LUA_NOREF` once it has failed
  bool near_only;
  double depth;
  char name[LAYER_NAME_LIMIT + 1];
} Hook;

struct View {
  lua_State *lua;
  Faults faults;
  Random random;
  WishDesk desk;
  ARRAY(Hook) hooks[ON_COUNT];
  Scene scene;
  Easel easel;
  Sounds sounds;
  Box shown; ///< of the level, as its scripts last said
  bool started;
};

static const char *event_name(int event) {
  return event < EVENT_KIND_COUNT ? EVENT_NAMES[event] : OWN_EVENTS[event - EVENT_KIND_COUNT];
}

/// `ON_DRAW` when there is no such event.
static int event_number(const char *name) {
  int event = 0;
  while (event < ON_DRAW && strcmp(event_name(event), name) != 0) event++;
  return event;
}

/// Adds the function at `argument` after the hooks that are no deeper.
static void add_hook(lua_State *lua, int event, Hook hook, int argument) {
  View *view = sandbox_host(lua);
  luaL_checktype(lua, argument, LUA_TFUNCTION);
  if (view->hooks[event].count == HOOK_LIMIT) luaL_error(lua, "there are already %d of these", HOOK_LIMIT);
  lua_pushvalue(lua, argument);
  hook.function = luaL_ref(lua, LUA_REGISTRYINDEX);
  ARRAY_PUSH(view->hooks[event], hook);
  Hook *first = view->hooks[event].items, *at = first + view->hooks[event].count - 1;
  for (; at > first && at[-1].depth > hook.depth; at--) at[0] = at[-1];
  *at = hook;
}

static int add_listener(lua_State *lua, Hook hook) {
  const char *name = luaL_checkstring(lua, 1);
  int event = event_number(name);
  if (event == ON_DRAW) {
    Suggestion near = {name};
    for (int known = 0; known < ON_DRAW; known++) suggestion_offer(&near, event_name(known));
    return luaL_argerror(lua, 1, lua_pushfstring(lua, "there is no event '%s'%s", name, near.hint));
  }
  luaL_argcheck(lua, !hook.near_only || event < EVENT_KIND_COUNT, 1, "an event of the game expected");
  add_hook(lua, event, hook, 2);
  return 0;
}

static int view_on(lua_State *lua) {
  return add_listener(lua, (Hook){0});
}

static int view_on_near(lua_State *lua) {
  return add_listener(lua, (Hook){.near_only = true});
}

static int view_watch(lua_State *lua) {
  ((View *)sandbox_host(lua))->shown = area_at(lua);
  return 0;
}

static int view_layer(lua_State *lua) {
  View *view = sandbox_host(lua);
  Hook hook = {.depth = luaL_optnumber(lua, 2, 0)};
  int length = snprintf(hook.name, sizeof hook.name, "%s", luaL_checkstring(lua, 1));
  luaL_argcheck(lua, length <= LAYER_NAME_LIMIT, 1, "a name of at most 31 bytes expected");
  if (view->easel.drawing) return luaL_error(lua, "layers cannot change while they are drawn");
  int kept = 0;
  EACH (layer, view->hooks[ON_DRAW]) {
    if (strcmp(layer->name, hook.name) != 0)
      view->hooks[ON_DRAW].items[kept++] = *layer;
    else
      luaL_unref(lua, LUA_REGISTRYINDEX, layer->function);
  }
  view->hooks[ON_DRAW].count = kept;
  if (lua_gettop(lua) > 1) add_hook(lua, ON_DRAW, hook, 3);
  return 0;
}

static int view_require(lua_State *lua) {
  const char *name = luaL_checkstring(lua, 1);
  return sandbox_require(lua, name, (Place){0}) ? 1 : luaL_error(lua, "cannot load '%s'", name);
}

static void share_modules(View *view) {
  static const luaL_Reg FUNCTIONS[] = {{"on", view_on},           {"on_near", view_on_near},
                                       {"watch", view_watch},     {"layer", view_layer},
                                       {"require", view_require}, {0}};
  lua_newtable(view->lua);
  luaL_setfuncs(view->lua, FUNCTIONS, 0);
  wishes_add_functions(view->lua, &view->desk);
  sandbox_share(view->lua, "view");
  easel_push_module(view->lua, &view->easel);
  sandbox_share(view->lua, "draw");
  scene_push_module(view->lua, &view->scene);
  sandbox_share(view->lua, "scene");
  sounds_push_module(view->lua, &view->sounds);
  sandbox_share(view->lua, "sound");
}

/// A hook is called with at most one of `event` and `detail`.
typedef struct {
  int function;
  const Event *event;
  const char *detail;
  bool far, claimed;
} Call;

static int call_hook(lua_State *lua) {
  Call *call = lua_touserdata(lua, 1);
  lua_rawgeti(lua, LUA_REGISTRYINDEX, call->function);
  if (call->event)
    scene_push_event(lua, call->event);
  else
    lua_pushstring(lua, call->detail);
  lua_call(lua, 1, 1);
  call->claimed |= lua_isboolean(lua, -1) && lua_toboolean(lua, -1);
  return 0;
}

/// A layer goes by its name, and a listener by its file.
static Cost *begin_timing(lua_State *lua, const Hook *hook) {
  if (!script_profile.on) return script_profile.running;
  lua_rawgeti(lua, LUA_REGISTRYINDEX, hook->function);
  Cost *outer = profile_enter(*hook->name ? hook->name : profile_name_of_function(lua, -1), true);
  lua_pop(lua, 1);
  return outer;
}

static bool run_hooks(View *view, int event, Call call) {
  for (int i = 0, count = view->hooks[event].count; i < count; i++) {
    const Hook *hook = &view->hooks[event].items[i]; // until the call, which may add hooks
    call.function = hook->function;
    bool hidden =
        event == ON_DRAW && hook->depth >= view->desk.hidden_from && hook->depth < view->desk.hidden_to;
    if (call.function == LUA_NOREF || hidden || (call.far && hook->near_only)) continue;
    view->easel.viewport = (Viewport){.scale = 1};
    screen_shine(view->easel.screen, false);
    Cost *outer = begin_timing(view->lua, hook);
    lua_pushcfunction(view->lua, call_hook);
    lua_pushlightuserdata(view->lua, &call);
    if (!sandbox_call(view->lua, 1, 0)) view->hooks[event].items[i].function = LUA_NOREF;
    profile_leave(outer);
  }
  return call.claimed;
}

View *view_new(SDL_Renderer *renderer, Subject subject, const Wishes *wishes, Faults *faults) {
  const Content *content = &subject.looks->content;
  Bank *bank = bank_read(content, faults);
  Sheets sheets = {0};
  if (!sheets_read(&sheets, content, faults) || !bank) {
    sheets_free(&sheets, NULL);
    bank_release(bank);
    return NULL;
  }
  View *view = memory_new(1, sizeof *view);
  view->easel.sheets = sheets, view->easel.faults = &view->faults;
  view->sounds = (Sounds){subject.mixer, bank};
  Screen *screen = screen_new(renderer);
  view->desk = (WishDesk){*wishes, subject.controls, content};
  view->easel.screen = screen;
  view->easel.lettering = lettering_new(screen, &view->faults);
  view->scene = (Scene){subject.game,
                        &view->faults,
                        subject.refusal,
                        &view->easel,
                        scenery_new(screen, &subject.looks->level, &view->faults),
                        .blend = 1};
  view->lua = sandbox_new(content, &view->random, &view->faults, view);
  sandbox_count_lazily(view->lua);
  share_modules(view);
  store_share(view->lua, subject.store);
  // Before the first mod's layers are all there, nothing can show an error.
  if (!view->faults.errors && sandbox_run(view->lua, content->mods.items, "scripts/ui/init.lua")) {
    for (int i = 1; i < content->mods.count; i++)
      sandbox_run(view->lua, &content->mods.items[i], "scripts/ui/init.lua");
    return view;
  }
  faults_add_all(faults, &view->faults);
  view_free(view);
  return NULL;
}

void view_free(View *view) {
  if (!view) return;
  sandbox_free(view->lua);
  sounds_let_go(&view->sounds);
  bank_release(view->sounds.bank);
  faults_free(&view->faults);
  for (int event = 0; event < ON_COUNT; event++) ARRAY_FREE(view->hooks[event]);
  scene_free(&view->scene);
  sheets_free(&view->easel.sheets, view->easel.screen);
  lettering_free(view->easel.lettering);
  screen_free(view->easel.screen);
  free(view);
}

Wishes *view_wishes(View *view) {
  return &view->desk.wishes;
}

lua_State *view_lua(const View *view) {
  return view->lua;
}

const Faults *view_faults(const View *view) {
  return &view->faults;
}

bool view_tell(View *view, const char *event, const char *detail) {
  if (!strcmp(event, "start")) {
    if (view->started) sounds_let_go(&view->sounds);
    view->started = true;
  }
  return run_hooks(view, event_number(event), (Call){.detail = detail});
}

/// An event that was given no place is at (0, 0).
static bool is_near(const View *view, const Event *event) {
  int player = view->scene.game->world->player.id;
  return box_holds(view->shown, box_at(event->at)) || ears_hear(view->sounds.ears, event->at) ||
         (event->at.x == 0 && event->at.y == 0) ||
         (player && (event->id == player || event->other == player));
}

void view_tick(View *view) {
  view->scene.blend = 1;
  run_hooks(view, ON_TICK, (Call){0});
  EACH (event, view->scene.game->world->events)
    run_hooks(view, event->kind, (Call){.event = event, .far = !is_near(view, event)});
}

void view_compose(View *view, double blend) {
  view->scene.blend = blend;
  screen_begin(view->easel.screen);
  view->easel.drawing = true;
  run_hooks(view, ON_DRAW, (Call){0});
  view->easel.drawing = false;
}

void view_render(View *view) {
  screen_finish(view->easel.screen);
}

void view_draw(View *view, double blend) {
  view_compose(view, blend);
  view_render(view);
}
