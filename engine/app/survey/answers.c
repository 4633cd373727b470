#include "app/survey/answers.h"

#include "app/route/picture.h"
#include "app/survey/survey.h"
#include "base/text.h"
#include "base/units.h"
#include "level/names.h"

#include <string.h>
#include <strings.h>

enum { STRETCHES_SHOWN = 8 };

static const Argb REACHED = 0xff8ce99a, MISSED = 0xffff5d5d, START = 0xffffd166, DOOR = 0xffffa94d;

/// The last that a cell has gives its colour.
static const struct {
  uint8_t flag;
  Argb color;
  const char *name, *caption;
} FOOTINGS[] = {
    {FOOTING_STOOD, 0x408ce99a, NULL, "The player can stand here"},
    {FOOTING_UNFOLLOWED, 0x9056b4e9, "unfollowed", "No enemy can follow"},
    {FOOTING_SAFE, 0xe0f5f7ff, "safe", "No enemy can follow or hit"},
    {FOOTING_STUCK, 0xe0e040c0, "stuck", "Stuck for good"},
};

/// Cells side by side in one row.
typedef struct {
  int first, last, row;
} Stretch;

typedef ARRAY(Stretch) Stretches;

static Stretches stretches_of(const Survey *survey, unsigned flag) {
  const Tilemap *tiles = &survey->hands.game->level.tiles;
  Stretches found = {0};
  for (int row = -1; row < tiles->height; row++) {
    for (int x = 0; x < tiles->width; x++) {
      if (!(*survey_footing(survey, (Vec2){x, row + 1}) & flag)) continue;
      Stretch *last = found.count ? &found.items[found.count - 1] : NULL;
      if (last && last->row == row && last->last == x - 1)
        last->last = x;
      else
        ARRAY_PUSH(found, (Stretch){x, x, row});
    }
  }
  return found;
}

static const char *describe(Arena *arena, const Survey *survey, unsigned flag) {
  Stretches found = stretches_of(survey, flag);
  const char *text = found.count ? "" : "nowhere";
  for (int i = 0; i < lesser_int(found.count, STRETCHES_SHOWN); i++) {
    const Stretch *each = &found.items[i];
    const char *last = each->last > each->first ? arena_format(arena, "-%d", each->last) : "";
    text = arena_format(arena, "%s%sx %d%s, y %d", text, i ? "; " : "", each->first, last, each->row);
  }
  if (found.count > STRETCHES_SHOWN)
    text = arena_format(arena, "%s; and %d more", text, found.count - STRETCHES_SHOWN);
  ARRAY_FREE(found);
  return text;
}

static bool is_goal(const Survey *survey, int mark) {
  const ObjectKind *object = survey->hands.game->placed[mark].object;
  return object && (object->check == CHECK_PICKUP || survey_is_exit(survey, mark));
}

/// Such an item may come from another level, and what it opens is then unknown.
static bool warn_of_foreign_items(const Game *game, Faults *faults) {
  bool any = false;
  for (int i = 0; i < game->level.marks.count; i++) {
    const ObjectKind *object = game->placed[i].object;
    bool given = !object || !object->needs;
    Suggestion near = {given ? "" : object->needs};
    for (int other = 0; !given && other < game->level.marks.count; other++) {
      const ObjectKind *giver = game->placed[other].object;
      if (giver && giver->gives) suggestion_offer(&near, giver->gives);
      given = giver && giver->gives && !strcmp(giver->gives, object->needs);
    }
    if (!given)
      warn(faults, game->level.marks.items[i].place,
           "this %s needs '%s', which nothing in this level gives%s", object->kind.name, object->needs,
           near.hint);
    any |= !given;
  }
  return any;
}

static void check_destination(const Game *game, int mark, Faults *faults) {
  const Node *values = game->placed[mark].object->kind.node, *to = node_get(values, "to"),
             *at = node_get(values, "at");
  if (!to || !to->text) return;
  Arena arena = {0};
  Faults found = {0};
  Level level = {0};
  const char *name = level_resolve(&game->level, &game->content, &arena, to->text);
  if (!name) {
    fault(faults, to->place, "there is no level '%s' beside this one or in content/levels/", to->text);
  } else if (!level_load(&level, name, &game->content, &found)) {
    faults_add_all(faults, &found);
  } else if (at && at->text) {
    bool there = false;
    EACH (each, level.marks)
      there |= !strcasecmp(each->name, at->text) || !strcasecmp(each->class_name, at->text);
    if (!there) warn(faults, at->place, "%s has no object named '%s'", to->text, at->text);
  }
  level_free(&level);
  faults_free(&found);
  arena_free(&arena);
}

static void report_misses(const Survey *survey, Faults *faults) {
  const Game *game = survey->hands.game;
  const Level *level = &game->level;
  bool unsure = warn_of_foreign_items(game, faults) || survey->cut_short, way_out = false;
  int placed = level->marks.count - level->neighbour_count;
  for (int i = 0; i < placed; i++) {
    way_out |= survey->reached[i] && survey_is_exit(survey, i);
    const ObjectKind *object = game->placed[i].object;
    unsure |= survey->walled_in[i] && (object->check == CHECK_SWITCH || object->gives);
  }
  for (int i = 0; i < level->marks.count; i++) {
    const Mark *mark = &level->marks.items[i];
    const ObjectKind *object = game->placed[i].object;
    if (object && object->check == CHECK_EXIT && i < placed) check_destination(game, i, faults);
    if (!object || !is_goal(survey, i) || survey->reached[i] || i >= placed) continue;
    if (survey->walled_in[i]) {
      warn(faults, mark->place,
           "the player can reach the %.40s at %.1f, %.1f only by breaking blocks from afar, which was not "
           "tried",
           object->kind.name, mark->feet.x, mark->feet.y);
      continue;
    }
    char message[160];
    snprintf(message, sizeof message, "%s the %.40s at %.1f, %.1f",
             unsure ? "no way was found to" : "the player cannot reach", object->kind.name, mark->feet.x,
             mark->feet.y);
    if (object->check == CHECK_EXIT && !way_out && !unsure)
      fault(faults, mark->place, "%s", message);
    else
      warn(faults, mark->place, "%s", message);
  }
}

static void add_faults(const Survey *survey, Faults *faults) {
  const Level *level = &survey->hands.game->level;
  report_misses(survey, faults);
  Arena arena = {0};
  if (survey_is_ever_stuck(survey))
    warn(faults, (Place){level->name}, "the player is stuck for good at %s%s",
         describe(&arena, survey, FOOTING_STUCK),
         survey->stuck_by_blocks ? ", unless they can break blocks from afar" : "");
  if (survey->cut_short)
    warn(faults, (Place){level->name},
         "the search stopped at its limit, so parts of the level were not looked at");
  if (survey->exit_reached && !survey->finished)
    warn(faults, (Place){level->name},
         "the search reaches an exit, but the same presses did not finish the game; does a script steer or "
         "hurt the player?");
  arena_free(&arena);
}

typedef struct {
  int reached, all;
} Count;

static Count count_of(const Survey *survey, ObjectCheck check) {
  const Game *game = survey->hands.game;
  Count count = {0};
  for (int i = 0; i < game->level.marks.count; i++) {
    if (!is_goal(survey, i) || game->placed[i].object->check != (int)check) continue;
    count.all++;
    count.reached += survey->reached[i];
  }
  return count;
}

static void print_words(const Survey *survey) {
  Arena arena = {0};
  Count exits = count_of(survey, CHECK_EXIT), pickups = count_of(survey, CHECK_PICKUP);
  if (exits.all)
    printf("Exits within reach: %d of %d", exits.reached, exits.all);
  else
    printf("Exits: none; an object of class 'exit' makes one");
  if (survey->finished) printf("; played to the end in %.1f s", survey->hands.game->world->tick * TICK);
  printf("\nPickups within reach: %d of %d\n", pickups.reached, pickups.all);
  for (int i = COUNT_OF(FOOTINGS) - 1; i > 0; i--) {
    if (survey->enemies || FOOTINGS[i].flag == FOOTING_STUCK)
      printf("%s: %s\n", FOOTINGS[i].caption, describe(&arena, survey, FOOTINGS[i].flag));
  }
  arena_free(&arena);
}

static void print_line(const Survey *survey) {
  Count exits = count_of(survey, CHECK_EXIT), pickups = count_of(survey, CHECK_PICKUP);
  json_t *line =
      json_pack("{si si si si si sb sI}", "exits", exits.all, "exits_reached", exits.reached, "pickups",
                pickups.all, "pickups_reached", pickups.reached, "enemies", survey->enemies, "whole",
                !survey->cut_short, "states", (json_int_t)survey->states);
  if (survey->finished)
    json_object_set_new(line, "seconds", json_real(survey->hands.game->world->tick * TICK));
  for (int i = 1; i < COUNT_OF(FOOTINGS); i++) {
    json_t *list = json_array();
    Stretches found = stretches_of(survey, FOOTINGS[i].flag);
    EACH (each, found) json_array_append_new(list, json_pack("[iii]", each->first, each->last, each->row));
    ARRAY_FREE(found);
    json_object_set_new(line, FOOTINGS[i].name, list);
  }
  print_json(line);
}

static bool is_opened(const Game *game, const Mark *mark) {
  int x = floor_int(box_centre(mark->box).x), y = floor_int(box_centre(mark->box).y);
  return !mark->role && *mark->name &&
         (tilemap_at(&game->level.tiles, x, y).flags & ~tilemap_at(&game->world->tiles, x, y).flags &
          (CELL_SOLID | CELL_BREAKABLE)) == CELL_SOLID;
}

static void draw(const Survey *survey, const char *path, Faults *faults) {
  const Game *game = survey->hands.game;
  Diagram diagram = {survey->hands.track};
  bool doors = false;
  EACH (place, survey->places) {
    int look = COUNT_OF(FOOTINGS) - 1;
    while (!(*survey_footing(survey, *place) & FOOTINGS[look].flag)) look--;
    ARRAY_PUSH(diagram.patches,
               (Patch){box_on_feet((Vec2){floor(place->x) + 0.5, place->y}, (Vec2){1, look ? 0.7 : 0.35}),
                       FOOTINGS[look].color});
  }
  ARRAY_PUSH(diagram.patches,
             (Patch){box_on_feet(survey->start, physique_size(&game->player->physique)), START, "start"});
  for (int i = 0; i < game->level.marks.count; i++) {
    const Mark *mark = &game->level.marks.items[i];
    const ObjectKind *object = game->placed[i].object;
    Box box = box_union(mark->box, box_on_feet(mark->feet, (Vec2){0.6, 0.6}));
    box = box_moved(box, (Vec2){0, lesser(game->level.tiles.height - box.bottom, 0)});
    if (mark->role == MARK_ENEMY) ARRAY_PUSH(diagram.patches, (Patch){box, 0xff56b4e9, mark->kind});
    doors |= is_opened(game, mark);
    if (is_opened(game, mark)) ARRAY_PUSH(diagram.patches, (Patch){box, DOOR});
    if (!object || !object->check) continue;
    bool missed = !survey->reached[i];
    ARRAY_PUSH(diagram.patches, (Patch){box, missed ? MISSED : REACHED, object->kind.name, missed});
  }
  for (int i = 0; i < COUNT_OF(FOOTINGS); i++)
    ARRAY_PUSH(diagram.legend, (Patch){.color = FOOTINGS[i].color, FOOTINGS[i].caption});
  if (doors) ARRAY_PUSH(diagram.legend, (Patch){.color = DOOR, "A door that opens"});
  ARRAY_PUSH(diagram.legend, (Patch){.color = MISSED, "Out of reach", true});
  Terrain terrain = game->world->terrain;
  terrain.tiles = &game->level.tiles;
  route_picture_save(&diagram, &terrain, path, faults);
  ARRAY_FREE(diagram.patches);
  ARRAY_FREE(diagram.legend);
}

void answers_give(const Arguments *arguments, const GameChoice *choice, Faults *faults) {
  const char *picture = flag_text(arguments, "picture"), *replay = flag_text(arguments, "record");
  GameChoice peaceful = *choice;
  peaceful.encounter = "";
  Game game;
  Faults known = {0};
  if (game_load(&game, &peaceful, &known) && game.player) {
    Survey survey = survey_tour(&game);
    survey_enemies(&survey, choice);
    add_faults(&survey, faults);
    if (game.errors.errors) game_take_errors(&game, faults);
    if (!arguments->json) print_words(&survey);
    if (arguments->json && flag_text(arguments, "answers")) print_line(&survey);
    if (picture) draw(&survey, picture, faults);
    if (replay && survey.finished) hands_save_replay(&survey.hands, replay, faults);
    if (replay && !survey.finished)
      fault(faults, (Place){replay}, "there is no replay, as the level was not finished");
    survey_free(&survey);
  } else if (known.errors) {
    faults_add_all(faults, &known);
  }
  faults_free(&known);
  game_free(&game);
}
