#include "combat/catalog.h"

#include "base/text.h"
#include "sense/sight.h"

#include <string.h>

#define LOOK_FIELD(Struct)                                                                                   \
  { "look", FIELD_ANY, offsetof(Struct, kind.look), "How it is drawn." }

#define EXTENDS_FIELD                                                                                        \
  { "extends", FIELD_TEXT, offsetof(Kind, base), "Another file of its folder, whose keys it starts from." }

enum { HOUR = 3600 };

const char *const SHELF_FOLDERS[] = {"projectiles", "skills",  "actors", "props",
                                     "encounters",  "objects", "bots",   "modes"};

static const Field PROJECTILE_FIELDS[] = {
    EXTENDS_FIELD,
    LOOK_FIELD(ProjectileKind),
    {FIELD(ProjectileKind, damage, NUMBER), "Health that a hit takes.", NULL, 0, MOST_HEALTH, 1},
    {FIELD(ProjectileKind, speed, NUMBER), "Speed at launch.", "tiles/s", 0.1, 2000, 20},
    {FIELD(ProjectileKind, radius, NUMBER), "How near it has to pass an actor.", "tiles", 0, 16, 0.15},
    {FIELD(ProjectileKind, gravity, NUMBER), "Pull downward in flight.", "tiles/s²", 0, 2000},
    {FIELD(ProjectileKind, lifetime, NUMBER), "Longest flight.", "s", 0.02, HOUR, 2},
    {FIELD(ProjectileKind, knockback, NUMBER), "Speed given to whoever it hits.", "tiles/s", 0, 200},
    {FIELD(ProjectileKind, mass, NUMBER), "How hard it knocks props.", NULL, 0, 1000, 0.1},
    {FIELD(ProjectileKind, homing, NUMBER), "How hard it steers at its target.", "tiles/s²", 0, 100000},
    {FIELD(ProjectileKind, linger, NUMBER), "How long it lies about once it is spent.", "s", 0, HOUR},
    {FIELD(ProjectileKind, rebound, NUMBER),
     "The share of its speed that it keeps off a wall once it is spent.", NULL, 0, 1, 0.12},
    {FIELD(ProjectileKind, noise, NUMBER), "How far foes hear it strike a wall or a prop.", "tiles", 0,
     SENSE_REACH_LIMIT},
    {FIELD(ProjectileKind, bounces, INTEGER), "Times that it bounces off walls and props.", NULL, 0, 1000},
    {FIELD(ProjectileKind, pierce, INTEGER), "Actors that it passes through.", NULL, 0, 1000},
    {FIELD(ProjectileKind, target_only, FLAG), "It hits no actor but the one that it was aimed at."},
    {0},
};

static const Field SKILL_FIELDS[] = {
    EXTENDS_FIELD,
    {FIELD(SkillKind, script, TEXT), "Its file in scripts/skills/; by default the skill's name."},
    {FIELD(SkillKind, projectile, TEXT), "The projectile that its script throws."},
    {FIELD(SkillKind, cooldown, NUMBER), "From the start of one use to the next.", "s", 0, HOUR, 1},
    {FIELD(SkillKind, first_cooldown, NUMBER), "From spawning to the first use.", "s", 0, HOUR},
    {FIELD(SkillKind, group, TEXT), "Skills of one group cool down together."},
    {FIELD(SkillKind, range, NUMBER), "Farthest target that it is chosen for.", "tiles", 0, 100000, 10},
    {FIELD(SkillKind, min_range, NUMBER), "Nearest target that it is chosen for.", "tiles", 0, 100000},
    {FIELD(SkillKind, windup, NUMBER), "Time before its script runs.", "s", 0, HOUR},
    {FIELD(SkillKind, recovery, NUMBER), "Time after its script in which no skill can begin.", "s", 0, HOUR},
    {FIELD(SkillKind, pose, TEXT), "The pose held from the wind-up to the end of the recovery."},
    {FIELD(SkillKind, needs_sight, FLAG), "It is chosen only with a clear line to the target.",
     .fallback = 1},
    {FIELD(SkillKind, needs_ground, FLAG), "It can begin only on the ground."},
    {FIELD(SkillKind, stands, FLAG), "The actor stands still throughout."},
    {FIELD(SkillKind, interruptible, FLAG), "A hit breaks it off."},
    {0},
};

static const Field CHASE_FIELDS[] = {
    {FIELD(Chase, sight, NUMBER), "How far it sees.", "tiles", 0, 100000, 14},
    {FIELD(Chase, hearing, NUMBER), "The share of a noise's radius within which it hears.", NULL, 0, 1},
    {FIELD(Chase, slow_within, NUMBER), "It slows down this near to its target.", "tiles", 0, 1000},
    {FIELD(Chase, stop_within, NUMBER), "It stops this near, unless a wall is between.", "tiles", 0, 1000},
    {FIELD(Chase, spacing, NUMBER), "Room between chasers of one target.", "tiles", 0, 16, 1},
    {0},
};

static const Field ACTOR_FIELDS[] = {
    EXTENDS_FIELD,
    LOOK_FIELD(ActorKind),
    {FIELD(ActorKind, behavior, TEXT), "Its file in scripts/behaviors/."},
    {"team", FIELD_TEXT, offsetof(ActorKind, team_name), "Attacks spare the same team; by default 'enemy'."},
    {FIELD(ActorKind, health, NUMBER), "Health at the start.", NULL, 0.001, MOST_HEALTH, 10},
    {"body", FIELD_GROUP, offsetof(ActorKind, physique.body), "Its size.", .group = BODY_FIELDS},
    {"move", FIELD_GROUP, offsetof(ActorKind, physique.move), "How it moves.", .group = MOVE_FIELDS},
    {FIELD(ActorKind, chase, GROUP), "How it closes in.", .group = CHASE_FIELDS},
    {"skills", FIELD_NAMES, offsetof(ActorKind, skill_names), "Its skills, the one it prefers first."},
    {FIELD(ActorKind, invulnerable_time, NUMBER), "How long after a hit it cannot be hurt.", "s", 0, HOUR},
    {FIELD(ActorKind, stun_time, NUMBER), "How long after a hit it cannot act.", "s", 0, HOUR},
    {FIELD(ActorKind, hurt_pose, TEXT), "The pose held while it is stunned."},
    {FIELD(ActorKind, fade_time, NUMBER), "How long its body stays after death.", "s", 0, HOUR, 0.8},
    {FIELD(ActorKind, hazard_damage, NUMBER), "Health that a hazard takes.", NULL, 0, MOST_HEALTH, 1000},
    {FIELD(ActorKind, hazard_bounce, NUMBER), "Speed at which a hazard throws it up.", "tiles/s", 0, 200, 16},
    {0},
};

static const Field PROP_FIELDS[] = {
    EXTENDS_FIELD,
    LOOK_FIELD(PropKind),
    {FIELD(PropKind, body, GROUP), "Its size and weight.", .group = PROP_BODY_FIELDS},
    {0},
};

static const Field ENCOUNTER_FIELDS[] = {
    EXTENDS_FIELD,
    {FIELD(EncounterKind, script, TEXT), "Its file in scripts/encounters/; by default the encounter's name."},
    {FIELD(EncounterKind, title, TEXT), "What the player is told that it is called."},
    {FIELD(EncounterKind, player, TEXT), "The actor to play as; by default the one that the level marks."},
    {0},
};

static const Field OBJECT_FIELDS[] = {
    EXTENDS_FIELD,
    LOOK_FIELD(ObjectKind),
    {FIELD(ObjectKind, script, TEXT), "Its file in scripts/objects/; by default the object's name."},
    {FIELD(ObjectKind, classes, NAMES), "Classes that place it in a map, besides its own name."},
    {FIELD(ObjectKind, only_with, TEXT), "A property without which a map's object is not one of these."},
    {FIELD(ObjectKind, check, CHOICE), "What tobi check takes it for; a switch may open the way.",
     .choices = (const char *const[]){"nothing", "exit", "pickup", "switch", NULL}},
    {FIELD(ObjectKind, needs, TEXT), "What the player has to carry for it to work."},
    {FIELD(ObjectKind, gives, TEXT), "What the player carries after touching it."},
    {FIELD(ObjectKind, button, TEXT), "A control that an exit waits for; without one a touch is enough."},
    {FIELD(ObjectKind, encounter, TEXT), "The encounter that it starts."},
    {0},
};

static const Field BOT_FIELDS[] = {
    EXTENDS_FIELD,
    {FIELD(BotKind, script, TEXT), "Its file in scripts/bots/; by default the bot's name."},
    {0},
};

static const Field MODE_FIELDS[] = {
    EXTENDS_FIELD,
    {FIELD(EncounterKind, script, TEXT), "Its file in scripts/modes/; by default the mode's name."},
    {FIELD(EncounterKind, title, TEXT), "What the player is told that it is called."},
    {FIELD(EncounterKind, player, TEXT), "The actor to play as; by default the one that the level marks."},
    {FIELD(EncounterKind, level, TEXT), "The level in content/levels/ that it starts on when none is named."},
    {0},
};

const Field GAME_FIELDS[] = {
    {FIELD(GameDefaults, level, TEXT), "The level in content/levels/ that is played when none is named."},
    {FIELD(GameDefaults, encounter, TEXT), "The encounter of a level that names none."},
    {FIELD(GameDefaults, player, TEXT), "The actor to play as on a level that marks no start."},
    {FIELD(GameDefaults, bots, NAMES), "Who fights in tobi balance."},
    {0},
};

static const struct {
  const char *noun;
  const Field *fields;
  size_t size;
  bool scripted;
} SHELVES[] = {
    {"projectile", PROJECTILE_FIELDS, sizeof(ProjectileKind)},
    {"skill", SKILL_FIELDS, sizeof(SkillKind), true},
    {"actor", ACTOR_FIELDS, sizeof(ActorKind), true},
    {"prop", PROP_FIELDS, sizeof(PropKind)},
    {"encounter", ENCOUNTER_FIELDS, sizeof(EncounterKind), true},
    {"object", OBJECT_FIELDS, sizeof(ObjectKind), true},
    {"bot", BOT_FIELDS, sizeof(BotKind), true},
    {"mode", MODE_FIELDS, sizeof(EncounterKind), true},
};

const Field *catalog_fields(Shelf shelf) {
  return SHELVES[shelf].fields;
}

const void *catalog_find(const Catalog *catalog, Shelf shelf, const char *name) {
  EACH (kind, catalog->shelves[shelf]) {
    if (text_same((*kind)->name, name)) return *kind;
  }
  return NULL;
}

const char *catalog_miss(const Catalog *catalog, Shelf shelf, const char *name) {
  static char message[256];
  Suggestion near = {name};
  EACH (kind, catalog->shelves[shelf]) suggestion_offer(&near, (*kind)->name);
  snprintf(message, sizeof message, "there is no %s '%.60s' in content/%s/%s", SHELVES[shelf].noun, name,
           SHELF_FOLDERS[shelf], near.hint);
  return message;
}

int catalog_team(const Catalog *catalog, const char *name) {
  int team = catalog->teams.count - 1;
  while (team >= 0 && strcmp(catalog->teams.items[team], name) != 0) team--;
  return team;
}

/// The kind that the scalar `name` refers to, if there is such a scalar.
static const void *follow(const Catalog *catalog, Shelf shelf, const Node *name, Faults *faults) {
  if (!name || name->kind != NODE_SCALAR) return NULL;
  const void *kind = catalog_find(catalog, shelf, name->text);
  if (!kind) fault(faults, name->place, "%s", catalog_miss(catalog, shelf, name->text));
  return kind;
}

static void link_actor(Catalog *catalog, ActorKind *actor, Faults *faults) {
  if (!actor->team_name) actor->team_name = "enemy";
  if (catalog_team(catalog, actor->team_name) < 0) ARRAY_PUSH(catalog->teams, actor->team_name);
  actor->team = catalog_team(catalog, actor->team_name);
  if (actor->team >= TEAM_LIMIT)
    fault(faults, actor->kind.node->place, "there are over %d teams", TEAM_LIMIT);
  for (const Node *name = actor->skill_names ? actor->skill_names->first : NULL; name; name = name->next) {
    if (actor->skill_count == SKILL_LIMIT) {
      fault(faults, name->place, "an actor has at most %d skills", SKILL_LIMIT);
      return;
    }
    actor->skills[actor->skill_count++] = follow(catalog, SHELF_SKILLS, name, faults);
  }
}

/// A kind refers only to shelves before its own.
static void link_kind(Catalog *catalog, Shelf shelf, Kind *kind, Faults *faults) {
  if (shelf == SHELF_ACTORS) link_actor(catalog, (ActorKind *)kind, faults);
  if (shelf == SHELF_SKILLS) follow(catalog, SHELF_PROJECTILES, node_get(kind->node, "projectile"), faults);
  if (shelf == SHELF_ENCOUNTERS || shelf == SHELF_MODES)
    follow(catalog, SHELF_ACTORS, node_get(kind->node, "player"), faults);
  if (shelf == SHELF_OBJECTS) follow(catalog, SHELF_ENCOUNTERS, node_get(kind->node, "encounter"), faults);
}

static void load_shelf(Catalog *catalog, Shelf shelf, const Node *folder, Faults *faults) {
  if (!folder) return;
  if (folder->kind != NODE_MAP) {
    fault(faults, folder->place, "'%s' must hold one file for each %s", folder->key, SHELVES[shelf].noun);
    return;
  }
  catalog->shelves[shelf].items = arena_new(&catalog->arena, (size_t)folder->count, sizeof(Kind *));
  for (const Node *node = folder->first; node; node = node->next) {
    Kind *kind = arena_new(&catalog->arena, 1, SHELVES[shelf].size);
    *kind = (Kind){node->key, node, .number = catalog->all.count, shelf, kind};
    (SHELVES[shelf].scripted ? fields_read_some : fields_read)(SHELVES[shelf].fields, node, kind, faults);
    link_kind(catalog, shelf, kind, faults);
    catalog->shelves[shelf].items[catalog->shelves[shelf].count++] = kind;
    ARRAY_PUSH(catalog->all, kind);
  }
}

bool catalog_load(Catalog *catalog, const Content *content, Faults *faults) {
  int errors_before = faults->errors;
  *catalog = (Catalog){0};
  for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++)
    load_shelf(catalog, shelf, node_get(content->root, SHELF_FOLDERS[shelf]), faults);
  const Node *game = node_get(content->root, "game");
  fields_read(GAME_FIELDS, game, &catalog->game, faults);
  follow(catalog, SHELF_ENCOUNTERS, node_get(game, "encounter"), faults);
  follow(catalog, SHELF_ACTORS, node_get(game, "player"), faults);
  return faults->errors == errors_before;
}

const Kind *catalog_add_variant(Catalog *catalog, Arena *arena, const Kind *original, const Node *values,
                                Faults *faults) {
  int errors_before = faults->errors;
  Shelf shelf = original->shelf;
  Kind *kind = arena_new(arena, 1, SHELVES[shelf].size);
  *kind = (Kind){original->name, values, .number = catalog->all.count, shelf, original};
  fields_read_some(SHELVES[shelf].fields, values, kind, faults);
  // Teams outlive the level that names one.
  ActorKind *actor = shelf == SHELF_ACTORS ? (ActorKind *)kind : NULL;
  if (actor && actor->team_name && catalog_team(catalog, actor->team_name) < 0)
    actor->team_name = arena_format(&catalog->arena, "%s", actor->team_name);
  link_kind(catalog, shelf, kind, faults);
  if (faults->errors != errors_before) return NULL;
  ARRAY_PUSH(catalog->all, kind);
  ARRAY_PUSH(catalog->variants, kind);
  return kind;
}

void catalog_drop_variants(Catalog *catalog) {
  catalog->all.count -= catalog->variants.count;
  catalog->variants.count = 0;
}

void catalog_excuse_variant(Faults *found, Faults *faults) {
  EACH (each, found->list)
    warn(faults, each->place, "%s%s", each->warning ? "" : "these properties are ignored: ", each->message);
  faults_free(found);
}

void catalog_free(Catalog *catalog) {
  ARRAY_FREE(catalog->variants);
  ARRAY_FREE(catalog->all);
  ARRAY_FREE(catalog->teams);
  arena_free(&catalog->arena);
}
