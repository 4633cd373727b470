#include "level/map/marks.h"

#include "base/text.h"
#include "base/units.h"

/// The longest way that a platform can be given, in tiles.
enum { FAR = TILEMAP_SIDE_LIMIT };

static MarkRole role_of(const DraftObject *object, Meaning meaning) {
  unsigned bits = meaning.bits;
  if (object->form == OBJECT_POLYGON || object->form == OBJECT_TEXT) return MARK_OTHER;
  if (bits & MEANS_ENEMY) return MARK_ENEMY;
  // As in "Player death zone".
  if (bits & MEANS_ANY_FIXTURE) return MARK_OTHER;
  if (bits & MEANS_PROP) return MARK_PROP;
  // As in "start platform".
  bool floor = bits & MEANS_ANY_FLOOR && object->form != OBJECT_POINT;
  return bits & MEANS_PLAYER || (bits & MEANS_START && !(bits & MEANS_MOVING) && !floor) ? MARK_PLAYER
                                                                                         : MARK_OTHER;
}

static bool is_shape(const DraftObject *object, Meaning meaning) {
  return object->form != OBJECT_POINT && object->form != OBJECT_TEXT && !role_of(object, meaning);
}

static bool moves(const DraftObject *object, Meaning meaning) {
  if (!is_shape(object, meaning)) return false;
  const Label *label = &object->label;
  return meaning.bits & MEANS_MOVING ||
         (meaning.bits & MEANS_PLATFORM &&
          (markings_property(label, "move_x") || markings_property(label, "move_y")));
}

bool marks_covers(const DraftObject *object, Meaning meaning) {
  return is_shape(object, meaning) && !moves(object, meaning);
}

Box marks_box(const DraftObject *object, Meaning meaning) {
  Box box = contour_bounds(&object->contour);
  if (!(meaning.bits & MEANS_DOOR) || !marks_covers(object, meaning)) return box;
  Vec2 middle = {floor(box_centre(box).x), floor(box_centre(box).y)};
  Box cell = {middle.x, middle.y, middle.x + 1, middle.y + 1};
  return box_union(cell, (Box){round(box.left), round(box.top), round(box.right), round(box.bottom)});
}

/// Maps for the Arcade library fence a platform in, in pixels, with y counted up from the map's bottom.
static void read_fences(const Markings *markings, const Label *label, Box box, Platform *platform) {
  const Draft *draft = markings->draft;
  Vec2 pixels = draft->art.pixels_per_tile;
  double at = 0, half = platform->width / 2;
  if (markings_number(markings, label, "boundary_left", -1e7, 1e7, &at))
    platform->from.x = at / pixels.x + half;
  if (markings_number(markings, label, "boundary_right", -1e7, 1e7, &at))
    platform->to.x = at / pixels.x - half;
  if (markings_number(markings, label, "boundary_top", -1e7, 1e7, &at))
    platform->to.y = draft->height - at / pixels.y;
  if (markings_number(markings, label, "boundary_bottom", -1e7, 1e7, &at))
    platform->from.y = draft->height - at / pixels.y - (box.bottom - box.top);
}

/// One that is drawn part of the way along begins there.
static void start_at(Platform *platform, Vec2 top) {
  Vec2 way = vec_sub(platform->to, platform->from);
  double share = vec_dot(vec_sub(top, platform->from), way) / vec_dot(way, way);
  if (!(share > 0 && share <= 1)) return;
  platform->head_start = platform->wait_ticks + (int)lround(share * platform->travel_ticks);
  Vec2 rest = vec_sub(top, platform_at(platform, 0));
  platform->from = vec_add(platform->from, rest);
  platform->to = vec_add(platform->to, rest);
}

static Platform read_platform(const Markings *markings, const DraftObject *object, Box box) {
  const Label *label = &object->label;
  const Contour *path = &object->contour;
  Vec2 top = {box_centre(box).x, box.top}, move = {0};
  Platform platform = {top, top, box.right - box.left};
  if (path->open) {
    platform = (Platform){path->points[0], path->points[path->count - 1], markings->platform_width};
    markings_number(markings, label, "width", 0.1, FAR, &platform.width);
  }
  read_fences(markings, label, box, &platform);
  double speed = markings->platform_speed, wait = markings->platform_wait;
  markings_number(markings, label, "move_x", -FAR, FAR, &move.x);
  markings_number(markings, label, "move_y", -FAR, FAR, &move.y);
  markings_number(markings, label, "speed", 0.01, 30, &speed);
  markings_number(markings, label, "wait", 0, 600, &wait);
  platform.to = vec_add(platform.to, move);
  platform.travel_ticks =
      greater_int(ticks_of(lesser(vec_distance(platform.from, platform.to), FAR) / speed), 1);
  platform.wait_ticks = ticks_of(wait);
  if (!path->open) start_at(&platform, top);
  return platform;
}

static bool is_near(Vec2 point) {
  return fabs(point.x) <= 2 * FAR && fabs(point.y) <= 2 * FAR;
}

static void add_platform(Draft *draft, const Markings *markings, DraftObject *object, Box box) {
  Level *level = draft->level;
  Platform platform = read_platform(markings, object, box);
  Place place = object->label.place;
  if (level->platforms.count == LEVEL_PLATFORM_LIMIT) {
    fault(draft->faults, place, "more moving platforms than the limit of %d", LEVEL_PLATFORM_LIMIT);
  } else if (!is_near(platform.from) || !is_near(platform.to) || platform.width > FAR) {
    fault(draft->faults, place, "this moving platform goes past the limit of %d tiles", FAR);
  } else if (vec_distance(platform.from, platform.to) == 0) {
    warn(draft->faults, place, "this moving platform stands still; give it 'move_x' or 'move_y', in tiles");
  }
  Vec2 shift = vec_sub(platform.from, (Vec2){box_centre(box).x, box.top});
  object->sprite.box = box_moved(object->sprite.box, shift);
  object->sprite.bounds = box_moved(object->sprite.bounds, shift);
  object->sprite.platform = level->platforms.count;
  ARRAY_PUSH(level->platforms, platform);
}

static const char *usual_kind(const Markings *markings, MarkRole role) {
  const char *kinds[] = {[MARK_PLAYER] = markings->kinds.player,
                         [MARK_ENEMY] = markings->kinds.enemy,
                         [MARK_PROP] = markings->kinds.prop};
  return kinds[role];
}

static Mark mark_of(const Markings *markings, const DraftLayer *layer, const DraftObject *object,
                    Meaning meaning) {
  const Label *label = &object->label;
  const Tilemap *tiles = &markings->draft->level->tiles;
  Box box = marks_box(object, meaning);
  Mark mark = {role_of(object, meaning),        NULL, label->name,       label->class_name, layer->label.name,
               {box_centre(box).x, box.bottom}, box,  label->properties, label->place,      object->id};
  if (mark.role && !boxes_overlap(box_grown(box, 0.01), (Box){0, -FAR, tiles->width, tiles->height})) {
    warn(markings->draft->faults, mark.place, "this object is outside the map, so nothing starts here");
    mark.role = MARK_OTHER;
  }
  if (mark.role) {
    if (!meaning.kind) markings_check_kind(markings, label);
    mark.kind = meaning.kind ? meaning.kind : usual_kind(markings, mark.role);
    mark.feet = (Vec2){clamp(mark.feet.x, 0.5, tiles->width - 0.5), lesser(mark.feet.y, tiles->height)};
  }
  return mark;
}

/// A level has one start: the first that is called the player's, or else the first that is alone in its
/// layer, or else the first.
static void keep_one_start(Level *level, int called) {
  for (int i = 0; i < level->marks.count; i++) {
    Mark *mark = &level->marks.items[i];
    if (mark->role != MARK_PLAYER) continue;
    if (called < 0) called = i;
    if (i == called) continue;
    mark->role = MARK_OTHER;
    mark->kind = NULL;
  }
}

void marks_build(Draft *draft, const Markings *markings) {
  Level *level = draft->level;
  int called = -1, alone = -1;
  EACH (layer, draft->layers) {
    Meaning outer = markings_read(markings, &layer->label);
    EACH (object, layer->objects) {
      Meaning meaning = markings_read_object(markings, object, outer);
      Mark mark = mark_of(markings, layer, object, meaning);
      if (called < 0 && mark.role == MARK_PLAYER && meaning.bits & MEANS_PLAYER) called = level->marks.count;
      if (alone < 0 && mark.role == MARK_PLAYER && layer->objects.count == 1) alone = level->marks.count;
      mark.unknown_class =
          !mark.role && *mark.class_name && !markings_read(markings, &(Label){"", mark.class_name}).bits;
      object->sprite.platform = -1;
      if (draft_ok(draft) && moves(object, meaning)) add_platform(draft, markings, object, mark.box);
      object->sprite.in_place = !mark.role && object->sprite.platform < 0;
      object->sprite.is_block = object->sprite.in_place && meaning.bits & (MEANS_DOOR | MEANS_BREAKABLE);
      object->sprite.mark = level->marks.count;
      mark.drawn = object->sprite.cell && !object->hidden && !layer->hidden;
      ARRAY_PUSH(level->marks, mark);
    }
  }
  keep_one_start(level, called < 0 ? alone : called);
  EACH (mark, draft->neighbours) ARRAY_PUSH(level->marks, *mark);
  level->neighbour_count = draft->neighbours.count;
}
