// Searching a level in rounds, between which the real game is played to whatever may open more of it.
#include "app/survey/survey.h"

#include "base/units.h"

#include <string.h>

enum { ROUND_LIMIT = 200, DETOUR_LIMIT = 8, TOUR_STATE_LIMIT = 5 * STATE_LIMIT, SWITCH_BITS = 62 };

/// Landmarks that stand for no mark.
enum { A_BLOCK = -1, A_HOME = -2 };

/// Without an exit, the player is stuck where they cannot get to the level's main area, or failing that back
/// to the start.
static const uint64_t TO_END = 1, TO_START = 2;

typedef struct {
  Survey *survey;
  Game *game;
  bool *used;        ///< for each mark
  ARRAY(Box) struck; ///< breakable cells that have been tried
  ARRAY(Landmark) landmarks;
  ARRAY(int) marks; ///< that each stands for
  Strides strides;
  int detours; ///< the times that the game did not go as the search said
} Tour;

static const ObjectKind *object_at(const Tour *tour, int mark) {
  return mark < 0 ? NULL : tour->game->placed[mark].object;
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

static void watch(Tour *tour, int mark, Landmark landmark) {
  ARRAY_PUSH(tour->landmarks, landmark);
  ARRAY_PUSH(tour->marks, mark);
}

static uint64_t next_bit(const Tour *tour) {
  return TO_START << (1 + tour->landmarks.count % SWITCH_BITS);
}

static void watch_blocks(Tour *tour) {
  const Tilemap *tiles = &tour->game->world->tiles;
  for (int y = 0; y < tiles->height && tiles->flags & CELL_BREAKABLE; y++) {
    for (int x = 0; x < tiles->width; x++) {
      Box sides = {x - 0.01, y + 0.1, x + 1.01, y + 0.9};
      bool fresh = tilemap_at(tiles, x, y).flags & CELL_BREAKABLE;
      for (int i = 0; fresh && i < tour->struck.count; i++) fresh = !boxes_same(tour->struck.items[i], sides);
      if (fresh) watch(tour, A_BLOCK, (Landmark){sides, .on_foot = true, .wanted = next_bit(tour)});
    }
  }
}

static void watch_home(Tour *tour) {
  Vec2 home = tour->survey->start;
  Box spot = {-0.5, -0.5, 0.5, 0};
  watch(tour, A_HOME, (Landmark){box_moved(spot, home), .wanted = TO_START});
  nav_home(tour->game->world->nav, &tour->game->player->physique, &home);
  watch(tour, A_HOME, (Landmark){box_moved(spot, home), .wanted = TO_END});
}

static void search(Tour *tour, const Actor *player) {
  tour->landmarks.count = tour->marks.count = 0;
  for (int i = 0; i < tour->game->level.marks.count; i++) {
    const ObjectKind *object = object_at(tour, i);
    if (!object || !object->check || tour->used[i] || !carries(tour, object->needs)) continue;
    Box box = tour->game->level.marks.items[i].box;
    if (survey_is_exit(tour->survey, i))
      watch(tour, i, (Landmark){box, !object->button, object->button, TO_END});
    else if (object->check == CHECK_SWITCH || opens_something(tour, object->gives))
      watch(tour, i, (Landmark){box, .wanted = next_bit(tour), .changes = true});
    else if (!tour->survey->reached[i])
      watch(tour, i, (Landmark){box});
  }
  watch_blocks(tour);
  if (!tour->survey->has_exit) watch_home(tour);
  strides_free(&tour->strides);
  tour->strides = strides_search(&tour->game->world->terrain, &player->kind->physique, &player->mover,
                                 tour->landmarks.items, tour->landmarks.count);
  tour->survey->states += tour->strides.states.count;
  tour->survey->cut_short |= tour->strides.cut_short;
}

/// Where the body stands in the middle of a state's column; false if only its toes are on something.
static bool middle_of_cell(const Tour *tour, const State *state, Vec2 *feet) {
  const Terrain *terrain = &tour->game->world->terrain;
  double x = floor(state->x) + 0.5, half = lesser(tour->game->player->physique.body.width, 0.9) / 2;
  Box soles = {x - half, state->y - 0.55, x + half, state->y + 0.55};
  *feet = (Vec2){x, terrain_floor(terrain, soles, CELL_ONE_WAY | CELL_LADDER)};
  return isfinite(feet->y) &&
         !terrain_blocks(terrain,
                         box_on_feet(*feet, (Vec2){2 * half, tour->game->player->physique.body.height}));
}

static void note_findings(Tour *tour) {
  enum { FREE = 1 << 4, DOOMED = 1 << 5 };
  Survey *survey = tour->survey;
  EACH (touch, tour->strides.touches) {
    int mark = tour->marks.items[touch->landmark];
    if (mark >= 0) survey->reached[mark] = true;
    survey->exit_reached |= mark >= 0 && survey_is_exit(survey, mark);
  }
  uint64_t open = tour->strides.states.items[0].leads_to, hope = open & TO_END ? ~TO_START : ~(uint64_t)0;
  EACH (state, tour->strides.states) {
    Vec2 feet;
    if (!state->stands || !middle_of_cell(tour, state, &feet)) continue;
    uint8_t *footing = survey_footing(survey, feet);
    if (!(*footing & FOOTING_STOOD)) ARRAY_PUSH(survey->places, feet);
    *footing |= FOOTING_STOOD | (state->leads_to & hope ? FREE : state->unchanged ? DOOMED : 0);
  }
  EACH (place, survey->places) {
    uint8_t *footing = survey_footing(survey, *place);
    if ((*footing & (FREE | DOOMED)) == DOOMED && open && !tour->strides.cut_short) *footing |= FOOTING_STUCK;
    *footing &= ~(FREE | DOOMED);
  }
}

static bool lacks_anything(const Tour *tour) {
  for (int i = 0; i < tour->game->level.marks.count; i++)
    if (object_at(tour, i) && object_at(tour, i)->check && !tour->survey->reached[i]) return true;
  return false;
}

/// The nearest of the switches after which most is still within reach; none after which the end is not.
static const Touch *choose_switch(const Tour *tour) {
  const State *states = tour->strides.states.items;
  const Touch *best = NULL;
  int most = -1;
  bool breaks = lacks_anything(tour);
  EACH (touch, tour->strides.touches) {
    const Landmark *landmark = &tour->landmarks.items[touch->landmark];
    if (landmark->wanted <= TO_START || touch->to < 0 || (!landmark->changes && !breaks)) continue;
    uint64_t after = states[touch->to].leads_to;
    if (states[0].leads_to & ~after & TO_END || (!landmark->changes && !states[touch->to].stands)) continue;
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
  EACH (touch, tour->strides.touches) {
    int mark = tour->marks.items[touch->landmark];
    if (mark < 0 || !survey_is_exit(tour->survey, mark)) continue;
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
      int mark = tour->marks.items[i];
      if (layout_touches(body, tour->landmarks.items[i].box))
        tour->used[mark] = tour->survey->reached[mark] = true;
    }
  }
}

/// Which skill breaks blocks is up to scripts, so it tries each.
static void strike(Tour *tour, Box block) {
  const ActorKind *kind = tour->game->player;
  ARRAY_PUSH(tour->struck, block);
  for (int i = 0; i < kind->skill_count; i++) {
    const SkillKind *skill = kind->skills[i];
    hands_tap(&tour->survey->hands, skill->kind.name);
    hands_wait(&tour->survey->hands,
               ticks_of(lesser(greater(skill->cooldown, skill->windup + skill->recovery), 5)) + 2);
    Vec2 middle = box_centre(block);
    if (!(tilemap_at(&tour->game->world->tiles, (int)middle.x, (int)middle.y).flags & CELL_BREAKABLE)) return;
  }
}

static void go_to(Tour *tour, const Touch *touch) {
  enum { SCRIPT_TICKS = 2, EXIT_TICKS = 30 };
  Hands *hands = &tour->survey->hands;
  const Landmark *landmark = &tour->landmarks.items[touch->landmark];
  const ObjectKind *object = object_at(tour, tour->marks.items[touch->landmark]);
  int first = hands->track.count;
  if (!hands_follow(hands, &tour->strides, touch)) {
    tour->detours++;
  } else if (!object) {
    strike(tour, landmark->box);
  } else if (landmark->changes) {
    hands_wait(hands, SCRIPT_TICKS);
  } else {
    if (object->button) hands_tap(hands, object->button);
    hands_wait(hands, EXIT_TICKS);
    tour->detours++;
  }
  note_used(tour, first);
}

Survey survey_tour(Game *game) {
  const Level *level = &game->level;
  Survey survey = {{game}, actor_of(game->world->player)->mover.position};
  survey.footings = memory_new((size_t)level->tiles.width, (size_t)level->tiles.height + 1);
  survey.reached = memory_new((size_t)level->marks.count + 1, sizeof(bool));
  for (int i = 0; i < level->marks.count; i++) survey.has_exit |= survey_is_exit(&survey, i);
  Tour tour = {&survey, game, memory_new((size_t)level->marks.count + 1, sizeof(bool))};
  for (int round = 0; hands_player(&survey.hands); round++) {
    if (round == ROUND_LIMIT || survey.states > TOUR_STATE_LIMIT || tour.detours > DETOUR_LIMIT) {
      survey.cut_short |= !survey.exit_reached || tour.detours <= DETOUR_LIMIT;
      break;
    }
    search(&tour, hands_player(&survey.hands));
    note_findings(&tour);
    const Touch *next = choose_switch(&tour);
    if (!next) next = choose_exit(&tour);
    if (!next) break;
    go_to(&tour, next);
  }
  survey.finished = hands_finished(&survey.hands);
  strides_free(&tour.strides);
  ARRAY_FREE(tour.struck);
  ARRAY_FREE(tour.landmarks);
  ARRAY_FREE(tour.marks);
  free(tour.used);
  return survey;
}

void survey_free(Survey *survey) {
  hands_free(&survey->hands);
  ARRAY_FREE(survey->places);
  free(survey->footings);
  free(survey->reached);
}
