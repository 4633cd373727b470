// `tobi route`: trips and jumps of one body through a level.
#include "app/physique_file.h"
#include "app/route/grid.h"
#include "app/route/picture.h"
#include "base/text.h"
#include "base/units.h"
#include "level/level.h"
#include "nav/chart.h"
#include "nav/jump.h"
#include "nav/trip.h"

static const Flag FLAGS[] = {
    {"actor", "NAME",
     "whose body to use: an actor, or a .yaml file (the level's first enemy, or the player)"},
    {"trip", "X,Y,X,Y", "go from one cell to another; these are the cells that the feet are in"},
    {"trips", "FILE", "the same for each line of a file"},
    {"jump", "X,Y,X,Y", "plan one jump from rest, or say why there is none"},
    {"picture", "FILE.png", "draw the trips or the jump; without either, the whole graph"},
    {"grid", "FILE.map", "instead of all that, run the flyers' search on a Moving AI map"},
    {"scen", "FILE.scen", "its queries"},
    {0},
};

typedef struct {
  int cells[4]; ///< x and y of its start, and of its end
} Trip;

typedef struct {
  bool json;
  Physique physique;
  Terrain terrain;
  Nav *nav;
  ARRAY(Trip) trips;
  Track track;
  Diagram *diagram; ///< NULL without --picture
} Job;

static bool read_trip(Job *job, char *line, Place place, Faults *faults) {
  const Tilemap *tiles = job->terrain.tiles;
  Trip trip;
  char *words[COUNT_OF(trip.cells)];
  int count = text_words(line, words, COUNT_OF(words));
  if (count == 0 && place.line) return true;
  if (count != COUNT_OF(words))
    return fault(faults, place, "expected four numbers (from_x from_y to_x to_y), not %d", count);
  for (int i = 0; i < count; i++) {
    if (!text_to_int(words[i], &trip.cells[i]))
      return fault(faults, place, "'%s' is not a whole number", words[i]);
    int low = -(i % 2), high = (i % 2 ? tiles->height : tiles->width) - 1;
    if (trip.cells[i] < low || trip.cells[i] > high)
      return fault(faults, place, "%c is %d, but in this level it runs from 0 to %d", "xy"[i % 2],
                   trip.cells[i], high);
  }
  ARRAY_PUSH(job->trips, trip);
  return true;
}

static bool read_trips(Job *job, const Arguments *arguments, Arena *arena, Faults *faults) {
  const char *path = flag_text(arguments, "trips"),
             *flag = flag_text(arguments, "jump") ? "--jump" : "--trip";
  const char *one = flag_text(arguments, flag + 2);
  if (one) return read_trip(job, arena_text(arena, one), (Place){flag}, faults);
  Lines lines = {path ? file_read_text(arena, file_on_disk(path), faults).data : NULL};
  for (char *line; lines.rest && (line = lines_next(&lines));)
    read_trip(job, line, (Place){path, lines.number}, faults);
  return !faults->errors;
}

/// The feet of the body in a cell: at the middle of its bottom, or on the slope in it.
static Vec2 feet_in(const Job *job, const int cell[2]) {
  Vec2 feet = {cell[0] + 0.5, cell[1] + 1};
  Box box = box_on_feet(feet, physique_size(&job->physique));
  box.top = cell[1] - job->physique.body.width / 2;
  if (tilemap_at(job->terrain.tiles, cell[0], cell[1]).flags & CELL_SHAPED)
    feet.y = terrain_floor(&job->terrain, box, 0);
  if (job->diagram) ARRAY_PUSH(job->diagram->bodies, box_on_feet(feet, physique_size(&job->physique)));
  return feet;
}

static Jump jump_from(Job *job, Vec2 from, Vec2 to) {
  Mover mover = mover_at(&job->physique, &job->terrain, from);
  Jump jump =
      jump_plan(&job->terrain, &job->physique, &mover, to, to, job->diagram ? &job->diagram->sketch : NULL);
  if (terrain_blocks(&job->terrain, box_on_feet(to, physique_size(&job->physique))))
    jump = (Jump){.why = "the body does not fit there"};
  return jump;
}

static void run_jump(Job *job, const Trip *trip) {
  Vec2 from = feet_in(job, trip->cells);
  Jump jump = jump_from(job, from, feet_in(job, trip->cells + 2));
  if (job->json && jump.ok)
    print_json(json_pack("{sb s[ff] sf sf}", "found", true, "landing", jump.landing.x, jump.landing.y,
                         "height", jump.height, "seconds", jump.seconds));
  else if (job->json)
    print_json(json_pack("{sb ss}", "found", false, "why", jump.why));
  else if (jump.ok)
    printf("It rises %.2f tiles, and lands at (%.2f, %.2f) after %.2f s.\n", jump.height, jump.landing.x,
           jump.landing.y, jump.seconds);
  else
    printf("No jump: %s.\n", jump.why);
}

static void print_track(const Job *job, const char *why) {
  json_t *track = json_array(), *line = json_pack("{sb so ss*}", "found", !why, "track", track, "why", why);
  EACH (mover, job->track)
    json_array_append_new(track, json_pack("[ff]", mover->position.x, mover->position.y));
  print_json(line);
}

static void run_trip(Job *job, const Trip *trip) {
  Vec2 from = feet_in(job, trip->cells), to = feet_in(job, trip->cells + 2);
  job->terrain.tick = 0;
  TripResult result = trip_run(job->nav, &job->terrain, &job->physique, from, to, &job->track);
  const Mover *last = &job->track.items[job->track.count - 1];
  bool there = result == TRIP_ARRIVED && fabs(last->position.x - to.x) <= 0.5 + SKIN &&
               fabs(last->position.y - to.y) < 1 - SKIN;
  const char *why = there                 ? NULL
                    : result == TRIP_LOST ? "it cannot stay where it starts"
                                          : "the body cannot stand there";
  if (result == TRIP_NO_WAY && !physique_flies(&job->physique)) {
    Jump jump = jump_from(job, last->position, to);
    if (!jump.ok) why = jump.why;
  }

  int jumps = 0;
  for (const Mover *mover = job->track.items + 1; mover <= last; mover++) {
    jumps += (mover->moved & MOVED_JUMP) != 0;
    bool flying = !mover->grounded && !mover->climbing && !physique_flies(&job->physique);
    if (job->diagram)
      ARRAY_PUSH(job->diagram->sketch,
                 (Stroke){flying ? STROKE_ARC : STROKE_ROUTE, mover[-1].position, mover->position});
  }
  if (job->json) {
    print_track(job, why);
    return;
  }
  printf("%d,%d to %d,%d: ", trip->cells[0], trip->cells[1], trip->cells[2], trip->cells[3]);
  if (there)
    printf("%.2f s, %d jump%s\n", (job->track.count - 1) * TICK, jumps, jumps == 1 ? "" : "s");
  else
    printf("no way. It gets as near as %d,%d, and from there %s.\n", floor_int(last->position.x),
           ceil_int(last->position.y - SKIN) - 1, why);
}

static void describe_graph(Job *job) {
  nav_prepare(job->nav, &job->physique);
  const Graph *graph = nav_chart(job->nav, &job->physique)->graph;
  int links = 0;
  EACH (spot, graph->spots) links += spot->links.count;
  if (job->json)
    print_json(json_pack("{si si}", "places", graph->spots.count, "links", links));
  else
    printf("This body can be in %d places, with %d proved moves between them.\n", graph->spots.count, links);
  if (!job->diagram) return;
  job->diagram->faint = true;
  sketch_graph(&job->diagram->sketch, job->nav, &job->physique);
}

static const char *default_actor(const Level *level, const Content *content) {
  EACH (mark, level->marks)
    if (mark->role == MARK_ENEMY && mark->kind) return mark->kind;
  EACH (mark, level->marks)
    if (mark->role == MARK_PLAYER && mark->kind) return mark->kind;
  const Node *player = node_get(node_get(content->root, "game"), "player");
  return player && player->text ? player->text : "player";
}

static int run_job(Job *job, const Arguments *arguments) {
  job->nav = nav_new(&job->terrain);
  EACH (trip, job->trips) (flag_text(arguments, "jump") ? run_jump : run_trip)(job, trip);
  if (job->trips.count || flag_text(arguments, "trips")) return STATUS_OK;
  if (physique_flies(&job->physique))
    return usage_error(arguments->command, "a flyer has no graph to show; give it a --trip");
  describe_graph(job);
  return STATUS_OK;
}

static int run(const Arguments *arguments, Faults *faults) {
  if (flag_text(arguments, "grid") || flag_text(arguments, "scen")) return route_grid(arguments, faults);
  if (!arguments->operands[0]) return usage_error(arguments->command, "expected LEVEL");
  if (!!flag_text(arguments, "trip") + !!flag_text(arguments, "trips") + !!flag_text(arguments, "jump") > 1)
    return usage_error(arguments->command, "give only one of --trip, --trips and --jump");
  const char *actor = flag_text(arguments, "actor"), *picture = flag_text(arguments, "picture");
  Content content;
  Level level = {0};
  Diagram diagram = {0};
  Strips lanes = {0};
  Job job = {arguments->json, .diagram = picture ? &diagram : NULL};
  int status = STATUS_FAULT;
  if (content_load(&content, &arguments->content, faults) &&
      level_load(&level, arguments->operands[0], &content, faults)) {
    job.terrain = (Terrain){&level.tiles, level.platforms.items, level.platforms.count};
    terrain_index_platforms(&job.terrain, &lanes);
    if (physique_named(&job.physique, actor ? actor : default_actor(&level, &content), &content, faults) &&
        read_trips(&job, arguments, &level.arena, faults))
      status = run_job(&job, arguments);
  }
  if (status == STATUS_OK && picture) route_picture_save(&diagram, &job.terrain, picture, faults);
  nav_free(job.nav);
  strips_free(&lanes);
  ARRAY_FREE(job.trips);
  ARRAY_FREE(job.track);
  ARRAY_FREE(diagram.sketch);
  ARRAY_FREE(diagram.bodies);
  level_free(&level);
  content_free(&content);
  return status;
}

const Command ROUTE_COMMAND = {
    "route", "LEVEL", 0, 1, "Send a body through a level, draw its routes, and say why a jump fails.",
    FLAGS,   run};
