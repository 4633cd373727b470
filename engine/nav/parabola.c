#include "nav/parabola.h"

/// Where two tangents cross; halfway between their points when they do not cross between them.
static Vec2 meeting(Tangent a, Tangent b) {
  Vec2 way = vec_sub(b.point, a.point);
  double turn = a.direction.x * b.direction.y - a.direction.y * b.direction.x;
  double along_a = (way.x * b.direction.y - way.y * b.direction.x),
         along_b = (way.y * a.direction.x - way.x * a.direction.y);
  if (along_a * turn <= 0 || along_b * turn <= 0) return vec_lerp(a.point, b.point, 0.5);
  Vec2 reach = vec_scale(a.direction, along_a / turn);
  return vec_length(reach) > vec_length(way) ? vec_lerp(a.point, b.point, 0.5) : vec_add(a.point, reach);
}

ArcHit tangents_sweep(const Tilemap *tiles, const Tangent *tangents, int count, Sketch *sketch) {
  LineHit hit = {.point = tangents[0].point};
  for (int i = 0; i < count && !hit.hit; i++) {
    Vec2 from = hit.point;
    hit = linecast(tiles, from, i + 1 < count ? meeting(tangents[i], tangents[i + 1]) : tangents[i].point,
                   CELL_SOLID | CELL_ONE_WAY);
    if (sketch) ARRAY_PUSH(*sketch, (Stroke){STROKE_LINECAST, from, hit.point});
  }
  if (sketch && hit.hit)
    ARRAY_PUSH(*sketch, (Stroke){STROKE_NORMAL, hit.point, vec_add(hit.point, hit.normal)});
  return (ArcHit){hit, hit.hit && -hit.normal.y >= sqrt(0.5) - 1e-9};
}

ArcHit parabola_sweep(const Tilemap *tiles, Vec2 from, Vec2 vertex, Sketch *sketch) {
  static const double SAMPLES[] = {0, 1, 2, 2.5};
  Vec2 span = vec_sub(vertex, from);
  Tangent tangents[COUNT_OF(SAMPLES)];
  for (int i = 0; i < COUNT_OF(SAMPLES); i++) {
    double s = SAMPLES[i];
    tangents[i] =
        (Tangent){{from.x + span.x * s, from.y + span.y * s * (2 - s)}, {span.x, span.y * (2 - 2 * s)}};
  }
  return tangents_sweep(tiles, tangents, COUNT_OF(tangents), sketch);
}
