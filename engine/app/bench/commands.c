// What each command takes as a whole process, on a usual input and on one ten times the size.
#define _DEFAULT_SOURCE // NOLINT: for wait4
#include "app/bench/scenes.h"

#include "app/bench/files.h"
#include "app/disk.h"
#include "base/clock.h"
#include "base/program.h"
#include "base/random.h"
#include "level/sample.h"

#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/// In `words`, `%d` stands for `count`, or ten times that. A command may read what one before it has written.
typedef struct {
  const char *words, *input;
  int count;
  bool writes; ///< what a later one reads, so it runs even when `--only` leaves it out
} Trial;

static const Trial TRIALS[] = {
    {"level level.tmx", "level"},
    {"check course.txt", "level"},
    {"route level.tmx --trips trips.txt", "level and trips"},
    {"route --grid grid.map --scen grid.scen", "map and queries"},
    {"sim level.tmx --player fight --seconds 10", "level"},
    {"sim arena --encounter trio --mod mod --seconds %d --record run.replay", "time", 30, true},
    {"replay run.replay --verify", "time"},
    {"replay run.replay --at %d --screenshot frame.png --size 320x180", "time", 29},
    {"play level.tmx --screenshot frame.png --size 320x180", "level"},
    {"balance duel --player regular --jobs 1 --fights %d", "fights", 10},
    {"learn table.csv --target state --current from --out table.model", "rows", .writes = true},
    {"decide table.model table.csv", "rows"},
    {"sound night --seconds %d --out sound.wav", "time", 3},
    {"check mod", "mod"},
    {"test mod", "mod"},
    {"pack mod", "mod"},
    {"schemas mod", "mod"},
    {"fields --mod mod", "mod"},
    {"new mod fresh", "-"},
};

/// Of the usual inputs.
enum { WIDTH = 200, HEIGHT = 24, TRIPS = 10, ROWS = 10000, KINDS = 2, SCENARIOS = 3, FACTORS = 8 };

static int scale_of(const Tilemap *tiles) {
  return tiles->width / WIDTH;
}

/// A short level with a step to jump on in every 10 columns, as `tobi check` tries every move of the player.
static void print_course(FILE *stream, const Tilemap *tiles) {
  static const char *const STEP[] = {"..........", "..........", "...===....",
                                     "..........", ".......##.", "##########"};
  for (int y = 0; y < COUNT_OF(STEP); y++, fputc('\n', stream)) {
    fputc(y == COUNT_OF(STEP) - 2 ? 'P' : STEP[y][0], stream);
    for (int i = 0; i < 4 * scale_of(tiles); i++) fputs(STEP[y], stream);
  }
}

/// Each is 15 columns long, along the floor.
static void print_trips(FILE *stream, const Tilemap *tiles) {
  for (int i = 0; i < TRIPS * scale_of(tiles); i++)
    fprintf(stream, "%d %d %d %d\n", 20 * i, tiles->height - 2, 20 * i + 15, tiles->height - 2);
}

static void print_grid(FILE *stream, const Tilemap *tiles) {
  fprintf(stream, "type octile\nheight %d\nwidth %d\nmap\n", tiles->height, tiles->width);
  for (int y = 0; y < tiles->height; y++, fputc('\n', stream))
    for (int x = 0; x < tiles->width; x++) fputc(tilemap_at(tiles, x, y).flags ? '@' : '.', stream);
}

static void print_queries(FILE *stream, const Tilemap *tiles) {
  fputs("version 1\n", stream);
  for (int i = 0; i < TRIPS * scale_of(tiles); i++)
    fprintf(stream, "0\tgrid.map\t%d\t%d\t%d\t%d\t%d\t0\t0\n", tiles->width, tiles->height, 20 * i,
            tiles->height - 2, 20 * i + 15);
}

/// The state follows from three of the factors, but for one row in ten.
static void print_table(FILE *stream, const Tilemap *tiles) {
  for (int factor = 0; factor < FACTORS; factor++) fprintf(stream, "factor%d,", factor);
  fputs("from,state\n", stream);
  Random random = {1};
  for (int row = 0; row < ROWS * scale_of(tiles); row++) {
    int bits = random_below(&random, 1 << FACTORS);
    for (int factor = 0; factor < FACTORS; factor++) fputs(bits >> factor & 1 ? "T," : "F,", stream);
    fprintf(stream, "s%d,s%d\n", row % 8, random_below(&random, 10) ? bits % 8 : random_below(&random, 8));
  }
}

static void print_scenarios(FILE *stream, const Tilemap *tiles) {
  for (int i = 0; i < SCENARIOS * scale_of(tiles); i++)
    fprintf(stream,
            "test.scenario('hit %d', '.....\\n.....\\n.P.N.\\n#####', function() test.expect('hit') end)\n",
            i);
}

static bool write_mod(Arena *arena, const char *folder, const Tilemap *tiles, Faults *faults) {
  static const char *const FILES[][2] = {
      {"mod.yaml", "name: mod\n"},
      {"content/actors/player.yaml", "health: 1000000\n"},
      {"content/levels/arena.txt", "....................\n....................\n....====....====....\n"
                                   "....................\n..P.................\n####################\n"},
  };
  for (int i = 0; i < COUNT_OF(FILES); i++)
    if (!disk_write_text(arena_format(arena, "%s/%s", folder, FILES[i][0]), FILES[i][1], faults))
      return false;
  for (int i = 0; i < KINDS * scale_of(tiles) && !faults->errors; i++) {
    disk_write_text(arena_format(arena, "%s/content/actors/foe%d.yaml", folder, i),
                    arena_format(arena, "behavior: foe%d\nhealth: %d\nskills: [shuriken]\n", i, i + 1),
                    faults);
    disk_write_text(arena_format(arena, "%s/scripts/behaviors/foe%d.lua", folder, i),
                    "return function(self) self:chase(self:wait_to_see()) end\n", faults);
  }
  return !faults->errors &&
         bench_write(arena_format(arena, "%s/tests/hits.lua", folder), print_scenarios, tiles, faults);
}

static bool write_inputs(Arena *arena, const char *folder, int scale, uint64_t seed, Faults *faults) {
  static const struct {
    const char *name;
    void (*print)(FILE *, const Tilemap *);
  } FILES[] = {{"level.tmx", bench_print_level}, {"course.txt", print_course}, {"trips.txt", print_trips},
               {"grid.map", print_grid},         {"grid.scen", print_queries}, {"table.csv", print_table}};
  Tilemap tiles = sample_level(SAMPLE_STOREYS, WIDTH * scale, HEIGHT, seed);
  bool written = write_mod(arena, arena_format(arena, "%s/mod", folder), &tiles, faults);
  for (int i = 0; written && i < COUNT_OF(FILES); i++)
    written =
        bench_write(arena_format(arena, "%s/%s", folder, FILES[i].name), FILES[i].print, &tiles, faults);
  tilemap_free(&tiles);
  return written;
}

/// The program that users start is above this one in a build folder, and in `bin` when installed.
static _Noreturn void become(const char *folder, char **words) {
  char own[PATH_MAX], program[2 * PATH_MAX];
  const char *home = program_folder(own);
  if (!home || chdir(folder) != 0) _exit(STATUS_USAGE);
  dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
  dup2(creat("messages.txt", S_IRUSR | S_IWUSR), STDERR_FILENO);
  setenv("XDG_DATA_HOME", folder, true);
  for (int installed = 0; installed < 2; installed++) {
    snprintf(program, sizeof program, "%s/../%stobi", home, installed ? "bin/" : "");
    execv(program, words);
  }
  perror(program);
  _exit(STATUS_USAGE);
}

typedef struct {
  double ms, megabytes;
} Cost;

static Cost run_trial(const Trial *trial, const char *folder, int scale, Faults *faults) {
  Arena arena = {0};
  ARRAY(char *) words = {0};
  char *line = arena_format(&arena, trial->words, trial->count * scale), *rest = NULL;
  ARRAY_PUSH(words, arena_format(&arena, "tobi"));
  for (char *word = strtok_r(line, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
    ARRAY_PUSH(words, word);
  ARRAY_PUSH(words, NULL);
  // A child that shared this program's memory until it starts, as with posix_spawn, would inherit its peak.
  pid_t child = fork();
  if (child == 0) become(folder, words.items);
  int status = 0;
  struct rusage usage = {0};
  if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) {
    Bytes said = file_read(&arena, (File){arena_format(&arena, "%s/messages.txt", folder)}, faults);
    fault(faults, (Place){0}, "'tobi %s' has failed\n%s", words.items[1], said.data ? said.data : "");
  }
  ARRAY_FREE(words);
  arena_free(&arena);
  return (Cost){clock_used_ms(&usage), (double)usage.ru_maxrss / 1024};
}

static void report(const char *words, const char *input, Cost usual, Cost large, bool json) {
  if (json)
    print_json(json_pack("{ss ss ss sf sf sf sf sf}", "scene", "commands", "words", words, "input", input,
                         "ms", usual.ms, "large_ms", large.ms, "ratio", large.ms / usual.ms, "mb",
                         usual.megabytes, "large_mb", large.megabytes));
  else
    printf("%6.0f %4.0f %10.0f %4.0f %6.1f  %-16s tobi %s\n", usual.ms, usual.megabytes, large.ms,
           large.megabytes, large.ms / usual.ms, input, words);
  fflush(stdout);
}

int bench_commands(const Arguments *arguments, Faults *faults) {
  Arena arena = {0};
  const char *only = flag_text(arguments, "only"), *usual = bench_folder(&arena, faults),
             *large = usual ? bench_folder(&arena, faults) : NULL;
  if (large && write_inputs(&arena, usual, 1, arguments->seed, faults))
    write_inputs(&arena, large, 10, arguments->seed, faults);
  int timed = 0;
  for (const Trial *trial = TRIALS; large && trial < TRIALS + COUNT_OF(TRIALS) && !faults->errors; trial++) {
    bool wanted = !only || strstr(trial->words, only);
    if (wanted && !timed++ && !arguments->json)
      puts("    ms   MB  ten times   MB  ratio  of the           commands");
    if (!wanted && !trial->writes) continue;
    Cost small = run_trial(trial, usual, 1, faults),
         big = faults->errors ? small : run_trial(trial, large, 10, faults);
    if (wanted && !faults->errors)
      report(arena_format(&arena, trial->words, trial->count), trial->input, small, big, arguments->json);
  }
  bench_remove_folder(usual);
  bench_remove_folder(large);
  arena_free(&arena);
  return timed || faults->errors ? STATUS_OK : bench_none_named(arguments);
}
