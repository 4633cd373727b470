#include "audio/clip.h"

#include "base/geometry.h"

#include <SDL_audio.h>
#include <SDL_hints.h>
#include <string.h>
#include <xxhash.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

typedef struct Decoder {
  Arena arena; ///< holds the file
  SDL_RWops *stream;
  OggVorbis_File ogg;
} Decoder;

static bool within_limits(int rate, int channels, int64_t frames, Place place, Faults *faults) {
  if (channels < 1 || channels > 2)
    return fault(faults, place, "it has %d channels; save it as mono or stereo", channels);
  if (rate < CLIP_LEAST_RATE || rate > CLIP_MOST_RATE)
    return fault(faults, place, "its sample rate must be from %d to %d Hz, not %d", CLIP_LEAST_RATE,
                 CLIP_MOST_RATE, rate);
  if (frames > (int64_t)rate * CLIP_SECONDS_LIMIT)
    return fault(faults, place, "it is longer than the limit of %d minutes", CLIP_SECONDS_LIMIT / 60);
  return frames > 0 || fault(faults, place, "it holds no sound");
}

/// A program that writes to a pipe cannot go back to fill in the length, and leaves a huge one.
static bool states_its_length(Bytes bytes) {
  return (unsigned char)bytes.data[7] < 0x7f;
}

static bool read_wav(Clip *clip, Bytes bytes, Place place, Faults *faults) {
  SDL_AudioSpec spec;
  Uint8 *data = NULL;
  Uint32 size = 0;
  SDL_SetHint(SDL_HINT_WAVE_TRUNCATION, states_its_length(bytes) ? "strict" : "dropframe");
  if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(bytes.data, (int)bytes.size), true, &spec, &data, &size))
    return fault(faults, place, "this WAV file is damaged, cut short or of a rare kind: %s", SDL_GetError());
  int frames = (int)(size / (SDL_AUDIO_BITSIZE(spec.format) / 8U * spec.channels));
  SDL_AudioCVT convert;
  bool good = within_limits(spec.freq, spec.channels, frames, place, faults);
  if (good) {
    SDL_BuildAudioCVT(&convert, spec.format, spec.channels, spec.freq, AUDIO_S16SYS, spec.channels,
                      spec.freq);
    convert.len = (int)size;
    convert.buf = memcpy(memory_new(size, (size_t)convert.len_mult), data, size);
    SDL_ConvertAudio(&convert);
    *clip = (Clip){spec.freq, spec.channels, frames, (int16_t *)convert.buf, frames};
  }
  SDL_FreeWAV(data);
  return good;
}

static size_t read_stream(void *into, size_t size, size_t count, void *stream) {
  return SDL_RWread(stream, into, size, count);
}

static int seek_stream(void *stream, ogg_int64_t offset, int whence) {
  return SDL_RWseek(stream, offset, whence) < 0 ? -1 : 0;
}

static long tell_stream(void *stream) {
  return (long)SDL_RWtell(stream);
}

/// The decoder plays what there is of a broken file. The pages tell: each has a checksum and a number, and
/// the last has a mark.
static bool check_pages(Bytes bytes, Place place, Faults *faults) {
  ogg_sync_state sync;
  ogg_sync_init(&sync);
  memcpy(ogg_sync_buffer(&sync, (long)bytes.size), bytes.data, bytes.size);
  ogg_sync_wrote(&sync, (long)bytes.size);
  ogg_page page;
  long at = 0, length = 0;
  bool ended = false;
  for (; !ended && (length = ogg_sync_pageseek(&sync, &page)) > 0; at += length) ended = ogg_page_eos(&page);
  bool chained = ended && ogg_sync_pageseek(&sync, &page) > 0;
  ogg_sync_clear(&sync);
  if (chained) return fault(faults, place, "this Ogg file holds several streams; save it as one");
  return ended ||
         fault(faults, place, "this Ogg file is %s at byte %ld", length ? "damaged" : "cut short", at);
}

static bool read_ogg(Clip *clip, Bytes bytes, Arena *arena, Place place, Faults *faults) {
  if (!check_pages(bytes, place, faults)) return false;
  Decoder *decoder = clip->decoder = memory_new(1, sizeof *decoder);
  *decoder = (Decoder){*arena, SDL_RWFromConstMem(bytes.data, (int)bytes.size)};
  *arena = (Arena){0};
  ov_callbacks callbacks = {read_stream, seek_stream, NULL, tell_stream};
  int status = ov_open_callbacks(decoder->stream, &decoder->ogg, NULL, 0, callbacks);
  if (status == OV_ENOTVORBIS)
    return fault(faults, place, "this Ogg file is not Vorbis; save it as Ogg Vorbis");
  if (status) return fault(faults, place, "this Ogg file's header is damaged");
  const vorbis_info *info = ov_info(&decoder->ogg, 0);
  int64_t frames = ov_pcm_total(&decoder->ogg, 0);
  if (!within_limits((int)info->rate, info->channels, frames, place, faults)) return false;
  *clip = (Clip){(int)info->rate, info->channels, (int)frames, .decoder = decoder};
  return true;
}

bool clip_read(Clip *clip, File file, Faults *faults) {
  *clip = (Clip){0};
  Arena arena = {0};
  Place place = {file.name};
  Bytes bytes = file_read(&arena, file, faults);
  bool good = false;
  if (bytes.size >= 8 && !memcmp(bytes.data, "RIFF", 4))
    good = read_wav(clip, bytes, place, faults);
  else if (bytes.size >= 8 && !memcmp(bytes.data, "OggS", 4))
    good = read_ogg(clip, bytes, &arena, place, faults);
  else if (bytes.data)
    fault(faults, place, bytes.size ? "this is neither a WAV nor an Ogg file" : "the file is empty");
  if (good) clip->digest = XXH3_64bits(bytes.data, bytes.size);
  arena_free(&arena);
  return good;
}

bool clip_reach(Clip *clip, int frames) {
  if (!clip->samples)
    clip->samples = memory_new((size_t)clip->frames * (size_t)clip->channels, sizeof(int16_t));
  int frame_size = clip->channels * (int)sizeof(int16_t);
  while (clip->ready < lesser_int(frames, clip->frames)) {
    char *end = (char *)clip->samples + (size_t)clip->ready * (size_t)frame_size;
    int room = lesser_int(clip->frames - clip->ready, 4096) * frame_size;
    long size = ov_read(&clip->decoder->ogg, end, room, SDL_BYTEORDER == SDL_BIG_ENDIAN, 2, 1, NULL);
    clip->ready = size > 0 ? clip->ready + (int)size / frame_size : clip->frames;
    if (size <= 0) return false;
  }
  return true;
}

void clip_free(Clip *clip) {
  if (clip->decoder) {
    ov_clear(&clip->decoder->ogg);
    SDL_RWclose(clip->decoder->stream);
    arena_free(&clip->decoder->arena);
    free(clip->decoder);
  }
  free(clip->samples);
}
