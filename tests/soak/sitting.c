#include "sitting.h"

#include "app/window.h"
#include "base/units.h"
#include "hands.h"
#include "heap.h"
#include "inspector.h"
#include "nav/chart.h"
#include "script/scripts.h"

enum {
  MINUTE = 60 * TICKS_PER_SECOND,
  VISIT_TICKS = 3 * MINUTE,
  WATCH_PERIOD = 11, ///< one visit in so many has the view. Primes come round to every level.
  SIEGE_PERIOD = 23, ///< one visit in so many is a siege, which is this much longer:
  SIEGE_LENGTH = 5,
  FRAME_PERIOD = 20,                 ///< ticks between the frames that the view composes
  RENDER_PERIOD = 15 * FRAME_PERIOD, ///< and between those that are rendered, which lets go of old textures
  GROWTH_KIB = 128, ///< that is put down to caches and arrays that have yet to reach their size
};

/// A random player dies early. A champion sees the later waves, and in a siege nobody is harmed and nothing
/// is loaded again, so that one world gets as old as its mode lets it.
typedef enum { ODDS_FAIR, ODDS_CHAMPION, ODDS_SIEGE } Odds;

typedef struct {
  const Plan *plan;
  Live live;
  Hands hands;
  Inspector inspector;
  Figures figures;
  int visit;
  Odds odds;
  bool watched; ///< the view's scripts run too, and their sound is mixed
} Sitting;

static void note(Sitting *sitting, const Faults *found) {
  const char *mode = sitting->plan->mode;
  EACH (each, found->list) {
    if (each->warning) continue;
    fprintf(sitting->plan->log, "%s, visit %d: %s: %s\n", mode ? mode : "hunt", sitting->visit,
            each->place.file ? each->place.file : "all", each->message);
    sitting->figures.findings++;
  }
}

static void forget_world(Sitting *sitting) {
  ARRAY_FREE(sitting->inspector.dossiers);
}

/// Asks for a level as the menus do, with nothing stored.
static void enter(Sitting *sitting, const char *level, uint64_t seed) {
  Live *live = &sitting->live;
  Wishes *wishes = view_wishes(live->now.view);
  *wishes = (Wishes){.speed = 1, .play = true};
  snprintf(wishes->level, sizeof wishes->level, "%s", level);
  snprintf(wishes->mode, sizeof wishes->mode, "%s", sitting->plan->mode ? sitting->plan->mode : "");
  store_free(&live->savefile.store);
  live_game(live)->choice.seed = seed;
  Mixer *former = live->mixer;
  live->mixer = sitting->watched ? mixer_new(seed) : NULL;
  live_obey(live);
  if (!live->refusal.errors) mixer_free(former); // or else the former view is still in use
  forget_world(sitting);
}

static void set_odds(const Sitting *sitting, const World *world) {
  const Actor *player = actor_of(world->player);
  if (sitting->odds == ODDS_FAIR || !player) return;
  EACH (each, world->actors) {
    bool friendly = (*each)->kind->team == player->kind->team;
    (*each)->frailty = sitting->odds == ODDS_SIEGE ? 1e-6 : friendly ? 0.02 : 5;
  }
}

static void count_events(Figures *figures, const World *world) {
  EACH (event, world->events) {
    figures->hits += event->kind == EVENT_HIT;
    if (event->kind == EVENT_DEATH) ++*(event->id == world->player.id ? &figures->deaths : &figures->kills);
    figures->wins += event->kind == EVENT_OUTCOME && world->outcome == OUTCOME_WON;
  }
}

static void listen(Mixer *mixer, Faults *faults) {
  float samples[2 * SAMPLE_RATE / TICKS_PER_SECOND];
  mixer_render(mixer, samples, COUNT_OF(samples) / 2);
  int wild = 0;
  for (int i = 0; i < COUNT_OF(samples); i++) wild += !(fabsf(samples[i]) <= 1);
  if (wild) fault(faults, (Place){0}, "%d samples of sound are out of range", wild);
}

/// Returns false after an error of a script or of loading, which spoils the rest of the visit.
static bool tick(Sitting *sitting) {
  Live *live = &sitting->live;
  Game *game = live_game(live);
  int level_changes = game->level_changes;
  set_odds(sitting, game->world);
  hands_play(&sitting->hands, live, sitting->watched);
  live_step_game(live);
  if (sitting->watched) live_step_view(live);
  if (sitting->watched && game->world->tick % FRAME_PERIOD == 0) view_compose(live->now.view, 0.5);
  if (sitting->watched && game->world->tick % RENDER_PERIOD == 0) view_render(live->now.view);
  if (game->level_changes != level_changes) forget_world(sitting), sitting->figures.travels++;
  sitting->figures.ticks++;
  sitting->figures.watched_ticks += sitting->watched;
  count_events(&sitting->figures, game->world);
  Faults found = {0};
  if (live->mixer) listen(live->mixer, &found);
  sitting->figures.chase_seconds += TICK * inspector_look(&sitting->inspector, game->world, &found);
  note(sitting, &found);
  faults_free(&found);
  const Faults *errors[] = {&game->errors, view_faults(live->now.view), &live->refusal};
  for (int i = 0; i < COUNT_OF(errors); i++) note(sitting, errors[i]);
  return !errors[0]->errors && !errors[1]->errors && !errors[2]->errors;
}

/// What happens between ticks. `span` is the length of the visit.
static void meddle(Sitting *sitting, int span) {
  Live *live = &sitting->live;
  Random *random = &sitting->hands.random;
  const World *world = live_game(live)->world;
  if (!random_below(random, lesser_int(span / 2, MINUTE / 3))) hands_leap(&sitting->hands, live_game(live));
  if (world->outcome && !random_below(random, 2 * TICKS_PER_SECOND)) {
    view_wishes(live->now.view)->retry = true;
    live_obey(live);
    forget_world(sitting);
    sitting->figures.retries++;
  } else if (sitting->odds != ODDS_SIEGE && !random_below(random, span)) {
    Saved saved = random_below(random, 2) ? SAVED_RULES : SAVED_LOOKS;
    live_reload(live, saved);
    if (saved == SAVED_RULES) forget_world(sitting);
    sitting->figures.reloads++;
  }
}

static void check_growth(Sitting *sitting, double kib, const char *when) {
  if (kib <= GROWTH_KIB) return;
  Faults found = {0};
  fault(&found, (Place){0}, "memory has grown by %.0f KiB %s", kib, when);
  note(sitting, &found);
  faults_free(&found);
}

static double collected_kib(lua_State *lua) {
  lua_gc(lua, LUA_GCCOLLECT);
  return lua_gc(lua, LUA_GCCOUNT);
}

/// Graphs that have been repaired for a long time must not be much larger than new ones. They are left out
/// of the rest, as is the atlas, since they come with each kind of body, up to limits of their own.
static void drop_graphs(Sitting *sitting) {
  Game *game = live_game(&sitting->live);
  World *world = game->world;
  Nav *fresh = nav_new(&world->terrain);
  EACH (chart, world->nav->charts)
    if ((*chart)->graph) nav_prepare(fresh, &(*chart)->physique);
  double excess = 0;
  for (int i = 0; i < fresh->charts.count; i++) {
    const Chart *chart = fresh->charts.items[i];
    graph_link_all(chart->graph);
    excess += (double)graph_size(nav_chart(world->nav, &chart->physique)->graph) -
              2 * (double)graph_size(chart->graph);
  }
  check_growth(sitting, excess / 1024, "in graphs, past twice their first size");
  nav_free(fresh);
  nav_free(world->nav);
  atlas_free(&game->atlas);
  world->nav = nav_new(&world->terrain);
  EACH (each, world->actors) (*each)->follower = (Follower){0};
  forget_world(sitting);
}

/// Returns false when an error has cut it short.
static bool play(Sitting *sitting, int ticks, int span) {
  for (int i = 0; i < ticks; i++) {
    if (!tick(sitting)) return false;
    meddle(sitting, span);
    if (i % (MINUTE / 6) == 0) sitting->figures.peak_kib = greater(sitting->figures.peak_kib, heap_in_use());
  }
  return true;
}

/// A win stores its ghost. The store has a limit of its own.
static void drop_stored(Live *live) {
  store_free(&live->savefile.store);
  json_object_clear(live_game(live)->stored);
  json_object_clear(live_game(live)->store.values);
}

/// What a view remembers comes and goes, and its pictures are caches. So beside one only the two Lua states
/// count, and they have grown if the last quarter stays above all of the first half.
static double growth_in_siege(Sitting *sitting, int span) {
  enum { PARTS = 40 };
  double early = 0, late = INFINITY;
  for (int part = 1; part <= PARTS; part++) {
    if (!play(sitting, span / PARTS + 1, span)) return 0;
    bool halt = part % (PARTS / 2) == 0;
    if (halt) drop_graphs(sitting), drop_stored(&sitting->live);
    if (!halt && !sitting->watched) continue;
    double kib = collected_kib(live_game(&sitting->live)->scripts->lua);
    double view_kib = collected_kib(view_lua(sitting->live.now.view));
    // A view that does not run only holds the ghost that was stored when the level began.
    kib = sitting->watched ? kib + view_kib : heap_in_use() - view_kib;
    if (part <= PARTS / 2) early = greater(early, kib);
    if (part > PARTS * 3 / 4) late = lesser(late, kib);
  }
  return late - early;
}

/// A world also grows as the player comes upon more of its level's enemies. That ends, and a leak does not.
static void besiege(Sitting *sitting, int span) {
  double kib = growth_in_siege(sitting, span);
  if (kib > GROWTH_KIB) kib = growth_in_siege(sitting, span);
  sitting->figures.creep_kib = greater(sitting->figures.creep_kib, kib);
  check_growth(sitting, kib, "in the second half of a siege, and of its sequel");
}

static void visit(Sitting *sitting, int span) {
  const Plan *plan = sitting->plan;
  Random *random = &sitting->hands.random;
  sitting->hands = (Hands){{(uint64_t)plan->seed << 32 | (uint64_t)sitting->visit}};
  sitting->watched =
      sitting->odds == ODDS_SIEGE ? sitting->visit / SIEGE_PERIOD % 2 : sitting->visit % WATCH_PERIOD == 1;
  enter(sitting, plan->levels.items[sitting->visit % plan->levels.count], random_bits(random) >> 32);
  if (sitting->odds != ODDS_SIEGE) sitting->odds = random_below(random, 2) ? ODDS_FAIR : ODDS_CHAMPION;
  sitting->figures.visits++;
  if (sitting->odds == ODDS_SIEGE)
    besiege(sitting, span);
  else
    play(sitting, span, span);
}

static double heap_at_fresh_start(Sitting *sitting) {
  sitting->watched = false;
  enter(sitting, sitting->plan->levels.items[0], 0);
  return heap_in_use();
}

static void visit_all(Sitting *sitting) {
  const Plan *plan = sitting->plan;
  int span = lesser_int(VISIT_TICKS, plan->ticks / (plan->levels.count + SIEGE_LENGTH) + 1);
  for (int planned = 0; planned < plan->ticks;) {
    bool siege = ++sitting->visit % SIEGE_PERIOD == plan->levels.count % (SIEGE_PERIOD - 1) + 1;
    int ticks = span * (siege ? SIEGE_LENGTH : 1);
    planned += ticks;
    sitting->odds = siege ? ODDS_SIEGE : ODDS_FAIR;
    if (!plan->only_visit || plan->only_visit == sitting->visit) visit(sitting, ticks);
    if (sitting->visit == 1) sitting->figures.first_kib = heap_at_fresh_start(sitting);
  }
  sitting->figures.last_kib = heap_at_fresh_start(sitting);
  if (sitting->visit)
    check_growth(sitting, sitting->figures.last_kib - sitting->figures.first_kib, "since the first visit");
}

Figures sitting_run(const Plan *plan, Faults *faults) {
  Sitting *sitting = memory_new(1, sizeof *sitting);
  *sitting = (Sitting){plan, .live.recording.automatic = true};
  Window window;
  GameChoice choice = {.content.mods = plan->mods, .mode = plan->mode};
  if (window_open_in_memory(&window, (SDL_Point){320, 180}, faults) &&
      live_open(&sitting->live, window.renderer, &choice, &(Wishes){.speed = 1}, faults))
    visit_all(sitting);
  live_close(&sitting->live, faults);
  savefile_close(&sitting->live.savefile);
  window_close(&window);
  forget_world(sitting);
  Figures figures = sitting->figures;
  free(sitting);
  return figures;
}
