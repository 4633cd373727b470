#include "render/sheets/reading.h"

#include "base/text.h"
#include "content/media.h"

#include <string.h>

enum { SIDE_LIMIT = 16384 };

/// The keys that only the view's scripts use are here to be checked.
typedef struct {
  const char *sheet;
  Vec2 frame, anchor;
  int margin, spacing, faces;
  double fps, pixels_per_tile;
  bool turns;
  const Node *animations, *once, *instead;
} Keys;

static const char *const SIDES[] = {"right", "left", NULL};

const Field SHEET_FIELDS[] = {
    {FIELD(Keys, sheet, TEXT), "A PNG file, or Aseprite's JSON, in content/sprites/."},
    {FIELD(Keys, frame, POINT), "The size of a PNG's cells; by default all of it.", "pixels", 1, SIDE_LIMIT},
    {FIELD(Keys, margin, INTEGER), "Round a PNG's cells.", "pixels", 0, SIDE_LIMIT},
    {FIELD(Keys, spacing, INTEGER), "Between a PNG's cells.", "pixels", 0, SIDE_LIMIT},
    {FIELD(Keys, fps, NUMBER), "How fast a PNG's cells play.", "frames/s", 0.01, 240, 10},
    {FIELD(Keys, animations, ANY), "Frames or a tag, under the name of a pose."},
    {FIELD(Keys, pixels_per_tile, NUMBER), "Its scale; by default it fits the body.", NULL, 0.1, SIDE_LIMIT},
    {FIELD(Keys, anchor, POINT), "The feet or centre, from a frame's top left.", "pixels", -SIDE_LIMIT,
     SIDE_LIMIT},
    {FIELD(Keys, faces, CHOICE), "The way that it was drawn facing.", .choices = SIDES},
    {FIELD(Keys, turns, FLAG), "A projectile points where it flies, and a prop tumbles.", .fallback = 1},
    {FIELD(Keys, once, NAMES), "Poses that stay on their last frame."},
    {FIELD(Keys, instead, ANY), "For a pose, a list of animations to try when it has none of its own."},
    {0},
};

typedef struct {
  const Node *frames;
  double fps;
  int direction, repeat;
} AnimationKeys;

static const Field ANIMATION_FIELDS[] = {
    {FIELD(AnimationKeys, frames, ANY), "a frame, a range such as 2-5, a tag, or a list of those",
     .required = true},
    {FIELD(AnimationKeys, fps, NUMBER), "In place of the frames' own times.", "frames/s", 0.01, 240},
    {FIELD(AnimationKeys, direction, CHOICE), "The order of its frames.", .choices = DIRECTIONS},
    {FIELD(AnimationKeys, repeat, INTEGER), "Times that it plays; 0 for ever.", NULL, 0, 65535},
    {0},
};

bool reader_spend(SheetReader *reader, long long steps, long long bytes, Place place) {
  bool held = reader->steps <= SHEETS_STEP_LIMIT && reader->bytes <= SHEETS_BYTE_LIMIT;
  reader->steps += steps, reader->bytes += bytes;
  if (reader->steps <= SHEETS_STEP_LIMIT && reader->bytes <= SHEETS_BYTE_LIMIT) return true;
  return held && fault(reader->faults, place,
                       "with this, the sheets are past the limit of %d frames or %d MiB in all",
                       SHEETS_STEP_LIMIT, SHEETS_BYTE_LIMIT >> 20);
}

/// Whether its chunks lead to the one that ends a PNG file.
static bool is_whole_png(Bytes bytes) {
  for (size_t at = 8; at + 12 <= bytes.size;) {
    uint32_t length = 0;
    memcpy(&length, bytes.data + at, sizeof length);
    if (!memcmp(bytes.data + at + 4, "IEND", 4)) return true;
    at += (size_t)SDL_SwapBE32(length) + 12;
  }
  return false;
}

static bool read_image(SheetReader *reader, SheetImage *image, File file) {
  Place place = {file.name};
  uint32_t width = 0, height = 0;
  if (!reader_spend(reader, 0, file_size(file), place)) return false;
  image->bytes = file_read(&reader->sheets->arena, file, reader->faults);
  if (!image->bytes.data) return false;
  if (!image_png_size(image->bytes, &width, &height))
    return fault(reader->faults, place,
                 "this is not a PNG file; a sheet is that, or Aseprite's exported JSON");
  if (!width || !height || (uint64_t)width * height > IMAGE_PIXEL_LIMIT)
    return fault(reader->faults, place, "it is %ux%u; the limit is %d million pixels", width, height,
                 IMAGE_PIXEL_LIMIT >> 20);
  if (!is_whole_png(image->bytes)) return fault(reader->faults, place, "this PNG file is cut short");
  if ((reader->pixels += (long long)width * height) > SHEETS_PIXEL_LIMIT)
    return fault(reader->faults, place,
                 "with this, the sheets are past the limit of %d million pixels in all",
                 SHEETS_PIXEL_LIMIT >> 20);
  image->size = (SDL_Point){(int)width, (int)height};
  return true;
}

bool reader_open_image(SheetReader *reader, File file) {
  EACH (known, reader->sheets->images)
    if (!strcmp((*known)->path, file.name)) return (reader->sheet->image = *known)->size.x;
  SheetImage *image = reader->sheet->image = arena_new(&reader->sheets->arena, 1, sizeof *image);
  image->path = file.name;
  ARRAY_PUSH(reader->sheets->images, image);
  return read_image(reader, image, file);
}

static bool cut_grid(SheetReader *reader, const Keys *keys, const Node *map) {
  Sheet *sheet = reader->sheet;
  SDL_Point image = sheet->image->size, room = {image.x - 2 * keys->margin, image.y - 2 * keys->margin};
  SDL_Point cell = sheet->size =
      keys->frame.x > 0 ? (SDL_Point){(int)keys->frame.x, (int)keys->frame.y} : room;
  Place place = node_get(map, keys->frame.x > 0 ? "frame" : keys->margin ? "margin" : "sheet")->place;
  if (room.x < cell.x || room.y < cell.y || cell.x <= 0 || cell.y <= 0)
    return fault(reader->faults, place, "no frame fits in %s, which is %dx%d", sheet->image->path, image.x,
                 image.y);
  SDL_Point pitch = {cell.x + keys->spacing, cell.y + keys->spacing};
  int columns = (room.x + keys->spacing) / pitch.x, rows = (room.y + keys->spacing) / pitch.y;
  if (columns * rows > SHEET_FRAME_LIMIT)
    return fault(reader->faults, place, "that makes %d frames, past the limit of %d", columns * rows,
                 SHEET_FRAME_LIMIT);
  if (room.x - columns * pitch.x > 0 || room.y - rows * pitch.y > 0)
    warn(reader->faults, place, "frames of %dx%d do not fill %s, which is %dx%d", cell.x, cell.y,
         sheet->image->path, image.x, image.y);
  if (!reader_spend(reader, columns * rows, 0, place)) return false;
  for (int i = 0; i < columns * rows; i++) {
    SDL_Rect part = {keys->margin + i % columns * pitch.x, keys->margin + i / columns * pitch.y, cell.x,
                     cell.y};
    ARRAY_PUSH(sheet->frames, (SheetFrame){part, .seconds = 1 / keys->fps});
  }
  return true;
}

/// Adds the frames of `3`, of `2-5`, or of one round of an animation that the sheet already has.
static bool add_frames(SheetReader *reader, Tag *tag, const Node *node) {
  if (node->kind != NODE_SCALAR)
    return fault(reader->faults, node->place, "'%s' must be %s", tag->name, ANIMATION_FIELDS->help);
  char *end = NULL;
  long first = strtol(node->text, &end, 10), last = first;
  bool numbered = end > node->text && first >= 0;
  end += strspn(end, " ");
  if (numbered && *end == '-' && end[1]) last = strtol(end + 1, &end, 10);
  if (numbered && !*end)
    return tag_add_frames(reader, tag, (int)clamp((double)first, -1, 1e9), (int)clamp((double)last, -1, 1e9),
                          node->place);
  const Animation *other = sheet_animation(reader->sheet, node->text);
  bool good = other;
  for (int i = 0; good && i < other->count; i++)
    good = tag_add_frames(reader, tag, other->steps[i].frame, other->steps[i].frame, node->place);
  if (other) return good;
  Suggestion near = {node->text};
  EACH (known, reader->sheet->animations) suggestion_offer(&near, known->name);
  return fault(reader->faults, node->place,
               "'%.60s' is not a frame, a range such as 2-5, or a tag of the sheet%s", node->text, near.hint);
}

static void read_animation(SheetReader *reader, const Node *node) {
  AnimationKeys keys = {node};
  if (node->kind == NODE_NULL ||
      (node->kind == NODE_MAP && !fields_read(ANIMATION_FIELDS, node, &keys, reader->faults)))
    return;
  Tag tag = {node->key, node->place, .direction = keys.direction, keys.repeat, keys.fps};
  if (keys.frames->first && keys.frames->kind == NODE_LIST) {
    for (const Node *item = keys.frames->first; item && add_frames(reader, &tag, item);) item = item->next;
  } else {
    add_frames(reader, &tag, keys.frames);
  }
  reader_add_animation(reader, &tag);
}

/// A sprite may also have any key of a default sprite, and those that are left from a figure or another
/// sprite.
static void refuse_unknown_keys(const SheetReader *reader, const Node *map) {
  const Node *defaults = node_get(node_get(reader->content->root, "sprites"), "default");
  int mod = node_get(map, "sheet")->mod;
  // A figure, or a sprite that is extended, may read any key; but not one that this sheet has replaced.
  const Node *figure = node_get(map, "figure"), *base = node_get(map, "extends");
  bool open = (figure && figure->mod >= mod) || (base && base->mod >= mod);
  for (const Node *node = map->first; node; node = node->next) {
    bool known = node->mod < mod || open || fields_find(SHEET_FIELDS, node->key);
    for (const Node *shelf = defaults ? defaults->first : NULL; shelf; shelf = shelf->next)
      known |= node_get(shelf, node->key) != NULL;
    if (known) continue;
    Suggestion near = {node->key};
    for (const Field *field = SHEET_FIELDS; field->name; field++) suggestion_offer(&near, field->name);
    fault(reader->faults, node->key_place, "unknown key '%.60s'%s", node->key, near.hint);
  }
}

static const char *const GRID_KEYS[] = {"frame", "margin", "spacing", "fps"};

static bool read_frames(SheetReader *reader, const Keys *keys, const Node *map) {
  File file;
  if (!content_find_media(reader->content, &reader->sheets->arena, "sprites", keys->sheet,
                          node_get(map, "sheet")->place, &file, reader->faults))
    return false;
  if (!text_ends_with(keys->sheet, ".json"))
    return reader_open_image(reader, file) && cut_grid(reader, keys, map);
  for (int i = 0; i < COUNT_OF(GRID_KEYS); i++)
    if (node_get(map, GRID_KEYS[i]))
      warn(reader->faults, node_get(map, GRID_KEYS[i])->key_place,
           "'%s' does nothing, as %s says that itself", GRID_KEYS[i], keys->sheet);
  return aseprite_read(reader, file);
}

static void check_instead(const Node *instead, Faults *faults) {
  bool good = instead->kind == NODE_MAP;
  for (const Node *list = instead->first; good && list; list = list->next) good = list->kind == NODE_LIST;
  if (!good)
    fault(faults, instead->place, "'instead' must be poses, each with a list, such as {run: [walk]}");
}

static void read_sheet(SheetReader *reader, const char *name, const Node *map) {
  const Node *source = node_get(map, "sheet");
  if (!source || source->kind == NODE_NULL) return;
  Keys keys;
  refuse_unknown_keys(reader, map);
  if (!fields_read_some(SHEET_FIELDS, map, &keys, reader->faults)) return;
  if (keys.instead) check_instead(keys.instead, reader->faults);
  ARRAY_PUSH(reader->sheets->list, (Sheet){arena_text(&reader->sheets->arena, name)});
  Sheet *sheet = reader->sheet = &reader->sheets->list.items[reader->sheets->list.count - 1];
  if (!read_frames(reader, &keys, map)) return;
  if (keys.animations && keys.animations->kind != NODE_MAP)
    fault(reader->faults, keys.animations->place,
          "'animations' must be names with their frames, such as {run: 2-5}");
  else if (keys.animations && keys.animations->count > SHEET_ANIMATION_LIMIT)
    fault(reader->faults, keys.animations->place, "'animations' is past the limit of %d",
          SHEET_ANIMATION_LIMIT);
  else if (keys.animations)
    for (const Node *node = keys.animations->first; node; node = node->next) read_animation(reader, node);
  Tag all = {"idle"};
  if (!sheet->animations.count) tag_add_frames(reader, &all, 0, sheet->frames.count - 1, source->place);
  reader_add_animation(reader, &all);
}

/// A `look` that lies over a sprite's sheet can place and scale it, but not cut it.
static void check_overlay(const Node *look, Faults *faults) {
  Keys keys;
  if (fields_read_some(SHEET_FIELDS, look, &keys, faults) && keys.instead)
    check_instead(keys.instead, faults);
  for (int i = 0; i <= COUNT_OF(GRID_KEYS); i++) {
    const Node *stray = node_get(look, i < COUNT_OF(GRID_KEYS) ? GRID_KEYS[i] : "animations");
    if (stray) warn(faults, stray->key_place, "'%s' does nothing unless 'sheet' is beside it", stray->key);
  }
}

static void read_look(SheetReader *reader, const Node *sprites, const Node *shelf, const Node *kind) {
  const Node *look = node_get(kind, "look");
  if (!look) return;
  if (look->kind == NODE_SCALAR && !node_get(sprites, look->text)) {
    Suggestion near = {look->text};
    for (const Node *each = sprites ? sprites->first : NULL; each && each->key; each = each->next)
      suggestion_offer(&near, each->key);
    fault(reader->faults, look->place, "there is no sprite '%.60s' in content/sprites/%s", look->text,
          near.hint);
  }
  if (look->kind == NODE_MAP && !node_get(look, "sheet") && node_get(node_get(sprites, kind->key), "sheet"))
    check_overlay(look, reader->faults);
  read_sheet(reader, arena_format(&reader->sheets->arena, "%s/%s", shelf->key, kind->key), look);
}

bool sheets_read(Sheets *sheets, const Content *content, Faults *faults) {
  static const char *const SHELVES[] = {"actors", "projectiles", "props", "objects"};
  int errors_before = faults->errors;
  SheetReader reader = {sheets, content, faults};
  const Node *sprites = node_get(content->root, "sprites");
  for (const Node *node = sprites ? sprites->first : NULL; node && node->key; node = node->next)
    read_sheet(&reader, node->key, node);
  for (int i = 0; i < COUNT_OF(SHELVES); i++) {
    const Node *shelf = node_get(content->root, SHELVES[i]);
    for (const Node *kind = shelf ? shelf->first : NULL; kind && kind->key; kind = kind->next)
      read_look(&reader, sprites, shelf, kind);
  }
  return faults->errors == errors_before;
}
