/// `tobi play`: the game in a window, or a picture of it.
#include "app/play.h"

#include "app/album.h"
#include "app/disk.h"
#include "app/game_flags.h"
#include "app/input.h"
#include "app/live.h"
#include "app/window.h"
#include "audio/speaker.h"
#include "base/text.h"
#include "view/pacer.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

enum { SIDE_LIMIT = 8192, POLL_MILLISECONDS = 50 };

/// A seek that ends within the first of these shows nothing of its way. A longer one goes on in slices.
enum { QUICK_SEEK_MS = 200, SEEK_SLICE_MS = 70 };

typedef struct {
  Window window;
  Speaker speaker;
  Live live;
  bool opens_on_title;
  bool first_frame_only;
  bool seeking;   ///< the last frame showed a replay on its way
  int ticks_left; ///< negative for no end
} Play;

static Wishes *wishes_of(const Play *play) {
  return view_wishes(play->live.now.view);
}

static bool goes_on(const Play *play) {
  return play->ticks_left && !wishes_of(play)->quit;
}

static void seek(Play *play, double ms) {
  if (wishes_of(play)->replay.seeks) live_seek(&play->live, ms);
  play->seeking = wishes_of(play)->replay.seeks;
}

static void run_ticks(Play *play, int count) {
  for (; count > 0 && goes_on(play); count--) {
    live_tick(&play->live);
    live_obey(&play->live);
    if (!play->window.window) seek(play, INFINITY);
    speaker_write(&play->speaker, SAMPLE_RATE / TICKS_PER_SECOND);
    play->ticks_left -= play->ticks_left > 0;
    const Wishes *wishes = wishes_of(play);
    if (play->window.window && (wishes->paused || wishes->hold > 0 || wishes->replay.seeks)) break;
  }
}

static void obey(Play *play) {
  live_obey(&play->live);
  Wishes *wishes = wishes_of(play);
  window_fill_screen(&play->window, wishes->fullscreen);
  if (wishes->typing != SDL_IsTextInputActive()) (wishes->typing ? SDL_StartTextInput : SDL_StopTextInput)();
}

static void take_events(Play *play) {
  for (SDL_Event event; SDL_PollEvent(&event);) {
    bool was_paused = wishes_of(play)->paused;
    input_handle(&event, &play->window, play->live.now.view, play->live.now.controls);
    obey(play);
    if (was_paused && !wishes_of(play)->paused) controls_settle(play->live.now.controls);
  }
  obey(play);
}

static void advance(Play *play, Pacer *pacer, double seconds) {
  Wishes *wishes = wishes_of(play);
  wishes->frame_seconds = seconds, wishes->refresh_seconds = play->window.refresh_seconds;
  double held = lesser(wishes->hold, seconds);
  wishes->hold -= held, seconds -= held;
  if (wishes->replay.seeks) {
    seek(play, play->seeking ? SEEK_SLICE_MS : QUICK_SEEK_MS);
  } else if (wishes->step) {
    wishes->step = false;
    run_ticks(play, 1);
    pacer->blend = nextafter(1, 0);
  } else if (!wishes->paused) {
    run_ticks(play, pacer_advance(pacer, seconds * wishes->speed));
  }
}

static void dress_window(Window *window, const Content *content) {
  const Node *title = node_get(node_get(content->root, "text"), "window");
  if (title && title->text) SDL_SetWindowTitle(window->window, title->text);
  Arena arena = {0};
  Faults unread = {0};
  File icon;
  if (content_find(content, &arena, "content/icon.svg", &icon))
    window_set_icon(window, file_read(&arena, icon, &unread));
  faults_free(&unread);
  arena_free(&arena);
}

/// In a running game it comes after a tick, so that nothing which the first tick makes ready goes uncounted.
static void show_first_frame(Play *play) {
  take_events(play);
  if (!wishes_of(play)->paused) run_ticks(play, 1);
  view_draw(play->live.now.view, 1);
  window_present(&play->window);
  printf("%.1f ms of processor time\n", (double)clock() * 1000 / CLOCKS_PER_SEC);
  fflush(stdout);
}

static void run_in_window(Play *play, Watch *watch) {
  dress_window(&play->window, &live_game(&play->live)->content);
  Pacer pacer = {0};
  if (play->first_frame_only) {
    show_first_frame(play);
    return;
  }
  Uint64 polled_at = 0;
  for (double seconds = 0; goes_on(play); seconds = window_present(&play->window)) {
    if (!play->live.replay && SDL_GetTicks64() - polled_at >= POLL_MILLISECONDS) {
      polled_at = SDL_GetTicks64();
      Saved saved = watch_poll(watch);
      if (saved) live_reload(&play->live, saved);
    }
    take_events(play);
    advance(play, &pacer, seconds);
    savefile_tend(&play->live.savefile);
    album_tend(play->live.now.view, play->window.renderer, pacer.blend);
    view_draw(play->live.now.view, pacer.blend);
  }
}

static void take_picture(Play *play, const char *path, Faults *faults) {
  run_ticks(play, play->ticks_left);
  view_draw(play->live.now.view, 1);
  if (path) window_save(&play->window, path, faults);
}

/// Saves every second tick's frame, numbered from 00000.png.
static void take_film(Play *play, const char *folder, Faults *faults) {
  enum { TICKS_PER_FRAME = 2 };
  Arena arena = {0};
  bool whole = disk_claim_folder(folder, faults) &&
               (mkdir(folder, 0777) == 0 || errno == EEXIST || disk_failed(folder, faults));
  for (int frame = 0; whole && goes_on(play) && !wishes_of(play)->paused; frame++) {
    run_ticks(play, TICKS_PER_FRAME);
    view_draw(play->live.now.view, 1);
    whole = window_save(&play->window, arena_format(&arena, "%s/%05d.png", folder, frame), faults);
  }
  arena_free(&arena);
}

/// A picture is silent, and so is a machine with no audio device.
static bool open_speaker(Play *play, const Arguments *arguments, Faults *faults) {
  const char *path = flag_text(arguments, "wav");
  if (path && !speaker_open_file(&play->speaker, path, arguments->seed, faults)) return false;
  if (play->window.window && !speaker_open_device(&play->speaker, arguments->seed))
    fprintf(stderr, "tobi: there is no audio device, so the game is silent (%s)\n", SDL_GetError());
  play->live.mixer = play->speaker.mixer;
  return true;
}

static bool needs_no_window(const Arguments *arguments) {
  return flag_text(arguments, "screenshot") || flag_text(arguments, "wav") || flag_text(arguments, "film");
}

static bool read_size(const Arguments *arguments, SDL_Point *size) {
  const char *text = flag_text(arguments, "size");
  if (!text) return true;
  char *cross = NULL;
  long width = strtol(text, &cross, 10);
  size->x = (int)width;
  if ((*cross == 'x' || *cross == 'X') && text_to_int(cross + 1, &size->y) && width > 0 && size->y > 0 &&
      width <= SIDE_LIMIT && size->y <= SIDE_LIMIT)
    return true;
  usage_error(arguments->command, "--size takes WxH, such as 1280x720, up to %d a side, not '%s'", SIDE_LIMIT,
              text);
  return false;
}

/// Says at once what differs from the recording, and sets out for `tick`.
static void begin_replay(Play *play, int tick, Faults *faults) {
  replay_compare(play->live.replay, live_game(&play->live), faults);
  faults_print(faults, stderr);
  faults_free(faults);
  wishes_seek(wishes_of(play), tick);
  if (!play->window.window) seek(play, INFINITY);
}

static Wishes first_wishes(const Play *play, const Arguments *arguments) {
  const Replay *replay = play->live.replay;
  Wishes wishes = {.speed = 1, .replay = {replay != NULL, replay ? replay->hashes.count : 0, NO_TICK}};
  if (flag_text(arguments, "overlay")) wishes_keep(&wishes, "overlay", "on");
  if (flag_text(arguments, "film")) wishes_keep(&wishes, "film", "on");
  if (play->opens_on_title) wishes_keep(&wishes, "title", "on");
  char *data = replay || needs_no_window(arguments) ? NULL : SDL_GetPrefPath(NULL, "tobi");
  if (data) snprintf(wishes.mod_folder, sizeof wishes.mod_folder, "%smods/", data);
  SDL_free(data);
  return wishes;
}

/// A replay is shown from `first_tick`.
static int show(Play *play, const GameChoice *choice, int first_tick, const Arguments *arguments,
                Faults *faults) {
  bool picture = needs_no_window(arguments);
  SDL_Point size = {1280, 720};
  if (!read_size(arguments, &size)) return STATUS_USAGE;
  Wishes wishes = first_wishes(play, arguments);
  Watch watch = {0};
  if (!picture) watch_start(&watch);
  if (!picture && !play->first_frame_only) savefile_open(&play->live.savefile);
  bool opened =
      picture ? window_open_in_memory(&play->window, size, faults) : window_open(&play->window, size, faults);
  if (opened && open_speaker(play, arguments, faults) &&
      live_open(&play->live, play->window.renderer, choice, &wishes, faults) &&
      !play->live.recording.faults.errors) {
    wishes_of(play)->fullscreen |= flag_text(arguments, "fullscreen") != NULL;
    if (play->live.replay) begin_replay(play, first_tick, faults);
    if (flag_text(arguments, "film"))
      take_film(play, flag_text(arguments, "film"), faults);
    else if (picture)
      take_picture(play, flag_text(arguments, "screenshot"), faults);
    else
      run_in_window(play, &watch);
  }
  live_close(&play->live, faults);
  savefile_close(&play->live.savefile);
  watch_free(&watch);
  speaker_close(&play->speaker, faults);
  window_close(&play->window);
  return STATUS_OK;
}

static bool read_seconds(const Arguments *arguments, double *seconds) {
  return flag_number(arguments, "seconds", 0, flag_text(arguments, "wav") ? SPEAKER_SECONDS_LIMIT : 1e6,
                     seconds);
}

int play_replay(const Arguments *arguments, Replay *replay, int tick, Faults *faults) {
  double seconds = flag_text(arguments, "screenshot") ? 0 : -1;
  if (flag_text(arguments, "wav"))
    seconds = clamp((double)(replay->hashes.count - tick) / TICKS_PER_SECOND, 0, SPEAKER_SECONDS_LIMIT);
  if (!read_seconds(arguments, &seconds)) return STATUS_USAGE;
  Play play = {.live.replay = replay, .ticks_left = (int)round(seconds * TICKS_PER_SECOND)};
  return show(&play, &replay->choice, tick, arguments, faults);
}

static int run(const Arguments *arguments, Faults *faults) {
  bool picture = needs_no_window(arguments), timed = flag_text(arguments, "first-frame");
  double seconds = picture ? 1 : -1;
  if (!read_seconds(arguments, &seconds)) return STATUS_USAGE;
  GameChoice choice;
  if (!read_game_choice(arguments, arguments->operands[0], &choice)) return STATUS_USAGE;
  Play play = {.live.recording = {flag_text(arguments, "record"), .automatic = !picture && !timed},
               .first_frame_only = timed,
               .ticks_left = (int)round(seconds * TICKS_PER_SECOND)};
  play.opens_on_title = seconds < 0 && !choice.level && !choice.encounter && !choice.mode && !choice.bot;
  RowFile rows = {flag_text(arguments, "rows")};
  choice.rows = &rows;
  int status = show(&play, &choice, 0, arguments, faults);
  row_file_close(&rows, faults);
  return status;
}

static const Flag FLAGS[] = {
    GAME_CHOICE_FLAGS,
    {"seconds", "S", "stop after this much game time"},
    {"rows", "FILE.csv", "add the examples of this run to a table, for tobi learn"},
    {"record", "FILE", "write the replay here, not in your data folder"},
    {"screenshot", "FILE.png", "need no display, and save the frame after --seconds (1)"},
    {"wav", "FILE.wav", "need no display, and save the sound of those seconds"},
    {"size", "WxH", "of the window or picture (1280x720)"},
    {"fullscreen", NULL, "fill the screen"},
    {"overlay", NULL, "start with routes, arcs and cooldowns shown, as F1 does"},
    {"first-frame", NULL, "show one frame, say how long that took, and end; nothing is saved"},
    {0},
};

const Command PLAY_COMMAND = {"play", "[LEVEL]", 0, 1, "Play a level in a window.", FLAGS, run};
