/// The way that a flyer follows: a way over the grid, moved off the walls and then straightened.
#pragma once

#include "nav/flyer/airspace.h"

/// The room that a course keeps from walls where it can, in tiles: one cell of the grid.
#define COURSE_ROOM 0.5

/// A place where the course bends. It lies on eighths of a tile, which floats hold exactly.
typedef struct {
  float x, y;
  float room; ///< that the body has there, up to `COURSE_ROOM`
} Bend;

enum { COURSE_BENDS = 13 };

/// Plain data. A way with more bends than it holds is cut short, and planned again on the way.
typedef struct {
  Bend bends[COURSE_BENDS];
  int count;
  Vec2 end;
  double lift;   ///< is added to each bend's y
  float beyond;  ///< the length that was cut off
  float gap;     ///< from where the whole way ends to the target
  bool stranded; ///< the body found no way onto the grid, which a moving block may be the cause of
  bool reaches;  ///< the whole way ends at the target, or as good as
} Course;

/// Plans from `from` to `target`, or to the nearest place. Returns the work done, in nodes of a search.
int course_plan(Course *course, Airspace *airspace, Vec2 from, Vec2 target);

/// Its bends in turn, and from `count` on its end.
Vec2 course_point(const Course *course, int index);

/// Drops the bends that a body at `from` has reached, or can go straight past without losing room.
/// `stop` is where it would end if it braked now.
void course_advance(Course *course, const Airspace *airspace, Vec2 from, Vec2 stop);

/// What is left of the whole way.
double course_length(const Course *course, Vec2 from);
