// Searching a level in rounds, between which the real game is played to whatever may open more of it.
#include "app/survey/survey.h"

#include "app/progress.h"
#include "app/survey/doubts.h"
#include "base/units.h"

#include <string.h>

enum { ROUND_LIMIT = 200, DETOUR_LIMIT = 8, SWITCH_BITS = 62 };

/// Without an exit, the player is stuck where they cannot get to the level's main area, or failing that back
/// to the start.
static const uint64_t TO_END = 1, TO_START = 2;

typedef struct {
  Survey *survey;
  Game *game;
  bool *used;          ///< for each mark
  Landmarks landmarks; ///< one for each mark, then those for home and for breakable cells
  bool *listed;        ///< for each cell: it has a landmark
  Reach reach;
  int detours; ///< the times that the game did not go as the search said
} Tour;

static const ObjectKind *object_at(const Tour *tour, int mark) {
  return mark >= tour->game->level.marks.count ? NULL : tour->game->placed[mark].object;
}

bool survey_is_exit(const Survey *survey, int mark) {
  const Game *game = survey->hands.game;
  const ObjectKind *object = game->placed[mark].object;
  if (!object || object->check != CHECK_EXIT) return false;
  const Node *to = node_get(object->kind.node, "to");
  Box start = box_on_feet(survey->start, physique_size(&game->player->physique));
  return !to || !to->text || !layout_touches(start, game->level.marks.items[mark].box);
}

static bool carries(const Tour *tour, const char *item) {
  for (int i = 0; item && i < tour->game->level.marks.count; i++)
    if (tour->used[i] && object_at(tour, i)->gives && !strcmp(object_at(tour, i)->gives, item)) return true;
  return !item;
}

static bool opens_something(const Tour *tour, const char *item) {
  // Only a variant or a mod's own file can need an item, and there are few of those.
  EACH (kind, tour->game->catalog.all) {
    const char *needs = item && (*kind)->shelf == SHELF_OBJECTS ? ((const ObjectKind *)*kind)->needs : NULL;
    if (needs && !strcmp(needs, item)) return !carries(tour, item);
  }
  return false;
}

static uint64_t bit_of(int landmark) {
  return TO_START << (1 + landmark % SWITCH_BITS);
}

static bool is_breakable(const Tilemap *tiles, Vec2 point) {
  return tilemap_at(tiles, (int)point.x, (int)point.y).flags & CELL_BREAKABLE;
}

static void watch_blocks(Tour *tour, const Tilemap *tiles) {
  for (int y = 0, cell = 0; y < tiles->height && tiles->flags & CELL_BREAKABLE; y++) {
    for (int x = 0; x < tiles->width; x++, cell++) {
      if (tour->listed[cell] || !(tiles->cells[cell].flags & CELL_BREAKABLE)) continue;
      tour->listed[cell] = true;
      Landmark sides = {{x - 0.01, y + 0.1, x + 1.01, y + 0.9},
                        true,
                        .on_foot = true,
                        .is_block = true,
                        .wanted = bit_of(tour->landmarks.count)};
      ARRAY_PUSH(tour->landmarks, sides);
    }
  }
  EACH (each, tour->landmarks)
    if (each->is_block) each->watched &= is_breakable(tiles, box_centre(each->box));
}

static void watch_home(Tour *tour) {
  Vec2 home = tour->survey->start;
  Box spot = {-0.5, -0.5, 0.5, 0};
  ARRAY_PUSH(tour->landmarks, (Landmark){box_moved(spot, home), true, .wanted = TO_START});
  nav_home(tour->game->world->nav, &tour->game->player->physique, &home);
  ARRAY_PUSH(tour->landmarks, (Landmark){box_moved(spot, home), true, .wanted = TO_END});
}

static Landmark landmark_of(const Tour *tour, int mark) {
  const ObjectKind *object = object_at(tour, mark);
  Box box = tour->game->level.marks.items[mark].box;
  if (!object || !object->check || tour->used[mark] || !carries(tour, object->needs)) return (Landmark){box};
  if (survey_is_exit(tour->survey, mark))
    return (Landmark){box, true, !object->button, object->button, .wanted = TO_END};
  if (object->check == CHECK_SWITCH || opens_something(tour, object->gives))
    return (Landmark){box, true, .changes = true, .wanted = bit_of(mark)};
  return (Landmark){box, !tour->survey->reached[mark]};
}

static uint64_t within_reach(const Reach *reach) {
  return reach->outlooks[reach->reached.items[0]].leads_to;
}

/// The bits of which a state needs one, not to be stuck.
static uint64_t hope_of(const Reach *reach) {
  return within_reach(reach) & TO_END ? ~TO_START : ~(uint64_t)0;
}

static bool is_at_an_end(const Tour *tour) {
  EACH (touch, tour->reach.touches)
    if (tour->landmarks.items[touch->landmark].changes) return false;
  return !(within_reach(&tour->reach) & TO_END);
}

static void search(Tour *tour, const Terrain *terrain, const Physique *physique, const Mover *start) {
  for (int i = 0; i < tour->game->level.marks.count; i++) tour->landmarks.items[i] = landmark_of(tour, i);
  watch_blocks(tour, terrain->tiles);
  reach_search(&tour->reach, terrain, physique, start, &tour->landmarks);
  while (doubts_raise(&tour->reach, &tour->landmarks, hope_of(&tour->reach), is_at_an_end(tour)))
    reach_search_again(&tour->reach, &tour->landmarks);
  if (tour->reach.graph.states.count > tour->survey->states)
    tour->survey->states = tour->reach.graph.states.count;
  tour->survey->cut_short |= tour->reach.cut_short;
}

/// Where the body stands in the middle of a state's column; false unless more than its toes are on something.
static bool middle_of_cell(const Tour *tour, int state, Vec2 *feet) {
  if (!tour->reach.graph.states.items[state].stands) return false;
  Vec2 at = tour->reach.graph.bodies.items[state].mover.position;
  const Terrain *terrain = &tour->game->world->terrain;
  double x = floor(at.x) + 0.5, half = lesser(tour->game->player->physique.body.width, 0.9) / 2;
  Box soles = {x - half, at.y - 0.55, x + half, at.y + 0.55};
  *feet = (Vec2){x, terrain_floor(terrain, soles, CELL_ONE_WAY | CELL_LADDER)};
  return isfinite(feet->y) &&
         !terrain_blocks(terrain,
                         box_on_feet(*feet, (Vec2){2 * half, tour->game->player->physique.body.height}));
}

/// A cell is stuck if no state in it has hope, and the player can get there with the level as it is.
static void note_footings(Tour *tour) {
  enum { FREE = 1 << 4 };
  Survey *survey = tour->survey;
  Reach *reach = &tour->reach;
  uint64_t hope = hope_of(reach);
  typedef struct {
    int state;
    uint8_t *footing;
  } Stand;
  ARRAY(Stand) hopeless = {0};
  EACH (state, reach->reached) {
    Vec2 feet;
    if (!middle_of_cell(tour, *state, &feet)) continue;
    uint8_t *footing = survey_footing(survey, feet);
    if (!(*footing & FOOTING_STOOD)) ARRAY_PUSH(survey->places, feet);
    *footing |= FOOTING_STOOD | (reach->outlooks[*state].leads_to & hope ? FREE : 0);
    if (!(*footing & FREE) && within_reach(reach) && !reach->cut_short)
      ARRAY_PUSH(hopeless, (Stand){*state, footing});
  }
  bool marked = false;
  EACH (stand, hopeless) {
    if (*stand->footing & (FREE | FOOTING_STUCK)) continue;
    if (!marked) reach_mark_unchanged(reach);
    marked = true;
    if (reach->outlooks[stand->state].unchanged) *stand->footing |= FOOTING_STUCK;
  }
  EACH (place, survey->places) *survey_footing(survey, *place) &= ~FREE;
  ARRAY_FREE(hopeless);
}

static void note_findings(Tour *tour) {
  Survey *survey = tour->survey;
  EACH (touch, tour->reach.touches) {
    if (!object_at(tour, touch->landmark)) continue;
    survey->reached[touch->landmark] = true;
    survey->exit_reached |= survey_is_exit(survey, touch->landmark);
  }
  note_footings(tour);
}

static bool lacks_anything(const Tour *tour) {
  for (int i = 0; i < tour->game->level.marks.count; i++)
    if (object_at(tour, i) && object_at(tour, i)->check && !tour->survey->reached[i]) return true;
  return false;
}

/// The nearest of the switches after which most is still within reach; none after which the end is not.
static const Touch *choose_switch(const Tour *tour) {
  const State *states = tour->reach.graph.states.items;
  const Touch *best = NULL;
  int most = -1;
  bool breaks = lacks_anything(tour);
  EACH (touch, tour->reach.touches) {
    const Landmark *landmark = &tour->landmarks.items[touch->landmark];
    if (landmark->wanted <= TO_START || touch->to < 0 || (!landmark->changes && !breaks)) continue;
    uint64_t after = tour->reach.outlooks[touch->to].leads_to;
    if (within_reach(&tour->reach) & ~after & TO_END || (!landmark->changes && !states[touch->to].stands))
      continue;
    int worth =
        4 * __builtin_popcountll(after | landmark->wanted) + 2 * landmark->changes + states[touch->to].stands;
    if (worth > most) most = worth, best = touch;
  }
  return best;
}

/// A real exit comes before the edge to a neighbour.
static const Touch *choose_exit(const Tour *tour) {
  const Level *level = &tour->game->level;
  const Touch *edge = NULL;
  EACH (touch, tour->reach.touches) {
    int mark = touch->landmark;
    if (!object_at(tour, mark) || !survey_is_exit(tour->survey, mark)) continue;
    if (mark < level->marks.count - level->neighbour_count) return touch;
    if (!edge) edge = touch;
  }
  return edge;
}

/// What the player has run through since `first` has acted, whether or not it was meant to.
static void note_used(Tour *tour, int first) {
  const Sketch *track = &tour->survey->hands.track;
  for (int i = 0; i < tour->landmarks.count; i++) {
    for (int tick = first; tour->landmarks.items[i].changes && tick < track->count; tick++) {
      Box body = box_on_feet(track->items[tick].to, physique_size(&tour->game->player->physique));
      if (layout_touches(body, tour->landmarks.items[i].box)) tour->used[i] = tour->survey->reached[i] = true;
    }
  }
}

/// Which skill breaks blocks is up to scripts, so it tries each.
static void strike(Tour *tour, Landmark *block) {
  const ActorKind *kind = tour->game->player;
  block->watched = false;
  for (int i = 0; i < kind->skill_count; i++) {
    const SkillKind *skill = kind->skills[i];
    hands_tap(&tour->survey->hands, skill->kind.name);
    hands_wait(&tour->survey->hands,
               ticks_of(lesser(greater(skill->cooldown, skill->windup + skill->recovery), 5)) + 2);
    if (!is_breakable(&tour->game->world->tiles, box_centre(block->box))) return;
  }
}

static void go_to(Tour *tour, const Touch *touch) {
  enum { SCRIPT_TICKS = 2, EXIT_TICKS = 30 };
  Hands *hands = &tour->survey->hands;
  Landmark *landmark = &tour->landmarks.items[touch->landmark];
  const ObjectKind *object = object_at(tour, touch->landmark);
  int first = hands->track.count;
  Legs way = legs_find(&tour->reach, touch);
  if (!way.count) {
    reach_free(&tour->reach);
  } else if (!hands_follow(hands, &way)) {
    tour->detours++;
  } else if (!object) {
    strike(tour, landmark);
  } else if (landmark->changes) {
    hands_wait(hands, SCRIPT_TICKS);
  } else {
    if (object->button) hands_tap(hands, object->button);
    hands_wait(hands, EXIT_TICKS);
    tour->detours++;
  }
  note_used(tour, first);
  ARRAY_FREE(way);
}

bool survey_is_ever_stuck(const Survey *survey) {
  EACH (place, survey->places)
    if (*survey_footing(survey, *place) & FOOTING_STUCK) return true;
  return false;
}

/// A bomb breaks blocks that cannot be struck, but where it bursts is up to scripts. So this only finds out
/// what would change if all that are left were gone.
static void look_behind_blocks(Tour *tour, const Mover *start) {
  Survey *survey = tour->survey;
  Terrain terrain = tour->game->world->terrain;
  Tilemap tiles = *terrain.tiles;
  size_t count = (size_t)tiles.width * (size_t)tiles.height;
  tiles.cells = memory_new(count, sizeof(Cell));
  bool any = false;
  for (size_t i = 0; i < count; i++) {
    if (terrain.tiles->cells[i].flags & CELL_BREAKABLE)
      any = true;
    else
      tiles.cells[i] = terrain.tiles->cells[i];
  }
  terrain.tiles = &tiles;
  if (any) {
    search(tour, &terrain, &tour->game->player->physique, start);
    EACH (touch, tour->reach.touches)
      if (object_at(tour, touch->landmark))
        survey->walled_in[touch->landmark] = !survey->reached[touch->landmark];
    EACH (state, tour->reach.reached) {
      Vec2 feet = tour->reach.graph.bodies.items[*state].mover.position;
      bool there = tour->reach.graph.states.items[*state].stands ||
                   is_breakable(&tour->game->world->tiles, (Vec2){feet.x, ceil(feet.y)});
      survey->stuck_by_blocks |= there && tour->reach.outlooks[*state].leads_to & hope_of(&tour->reach) &&
                                 *survey_footing(survey, feet) & FOOTING_STUCK;
    }
  }
  reach_free(&tour->reach);
  free(tiles.cells);
}

Survey survey_tour(Game *game) {
  const Level *level = &game->level;
  Survey survey = {{game}, actor_of(game->world->player)->mover.position};
  survey.footings = memory_new((size_t)level->tiles.width, (size_t)level->tiles.height + 1);
  survey.reached = memory_new((size_t)level->marks.count + 1, sizeof(bool));
  survey.walled_in = memory_new((size_t)level->marks.count + 1, sizeof(bool));
  bool has_exit = false;
  for (int i = 0; i < level->marks.count; i++) has_exit |= survey_is_exit(&survey, i);
  Tour tour = {&survey, game, memory_new((size_t)level->marks.count + 1, sizeof(bool))};
  tour.listed = memory_new((size_t)level->tiles.width, (size_t)level->tiles.height);
  for (int i = 0; i < level->marks.count; i++) ARRAY_PUSH(tour.landmarks, (Landmark){0});
  if (!has_exit) watch_home(&tour);
  Mover start = actor_of(game->world->player)->mover;
  for (int round = 0; hands_player(&survey.hands); round++) {
    if (round == ROUND_LIMIT || tour.detours > DETOUR_LIMIT) {
      survey.cut_short |= !survey.exit_reached || tour.detours <= DETOUR_LIMIT;
      break;
    }
    const Actor *player = hands_player(&survey.hands);
    if (round) progress_show("Playing at x %.0f, y %.0f", player->mover.position.x, player->mover.position.y);
    search(&tour, &game->world->terrain, &player->kind->physique, &player->mover);
    note_findings(&tour);
    const Touch *next = choose_switch(&tour);
    if (!next) next = choose_exit(&tour);
    if (!next) break;
    go_to(&tour, next);
  }
  survey.finished = hands_finished(&survey.hands);
  if (!survey.cut_short && (lacks_anything(&tour) || survey_is_ever_stuck(&survey)))
    look_behind_blocks(&tour, &start);
  progress_clear();
  reach_free(&tour.reach);
  ARRAY_FREE(tour.landmarks);
  free(tour.listed);
  free(tour.used);
  return survey;
}

void survey_free(Survey *survey) {
  hands_free(&survey->hands);
  ARRAY_FREE(survey->places);
  free(survey->footings);
  free(survey->reached);
  free(survey->walled_in);
}
