#include "nav/flyer/course.h"

#include <string.h>

/// Planning takes about as long as searching this many nodes, besides the search.
enum { PLAN_WORK = 20 };

Vec2 course_point(const Course *course, int index) {
  if (index >= course->count) return course->end;
  return (Vec2){course->bends[index].x, course->bends[index].y + course->lift};
}

/// Moves `*at` to where the body has most room, in clear lines from `before` and to `after`. Returns that
/// room.
static double move_off_walls(const Airspace *airspace, Vec2 before, Vec2 *at, Vec2 after) {
  static const Vec2 WAYS[] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, 0}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}};
  for (int halvings = 0; halvings < 3; halvings++) {
    double room = COURSE_ROOM / (1 << halvings);
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
      Vec2 moved = vec_add(*at, vec_scale(WAYS[i], room));
      // A diagonal move is for backing away from the tip that the way bends round.
      Vec2 tip = vec_sub(*at, vec_scale(WAYS[i], COURSE_ROOM));
      if (WAYS[i].x * WAYS[i].y != 0 && airspace_clear(airspace, tip, tip, 0)) continue;
      if (!airspace_clear(airspace, moved, moved, room)) continue;
      if (!airspace_clear(airspace, before, moved, 0) || !airspace_clear(airspace, moved, after, 0)) continue;
      *at = moved;
      return room;
    }
  }
  return 0;
}

/// Whether the body can go straight and keep `room`, except close to an end that has less itself.
static bool can_cut(const Airspace *airspace, Vec2 from, Vec2 to, double room) {
  if (!airspace_clear(airspace, from, to, 0)) return false;
  if (room == 0) return true;
  double length = vec_distance(from, to), share = length > 2 ? 1 / length : 0.5;
  Vec2 start = airspace_clear(airspace, from, from, room) ? from : vec_lerp(from, to, share);
  Vec2 end = airspace_clear(airspace, to, to, room) ? to : vec_lerp(to, from, share);
  return airspace_clear(airspace, start, end, room);
}

/// Drops the last bends for as long as the one before can go straight to `to`.
static void straighten_toward(Course *course, const Airspace *airspace, Vec2 from, Vec2 to) {
  for (; course->count > 0; course->count--) {
    Vec2 before = course->count > 1 ? course_point(course, course->count - 2) : from;
    if (!can_cut(airspace, before, to, course->bends[course->count - 1].room)) return;
  }
}

int course_plan(Course *course, Airspace *airspace, Vec2 from, Vec2 target) {
  Vec2 entry = from;
  *course = (Course){.end = from, .gap = (float)vec_distance(from, target)};
  course->stranded = !airspace_entry(airspace, from, &entry);
  if (course->stranded) return PLAN_WORK;
  Airway way = airspace_search(airspace, entry, target);
  Vec2 last = way.items[way.count - 1];
  course->lift = entry.y - floor(entry.y);
  course->gap = (float)vec_distance(last, target);
  course->reaches = airspace_reaches(airspace, last, target);
  int next = 0;
  for (; next < way.count; next++) {
    Vec2 at = way.items[next], before = course->count ? course_point(course, course->count - 1) : from;
    double room = next + 1 < way.count ? move_off_walls(airspace, before, &at, way.items[next + 1]) : 0;
    straighten_toward(course, airspace, from, at);
    course->end = at;
    if (next + 1 == way.count || course->count == COURSE_BENDS) break;
    course->bends[course->count++] =
        (Bend){(float)at.x, (float)(round((at.y - course->lift) * 8) / 8), (float)room};
  }
  for (int i = next + 1; i < way.count; i++)
    course->beyond += (float)vec_distance(way.items[i - 1], way.items[i]);
  return way.work + PLAN_WORK + 4 * next;
}

void course_advance(Course *course, const Airspace *airspace, Vec2 from, Vec2 stop) {
  while (course->count > 0) {
    Vec2 bend = course_point(course, 0), after = course_point(course, 1);
    // Close to a bend, any clear line will do: the body cannot be asked to hit a point.
    double room = course->bends[0].room, needed = vec_distance(from, bend) < room / 2 ? 0 : room;
    bool reached = vec_distance(stop, bend) + vec_distance(from, bend) < SKIN;
    if (!reached && !(can_cut(airspace, from, after, needed) && airspace_clear(airspace, stop, after, 0)))
      return;
    memmove(course->bends, course->bends + 1, (size_t)--course->count * sizeof(Bend));
  }
}

double course_length(const Course *course, Vec2 from) {
  double length = course->beyond;
  for (int i = 0; i <= course->count; from = course_point(course, i++))
    length += vec_distance(from, course_point(course, i));
  return length;
}
