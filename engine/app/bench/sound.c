// What mixing costs.
#include "app/bench/scenes.h"

#include "audio/mixer.h"
#include "base/clock.h"

enum { VOICES = 32, SECONDS = 20, CHUNK = 480 };

/// Starts the next effect after `*next`, round and round, that would not cut off another playing of itself.
static void start_next(Mixer *mixer, Bank *bank, int *next, const Patch **playing, VoiceId *voices,
                       int slot) {
  playing[slot] = NULL;
  for (int rounds = 0; rounds < 2;) {
    const Patch *patch = bank_at(bank, (*next)++);
    if (!patch) *next = 0, rounds++;
    int copies = 0;
    for (int i = 0; i < VOICES; i++) copies += playing[i] == patch;
    if (!patch || patch->endless || copies >= patch->most) continue;
    Knobs knobs = knobs_of(patch);
    playing[slot] = patch, voices[slot] = mixer_play(mixer, bank, patch, &knobs, NULL);
    return;
  }
}

/// The per cent of a core that it takes to keep `count` effects playing, and `music` with its params at 1.
static double measure(Bank *bank, int count, const Patch *music) {
  Mixer *mixer = mixer_new(1);
  Knobs loudest = {.gain = 1, .pitch = 1};
  for (int i = 0; i < PARAM_LIMIT; i++) loudest.params[i] = 1;
  mixer_play_music(mixer, bank, music, &loudest, 0);
  VoiceId voices[VOICES] = {0};
  const Patch *playing[VOICES] = {0};
  double ms = 0;
  for (int frame = 0, next = 0; frame < SECONDS * SAMPLE_RATE; frame += CHUNK) {
    for (int i = 0; i < count; i++)
      if (!mixer_is_playing(mixer, voices[i])) start_next(mixer, bank, &next, playing, voices, i);
    float samples[2 * CHUNK];
    double start = clock_work_ms();
    mixer_render(mixer, samples, CHUNK);
    ms += clock_work_ms() - start;
  }
  mixer_free(mixer);
  return ms / (10 * SECONDS);
}

int bench_sound(const Arguments *arguments, Faults *faults) {
  Content content;
  Bank *bank = content_load(&content, &arguments->content, faults) ? bank_read(&content, faults) : NULL;
  const Node *piece = node_get(node_get(node_get(content.root, "audio"), "music"), "piece");
  if (bank) {
    double effects = measure(bank, VOICES, NULL);
    double music = measure(bank, 0, piece && piece->text ? bank_find(bank, piece->text, NULL, 0) : NULL);
    if (arguments->json)
      print_json(json_pack("{ss si sf sf}", "scene", "sound", "voices", VOICES, "effects_percent", effects,
                           "music_percent", music));
    else
      printf("sound: %d effects at once take %.2f%% of a core, and the music at its fullest %.2f%%\n", VOICES,
             effects, music);
  }
  bank_release(bank);
  content_free(&content);
  return STATUS_OK;
}
