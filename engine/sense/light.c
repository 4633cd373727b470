#include "sense/light.h"

bool beam_lights(const Beam *beam, const Tilemap *map, Vec2 point) {
  Vec2 way = vec_sub(point, beam->from);
  double distance = vec_length(way);
  if (beam->length == 0 || distance > beam->length) return false;
  bool in_cone =
      beam->half_angle >= M_PI || vec_dot(way, beam->direction) >= distance * cos(beam->half_angle);
  return in_cone && sight_clear(map, beam->from, point);
}

LineHit beam_ray(const Beam *beam, const Tilemap *map, double across) {
  double angle = atan2(beam->direction.y, beam->direction.x) + across * beam->half_angle;
  Vec2 end = vec_add(beam->from, vec_scale((Vec2){cos(angle), sin(angle)}, beam->length));
  return linecast(map, beam->from, end, CELL_SOLID);
}
