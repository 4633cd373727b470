// Where the player can stand and no enemy can follow, or even hit.
#include "app/survey/survey.h"

typedef struct {
  const ActorKind *kind;
  Vec2 feet;
} Enemy;

typedef ARRAY(Enemy) Enemies;
typedef ARRAY(Vec2) Places;

/// The kinds are those of the surveyed game.
static void add_first_wave(Enemies *enemies, const Game *surveyed, const GameChoice *usual) {
  Game game;
  Faults known = {0};
  if (game_load(&game, usual, &known)) {
    EACH (actor, game.world->actors) {
      const ActorKind *kind = catalog_find(&surveyed->catalog, SHELF_ACTORS, (*actor)->kind->kind.name);
      if (kind->team != surveyed->player->team) ARRAY_PUSH(*enemies, (Enemy){kind, (*actor)->mover.position});
    }
  }
  faults_free(&known);
  game_free(&game);
}

static bool can_go(World *world, const ActorKind *kind, Vec2 from, Vec2 to) {
  return nav_travel_time(world->nav, &kind->physique, from, to) >= 0;
}

/// Its feet are left out, as they are at another height on a slope.
static bool fits(const World *world, const ActorKind *kind, Vec2 feet) {
  Box box = box_on_feet((Vec2){floor(feet.x) + 0.5, feet.y}, physique_size(&kind->physique));
  box.bottom -= lesser(0.6, kind->physique.body.height * 0.9);
  return kind->physique.body.width > 1 || !terrain_blocks(&world->terrain, box);
}

static bool can_hit(const World *world, const ActorKind *kind, Vec2 from, Vec2 target) {
  from.y -= kind->physique.body.height / 2;
  double distance = vec_distance(from, target);
  for (int i = 0; i < kind->skill_count; i++) {
    const SkillKind *skill = kind->skills[i];
    if (distance <= skill->range && distance >= skill->min_range &&
        (!skill->needs_sight || world_clear_between(world, from, target)))
      return true;
  }
  return false;
}

/// The places are in order, so most trips are a step from the place before.
static void let_loose(Survey *survey, Enemy enemy) {
  World *world = survey->hands.game->world;
  Places posts = {0};
  ARRAY_PUSH(posts, enemy.feet);
  EACH (place, survey->places) {
    if (!fits(world, enemy.kind, *place)) continue;
    Vec2 last = posts.items[posts.count - 1];
    if (!can_go(world, enemy.kind, last, *place) && !can_go(world, enemy.kind, enemy.feet, *place)) continue;
    ARRAY_PUSH(posts, *place);
    *survey_footing(survey, *place) &= ~(FOOTING_UNFOLLOWED | FOOTING_SAFE);
  }
  EACH (place, survey->places) {
    uint8_t *footing = survey_footing(survey, *place);
    Vec2 centre = {place->x, place->y - survey->hands.game->player->physique.body.height / 2};
    for (int i = 0; *footing & FOOTING_SAFE && i < posts.count; i++)
      if (can_hit(world, enemy.kind, posts.items[i], centre)) *footing &= ~FOOTING_SAFE;
  }
  ARRAY_FREE(posts);
}

static int by_column(const void *left, const void *right) {
  const Vec2 *a = left, *b = right;
  return floor(a->x) != floor(b->x) ? sign(a->x - b->x) : sign(a->y - b->y);
}

void survey_enemies(Survey *survey, const GameChoice *usual) {
  const Game *game = survey->hands.game;
  Enemies enemies = {0};
  for (int i = 0; i < game->level.marks.count; i++) {
    const Mark *mark = &game->level.marks.items[i];
    if (mark->role == MARK_ENEMY) ARRAY_PUSH(enemies, (Enemy){game->placed[i].actor, mark->feet});
  }
  if (!enemies.count) add_first_wave(&enemies, game, usual);
  survey->enemies = enemies.count;
  if (enemies.count && survey->places.count)
    qsort(survey->places.items, (size_t)survey->places.count, sizeof(Vec2), by_column);
  EACH (place, survey->places)
    *survey_footing(survey, *place) |= enemies.count ? FOOTING_UNFOLLOWED | FOOTING_SAFE : 0;
  // One that another of its kind can walk up to gets nowhere new.
  Enemies loose = {0};
  EACH (enemy, enemies) {
    bool known = false;
    for (int i = loose.count - 1; i >= 0 && !known; i--)
      known = loose.items[i].kind == enemy->kind &&
              can_go(game->world, enemy->kind, loose.items[i].feet, enemy->feet);
    if (known) continue;
    let_loose(survey, *enemy);
    ARRAY_PUSH(loose, *enemy);
  }
  ARRAY_FREE(loose);
  ARRAY_FREE(enemies);
}
