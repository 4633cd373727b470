#include "audio/speaker.h"

#include <SDL.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { DEVICE_FRAMES = 512, DRAIN_MILLISECONDS = 60, FRAME_BYTES = 4 };

static void feed_device(void *mixer, Uint8 *bytes, int size) {
  mixer_render(mixer, (float *)(void *)bytes, size / (int)(2 * sizeof(float)));
}

bool speaker_open_device(Speaker *speaker, uint64_t seed) {
  *speaker = (Speaker){mixer_new(seed)};
  SDL_AudioSpec wanted = {SAMPLE_RATE,
                          AUDIO_F32SYS,
                          2,
                          .samples = DEVICE_FRAMES,
                          .callback = feed_device,
                          .userdata = speaker->mixer};
  // The libraries that SDL tries print pages of their own when they find no device.
  int messages = dup(STDERR_FILENO), nowhere = open("/dev/null", O_WRONLY);
  dup2(nowhere, STDERR_FILENO);
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
    speaker->device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
  dup2(messages, STDERR_FILENO);
  close(messages);
  close(nowhere);
  if (!speaker->device) {
    speaker_close(speaker, NULL);
    return false;
  }
  SDL_PauseAudioDevice(speaker->device, false);
  return true;
}

static void write_header(FILE *file, uint32_t data_size) {
  const uint32_t words[] = {SDL_FOURCC('R', 'I', 'F', 'F'),
                            data_size + 36,
                            SDL_FOURCC('W', 'A', 'V', 'E'),
                            SDL_FOURCC('f', 'm', 't', ' '),
                            16,
                            1 | 2 << 16, // PCM, in two channels
                            SAMPLE_RATE,
                            SAMPLE_RATE * FRAME_BYTES,
                            FRAME_BYTES | 16 << 16,
                            SDL_FOURCC('d', 'a', 't', 'a'),
                            data_size};
  for (int i = 0; i < COUNT_OF(words); i++) fwrite(&(uint32_t){SDL_SwapLE32(words[i])}, 4, 1, file);
}

static bool cannot_write(const char *path, Faults *faults) {
  return fault(faults, (Place){path}, "cannot write the sound: %s", strerror(errno));
}

bool speaker_open_file(Speaker *speaker, const char *path, uint64_t seed, Faults *faults) {
  *speaker = (Speaker){.file = fopen(path, "wb"), .path = path};
  if (!speaker->file) return cannot_write(path, faults);
  speaker->mixer = mixer_new(seed);
  write_header(speaker->file, 0x7ffff000); // "unknown", which is what stays in a pipe
  return true;
}

void speaker_write(Speaker *speaker, int frames) {
  enum { CHUNK = 1024 };
  for (; speaker->file && frames > 0; frames -= CHUNK) {
    int count = lesser_int(frames, CHUNK);
    float samples[2 * CHUNK];
    uint16_t words[2 * CHUNK];
    mixer_render(speaker->mixer, samples, count);
    for (int i = 0; i < 2 * count; i++) words[i] = SDL_SwapLE16((uint16_t)lrintf(samples[i] * 32767));
    fwrite(words, FRAME_BYTES, (size_t)count, speaker->file);
    speaker->frames += count;
  }
}

void speaker_close(Speaker *speaker, Faults *faults) {
  if (speaker->device) {
    mixer_fade_out(speaker->mixer, DEVICE_FRAMES);
    SDL_Delay(DRAIN_MILLISECONDS);
    SDL_CloseAudioDevice(speaker->device);
  }
  if (speaker->file) {
    if (fseek(speaker->file, 0, SEEK_SET) == 0)
      write_header(speaker->file, (uint32_t)(speaker->frames * FRAME_BYTES));
    bool failed = ferror(speaker->file);
    if (fclose(speaker->file) != 0 || failed) cannot_write(speaker->path, faults);
  }
  mixer_free(speaker->mixer);
  *speaker = (Speaker){0};
}
