/// Seeded damage to patches, sound files and sprite sheets, and random use of a mixer.
#include "support/test.h"

#include "audio/master.h"
#include "audio/mixer.h"
#include "audio/speaker.h"
#include "base/random.h"
#include "render/sheets/sheet.h"

#include <string.h>

static const char PATCH[] =
    "params: {k: {value: 0.5, rise: 0, fall: 0.1}}\ntempo: 900 + 99 * k\nloop: true\nreverb: 0.9\nvary: 3\n"
    "layers:\n"
    "  a: {wave: square, pitch: 'note / (k - 0.5) ^ t', notes: C4+E4 - x ., partials: [1, {ratio: 9, decay: "
    "1}]}\n"
    "  b: {fm: {ratio: 9, depth: 'curve(t, 0, 60, 1, 1)'}, bandpass: 'pick(count / k, 19, 19000)', "
    "resonance: 29}\n"
    "  c: {wave: noise, highpass: 'fade(9, 99999, k)', gain: 7, attack: 0.1, decay: 0.2, sustain: 0.1}\n"
    "  d: {file: w.wav, speed: 8 * random, vibrato: {rate: 99, depth: 23}, lowpass: 900}\n"
    "  e: {file: o.ogg, notes: B9 A0, step: 0.1, delay: 0.01, length: 0.01, pan: sine(clock)}\n";

static const char SPRITE[] =
    "sheet: s.png\nframe: [4, 3]\nmargin: 1\nspacing: 1\n"
    "animations: {a: 0-1, b: {frames: [a, 0], direction: pingpong, repeat: 3, fps: 9}}\n";

static const char ASEPRITE[] =
    "{\"frames\": {\"a\": {\"frame\": {\"x\": 1, \"y\": 2, \"w\": 3, \"h\": 4}, \"duration\": 50,\n"
    "\"spriteSourceSize\": {\"x\": 1, \"y\": 1, \"w\": 3, \"h\": 4}, \"sourceSize\": {\"w\": 9, \"h\": 9}},\n"
    "\"b\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}}}, \"meta\": {\"image\": \"s.png\",\n"
    "\"frameTags\": [{\"name\": \"a\", \"from\": 0, \"to\": 1, \"direction\": \"pingpong\", \"repeat\": "
    "\"3\"}],\n"
    "\"slices\": [{\"keys\": [{\"bounds\": {\"x\": 1, \"y\": 1}, \"pivot\": {\"x\": 1, \"y\": 1}}]}]}}";

static void put(const char *name, Bytes bytes) {
  FILE *file = fopen(scratch_file(name, ""), "wb");
  assert_int_equal(fwrite(bytes.data, 1, bytes.size, file), bytes.size);
  fclose(file);
}

static Bytes text_of(const char *text) {
  return (Bytes){(char *)text, strlen(text)};
}

static Bytes bytes_at(Arena *arena, const char *path) {
  return file_read(arena, file_on_disk(path), &(Faults){0});
}

static Bytes damaged(Arena *arena, Bytes bytes, Random *random) {
  static const char SIGNS[] = "0123456789999--..,()[]{}/^* x\"\xff\x7f";
  Bytes copy = {arena_copy(arena, bytes.data, bytes.size), bytes.size};
  for (int i = random_below(random, 2); i >= 0; i--) {
    int at = random_below(random, random_below(random, 2) ? lesser_int((int)copy.size, 48) : (int)copy.size);
    // A digit that stays one keeps the file readable, and so reaches further.
    for (int tries = random_below(random, 2) * 30; tries && !strchr("123456789", copy.data[at]); tries--)
      at = random_below(random, (int)copy.size);
    copy.data[at] = SIGNS[random_below(random, (int)sizeof SIGNS)];
  }
  if (!random_below(random, 10)) copy.size = (size_t)random_below(random, (int)copy.size);
  return copy;
}

static void assert_renders_cleanly(Mixer *mixer, int frames) {
  float samples[2 * 2048];
  mixer_render(mixer, samples, frames);
  for (int i = 0; i < 2 * frames; i++)
    if (!(fabsf(samples[i]) <= LIMITER_CEILING * 1.0001F)) fail_msg("a sample is %g", samples[i]);
}

static void play_all(Bank *bank) {
  Mixer *mixer = mixer_new(1);
  for (int i = 0; bank_at(bank, i); i++) {
    Knobs knobs = knobs_of(bank_at(bank, i));
    mixer_play(mixer, bank, bank_at(bank, i), &knobs, NULL);
  }
  for (int i = 0; i < 3; i++) assert_renders_cleanly(mixer, 2000);
  mixer_free(mixer);
}

static void show_all(Sheets *sheets, Screen *screen, Faults *faults) {
  EACH (sheet, sheets->list) {
    EACH (animation, sheet->animations) {
      for (int i = 0; i < 9; i++) {
        int frame = animation_frame(animation, i * i * 0.03, i % 2);
        assert_in_range(frame, 0, sheet->frames.count - 1);
        assert_true(sheet_drawn_part(sheet, frame, faults).w > 0);
        sheet_show(sheet, frame, screen, (SDL_Point){9, 9},
                   (FrameStyle){{1, 1}, i * 0.7, i % 2, .ink = {ARGB_WHITE}}, faults);
      }
    }
  }
  screen_finish(screen);
}

/// Returns whether everything was read. What is refused has to say which file.
static bool use_mod(const ContentChoice *choice, Screen *screen) {
  Faults faults = {0};
  Content content;
  Sheets sheets = {0};
  Bank *bank = content_load(&content, choice, &faults) ? bank_read(&content, &faults) : NULL;
  if (bank && sheets_read(&sheets, &content, &faults)) show_all(&sheets, screen, &faults);
  sheets_free(&sheets, screen);
  content_free(&content);
  if (bank) play_all(bank);
  bank_release(bank);
  EACH (each, faults.list) assert_non_null(strstr(each->place.file, "content/"));
  bool read = !faults.errors;
  faults_free(&faults);
  return read;
}

TEST(a_damaged_file_is_refused_by_name_or_plays_cleanly) {
  Arena arena = {0};
  Faults faults = {0};
  Speaker speaker;
  assert_true(speaker_open_file(&speaker, scratch_path("silence.wav"), 1, &faults));
  speaker_write(&speaker, 300);
  speaker_close(&speaker, &faults);
  const struct {
    const char *name;
    Bytes bytes;
  } files[] = {{"game/content/sounds/p.yaml", text_of(PATCH)},
               {"game/content/sounds/w.wav", bytes_at(&arena, scratch_path("silence.wav"))},
               {"game/content/sounds/o.ogg", bytes_at(&arena, TESTS_FOLDER "/sounds/fifth.ogg")},
               {"game/content/sprites/g.yaml", text_of(SPRITE)},
               {"game/content/sprites/a.json", text_of(ASEPRITE)},
               {"game/content/sprites/s.png", bytes_at(&arena, TESTS_FOLDER "/levels/sampler.png")}};
  scratch_file("game/mod.yaml", "name: game\nstandalone: true\n");
  for (int i = 0; i < COUNT_OF(files); i++) put(files[i].name, files[i].bytes);
  ContentChoice choice = {0};
  ARRAY_PUSH(choice.mods, arena_format(&arena, "%s", scratch_path("game")));
  SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 32, 32, 32, SDL_PIXELFORMAT_RGB888);
  SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
  Screen *screen = screen_new(renderer);
  assert_true(use_mod(&choice, screen));

  Random random = {(uint64_t)test_setting("TOBI_SEED", 1)};
  int rounds = test_setting("TOBI_ROUNDS", 600), read = 0;
  for (int round = 0; round < rounds; round++) {
    Arena scratch = {0};
    int i = round % COUNT_OF(files);
    put(files[i].name, damaged(&scratch, files[i].bytes, &random));
    read += use_mod(&choice, screen);
    put(files[i].name, files[i].bytes);
    arena_free(&scratch);
  }
  assert_in_range(read, rounds / 20, rounds - rounds / 20);
  screen_free(screen);
  SDL_DestroyRenderer(renderer);
  SDL_FreeSurface(surface);
  ARRAY_FREE(choice.mods);
  arena_free(&arena);
}

static Bank *stock_bank(int *count) {
  Faults faults = {0};
  Content content;
  content_load(&content, &(ContentChoice){0}, &faults);
  Bank *bank = bank_read(&content, &faults);
  content_free(&content);
  assert_no_errors(&faults);
  for (*count = 0; bank_at(bank, *count);) ++*count;
  return bank;
}

TEST(any_use_stays_in_range_outlives_its_bank_and_ends_in_silence) {
  Random random = {(uint64_t)test_setting("TOBI_SEED", 2)};
  int count = 0;
  Bank *bank = stock_bank(&count);
  Mixer *mixer = mixer_new(1);
  VoiceId last = 0;
  for (int round = 0; round < 5 * test_setting("TOBI_ROUNDS", 600); round++) {
    const Patch *patch = bank_at(bank, random_below(&random, count));
    Knobs knobs = {random_between(&random, 0, 8),
                   random_between(&random, 0.05, 16),
                   random_between(&random, -1, 1),
                   random_below(&random, 2),
                   {random_between(&random, -4, 4)}};
    for (int i = 0; i < PARAM_LIMIT; i++) knobs.params[i] = pow(random_between(&random, -15, 15), 5);
    VoiceId earlier = last - random_below(&random, 20);
    switch (random_below(&random, 10)) {
    case 0: mixer_turn(mixer, earlier, &knobs); break;
    case 1: mixer_stop(mixer, earlier, random_between(&random, -1, 1)); break;
    case 2: mixer_play_music(mixer, bank, patch, &knobs, random_between(&random, 0, 1)); break;
    case 3: assert_renders_cleanly(mixer, 1 + random_below(&random, 300)); break;
    default: last = mixer_play(mixer, bank, patch, &knobs, &random);
    }
    if (round % 500 == 499) bank_release(bank), bank = stock_bank(&count);
  }
  bank_release(bank);
  mixer_play_music(mixer, NULL, NULL, NULL, 0);
  mixer_stop_endless(mixer, &random);
  for (int i = 0; i < 12 * SAMPLE_RATE / 2000; i++) assert_renders_cleanly(mixer, 2000);
  assert_true(mixer_is_silent(mixer));
  mixer_free(mixer);
}

TEST(the_samples_do_not_depend_on_how_many_are_asked_for_at_once) {
  enum { FRAMES = 9000 };
  static float renders[2][2 * FRAMES];
  int count = 0;
  Bank *bank = stock_bank(&count);
  Random random = {3};
  for (int pass = 0; pass < 2; pass++) {
    Mixer *mixer = mixer_new(7);
    for (int i = 0; i < count; i++) mixer_play(mixer, bank, bank_at(bank, i), &(Knobs){1, 1}, NULL);
    for (int done = 0, step = 0; done < FRAMES; done += step) {
      step = pass ? lesser_int(random_below(&random, 200), FRAMES - done) : FRAMES;
      mixer_render(mixer, renders[pass] + 2 * done, step);
    }
    mixer_free(mixer);
  }
  assert_true(renders[0][FRAMES] != 0);
  assert_memory_equal(renders[0], renders[1], sizeof renders[0]);
  bank_release(bank);
}

TEST(a_hush_spares_only_what_is_endless) {
  int count = 0;
  Bank *bank = stock_bank(&count);
  Mixer *mixer = mixer_new(1);
  for (int i = 0; i < count; i++) {
    VoiceId voice = mixer_play(mixer, bank, bank_at(bank, i), &(Knobs){1, 1}, NULL);
    assert_renders_cleanly(mixer, 100);
    mixer_hush(mixer);
    assert_renders_cleanly(mixer, 1000);
    assert_int_equal(mixer_is_playing(mixer, voice), bank_at(bank, i)->endless);
  }
  mixer_free(mixer);
  bank_release(bank);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_damaged_file_is_refused_by_name_or_plays_cleanly),
      cmocka_unit_test(any_use_stays_in_range_outlives_its_bank_and_ends_in_silence),
      cmocka_unit_test(the_samples_do_not_depend_on_how_many_are_asked_for_at_once),
      cmocka_unit_test(a_hush_spares_only_what_is_endless),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
