// How long `tobi play` takes from the command to its first frame.
#include "app/bench/scenes.h"

#include "base/clock.h"

#include <errno.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { RUNS = 5 };

/// Starts the program, and waits for the line that it prints once the frame shows.
static bool time_start(const Strings *words, double *wall, double *work, Faults *faults) {
  int ends[2];
  if (pipe(ends) != 0) return fault(faults, (Place){0}, "cannot start the game: %s", strerror(errno));
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  pid_t child = 0;
  double began = clock_wall_ms();
  int error = posix_spawn(&child, "/proc/self/exe", &actions, NULL, (char **)words->items, environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  char line[64] = "";
  bool shown = !error && read(ends[0], line, sizeof line - 1) > 0;
  *wall = clock_wall_ms() - began, *work = strtod(line, NULL);
  if (!error) waitpid(child, NULL, 0);
  close(ends[0]);
  return shown || fault(faults, (Place){0}, "the game showed no frame%s%s", error ? ": " : "",
                        error ? strerror(error) : "");
}

static void add_flag(Strings *words, const char *flag, const char *value) {
  if (!value) return;
  ARRAY_PUSH(*words, flag);
  ARRAY_PUSH(*words, value);
}

/// With neither a level nor a mode, it is the title.
static void measure(const char *level, const char *mode, const Arguments *arguments, Faults *faults) {
  Strings words = {0};
  ARRAY_PUSH(words, "tobi");
  add_flag(&words, "play", "--first-frame");
  if (level) ARRAY_PUSH(words, level);
  add_flag(&words, "--mode", mode);
  EACH (mod, arguments->content.mods) add_flag(&words, "--mod", *mod);
  EACH (setting, arguments->content.settings) add_flag(&words, "--set", *setting);
  ARRAY_PUSH(words, NULL);
  double walls[RUNS], works[RUNS];
  for (int run = 0; run < RUNS && time_start(&words, &walls[run], &works[run], faults);) run++;
  ARRAY_FREE(words);
  if (faults->errors) return;
  const char *name = level ? level : mode ? mode : "title";
  double wall = bench_percentile(walls, RUNS, 50), work = bench_percentile(works, RUNS, 50);
  if (arguments->json)
    print_json(json_pack("{ss so sf sf}", "scene", "start", "of", json_text(name), "ms", wall, "processor_ms",
                         work));
  else
    printf("start: %s shows after %.0f ms, and %.0f ms of processor time\n", name, wall, work);
}

int bench_start(const Arguments *arguments, Faults *faults) {
  setenv("SDL_VIDEODRIVER", "dummy", false);
  setenv("SDL_AUDIODRIVER", "dummy", false);
  const char *level = arguments->operands[1], *mode = flag_text(arguments, "mode");
  measure(level, mode, arguments, faults);
  if (level || mode || faults->errors) return STATUS_OK;
  Content content;
  const Node *modes =
      content_load(&content, &arguments->content, faults) ? node_get(content.root, "modes") : NULL;
  for (const Node *each = modes ? modes->first : NULL; each && !faults->errors; each = each->next)
    measure(NULL, each->key, arguments, faults);
  content_free(&content);
  return STATUS_OK;
}
