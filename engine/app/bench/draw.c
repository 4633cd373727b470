// What a frame costs, in a fight that a bot plays.
#include "app/bench/scenes.h"

#include "app/game_flags.h"
#include "app/live.h"
#include "app/window.h"
#include "base/clock.h"
#include "render/effects.h"
#include "script/profile.h"

#include <string.h>

enum { WIDTH = 1280, HEIGHT = 720, WARM_UP = 60 };

/// Milliseconds for each frame.
typedef struct {
  double *ms;
  int count;
} Times;

/// What is measured at one quality. The first three are processor time.
typedef struct {
  Times view;    ///< all that the view does for a tick and its frame, until the renderer takes over
  Times crowded; ///< the same when software draws each frame, and so empties the caches
  Times whole;   ///< with the game's tick, and that drawing
  Times scripts[PROFILE_LIMIT]; ///< in the order of `script_profile`
  int frames;
} Figures;

static void note(Times *times, int frames, double ms) {
  if (!times->ms) times->ms = memory_new((size_t)frames, sizeof(double));
  times->ms[times->count++] = ms;
}

static double percentile(const Times *times, int percent) {
  return bench_percentile(times->ms, times->count, percent);
}

static void note_scripts(Figures *figures) {
  for (int i = 0; i < script_profile.count; i++) {
    note(&figures->scripts[i], figures->frames, script_profile.items[i].seconds * 1000);
    script_profile.items[i].seconds = 0;
  }
}

typedef enum {
  PASS_GPU, ///< each frame is left undrawn, as the processor would leave it to a GPU
  PASS_SOFTWARE,
  PASS_SCRIPTS,
} Pass;

static void time_frames(Live *live, Pass pass, Figures *figures) {
  for (int frame = -WARM_UP; frame < figures->frames; frame++) {
    script_profile.on = pass == PASS_SCRIPTS && frame >= 0;
    view_wishes(live->now.view)->retry = live_game(live)->world->outcome != OUTCOME_OPEN;
    live_obey(live);
    double start = clock_work_ms();
    bool runs = !view_wishes(live->now.view)->paused;
    if (runs) live_step_game(live);
    double stepped = clock_work_ms();
    if (runs) live_step_view(live);
    view_compose(live->now.view, 0.5);
    double composed = clock_work_ms();
    if (pass == PASS_SOFTWARE) view_render(live->now.view);
    SDL_RenderFlush(live->renderer);
    if (frame < 0) continue;
    if (pass == PASS_SOFTWARE) note(&figures->whole, figures->frames, clock_work_ms() - start);
    if (pass == PASS_SCRIPTS)
      note_scripts(figures);
    else
      note(pass == PASS_GPU ? &figures->view : &figures->crowded, figures->frames, composed - stepped);
  }
  script_profile.on = false;
}

static void report(const char *quality, const Figures *figures, bool json) {
  double view[] = {percentile(&figures->view, 50), percentile(&figures->view, 95)};
  double crowded[] = {percentile(&figures->crowded, 50), percentile(&figures->crowded, 95)};
  double whole[] = {percentile(&figures->whole, 50), percentile(&figures->whole, 95)};
  if (json)
    print_json(json_pack("{ss ss sf sf sf sf sf sf}", "scene", "draw", "quality", quality, "layers_ms",
                         view[0], "layers_ms_p95", view[1], "software_layers_ms", crowded[0],
                         "software_layers_ms_p95", crowded[1], "software_ms", whole[0], "software_ms_p95",
                         whole[1]));
  else
    printf("draw: at %s, a frame is ready for a GPU in %.3f ms (95%% in %.3f). In software that takes %.2f "
           "ms (%.2f), and a tick with its whole frame %.1f ms (%.1f): %.0f a second\n",
           quality, view[0], view[1], crowded[0], crowded[1], whole[0], whole[1], 1000 / whole[0]);
}

static void report_scripts(const Figures *figures, bool json) {
  for (int i = 0; i < script_profile.count; i++) {
    const Cost *cost = &script_profile.items[i];
    double median = percentile(&figures->scripts[i], 50), p95 = percentile(&figures->scripts[i], 95);
    if (json && cost->of_view)
      print_json(json_pack("{ss so sf sf}", "scene", "draw", "script", json_text(cost->name), "ms", median,
                           "ms_p95", p95));
    else if (cost->of_view && p95 >= 0.001)
      printf("  %.4f ms (%.4f)  %s\n", median, p95, cost->name);
  }
}

/// The text under `key` in content/view.yaml, or NULL.
static const char *view_setting(const Content *content, const char *key) {
  const Node *node = node_get(node_get(content->root, "view"), key);
  return node ? node->text : NULL;
}

/// The content names the bot, and the encounter for the usual level.
static void choose_fight(GameChoice *choice, const Content *content) {
  const char *usual = view_setting(content, "benchmark");
  choice->bot = view_setting(content, "benchmark_bot");
  if (!choice->level && !choice->encounter && !choice->mode && usual &&
      node_get(node_get(content->root, "encounters"), usual))
    choice->encounter = usual;
}

static bool run_pass(SDL_Renderer *renderer, const GameChoice *choice, const Wishes *wishes, Pass pass,
                     Figures *figures, Faults *faults) {
  Live live = {0};
  if (live_open(&live, renderer, choice, wishes, faults)) time_frames(&live, pass, figures);
  live_close(&live, faults);
  return !faults->errors;
}

static void measure(SDL_Renderer *renderer, const GameChoice *choice, const char *quality, int frames,
                    const Arguments *arguments, Faults *faults) {
  Wishes wishes = {.speed = 1};
  wishes_keep(&wishes, "quality", quality);
  if (flag_text(arguments, "title")) wishes_keep(&wishes, "title", "on");
  Figures figures = {.frames = frames};
  script_profile = (Profile){0};
  if (run_pass(renderer, choice, &wishes, PASS_GPU, &figures, faults) &&
      run_pass(renderer, choice, &wishes, PASS_SOFTWARE, &figures, faults))
    report(quality, &figures, arguments->json);
  if (!faults->errors && flag_text(arguments, "scripts") &&
      run_pass(renderer, choice, &wishes, PASS_SCRIPTS, &figures, faults))
    report_scripts(&figures, arguments->json);
  for (int i = 0; i < PROFILE_LIMIT; i++) free(figures.scripts[i].ms);
  free(figures.view.ms), free(figures.crowded.ms), free(figures.whole.ms);
}

int bench_draw(const Arguments *arguments, Faults *faults) {
  int frames = 600, first = 0;
  if (!flag_int(arguments, "ticks", 1, 1000000, &frames)) return STATUS_USAGE;
  const char *asked = flag_text(arguments, "quality");
  while (asked && first < QUALITY_COUNT && strcmp(asked, QUALITY_NAMES[first]) != 0) first++;
  if (first == QUALITY_COUNT)
    return usage_error(arguments->command, "--quality takes low, mid or high, not '%s'", asked);
  GameChoice choice;
  if (!read_game_choice(arguments, arguments->operands[1], &choice)) return STATUS_USAGE;
  Content content;
  if (content_load(&content, &arguments->content, faults) && !flag_text(arguments, "title"))
    choose_fight(&choice, &content);
  Window window = {0};
  if (!faults->errors && window_open_in_memory(&window, (SDL_Point){WIDTH, HEIGHT}, faults))
    for (int i = first; i < (asked ? first + 1 : QUALITY_COUNT) && !faults->errors; i++)
      measure(window.renderer, &choice, QUALITY_NAMES[i], frames, arguments, faults);
  window_close(&window);
  content_free(&content);
  return STATUS_OK;
}
