/// `tobi sound`: plays a sound of the content, or writes it to a file.
#include "app/command.h"
#include "audio/speaker.h"
#include "base/text.h"

#include <SDL.h>
#include <string.h>

/// How long a sound that has no end is played for, and the fade with which one is cut off.
#define ENDLESS_SECONDS 8.0
#define LAST_FADE 0.02

static void list_sounds(const Bank *bank, bool json) {
  const Patch *patch = NULL;
  for (int i = 0; (patch = bank_at(bank, i)); i++) {
    json_t *params = json_object();
    if (!json) printf("%-*s", patch->param_count ? 15 : 0, patch->name);
    for (const Param *param = patch->param_list; param < patch->param_list + patch->param_count; param++) {
      json_object_set_new(params, param->name, json_real(param->value));
      if (!json) printf(" %s=%g", param->name, param->value);
    }
    json_t *line = json_pack("{sssosb}", "sound", patch->name, "params", params, "endless", patch->endless);
    if (json) {
      print_json(line);
    } else {
      putchar('\n');
      json_decref(line);
    }
  }
}

/// Each `--param` sets `first`, and `last` too unless it gives a range.
static bool read_params(const Arguments *arguments, const Patch *patch, Knobs *first, Knobs *last) {
  *first = *last = knobs_of(patch);
  EACH (given, arguments->given) {
    if (strcmp(given->name, "param") != 0) continue;
    char name[256], why[256];
    snprintf(name, sizeof name, "%s", given->value);
    char *from = strchr(name, '='), *to = from ? strstr(from, "..") : NULL;
    if (from) *from++ = '\0';
    if (to) *to = '\0';
    int index = patch_find_param(patch, name, why, sizeof why);
    if (from && index < 0) return !usage_error(arguments->command, "%s", why);
    if (!from || !text_to_number(from, &first->params[index]) ||
        !text_to_number(to ? to + 2 : from, &last->params[index]) ||
        greater(fabs(first->params[index]), fabs(last->params[index])) > PARAM_VALUE_LIMIT)
      return !usage_error(arguments->command,
                          "--param takes KEY=NUMBER or KEY=FROM..TO, within %d of 0, not '%s'",
                          PARAM_VALUE_LIMIT, given->value);
  }
  return true;
}

/// Lets the sound go on until `frame`, counted from the `SDL_GetTicks64` of `began`.
static void pass(Speaker *speaker, int frame, Uint64 began) {
  speaker_write(speaker, frame - (int)speaker->frames);
  while (speaker->device && (SDL_GetTicks64() - began) * (SAMPLE_RATE / 1000) < (Uint64)frame) SDL_Delay(1);
}

/// With no `seconds`, it plays to its end.
static void play(Speaker *speaker, Bank *bank, const Patch *patch, Knobs first, Knobs last, double seconds) {
  VoiceId voice = mixer_play(speaker->mixer, bank, patch, &first, NULL);
  Uint64 began = SDL_GetTicks64();
  double span = seconds > 0 ? seconds : ENDLESS_SECONDS;
  int frames = (int)((seconds > 0 || patch->endless ? span : CLIP_SECONDS_LIMIT) * SAMPLE_RATE + 0.5);
  for (int frame = 0; frame < frames; frame += BLOCK_FRAMES) {
    Knobs now = first;
    for (int i = 0; i < PARAM_LIMIT; i++)
      now.params[i] += (last.params[i] - first.params[i]) * lesser(frame / (span * SAMPLE_RATE), 1);
    mixer_turn(speaker->mixer, voice, &now);
    if (frames - frame <= LAST_FADE * SAMPLE_RATE) mixer_fade_out(speaker->mixer, frames - frame);
    bool over = seconds <= 0 && mixer_is_silent(speaker->mixer);
    pass(speaker, lesser_int(frame + BLOCK_FRAMES, frames), began);
    if (over) break;
  }
}

static int run_with(const Arguments *arguments, Bank *bank, double seconds, Faults *faults) {
  const char *name = arguments->operands[0], *out = flag_text(arguments, "out");
  if (!name && (out || flag_text(arguments, "param")))
    return usage_error(arguments->command, "expected NAME");
  if (!name) {
    list_sounds(bank, arguments->json);
    return STATUS_OK;
  }
  char why[256];
  const Patch *patch = bank_find(bank, name, why, sizeof why);
  Knobs first, last;
  if (!patch) return !fault(faults, (Place){0}, "%s", why);
  if (!read_params(arguments, patch, &first, &last)) return STATUS_USAGE;
  Speaker speaker;
  if (out ? speaker_open_file(&speaker, out, arguments->seed, faults)
          : speaker_open_device(&speaker, arguments->seed))
    play(&speaker, bank, patch, first, last, seconds);
  else if (!out)
    fault(faults, (Place){0}, "there is no audio device (%s); --out FILE.wav writes the sound to a file",
          SDL_GetError());
  speaker_close(&speaker, faults);
  SDL_Quit();
  return STATUS_OK;
}

static int run(const Arguments *arguments, Faults *faults) {
  double seconds = 0;
  if (!flag_number(arguments, "seconds", 0.01, 3600, &seconds)) return STATUS_USAGE;
  Content content;
  Bank *bank = content_load(&content, &arguments->content, faults) ? bank_read(&content, faults) : NULL;
  content_free(&content);
  int status = bank ? run_with(arguments, bank, seconds, faults) : STATUS_FAULT;
  bank_release(bank);
  return status;
}

static const Flag FLAGS[] = {
    {"param", "KEY=VALUE", "set a param, or sweep it with KEY=FROM..TO; repeatable"},
    {"seconds", "S", "how long (to its end, or 8 if it has none)"},
    {"out", "FILE.wav", "write it as 16-bit stereo, and need no audio device"},
    {0},
};

const Command SOUND_COMMAND = {
    "sound", "[NAME]", 0, 1, "Play a sound, write it to a file, or list the sounds.", FLAGS, run};
