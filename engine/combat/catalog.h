/// The kinds of things that content defines: one for each file in `actors`, `skills`, `projectiles`, `props`,
/// `encounters`, `objects`, `bots` and `modes`. Each begins with a `Kind`. The tables of fields in catalog.c
/// describe every member.
#pragma once

#include "content/content.h"
#include "motion/physique.h"
#include "motion/props.h"

typedef enum {
  SHELF_PROJECTILES,
  SHELF_SKILLS,
  SHELF_ACTORS,
  SHELF_PROPS,
  SHELF_ENCOUNTERS,
  SHELF_OBJECTS,
  SHELF_BOTS,
  SHELF_MODES,
  SHELF_COUNT
} Shelf;

typedef struct Kind {
  const char *name; ///< of its file
  const Node *node; ///< all of its file
  const char *base; ///< the kind that it extends, or NULL
  const Node *look; ///< of any form, or NULL; only the view reads it
  int number;       ///< its index in `Catalog.all`
  Shelf shelf;
  const struct Kind *original; ///< itself, or the kind that it is a level's variant of
} Kind;

typedef struct {
  Kind kind;
  double damage, speed, radius, gravity, lifetime, knockback, mass, homing, linger, rebound, noise;
  int bounces, pierce;
  bool target_only;
} ProjectileKind;

typedef struct {
  Kind kind;
  const char *script, *group, *pose, *projectile;
  double cooldown, first_cooldown, range, min_range, windup, recovery;
  bool needs_sight, needs_ground, stands, interruptible;
} SkillKind;

/// The rings round the target of a chase, and how far the chaser sees and hears.
typedef struct {
  double sight, hearing, slow_within, stop_within, spacing;
} Chase;

enum { SKILL_LIMIT = 12, MOST_HEALTH = 1000000000 };

typedef struct {
  Kind kind;
  Physique physique;
  Chase chase;
  const char *behavior, *team_name, *hurt_pose;
  int team; ///< the same number for the same name
  double health, invulnerable_time, stun_time, fade_time, hazard_damage, hazard_bounce;
  const Node *skill_names;
  const SkillKind *skills[SKILL_LIMIT];
  int skill_count;
} ActorKind;

typedef struct {
  Kind kind;
  PropBody body;
} PropKind;

/// An encounter or a mode.
typedef struct {
  Kind kind;
  const char *script, *title, *player, *level;
} EncounterKind;

/// What `tobi check` takes an object for.
typedef enum { CHECK_NOTHING, CHECK_EXIT, CHECK_PICKUP, CHECK_SWITCH } ObjectCheck;

/// A part of a level that has no body: an exit, a pickup, a trigger.
typedef struct {
  Kind kind;
  const char *script, *only_with, *needs, *gives, *encounter, *button;
  const Node *classes;
  int check; ///< an `ObjectCheck`
} ObjectKind;

typedef struct {
  Kind kind;
  const char *script;
} BotKind;

/// `content/game.yaml`: what is played unless something else is asked for.
typedef struct {
  const char *level, *encounter, *player;
  const Node *bots;
} GameDefaults;

extern const Field GAME_FIELDS[];

/// The folder under `content/` of each shelf.
extern const char *const SHELF_FOLDERS[SHELF_COUNT];

enum { TEAM_LIMIT = 32 };

typedef struct {
  Arena arena;
  ARRAY(Kind *) all; ///< shelf by shelf, and then the variants
  struct {
    Kind **items;
    int count;
  } shelves[SHELF_COUNT];
  ARRAY(Kind *) variants; ///< that the current level has made; they are on no shelf
  Strings teams;
  GameDefaults game;
} Catalog;

/// Returns whether it added no fault. Either way, `catalog_free` releases it. `content` has to outlive it.
bool catalog_load(Catalog *catalog, const Content *content, Faults *faults);
void catalog_free(Catalog *catalog);

/// A kind like `original` that is read from `values` and lives in `arena`; NULL after a fault.
const Kind *catalog_add_variant(Catalog *catalog, Arena *arena, const Kind *original, const Node *values,
                                Faults *faults);
void catalog_drop_variants(Catalog *catalog);

/// Moves the faults that were `found` in a variant to `faults`, as warnings.
void catalog_excuse_variant(Faults *found, Faults *faults);

/// The kind named `name`, as the struct of its shelf; NULL when there is none.
const void *catalog_find(const Catalog *catalog, Shelf shelf, const char *name);

/// Says that there is no such kind, with a suggestion. The text lasts until the next call.
const char *catalog_miss(const Catalog *catalog, Shelf shelf, const char *name);

/// The number of the team of that name, or -1.
int catalog_team(const Catalog *catalog, const char *name);

/// The keys of a shelf's files. Those that have a script may have more, which it declares, so their unknown
/// keys are left for the script layer to report.
const Field *catalog_fields(Shelf shelf);
