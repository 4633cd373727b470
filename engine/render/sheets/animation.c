#include "render/sheets/reading.h"

#include <strings.h>

const char *const DIRECTIONS[] = {"forward", "reverse", "pingpong", "pingpong_reverse", NULL};

bool tag_add_frames(SheetReader *reader, Tag *tag, int first, int last, Place place) {
  int count = reader->sheet->frames.count, highest = greater_int(first, last);
  if (highest >= count || lesser_int(first, last) < 0)
    return fault(reader->faults, place, "'%.60s' shows frame %d, but the sheet has frames 0 to %d", tag->name,
                 highest >= count ? highest : lesser_int(first, last), count - 1);
  if (!reader_spend(reader, abs(last - first) + 1, 0, place)) return false;
  for (int frame = first; frame != last; frame += first < last ? 1 : -1) ARRAY_PUSH(tag->frames, frame);
  ARRAY_PUSH(tag->frames, last);
  return true;
}

static Animation make_animation(SheetReader *reader, const Tag *tag) {
  int length = tag->frames.count;
  bool returns = tag->direction >= PLAY_PINGPONG && length > 1;
  bool backward = tag->direction == PLAY_REVERSE || tag->direction == PLAY_PINGPONG_REVERSE;
  Animation made = {SDL_strlwr(arena_text(&reader->sheets->arena, tag->name)),
                    .count = returns ? 2 * length - 2 : length};
  SheetStep *steps = arena_new(&reader->sheets->arena, (size_t)made.count, sizeof *steps);
  for (int i = 0; i < made.count; i++) {
    int place = i < length ? i : made.count - i,
        frame = tag->frames.items[backward ? length - 1 - place : place];
    steps[i] = (SheetStep){frame, made.seconds};
    made.seconds += tag->fps > 0 ? 1 / tag->fps : reader->sheet->frames.items[frame].seconds;
  }
  made.steps = steps;
  made.turn = steps[length - 1].start;
  int rounds = returns ? tag->repeat / 2 : tag->repeat - 1;
  made.rest = !tag->repeat ? INFINITY : rounds * made.seconds + (!returns || tag->repeat % 2 ? made.turn : 0);
  return made;
}

void reader_add_animation(SheetReader *reader, Tag *tag) {
  Sheet *sheet = reader->sheet;
  if (tag->frames.count) {
    Animation made = make_animation(reader, tag);
    const Animation *old = sheet_animation(sheet, tag->name);
    if (old)
      sheet->animations.items[old - sheet->animations.items] = made;
    else
      ARRAY_PUSH(sheet->animations, made);
  }
  ARRAY_FREE(tag->frames);
}

const Animation *sheet_animation(const Sheet *sheet, const char *name) {
  EACH (animation, sheet->animations)
    if (!strcasecmp(animation->name, name)) return animation;
  return NULL;
}

const Animation *sheet_usual_animation(const Sheet *sheet) {
  const Animation *idle = sheet_animation(sheet, "idle");
  return idle ? idle : sheet->animations.items;
}

int animation_frame(const Animation *animation, double seconds, bool once) {
  double rest = once && isinf(animation->rest) ? animation->turn : animation->rest;
  double time =
      fmod(clamp(seconds, 0, rest) + 1e-6, animation->seconds); // a sum of ticks may fall just short
  int low = 0;
  for (int high = animation->count; high - low > 1;) {
    int middle = (low + high) / 2;
    *(animation->steps[middle].start <= time ? &low : &high) = middle;
  }
  return animation->steps[low].frame;
}
