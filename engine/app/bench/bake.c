// How long a graph takes to bake and to repair, and how that grows with the level.
#include "app/bench/scenes.h"

#include "app/physique_file.h"
#include "base/clock.h"
#include "base/random.h"
#include "level/level.h"
#include "level/sample.h"
#include "nav/graph.h"

enum { BAKES = 5, REPAIRS = 200, USUAL_WIDTH = 400, USUAL_HEIGHT = 48 };

typedef struct {
  double bake_ms, repair_ms, worst_repair_ms;
  size_t bytes;
  int links;
} Figures;

/// Sorts the times, and returns their median.
static double median(double *times, int count) {
  return bench_percentile(times, count, 50);
}

/// Each change makes a random cell solid or empty, and the next one undoes it.
static void time_repairs(Figures *figures, Graph *graph, Tilemap *tiles, Random *random) {
  double times[REPAIRS];
  for (int i = 0; i < REPAIRS;) {
    int x = random_below(random, tiles->width), y = random_below(random, tiles->height);
    Cell before = tilemap_at(tiles, x, y), cells[] = {{before.flags & CELL_SOLID ? 0 : CELL_SOLID}, before};
    for (int change = 0; change < COUNT_OF(cells); change++) {
      double start = clock_work_ms();
      tilemap_set(tiles, x, y, cells[change]);
      graph_revise(graph, &(Box){x, y, x + 1, y + 1}, 1);
      graph_link_all(graph);
      times[i++] = clock_work_ms() - start;
    }
  }
  figures->repair_ms = median(times, REPAIRS);
  figures->worst_repair_ms = times[REPAIRS - 1];
}

static void measure(const Arguments *arguments, const char *name, Level *level, const Physique *physique) {
  Tilemap *tiles = &level->tiles;
  Terrain terrain = {tiles, level->platforms.items, level->platforms.count};
  double times[BAKES];
  Graph *graph = NULL;
  for (int i = 0; i < BAKES; i++) {
    if (graph) graph_free(graph);
    double start = clock_work_ms();
    graph = graph_bake(&terrain, physique);
    times[i] = clock_work_ms() - start;
  }
  Figures figures = {median(times, BAKES), .bytes = graph_size(graph)};
  EACH (spot, graph->spots) figures.links += spot->links.count;
  time_repairs(&figures, graph, tiles, &(Random){arguments->seed});
  graph_free(graph);
  if (arguments->json) {
    print_json(json_pack("{ss ss si si si sf sI sf sf}", "scene", "bake", "level", name, "width",
                         tiles->width, "height", tiles->height, "links", figures.links, "bake_ms",
                         figures.bake_ms, "bytes", (json_int_t)figures.bytes, "repair_ms", figures.repair_ms,
                         "worst_repair_ms", figures.worst_repair_ms));
    return;
  }
  printf("bake %s %dx%d: %d links in %.1f ms and %.1f MB; a changed tile takes %.2f ms, at worst %.2f\n",
         name, tiles->width, tiles->height, figures.links, figures.bake_ms, (double)figures.bytes / 1e6,
         figures.repair_ms, figures.worst_repair_ms);
}

static void measure_samples(const Arguments *arguments, const Physique *physique) {
  for (SampleShape shape = 0; shape < SAMPLE_COUNT; shape++) {
    for (int times = 1; times <= 10; times += 9) {
      Level level = {.tiles = sample_level(shape, USUAL_WIDTH * times, USUAL_HEIGHT, arguments->seed)};
      measure(arguments, SAMPLE_NAMES[shape], &level, physique);
      tilemap_free(&level.tiles);
    }
  }
}

int bench_bake(const Arguments *arguments, Faults *faults) {
  const char *actor = flag_text(arguments, "actor"), *name = arguments->operands[1];
  Content content;
  Level level = {0};
  Physique physique;
  bool ready = content_load(&content, &arguments->content, faults) &&
               (actor ? physique_named(&physique, actor, &content, faults)
                      : fields_read(PHYSIQUE_FIELDS, NULL, &physique, faults));
  if (ready && physique_flies(&physique))
    fault(faults, (Place){actor}, "a flyer has no graph to bake");
  else if (ready && !name)
    measure_samples(arguments, &physique);
  else if (ready && level_load(&level, name, &content, faults))
    measure(arguments, name, &level, &physique);
  level_free(&level);
  content_free(&content);
  return STATUS_OK;
}
