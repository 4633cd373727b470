// The JSON that Aseprite's "Export Sprite Sheet" writes, with its frames as a hash or as an array.
#include "content/media.h"
#include "level/map/json_tree.h"
#include "level/map/values.h"
#include "render/sheets/reading.h"

#include <string.h>

enum { SIDE_LIMIT = 1 << 16 };

/// `map` has to have a map under `key`.
static SDL_Rect read_rect(Draft *draft, const Node *map, const char *key, bool with_corner) {
  const Node *node = node_get(map, key);
  if (!node || node->kind != NODE_MAP) {
    if (draft_ok(draft))
      fault(draft->faults, (node ? node : map)->place, "'%s' must be there, with its w and h", key);
    return (SDL_Rect){0};
  }
  SDL_Rect rect = {0};
  if (with_corner) rect.x = value_int(draft, node, "x", -SIDE_LIMIT, -VALUE_LIMIT);
  if (with_corner) rect.y = value_int(draft, node, "y", -SIDE_LIMIT, -VALUE_LIMIT);
  rect.w = value_int(draft, node, "w", 0, -1);
  rect.h = value_int(draft, node, "h", 0, -1);
  return rect;
}

static void read_frame(SheetReader *reader, Draft *draft, const Node *node) {
  Sheet *sheet = reader->sheet;
  SDL_Rect part = read_rect(draft, node, "frame", true), kept = {0, 0, part.w, part.h}, whole = kept;
  if (node_given(node, "spriteSourceSize")) kept = read_rect(draft, node, "spriteSourceSize", true);
  if (node_given(node, "sourceSize")) whole = read_rect(draft, node, "sourceSize", false);
  double seconds = value_int(draft, node, "duration", 1, 100) / 1000.0;
  if (value_flag(draft, node, "rotated", false) && draft_ok(draft))
    fault(draft->faults, node->place, "frame %d is stored rotated; export the sheet without rotation",
          sheet->frames.count);
  SDL_Point size = sheet->image->size;
  if ((part.x < 0 || part.y < 0 || part.x + part.w > size.x || part.y + part.h > size.y) && draft_ok(draft))
    fault(draft->faults, node->place, "frame %d lies outside %s, which is %dx%d; export both files again",
          sheet->frames.count, sheet->image->path, size.x, size.y);
  if (!sheet->frames.count) sheet->size = (SDL_Point){whole.w, whole.h};
  // "Inner padding" makes the stored part larger on every side.
  SDL_Point offset = {kept.x - (part.w - kept.w) / 2, kept.y - (part.h - kept.h) / 2};
  ARRAY_PUSH(sheet->frames, (SheetFrame){part, offset, seconds});
}

/// The number in a name such as `hero 12.aseprite` that differs from `first` only there; otherwise -1.
static long number_in(const char *name, const char *first) {
  const char *blank = name ? strrchr(name, ' ') : NULL;
  if (!blank || strncmp(name, first, (size_t)(blank + 1 - name)) != 0) return -1;
  char *end = NULL;
  long number = strtol(blank, &end, 10);
  return end > blank && (!*end || *end == '.') ? number : -1;
}

/// A hash's order is lost when a tool sorts its keys. Where they number the frames from 0, that counts.
static const Node **order_frames(Arena *arena, const Node *frames) {
  const Node **order = arena_new(arena, (size_t)frames->count, sizeof *order), *frame = frames->first;
  for (; frame; frame = frame->next) {
    long number = number_in(frame->key, frames->first->key);
    if (number < 0 || number >= frames->count || order[number]) break;
    order[number] = frame;
  }
  int count = 0;
  for (frame = frame ? frames->first : NULL; frame; frame = frame->next) order[count++] = frame;
  return order;
}

static void read_tag(SheetReader *reader, Draft *draft, const Node *node) {
  Tag tag = {value_text(draft, node, "name"), node->place, .repeat = value_int(draft, node, "repeat", 0, 0)};
  const char *direction = value_text(draft, node, "direction");
  while (*direction && DIRECTIONS[tag.direction] && strcmp(DIRECTIONS[tag.direction], direction) != 0)
    tag.direction++;
  if (!DIRECTIONS[tag.direction])
    fault(draft->faults, node_get(node, "direction")->place,
          "'direction' must be forward, reverse, pingpong or pingpong_reverse, not '%.60s'", direction);
  int first = value_int(draft, node, "from", 0, -1), last = value_int(draft, node, "to", 0, -1);
  if (!draft_ok(draft)) return;
  if (sheet_animation(reader->sheet, tag.name))
    warn(draft->faults, node->place, "there are two tags called '%.60s'; the first is used", tag.name);
  else
    tag_add_frames(reader, &tag, first, last, node->place);
  reader_add_animation(reader, &tag);
}

static void read_pivot(Sheet *sheet, Draft *draft, const Node *meta) {
  for (const Node *slice = value_items(draft, meta, "slices"); slice && !sheet->has_pivot;
       slice = slice->next) {
    const Node *key = value_items(draft, slice, "keys");
    sheet->has_pivot = node_given(key, "pivot");
    if (sheet->has_pivot)
      sheet->pivot = vec_add(value_point(draft, node_get(key, "bounds"), "x", "y", 0),
                             value_point(draft, node_get(key, "pivot"), "x", "y", 0));
  }
}

/// Old versions wrote the image's whole path on the artist's machine, so only its last part counts. With
/// none, it is the PNG file of the JSON's own name.
static bool open_image(SheetReader *reader, Draft *draft, File file, const Node *meta, Place place) {
  const char *name = value_text(draft, meta, "image"), *own = strrchr(file.inside, '/') + 1;
  if (*name) place = node_get(meta, "image")->place;
  for (const char *slash = NULL; (slash = strpbrk(name, "/\\"));) name = slash + 1;
  if (!*name) name = arena_format(&draft->scratch, "%.*s.png", (int)(strrchr(own, '.') - own), own);
  const char *folder = file.inside + strlen("content/sprites/");
  File image;
  return draft_ok(draft) &&
         content_find_media(reader->content, &reader->sheets->arena, "sprites",
                            arena_format(&draft->scratch, "%.*s%s", (int)(own - folder), folder, name), place,
                            &image, reader->faults) &&
         reader_open_image(reader, image);
}

static bool read_document(SheetReader *reader, Draft *draft, File file, const Node *root) {
  const Node *frames = node_get(root, "frames"), *meta = node_get(root, "meta");
  if (!frames || !frames->count)
    return fault(draft->faults, (frames ? frames : root)->place,
                 "there are no 'frames', as Aseprite's Export Sprite Sheet writes them");
  if (frames->count > SHEET_FRAME_LIMIT)
    return fault(draft->faults, frames->place, "the sheet is past the limit of %d frames", SHEET_FRAME_LIMIT);
  if (!reader_spend(reader, frames->count, 0, frames->place) ||
      !open_image(reader, draft, file, meta, root->place))
    return false;
  const Node **order = order_frames(&draft->scratch, frames);
  for (int i = 0; i < frames->count && draft_ok(draft); i++) read_frame(reader, draft, order[i]);
  const Node *tag = value_items(draft, meta, "frameTags");
  if (tag && node_get(meta, "frameTags")->count > SHEET_ANIMATION_LIMIT)
    return fault(draft->faults, tag->place, "the sheet is past the limit of %d tags", SHEET_ANIMATION_LIMIT);
  for (; tag && draft_ok(draft); tag = tag->next) read_tag(reader, draft, tag);
  read_pivot(reader->sheet, draft, meta);
  return draft_ok(draft);
}

bool aseprite_read(SheetReader *reader, File file) {
  Place start = {file.name, 1, 1};
  long long size = file_size(file);
  if (size > SHEET_JSON_LIMIT)
    return fault(reader->faults, (Place){file.name}, "it is larger than the limit of %d MiB",
                 SHEET_JSON_LIMIT >> 20);
  if (!reader_spend(reader, 0, 8 * size, start)) return false; // its tree is larger than its text
  Draft draft = {&(Level){.name = file.name}, reader->faults, reader->faults->errors};
  Bytes text = file_read_text(&draft.scratch, file, reader->faults);
  const Node *root = text.data ? json_tree_parse(&draft, text.data, start, (const char *[]){NULL}) : NULL;
  bool good = root && read_document(reader, &draft, file, root);
  draft_free(&draft);
  return good;
}
