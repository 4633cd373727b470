#include "app/live.h"

#include "base/clock.h"
#include "level/names.h"
#include "script/console.h"
#include "script/transcript.h"

#include <string.h>

static void unload(Loaded *loaded) {
  if (!loaded) return;
  game_free(&loaded->game);
  arena_free(&loaded->names);
  ARRAY_FREE(loaded->mods);
  free(loaded);
}

/// Releases it, apart from the game `spared`.
static void discard(Edition *edition, const Loaded *spared) {
  view_free(edition->view);
  if (edition->controls) controls_free(edition->controls);
  free(edition->controls);
  if (edition->played != spared && edition->played != edition->newest) unload(edition->played);
  if (edition->newest != spared) unload(edition->newest);
  *edition = (Edition){0};
}

/// With no game to fall back on, one in which only scripts have failed is played, and shows their errors.
static bool load_game(const Live *live, Game *game, const GameChoice *choice, Faults *faults) {
  Faults found = {0};
  bool loaded = game_load(game, choice, &found);
  bool limps = !loaded && !live->now.view && game->world && actor_of(game->world->player);
  faults_add_all(limps ? &game->errors : faults, &found);
  faults_free(&found);
  return loaded || limps;
}

/// Makes an edition that goes on with `running`, or else plays what it has loaded.
static bool prepare(Live *live, Edition *next, GameChoice choice, Loaded *running, const Wishes *wishes,
                    Faults *faults) {
  Loaded *loaded = memory_new(1, sizeof *loaded);
  *next = (Edition){running ? running : loaded, loaded, memory_new(1, sizeof(Controls))};
  EACH (path, choice.content.mods) ARRAY_PUSH(loaded->mods, arena_text(&loaded->names, *path));
  choice.content.mods = loaded->mods;
  choice.level = arena_text(&loaded->names, choice.level);
  choice.encounter = arena_text(&loaded->names, choice.encounter);
  choice.mode = arena_text(&loaded->names, choice.mode);
  choice.store = choice.bot || live->replay ? NULL : &live->savefile.store;
  choice.luggage = arena_text(&loaded->names, choice.luggage);
  if (!load_game(live, &loaded->game, &choice, faults) ||
      !controls_read(next->controls, node_get(loaded->game.content.root, "controls"), faults))
    return false;
  next->level_changes = next->played->game.level_changes;
  Subject subject = {&next->played->game, &loaded->game, next->controls,
                     &live->refusal,      live->mixer,   &live->savefile.store};
  next->view = view_new(live->renderer, subject, wishes, faults);
  return next->view;
}

bool live_open(Live *live, SDL_Renderer *renderer, const GameChoice *choice, const Wishes *wishes,
               Faults *faults) {
  live->renderer = renderer;
  if (!prepare(live, &live->now, *choice, NULL, wishes, faults)) {
    discard(&live->now, NULL);
    return false;
  }
  recording_begin(&live->recording, live_game(live));
  view_tell(live->now.view, "start", NULL);
  return true;
}

void live_close(Live *live, Faults *faults) {
  recording_end(&live->recording);
  faults_add_all(faults, &live->recording.faults);
  faults_free(&live->recording.faults);
  faults_add_all(faults, &live->refusal);
  if (live->now.view) {
    faults_add_all(faults, &live_game(live)->errors);
    faults_add_all(faults, view_faults(live->now.view));
  }
  discard(&live->now, NULL);
  faults_free(&live->refusal);
}

/// Some faults show only in a frame: an error in a layer, or an image that does not decode.
static bool draws_as_well(const Edition *next, const Edition *now, Faults *faults) {
  view_draw(next->view, 1);
  const Faults *found = view_faults(next->view);
  const Faults *known = view_faults(now->view);
  if (found->list.count <= known->list.count && found->errors <= known->errors) return true;
  EACH (each, found->list) fault(faults, each->place, "%s", each->message);
  return false;
}

/// Feet in mid-air may be over a pit by now, so one who is not alive goes back to the last ground.
static Vec2 place_to_go_on_from(const Live *live) {
  const Actor *player = actor_of(live_game(live)->world->player);
  return player && player->alive ? player->mover.position : live->footing;
}

/// With nothing `saved`, it is a new start.
static void replace(Live *live, GameChoice choice, Saved saved) {
  Edition next;
  Faults faults = {0};
  faults_free(&live->refusal);
  Loaded *running = saved == SAVED_LOOKS ? live->now.played : NULL;
  bool good = prepare(live, &next, choice, running, view_wishes(live->now.view), &faults) &&
              (!saved || console_check_scripts(&next.newest->game, &faults));
  Vec2 feet = place_to_go_on_from(live);
  if (good && saved == SAVED_RULES) console_place_player(&next.played->game, feet);
  if (good) view_tell(next.view, "start", saved ? "reload" : NULL);
  good = good && (!saved || draws_as_well(&next, &live->now, &faults));
  if (good) {
    controls_inherit(next.controls, live->now.controls);
    if (!running) recording_begin(&live->recording, &next.played->game);
    if (saved == SAVED_RULES) recorder_note_place(&live->recording.recorder, feet);
    discard(&live->now, running);
    live->now = next;
    live->unloaded = SAVED_NOTHING;
    faults_free(&faults);
  } else {
    discard(&next, running);
    live->refusal = faults;
    faults_print(&faults, stderr);
  }
}

void live_reload(Live *live, Saved saved) {
  if (saved > live->unloaded) live->unloaded = saved;
  replace(live, game_choice_here(live_game(live)), live->unloaded);
}

/// A view is made for one level, so the game gets a new one when it has gone to another.
static View *current_view(Live *live) {
  Edition *now = &live->now;
  Game *game = live_game(live);
  if (now->level_changes == game->level_changes) return now->view;
  now->level_changes = game->level_changes;
  Subject subject = {game, game, now->controls, &live->refusal, live->mixer, &live->savefile.store};
  View *view = view_new(live->renderer, subject, view_wishes(now->view), &live->refusal);
  if (!view) {
    view_wishes(now->view)->quit = true;
    return now->view;
  }
  view_free(now->view);
  view_tell(view, "start", "reload");
  return now->view = view;
}

static void retry(Live *live) {
  if ((live->now.newest != live->now.played || live_game(live)->arrival.level) && !live->unloaded) {
    replace(live, game_choice_here(live_game(live)), SAVED_NOTHING);
    return;
  }
  recording_end(&live->recording);
  game_restart(live_game(live));
  recording_begin(&live->recording, live_game(live));
  view_tell(current_view(live), "start", NULL);
}

/// At its end a replay pauses.
static void show_replay_tick(Live *live) {
  bool stepped = replay_step(live->replay, live_game(live));
  if (stepped) view_tick(current_view(live));
  Wishes *wishes = view_wishes(live->now.view);
  wishes->paused |= !stepped;
  wishes->replay.first_difference = live->replay->first_difference;
}

void live_seek(Live *live, double ms) {
  enum { RUN_UP = 60 }; // ticks that the view sees, for its camera and particles
  Game *game = live_game(live);
  int tick = view_wishes(live->now.view)->replay.sought;
  double end = clock_work_ms() + ms;
  if (tick < game->world->tick) game_restart(game);
  while (game->world->tick < tick - RUN_UP && clock_work_ms() < end) replay_step(live->replay, game);
  View *view = current_view(live);
  if (game->world->tick < tick - RUN_UP) return;
  view_wishes(view)->replay.seeks = false;
  view_tell(view, "start", NULL);
  while (game->world->tick < tick) show_replay_tick(live);
  if (live->mixer) mixer_hush(live->mixer); // or the sounds of those ticks would all come at once
}

/// Nothing that the viewer does may change the run.
static void obey_in_replay(Wishes *wishes) {
  if (wishes->retry) wishes_seek(wishes, 0);
  if (*wishes->console) transcript_add(SAID_ERROR, "the console is off in a replay");
  *wishes->console = '\0';
  wishes->play = wishes->retry = wishes->load_mods = false;
  wishes->taps.count = 0;
}

/// Starts from the beginning with the wished mods of the player's folder, and those from elsewhere.
static void load_mods(Live *live, Wishes *wishes) {
  const GameChoice *former = &live_game(live)->choice;
  GameChoice choice = {.content.settings = former->content.settings, .seed = former->seed};
  Arena arena = {0};
  EACH (path, former->content.mods)
    if (!wishes_mod_file(wishes, *path)) ARRAY_PUSH(choice.content.mods, *path);
  char *rest = NULL;
  for (char *file = strtok_r(wishes->mods, "/", &rest); file; file = strtok_r(NULL, "/", &rest))
    ARRAY_PUSH(choice.content.mods, arena_format(&arena, "%s%s", wishes->mod_folder, file));
  wishes->load_mods = false;
  replace(live, choice, SAVED_NOTHING);
  ARRAY_FREE(choice.content.mods);
  arena_free(&arena);
}

void live_obey(Live *live) {
  Wishes *wishes = view_wishes(live->now.view);
  if (live->replay) {
    obey_in_replay(wishes);
    return;
  }
  if (*wishes->console) recorder_console(&live->recording.recorder, live_game(live), wishes->console);
  bool play = wishes->play, again = wishes->retry;
  *wishes->console = '\0';
  wishes->play = wishes->retry = false;
  if (wishes->load_mods) {
    load_mods(live, wishes);
  } else if (play) {
    GameChoice choice = live_game(live)->choice;
    choice.luggage = NULL;
    choice.mode = *wishes->mode ? wishes->mode : NULL;
    if (choice.mode) choice.level = NULL;
    Content *content = &live_game(live)->content;
    if (*wishes->level) choice.level = level_of_content(content, &content->arena, wishes->level);
    choice.encounter = *wishes->encounter ? wishes->encounter : NULL;
    replace(live, choice, SAVED_NOTHING);
  } else if (again) {
    retry(live);
  }
}

void live_step_game(Live *live) {
  Game *game = live_game(live);
  Buttons *buttons = &game->world->buttons, *taps = &view_wishes(live->now.view)->taps;
  EACH (control, live->now.controls->list) {
    bool was_down = control->taken, down = control_take(control);
    if (down || was_down) buttons_set(buttons, control->name, down);
  }
  EACH (tap, *taps) buttons_set(buttons, tap->name, true);
  recorder_step(&live->recording.recorder, game);
  EACH (tap, *taps) buttons_set(&game->world->buttons, tap->name, false);
  taps->count = 0;
  const Actor *player = actor_of(game->world->player);
  if (player && player->alive && (player->mover.grounded || game->world->tick == 1))
    live->footing = player->mover.position;
}

void live_step_view(Live *live) {
  view_tick(current_view(live));
}

void live_tick(Live *live) {
  if (live->replay) {
    show_replay_tick(live);
    return;
  }
  live_step_game(live);
  live_step_view(live);
}
