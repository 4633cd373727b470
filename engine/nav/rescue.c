#include "nav/pilot.h"

#include "nav/parabola.h"
#include "nav/spots.h"

/// How far around it a stranded body looks for the graph, in tiles.
enum { SCRAMBLE_REACH = 12 };

/// Tries a move aimed ever further to either side of where the body would drift, toward its goal first.
static bool aim_around(const Pilot *pilot, Programme *move) {
  static const double OFFSETS[] = {0, 0.6, 1.2, 2, 3, 4.5, 7, 12};
  const Mover *mover = pilot->mover;
  double drift = mover->position.x + braking_distance(pilot->physique, mover);
  double spring = NAN; // the aim that ends on one, which is second best
  int first = pilot->goal && (pilot->goal->at.x < drift) != pilot->goal->flee ? -1 : 1;
  for (int i = 1; i < 2 * COUNT_OF(OFFSETS); i++) {
    move->via = move->aim = drift + (i % 2 ? -first : first) * OFFSETS[i / 2];
    int spot = pilot_prove(pilot, move, (Playback){0}).spot;
    if (spot == NO_SPOT) continue;
    if (spot_is_restful(graph_spot(pilot->graph, spot))) return true;
    if (isnan(spring)) spring = move->aim;
  }
  move->via = move->aim = spring;
  return !isnan(spring);
}

bool rescue_move(const Pilot *pilot, Programme *move) {
  const Mover *mover = pilot->mover;
  const Moves *moves = &pilot->physique->move;
  bool footed = mover->grounded || mover->climbing;
  *move = programme_toward(0, 0);
  if (aim_around(pilot, move)) return true;
  bool can_jump = footed || (mover->wall && moves->wall_jump_height > 0) ||
                  (moves->double_jump_height > 0 && !mover->double_jumped);
  for (int thirds = footed ? 1 : 3; can_jump && thirds <= 3; thirds += 2) {
    *move = programme_toward(0, thirds / 3.0);
    if (aim_around(pilot, move)) return true;
  }
  if (footed || moves->dash_speed == 0 || mover->dashed) return false;
  *move = programme_toward(0, 0);
  move->dash = 2;
  return aim_around(pilot, move);
}

Intent rescue_scramble(const Pilot *pilot) {
  const Mover *mover = pilot->mover;
  int column = floor_int(mover->position.x);
  for (int off = 0; off <= SCRAMBLE_REACH; off++) {
    for (int side = -1; side <= 1; side += 2) {
      int id = spot_on_floor(pilot->graph, column + side * off, mover->position.y, 1 + off / 2.0);
      if (id == NO_SPOT) continue;
      double x = graph_spot(pilot->graph, id)->at.x,
             toe = mover->position.x + braking_distance(pilot->physique, mover) + side * 0.3;
      Box ahead = {toe - 0.01, mover->position.y - 1, toe + 0.01, mover->position.y + 1};
      if (terrain_floor(pilot->nav->terrain, ahead, CELL_ONE_WAY) != INFINITY)
        return (Intent){steer_to(pilot->physique, mover, x, 1)};
    }
  }
  return (Intent){0};
}

/// Finds the lowest jump toward `aim` that gains over `least` on the floor that the body is on.
static bool jump_along(const Pilot *pilot, double aim, double least, Programme *move) {
  for (int tenths = 1; tenths <= 10; tenths += 3) {
    *move = programme_toward(aim, tenths / 10.0);
    Proof proof = pilot_prove(pilot, move, (Playback){0});
    bool gained = fabs(proof.trial.end.position.x - pilot->mover->position.x) > least;
    if (proof.spot != NO_SPOT && gained && spots_joined(pilot->graph, pilot->trek->here, proof.spot))
      return true;
  }
  return false;
}

bool hop_move(const Pilot *pilot, double x, Programme *move) {
  return jump_along(pilot, approach(pilot->mover->position.x, x, 1), 0.04, move);
}

bool vault_move(const Pilot *pilot, double x, Programme *move) {
  double from = pilot->mover->position.x;
  for (int reach = 3; reach <= 7; reach += 2)
    if (jump_along(pilot, approach(from, x, reach), 1.5, move)) return true;
  return false;
}

static bool leaps_safely(const Pilot *pilot, int here, const Programme *move) {
  Proof proof = pilot_prove(pilot, move, (Playback){0});
  if (proof.spot == NO_SPOT || proof.trial.bumped || !spot_is_restful(graph_spot(pilot->graph, proof.spot)))
    return false;
  return spots_joined(pilot->graph, proof.spot, here) || same_region(pilot->router, proof.spot, here);
}

bool leap_move(const Pilot *pilot, int here, Programme *move) {
  const Physique *physique = pilot->physique;
  const Moves *moves = &physique->move;
  Vec2 way = vec_sub(pilot->goal->at, pilot->mover->position);
  if (-way.y < physique->body.height || -way.y > moves->jump_height + physique->body.height ||
      moves->jump_height == 0)
    return false;
  double height = lesser(-way.y, moves->jump_height);
  if (fabs(way.x) > moves->run_speed * sqrt(2 * height / moves->gravity) + physique->body.width) return false;
  // It tries to fly through the target, and otherwise to come down under it.
  Vec2 feet = pilot->mover->position;
  ArcHit through =
      parabola_sweep(pilot->nav->terrain->tiles, feet, (Vec2){pilot->goal->at.x, feet.y - height}, NULL);
  *move = programme_toward(through.first.point.x, height / moves->jump_height);
  if (through.lands && leaps_safely(pilot, here, move)) return true;
  move->aim = pilot->goal->at.x;
  return leaps_safely(pilot, here, move);
}
