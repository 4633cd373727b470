#include "nav/jump.h"

#include "base/units.h"
#include "nav/parabola.h"

/// How near the waypoint a jump has to land for the search to end there, in tiles.
static const double NEAR_ENOUGH = 1;

/// A jump is at least this high, even for a body that can make any.
static const double LEAST_HEIGHT = 0.5;

static const char HITS_CEILING[] = "it would hit a ceiling", FALLS_SHORT[] = "it would fall short";

typedef struct {
  const Terrain *terrain;
  const Physique *physique;
  const Mover *mover;
  Vec2 waypoint;
  Jump best;
  double miss; ///< how near the best one comes to the waypoint
  bool bumped; ///< one of them hit a ceiling
} Planner;

static Trial fly(const Planner *planner, const Programme *programme, Sketch *trail) {
  Trial trial = programme_try(programme, (Playback){0}, planner->physique, planner->terrain, planner->mover,
                              CELLS_SHUNNED, trail);
  Mover resting = trial.end;
  int tick = planner->terrain->tick + trial.ticks;
  if (trial.result == MOVE_DONE && !mover_on_spring(&resting, planner->physique, planner->terrain) &&
      !skid_to_rest(&resting, planner->physique, planner->terrain, &tick))
    trial.result = MOVE_SKIDS;
  return trial;
}

/// Whether the body is at an edge, and stepping off it gets to the waypoint.
static bool can_just_drop(const Planner *planner) {
  const Terrain *terrain = planner->terrain;
  Vec2 feet = planner->mover->position;
  int side = sign(planner->waypoint.x - feet.x);
  double toe = feet.x + side * (planner->physique->body.width / 2 + 0.5);
  if (feet.y - planner->waypoint.y >= greater(planner->physique->move.min_jump_height, LEAST_HEIGHT))
    return false;
  if (terrain_room(terrain, mover_box(planner->mover, planner->physique), side) != side) return false;
  if (terrain_floor(terrain, (Box){toe - 0.01, feet.y - 1, toe + 0.01, feet.y + 0.9}, CELL_ONE_WAY) !=
      INFINITY)
    return false;
  Programme drop = programme_toward(planner->waypoint.x, 0);
  Trial trial = fly(planner, &drop, NULL);
  return trial.result == MOVE_DONE && vec_distance(trial.end.position, planner->waypoint) <= NEAR_ENOUGH;
}

static const char *filtered(const Planner *planner, Vec2 target) {
  const Moves *move = &planner->physique->move;
  Vec2 feet = planner->mover->position;
  Box box = mover_box(planner->mover, planner->physique);
  if (physique_flies(planner->physique) || move->jump_height == 0) return "this body does not jump";
  if (!planner->mover->grounded) return "it is not on the ground";
  if ((target.x - feet.x) * (planner->waypoint.x - feet.x) < 0)
    return "the target and the waypoint lie on opposite sides";
  if (can_just_drop(planner)) return "it can just drop";
  if (terrain_ceiling(planner->terrain, (Box){box.left, box.top - LEAST_HEIGHT / 2, box.right, box.top}) !=
      -INFINITY)
    return HITS_CEILING;
  return NULL;
}

/// A jump has to land at a waypoint that is on the ground, and to pass over one that is in the air.
static bool gets_there(const Planner *planner, const Trial *trial) {
  Vec2 waypoint = planner->waypoint, end = trial->end.position;
  if (vec_distance(end, waypoint) <= NEAR_ENOUGH) return true;
  Box under = {waypoint.x - 0.1, waypoint.y - 0.5, waypoint.x + 0.1, waypoint.y + 0.5};
  bool aloft = terrain_floor(planner->terrain, under, CELL_ONE_WAY) == INFINITY;
  return aloft && trial->reach.top <= waypoint.y &&
         (end.x - waypoint.x) * (waypoint.x - planner->mover->position.x) > 0;
}

static const char *fault_of(const Planner *planner, const Trial *trial) {
  Vec2 end = trial->end.position, waypoint = planner->waypoint;
  if (trial->bumped) return HITS_CEILING;
  if (trial->result == MOVE_DONE && gets_there(planner, trial)) return NULL;
  if (trial->result == MOVE_HURTS || trial->result == MOVE_SKIDS) return move_result_text(trial->result);
  const Moves *move = &planner->physique->move;
  if (planner->mover->position.y - waypoint.y > move->jump_height + move->double_jump_height)
    return "the waypoint is higher than it can jump";
  if (trial->result == MOVE_DONE && end.y < waypoint.y)
    return "it would land on something above the waypoint";
  if (trial->walled) return "it would hit a wall";
  if (fabs(end.x - waypoint.x) < 0.1 && trial->reach.top < waypoint.y)
    return "it would pass the waypoint without landing there";
  return FALLS_SHORT;
}

/// Proves a jump, and keeps it if it works. Of those that fail, the one that came nearest gives
/// the reason. Returns whether the search is over.
static bool consider(Planner *planner, Programme programme) {
  Trial trial = fly(planner, &programme, NULL);
  const char *why = fault_of(planner, &trial);
  planner->bumped |= trial.bumped;
  Vec2 end = trial.end.position, waypoint = planner->waypoint;
  Vec2 nearest = {clamp(waypoint.x, trial.reach.left, trial.reach.right),
                  clamp(waypoint.y, trial.reach.top, trial.reach.bottom)};
  double miss = vec_distance(nearest, waypoint);
  if (why && miss >= planner->miss - 0.05) return false;
  planner->miss = miss;
  planner->best = (Jump){
      !why, why, end, {0, -1}, planner->mover->position.y - trial.reach.top, trial.ticks * TICK, programme};
  return !why;
}

/// Tries lower arcs, steering after a wait, and a second jump. Each is aimed at the waypoint itself.
static void consider_others(Planner *planner) {
  const Moves *move = &planner->physique->move;
  double needed = greater(planner->mover->position.y - planner->waypoint.y, 0) + LEAST_HEIGHT;
  for (int again = 0; again <= (move->double_jump_height > 0); again++) {
    for (int wait = 0; wait < 4; wait++) {
      for (int lower = 0; lower <= 4; lower++) {
        double height = move->jump_height - greater(move->jump_height - needed, 0) * lower / 4;
        double peak = lesser(sqrt(2 * height / move->gravity), 1000);
        Programme programme = programme_toward(planner->waypoint.x, height / move->jump_height);
        programme.via = planner->mover->position.x;
        programme.turn = (uint16_t)ticks_of(peak * wait * 0.3);
        programme.again = (uint16_t)(again * ticks_of(peak));
        if (consider(planner, programme)) return;
      }
    }
  }
}

Jump jump_plan(const Terrain *terrain, const Physique *physique, const Mover *mover, Vec2 waypoint,
               Vec2 target, Sketch *sketch) {
  Planner planner = {terrain, physique, mover, waypoint, .miss = INFINITY};
  planner.best.why = filtered(&planner, target);
  if (planner.best.why) return planner.best;

  Vec2 vertex = {waypoint.x, mover->position.y - physique->move.jump_height};
  ArcHit proposal = parabola_sweep(terrain->tiles, mover->position, vertex, NULL);
  if (!proposal.lands || !consider(&planner, programme_toward(proposal.first.point.x, 1)))
    consider_others(&planner);

  Jump *jump = &planner.best;
  // A low arc falls short only because a higher one has no room.
  if (jump->why == FALLS_SHORT && planner.bumped) jump->why = HITS_CEILING;
  Vec2 above = {jump->landing.x, jump->landing.y - 0.1}, below = {above.x, above.y + physique->body.width};
  LineHit ground = linecast(terrain->tiles, above, below, CELL_SOLID | CELL_ONE_WAY);
  if (ground.hit) jump->normal = ground.normal;
  if (sketch) sketch_move(sketch, &jump->programme, (Playback){0}, physique, terrain, mover, true);
  return *jump;
}
