// What a frame costs, in a fight that a bot plays.
#include "app/bench.h"

#include "app/live.h"
#include "app/window.h"
#include "base/clock.h"

enum { WIDTH = 1280, HEIGHT = 720, WARM_UP = 60 };

/// Milliseconds of processor time, for each frame.
typedef struct {
  double *layers, *whole;
  int count;
} Times;

static int compare_times(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void time_frames(Live *live, Times *times) {
  for (int frame = -WARM_UP; frame < times->count; frame++) {
    view_wishes(live->now.view)->retry = live_game(live)->world->outcome != OUTCOME_OPEN;
    live_obey(live);
    double start = clock_work_ms();
    live_tick(live);
    double ticked = clock_work_ms();
    view_compose(live->now.view, 0.5);
    double composed = clock_work_ms();
    view_render(live->now.view);
    SDL_RenderFlush(live->renderer);
    if (frame >= 0) times->layers[frame] = composed - ticked, times->whole[frame] = clock_work_ms() - start;
  }
  qsort(times->layers, (size_t)times->count, sizeof(double), compare_times);
  qsort(times->whole, (size_t)times->count, sizeof(double), compare_times);
}

static void report(const char *quality, const Times *times, bool json) {
  int median = times->count / 2, p95 = times->count * 95 / 100;
  if (json)
    print_json(json_pack("{ss ss sf sf sf sf}", "scene", "draw", "quality", quality, "layers_ms",
                         times->layers[median], "layers_ms_p95", times->layers[p95], "software_ms",
                         times->whole[median], "software_ms_p95", times->whole[p95]));
  else
    printf("draw: at %s, a frame is ready for the renderer in %.2f ms (95%% in %.2f); in software, a tick "
           "and its "
           "frame take %.1f ms (95%% in %.1f), %.0f a second\n",
           quality, times->layers[median], times->layers[p95], times->whole[median], times->whole[p95],
           1000 / times->whole[median]);
}

/// The encounter that was asked for, or on the usual level the one that content/view.yaml names; or NULL.
static const char *encounter_to_show(Content *content, const Arguments *arguments, Faults *faults) {
  const char *asked = flag_text(arguments, "encounter");
  if (!content_load(content, &arguments->content, faults) || asked || arguments->operands[1]) return asked;
  const Node *usual = node_get(node_get(content->root, "view"), "benchmark");
  return usual && usual->text && node_get(node_get(content->root, "encounters"), usual->text) ? usual->text
                                                                                              : NULL;
}

static void measure(SDL_Renderer *renderer, const char *quality, Times *times, const Arguments *arguments,
                    Faults *faults) {
  Content content;
  GameChoice choice = {arguments->content, arguments->operands[1],
                       encounter_to_show(&content, arguments, faults), "fight", arguments->seed};
  Wishes wishes = {.speed = 1};
  wishes_keep(&wishes, "quality", quality);
  Live live = {0};
  if (!faults->errors && live_open(&live, renderer, &choice, &wishes, faults)) {
    time_frames(&live, times);
    report(quality, times, arguments->json);
  }
  live_close(&live, faults);
  content_free(&content);
}

int bench_draw(const Arguments *arguments, Faults *faults) {
  static const char *const QUALITIES[] = {"low", "mid", "high"};
  Times times = {.count = 600};
  if (!flag_int(arguments, "ticks", 1, 1000000, &times.count)) return STATUS_USAGE;
  times.layers = memory_new((size_t)times.count, sizeof(double));
  times.whole = memory_new((size_t)times.count, sizeof(double));
  Window window;
  if (window_open_in_memory(&window, (SDL_Point){WIDTH, HEIGHT}, faults))
    for (int i = 0; i < COUNT_OF(QUALITIES) && !faults->errors; i++)
      measure(window.renderer, QUALITIES[i], &times, arguments, faults);
  window_close(&window);
  free(times.layers);
  free(times.whole);
  return STATUS_OK;
}
