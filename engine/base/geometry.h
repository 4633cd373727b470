/// Vectors, boxes and the small arithmetic that goes with them.
#pragma once

#include <math.h>
#include <stdbool.h>

/// For the few small functions that every actor runs in every tick.
#define ALWAYS_INLINE static inline __attribute__((always_inline))

typedef struct {
  double x, y;
} Vec2;

/// An upright rectangle; `top` is the smaller y.
typedef struct {
  double left, top, right, bottom;
} Box;

static inline double lesser(double a, double b) {
  return a < b ? a : b;
}

static inline double greater(double a, double b) {
  return a > b ? a : b;
}

static inline double clamp(double value, double low, double high) {
  return lesser(greater(value, low), high);
}

static inline int lesser_int(int a, int b) {
  return a < b ? a : b;
}

static inline int greater_int(int a, int b) {
  return a > b ? a : b;
}

static inline int sign(double value) {
  return (value > 0) - (value < 0);
}

/// For `qsort`: the least first.
static inline int compare_doubles(const void *a, const void *b) {
  return sign(*(const double *)a - *(const double *)b);
}

/// `floor` for a value that fits an int, without the library call.
static inline int floor_int(double value) {
  int whole = (int)value;
  return whole - (value < whole);
}

static inline int ceil_int(double value) {
  return -floor_int(-value);
}

/// Moves `value` toward `goal` by at most `step`.
static inline double approach(double value, double goal, double step) {
  return clamp(goal, value - step, value + step);
}

static inline Vec2 vec_add(Vec2 a, Vec2 b) {
  return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec_sub(Vec2 a, Vec2 b) {
  return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec_scale(Vec2 a, double factor) {
  return (Vec2){a.x * factor, a.y * factor};
}

static inline double vec_dot(Vec2 a, Vec2 b) {
  return a.x * b.x + a.y * b.y;
}

static inline double vec_length(Vec2 a) {
  return sqrt(vec_dot(a, a));
}

static inline double vec_distance(Vec2 a, Vec2 b) {
  return vec_length(vec_sub(a, b));
}

static inline Vec2 vec_lerp(Vec2 a, Vec2 b, double share) {
  return vec_add(a, vec_scale(vec_sub(b, a), share));
}

/// The direction of `a` at length 1; zero stays zero.
static inline Vec2 vec_unit(Vec2 a) {
  double length = vec_length(a);
  return length > 0 ? vec_scale(a, 1 / length) : a;
}

/// The box of something of `size` that has the centre of its feet at `feet`.
static inline Box box_on_feet(Vec2 feet, Vec2 size) {
  return (Box){feet.x - size.x / 2, feet.y - size.y, feet.x + size.x / 2, feet.y};
}

static inline Box box_at(Vec2 point) {
  return (Box){point.x, point.y, point.x, point.y};
}

/// The square that reaches `reach` from `point` to each side.
static inline Box box_round(Vec2 point, double reach) {
  return (Box){point.x - reach, point.y - reach, point.x + reach, point.y + reach};
}

static inline Box box_between(Vec2 a, Vec2 b) {
  return (Box){lesser(a.x, b.x), lesser(a.y, b.y), greater(a.x, b.x), greater(a.y, b.y)};
}

static inline Vec2 box_centre(Box box) {
  return (Vec2){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

/// `box` with each side moved outward by `margin`.
static inline Box box_grown(Box box, double margin) {
  return (Box){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

static inline Box box_moved(Box box, Vec2 by) {
  return (Box){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

static inline Box box_union(Box a, Box b) {
  return (Box){lesser(a.left, b.left), lesser(a.top, b.top), greater(a.right, b.right),
               greater(a.bottom, b.bottom)};
}

static inline bool box_holds(Box outer, Box inner) {
  return inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right &&
         inner.bottom <= outer.bottom;
}

static inline bool boxes_same(Box a, Box b) {
  return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

/// Boxes that only touch do not overlap. With `&`, the processor has no branch to guess.
static inline bool boxes_overlap(Box a, Box b) {
  return (a.left < b.right) & (b.left < a.right) & (a.top < b.bottom) & (b.top < a.bottom);
}

/// A part of a line, in shares of its way. It is empty when `enter` is past `leave`.
typedef struct {
  double enter, leave;
} Shares;

/// The part of `part` in which a value that goes from `from` to `to` is between `low` and `high`.
static inline Shares shares_between(Shares part, double from, double to, double low, double high) {
  if (from == to) return from > low && from < high ? part : (Shares){1, 0};
  double one = (low - from) / (to - from), other = (high - from) / (to - from);
  return (Shares){greater(part.enter, lesser(one, other)), lesser(part.leave, greater(one, other))};
}

/// The part of the line from `from` to `to` that is in `box`.
static inline Shares line_in_box(Vec2 from, Vec2 to, Box box) {
  return shares_between(shares_between((Shares){0, 1}, from.x, to.x, box.left, box.right), from.y, to.y,
                        box.top, box.bottom);
}
