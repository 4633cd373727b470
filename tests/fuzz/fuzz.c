// libFuzzer's entry, which runs the target that TOBI_FUZZ names, and the files that targets work on.
#include "fuzz/fuzz.h"

#include "app/disk.h"
#include "app/window.h"

#include <ftw.h>
#include <signal.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

/// Of processor time for one input. The sanitizers slow the engine some ten times.
enum { SECONDS_LIMIT = 7 };

static const struct {
  const char *name;
  void (*run)(Bytes input);
} TARGETS[] = {
    {"text", fuzz_text_level},   {"tiled", fuzz_map},       {"ldtk", fuzz_map},
    {"aseprite", fuzz_aseprite}, {"content", fuzz_content}, {"tables", fuzz_table},
    {"models", fuzz_model},      {"replays", fuzz_replay},  {"saves", fuzz_save},
    {"inputs", fuzz_input_file}, {"lua", fuzz_lua},
};

Arena fuzz_arena;
Faults fuzz_faults;
static char folder[] = "/dev/shm/tobi-fuzz-XXXXXX"; // in memory, since saving waits for a disk
static void (*target)(Bytes input);

void fuzz_fail(const char *text, const char *file, int line) {
  fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, text);
  faults_print(&fuzz_faults, stderr);
  abort();
}

const char *fuzz_folder(void) {
  return folder;
}

const char *fuzz_file(const char *name, Bytes bytes) {
  const char *path = arena_format(&fuzz_arena, "%s/%s", folder, name);
  Faults ignored = {0}; // an input may use one name for a file and a folder
  disk_write(path, bytes, &ignored);
  faults_free(&ignored);
  return path;
}

const char *fuzz_text_file(const char *name, const char *text) {
  return fuzz_file(name, (Bytes){(char *)text, strlen(text)});
}

const char *fuzz_unpack(Bytes input) {
  static const char MARK[] = "\n=== ", PLAIN[] = "abcdefghijklmnopqrstuvwxyz0123456789_./";
  const char *first = NULL;
  for (char *at = !strncmp(input.data, "=== ", 4) ? input.data + 4 : NULL; at;) {
    char *name = arena_copy(&fuzz_arena, at, strspn(at, PLAIN)), *next = strstr(at, MARK);
    char *end = next ? next : input.data + input.size, *body = at + strcspn(at, "\n") + 1;
    if (body <= end && !strstr(name, "..") && strlen(name) < 100) {
      const char *path = fuzz_file(name, (Bytes){body, (size_t)(end - body)});
      if (!first) first = path;
    }
    at = next ? next + strlen(MARK) : NULL;
  }
  return first;
}

int fuzz_command(const Command *command, ...) {
  char *words[16];
  int count = 0;
  va_list given;
  va_start(given, command);
  for (const char *word; (word = va_arg(given, const char *));)
    words[count++] = arena_format(&fuzz_arena, "%s", word);
  va_end(given);
  int status = command_run(command, count, words);
  REQUIRE(status != STATUS_USAGE);
  return status;
}

SDL_Renderer *fuzz_renderer(void) {
  static Window window;
  REQUIRE(window.renderer || window_open_in_memory(&window, (SDL_Point){96, 54}, &fuzz_faults));
  return window.renderer;
}

void fuzz_check_world(const World *world) {
  EACH (actor, world->actors) {
    REQUIRE(isfinite(vec_length((*actor)->mover.position)) && isfinite(vec_length((*actor)->mover.velocity)));
    REQUIRE(isfinite((*actor)->health));
  }
  EACH (projectile, world->projectiles) REQUIRE(isfinite(vec_length(projectile->position)));
}

static int remove_inner(const char *path, const struct stat *status, int type, struct FTW *walk) {
  (void)status, (void)type;
  return walk->level ? remove(path) : 0;
}

static void remove_folder(void) {
  rmdir(folder);
}

static void too_slow(int signal) {
  (void)signal;
  abort();
}

static void choose_target(void) {
  const char *name = getenv("TOBI_FUZZ");
  for (int i = 0; name && i < COUNT_OF(TARGETS); i++)
    if (!strcmp(name, TARGETS[i].name)) target = TARGETS[i].run;
  REQUIRE(target && mkdtemp(folder));
  atexit(remove_folder);
  setenv("XDG_DATA_HOME", folder, true);
  sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = too_slow}, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (!target) choose_target();
  setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value = {SECONDS_LIMIT}}, NULL);
  target((Bytes){arena_copy(&fuzz_arena, data, size), size});
  setitimer(ITIMER_VIRTUAL, &(struct itimerval){0}, NULL);
  nftw(folder, remove_inner, 8, FTW_DEPTH | FTW_PHYS);
  faults_free(&fuzz_faults);
  arena_free(&fuzz_arena);
  return 0;
}
