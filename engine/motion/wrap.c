#include "motion/wrap.h"

#include "level/linecast.h"
#include "motion/outline.h"
#include "motion/terrain.h"

#include <string.h>

/// How far outside its corner a peg is.
static const double CLEARANCE = 0.04;

/// Pegs often stand in a row. One that is right on the line counts as being this far toward its wall.
static const double NUDGE = 1e-8;

/// A survey takes in this many more tiles on each side, so that it lasts a while.
enum { SURVEY_MARGIN = 3 };

/// Above 0 when the way from `a` over `b` to `c` turns clockwise on the screen.
static double turn(Vec2 a, Vec2 b, Vec2 c) {
  return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

static bool same(Vec2 a, Vec2 b) {
  return fabs(a.x - b.x) + fabs(a.y - b.y) < SKIN;
}

static void survey(Wrap *wrap, const Tilemap *map, Box area) {
  for (int i = 0; i < wrap->count; i++) area = box_union(area, box_at(wrap->points[i].at));
  wrap->surveyed = box_grown(area, SURVEY_MARGIN);
  area = box_grown(wrap->surveyed, 2);
  int left = (int)clamp(area.left, 0, map->width), top = (int)clamp(area.top, 0, map->height);
  Outline outline = {0};
  outline_trace(&outline, map, left, top,
                (int)clamp(greater(area.right - left, area.bottom - top), 0, TILEMAP_SIDE_LIMIT) + 1);
  wrap->pegs.count = 0;
  EACH (edge, outline) {
    EACH (next, outline) {
      if (edge->one_way || next->one_way || !same(edge->to, next->from)) continue;
      if (turn(edge->from, edge->to, next->to) < SKIN) continue;
      Vec2 outward = vec_unit(vec_add(edge->normal, next->normal));
      ARRAY_PUSH(wrap->pegs, (Peg){vec_add(edge->to, vec_scale(outward, CLEARANCE)), vec_scale(outward, -1)});
    }
  }
  ARRAY_FREE(outline);
}

static bool insert(Wrap *wrap, int index, WrapPoint point) {
  if (wrap->count == WRAP_POINT_LIMIT) return false;
  memmove(wrap->points + index + 1, wrap->points + index, (size_t)(wrap->count++ - index) * sizeof point);
  wrap->points[index] = point;
  return true;
}

/// What the line from `from` to `loose` meets first as it swings round toward `to`; NULL for nothing.
static const Peg *first_met(const Wrap *wrap, Vec2 from, Vec2 loose, Vec2 to, int side) {
  const Peg *first = NULL;
  EACH (peg, wrap->pegs) {
    Vec2 at = vec_add(peg->at, vec_scale(peg->inward, NUDGE));
    if (same(peg->at, from) || same(peg->at, loose) || same(peg->at, to)) continue;
    if (side * turn(from, loose, at) < 0 || side * turn(loose, to, at) < 0 || side * turn(to, from, at) <= 0)
      continue;
    if (!first || side * turn(from, first->at, at) < 0) first = peg;
  }
  return first;
}

/// Takes out the point at `index`, and lays the line round the pegs that are in the way of the short cut.
static bool let_go(Wrap *wrap, int index) {
  Vec2 from = wrap->points[index - 1].at, loose = wrap->points[index].at, to = wrap->points[index + 1].at;
  double bent = turn(from, loose, to);
  int side = fabs(bent) > NUDGE * NUDGE ? sign(bent) : 0;
  memmove(wrap->points + index, wrap->points + index + 1,
          (size_t)(--wrap->count - index) * sizeof(WrapPoint));
  for (const Peg *peg = NULL; side && (peg = first_met(wrap, from, loose, to, side)); from = peg->at)
    if (!insert(wrap, index++, (WrapPoint){peg->at, side})) return false;
  return true;
}

static bool tighten(Wrap *wrap) {
  for (int i = 1, rounds = 0; i < wrap->count - 1; i++) {
    const WrapPoint *point = &wrap->points[i];
    if (point->side && point->side * turn(point[-1].at, point->at, point[1].at) > -SKIN) continue;
    if (++rounds > 4 * WRAP_POINT_LIMIT || !let_go(wrap, i)) return false;
    i = 0;
  }
  return true;
}

static bool clear(const Tilemap *map, Vec2 from, Vec2 to) {
  return same(from, to) || !linecast(map, from, to, CELL_SOLID).hit;
}

static bool draw_out(Wrap *wrap, int end, Vec2 to) {
  return insert(wrap, end ? wrap->count : 0, (WrapPoint){to}) && tighten(wrap);
}

static bool move_end(Wrap *wrap, const Tilemap *map, int end, Vec2 to) {
  Vec2 from = wrap->points[end ? wrap->count - 1 : 0].at;
  if (from.x == to.x && from.y == to.y) return true;
  if (!boxes_same(box_union(wrap->surveyed, box_at(to)), wrap->surveyed)) survey(wrap, map, box_at(to));
  // A fast body can get round a corner within one tick.
  Vec2 overs[] = {from, {to.x, from.y}, {from.x, to.y}};
  for (int i = 0; i < COUNT_OF(overs); i++)
    if (clear(map, from, overs[i]) && clear(map, overs[i], to))
      return (i == 0 || draw_out(wrap, end, overs[i])) && draw_out(wrap, end, to);
  return false;
}

Wrap wrap_between(Vec2 from, Vec2 to) {
  return (Wrap){{{from}, {to}}, 2, .surveyed = {INFINITY, INFINITY, -INFINITY, -INFINITY}};
}

void wrap_free(Wrap *wrap) {
  ARRAY_FREE(wrap->pegs);
}

void wrap_changed(Wrap *wrap, const Tilemap *map) {
  survey(wrap, map, box_at(wrap->points[0].at));
  for (int i = 1; i < wrap->count - 1; i++) {
    bool held = false;
    EACH (peg, wrap->pegs) held |= same(peg->at, wrap->points[i].at);
    if (!held) wrap->points[i].side = 0;
  }
}

bool wrap_follow(Wrap *wrap, const Tilemap *map, Vec2 from, Vec2 to) {
  if (!tighten(wrap) || !move_end(wrap, map, 0, from) || !move_end(wrap, map, 1, to)) return false;
  for (int i = 1; i < wrap->count; i++) {
    // An end may lie on a surface, which a line to it would count as meeting.
    Vec2 a = wrap->points[i - 1].at, b = wrap->points[i].at;
    if (!clear(map, vec_lerp(a, b, SKIN), vec_lerp(b, a, SKIN))) return false;
  }
  return true;
}

double wrap_length(const Wrap *wrap) {
  double length = 0;
  for (int i = 1; i < wrap->count; i++) length += vec_distance(wrap->points[i - 1].at, wrap->points[i].at);
  return length;
}

Vec2 wrap_point(const Wrap *wrap, double way, int *piece) {
  for (*piece = 0;; ++*piece) {
    Vec2 from = wrap->points[*piece].at, to = wrap->points[*piece + 1].at;
    double length = vec_distance(from, to);
    if (way < length) return vec_lerp(from, to, way / length);
    if (*piece == wrap->count - 2) return to;
    way -= length;
  }
}

Vec2 wrap_heading(const Wrap *wrap, int end) {
  const WrapPoint *tip = &wrap->points[end ? wrap->count - 1 : 0];
  return vec_unit(vec_sub(tip[end ? -1 : 1].at, tip->at));
}

double wrap_distance(const Wrap *wrap, Vec2 point) {
  double nearest = INFINITY;
  for (int i = 1; i < wrap->count; i++) {
    Vec2 from = wrap->points[i - 1].at, to = wrap->points[i].at, way = vec_sub(to, from);
    double share = clamp(vec_dot(vec_sub(point, from), way) / greater(vec_dot(way, way), SKIN), 0, 1);
    nearest = lesser(nearest, vec_distance(point, vec_lerp(from, to, share)));
  }
  return nearest;
}
