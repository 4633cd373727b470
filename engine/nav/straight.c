// The follower on level ground: it goes straight for the goal.
#include "nav/jump.h"

struct Nav {
  const Terrain *terrain;
};

Nav *nav_new(const Terrain *terrain) {
  Nav *nav = memory_new(1, sizeof *nav);
  nav->terrain = terrain;
  return nav;
}
void nav_free(Nav *nav) {
  free(nav);
}
void nav_prepare(Nav *nav, const Physique *physique) {
  (void)nav, (void)physique;
}
void nav_changed(Nav *nav, Box area) {
  (void)nav, (void)area;
}
void nav_tick(Nav *nav) {
  (void)nav;
}
bool nav_nearest_place(Nav *nav, const Physique *physique, Vec2 point, Vec2 *feet) {
  Box box = box_on_feet(point, physique_size(physique));
  *feet =
      (Vec2){point.x, terrain_floor(nav->terrain, (Box){box.left, point.y, box.right, 32768}, CELL_ONE_WAY)};
  return feet->y != INFINITY;
}
double nav_travel_time(Nav *nav, const Physique *physique, Vec2 from, Vec2 to) {
  (void)nav;
  return vec_distance(from, to) / physique->move.run_speed;
}
bool nav_place_away(Nav *nav, const Physique *physique, Vec2 to, double seconds, Vec2 *feet) {
  to.x = lesser(to.x + seconds * physique->move.run_speed, nav->terrain->tiles->width - 2.5);
  return nav_nearest_place(nav, physique, to, feet);
}
bool nav_home(Nav *nav, const Physique *physique, Vec2 *feet) {
  return nav_nearest_place(nav, physique, (Vec2){2.5, 3}, feet);
}
Intent follower_step(Follower *follower, Nav *nav, const Physique *physique, const Mover *mover,
                     const Goal *goal) {
  (void)nav;
  if (!goal) return (Intent){0};
  double way = goal->at.x - mover->position.x, left = fabs(way) - goal->stop_within - goal->standoff;
  if (goal->flee) way = -way, left = -left;
  follower->status = left < 0.05 ? FOLLOW_ARRIVED : FOLLOW_MOVING;
  if (left < 0.05) return (Intent){0};
  return (Intent){.x = sign(way) * sqrt(left * physique->move.run_accel) / physique->move.run_speed};
}
void sketch_route(Sketch *sketch, const Follower *follower, const Nav *nav, const Physique *physique,
                  const Mover *mover) {
  (void)sketch, (void)follower, (void)nav, (void)physique, (void)mover;
}
Jump jump_plan(const Terrain *terrain, const Physique *physique, const Mover *mover, Vec2 waypoint,
               Vec2 target, Sketch *sketch) {
  (void)terrain, (void)physique, (void)mover, (void)waypoint, (void)target, (void)sketch;
  return (Jump){.why = "this follower does not jump"};
}
void follower_jump(Follower *follower, const Jump *jump) {
  (void)follower, (void)jump;
}
