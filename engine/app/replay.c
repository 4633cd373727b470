// `tobi replay`: shows a recorded run, or verifies that it still goes the same way.
#include "app/log.h"
#include "app/play.h"
#include "app/recording.h"
#include "app/subject.h"
#include "base/units.h"
#include "level/names.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

/// A replay that was sent with its level or mod finds that beside itself.
static const char *found_again(Replay *replay, const char *path) {
  char *wanted = arena_text(&replay->arena, path);
  for (size_t length = strlen(wanted); length > 1 && wanted[length - 1] == '/';) wanted[--length] = '\0';
  if (*wanted != '/' || access(wanted, F_OK) == 0) return path;
  const char *beside = file_beside(&replay->arena, file_on_disk(replay->path), strrchr(wanted, '/') + 1).name;
  return access(beside, F_OK) == 0 ? beside : path;
}

static bool choose(Replay *replay, const Arguments *arguments, Faults *faults) {
  GameChoice *choice = &replay->choice;
  const char *level = flag_text(arguments, "level");
  choice->level = level ? level : found_again(replay, choice->level);
  if (!level && !level_is_named(choice->level) && file_exists(file_on_disk(choice->level)))
    return fault(faults, (Place){replay->path},
                 "%.200s is not named as a level is; if it is one, give it with --level", choice->level);
  Strings mods = {0};
  EACH (path, arguments->content.mods) ARRAY_PUSH(mods, *path);
  for (int i = 0; !arguments->content.mods.count && i < choice->content.mods.count; i++) {
    const char *path = found_again(replay, choice->content.mods.items[i]);
    if (subject_is_mod(path) && access(path, F_OK) == 0)
      ARRAY_PUSH(mods, path);
    else
      warn(faults, (Place){replay->path}, "its mod %s is not there; put it beside the replay, or use --mod",
           path);
  }
  ARRAY_FREE(choice->content.mods);
  choice->content.mods = mods;
  EACH (setting, arguments->content.settings) ARRAY_PUSH(choice->content.settings, *setting);
  return true;
}

static void judge(const Replay *replay, const World *world, Faults *faults) {
  char hash[17];
  snprintf(hash, sizeof hash, "%016" PRIx64, world_hash(world));
  if (replay->first_difference != NO_TICK)
    fault(faults, (Place){replay->path}, "the run first differs from the recording in tick %d, at %.2f s",
          replay->first_difference, (double)replay->first_difference / TICKS_PER_SECOND);
  else if (replay->end_hash && strcmp(hash, replay->end_hash) != 0)
    fault(faults, (Place){replay->path}, "every tick went as recorded, but the state at the end differs");
}

/// Errors of scripts are part of what was recorded, so they only warn.
static void verify(Replay *replay, const Arguments *arguments, Faults *faults) {
  Game game;
  if (game_load(&game, &replay->choice, faults)) {
    replay_compare(replay, &game, faults);
    while (replay_step(replay, &game))
      if (flag_text(arguments, "events")) log_tick(game.world, arguments->json, false);
    log_end(game.world, arguments->json);
    EACH (error, game.errors.list) warn(faults, error->place, "%s", error->message);
    judge(replay, game.world, faults);
    if (!faults->errors && !arguments->json) printf("All %d ticks went as recorded.\n", game.world->tick);
  }
  game_free(&game);
}

static int run(const Arguments *arguments, Faults *faults) {
  double seconds = 0;
  if (!flag_number(arguments, "at", 0, 1e6, &seconds)) return STATUS_USAGE;
  bool verifies = flag_text(arguments, "verify");
  bool needs_pictures = flag_text(arguments, "screenshot") || flag_text(arguments, "film") ||
                        flag_text(arguments, "wav") || flag_text(arguments, "seconds");
  if (verifies && (flag_text(arguments, "at") || needs_pictures))
    return usage_error(
        arguments->command,
        "--verify runs it all and shows nothing, so it takes no --at or --screenshot, --film, --wav "
        "or --seconds");
  if (!verifies && flag_text(arguments, "events"))
    return usage_error(arguments->command, "--events goes with --verify");
  Arena arena = {0};
  const char *path = arguments->operands[0] ? arguments->operands[0] : recording_newest(&arena, faults);
  Replay replay = {0};
  int status = STATUS_OK;
  if (path && replay_read(&replay, path, faults) && choose(&replay, arguments, faults)) {
    if (verifies)
      verify(&replay, arguments, faults);
    else
      status = play_replay(arguments, &replay, ticks_of(seconds), faults);
  }
  replay_free(&replay);
  arena_free(&arena);
  return status;
}

static const Flag FLAGS[] = {
    {"verify", NULL, "run it without a window, and find the first tick that differs"},
    {"events", NULL, "with --verify, print what happens"},
    {"level", "LEVEL", "where its level is now"},
    {"at", "S", "begin at this time"},
    {"screenshot", "FILE.png", "need no display, and save the frame at that time"},
    {"wav", "FILE.wav", "need no display, and save the sound"},
    {"film", "FOLDER", "need no display, and save 30 frames a second from that time on"},
    {"seconds", "S", "stop after this much of it"},
    {"size", "WxH", "of the window or picture (1280x720)"},
    {"fullscreen", NULL, "fill the screen"},
    {"overlay", NULL, "start with routes, arcs and cooldowns shown"},
    {0},
};

const Command REPLAY_COMMAND = {
    "replay", "[FILE]", 0, 1, "Watch or verify a recorded run; by default the newest.", FLAGS, run};
