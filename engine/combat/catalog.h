/// The kinds of things that content defines: one for each file in `actors`, `skills`, `projectiles`, `props`
/// and `encounters`. Each begins with a `Kind`. The tables of fields in catalog.c describe every member.
#pragma once

#include "content/content.h"
#include "motion/physique.h"
#include "motion/props.h"

typedef struct {
  const char *name; ///< of its file
  const Node *node; ///< all of its file
  const char *base; ///< the kind that it extends, or NULL
  const Node *look; ///< of any form, or NULL; only the view reads it
  int number;       ///< its index in `Catalog.all`
} Kind;

typedef struct {
  Kind kind;
  double damage, speed, radius, gravity, lifetime, knockback, mass, homing, linger;
  int bounces, pierce;
} ProjectileKind;

typedef struct {
  Kind kind;
  const char *script, *group, *pose, *projectile;
  double cooldown, first_cooldown, range, min_range, windup, recovery;
  bool needs_sight, needs_ground, stands, interruptible;
} SkillKind;

/// The rings round the target of a chase, and how far the chaser sees.
typedef struct {
  double sight, slow_within, stop_within, spacing;
} Chase;

enum { SKILL_LIMIT = 12 };

typedef struct {
  Kind kind;
  Physique physique;
  Chase chase;
  const char *behavior, *team_name, *hurt_pose;
  int team; ///< the same number for the same name
  double health, invulnerable_time, stun_time, fade_time, hazard_damage;
  const Node *skill_names;
  const SkillKind *skills[SKILL_LIMIT];
  int skill_count;
} ActorKind;

typedef struct {
  Kind kind;
  PropBody body;
} PropKind;

typedef struct {
  Kind kind;
  const char *script, *title, *player;
} EncounterKind;

typedef enum {
  SHELF_PROJECTILES,
  SHELF_SKILLS,
  SHELF_ACTORS,
  SHELF_PROPS,
  SHELF_ENCOUNTERS,
  SHELF_COUNT
} Shelf;

/// `content/game.yaml`: what is played unless something else is asked for.
typedef struct {
  const char *level, *encounter, *player;
} GameDefaults;

extern const Field GAME_FIELDS[];

/// The folder under `content/` of each shelf.
extern const char *const SHELF_FOLDERS[SHELF_COUNT];

enum { TEAM_LIMIT = 32 };

typedef struct {
  Arena arena;
  ARRAY(Kind *) all; ///< shelf by shelf
  struct {
    Kind **items;
    int count;
  } shelves[SHELF_COUNT];
  Strings teams;
  GameDefaults game;
} Catalog;

/// Returns whether it added no fault. Either way, `catalog_free` releases it. `content` has to outlive it.
bool catalog_load(Catalog *catalog, const Content *content, Faults *faults);
void catalog_free(Catalog *catalog);

/// The kind named `name`, as the struct of its shelf; NULL when there is none.
const void *catalog_find(const Catalog *catalog, Shelf shelf, const char *name);

/// Says that there is no such kind, with a suggestion. The text lasts until the next call.
const char *catalog_miss(const Catalog *catalog, Shelf shelf, const char *name);

/// The number of the team of that name, or -1.
int catalog_team(const Catalog *catalog, const char *name);

/// The keys of a shelf's files. Skills, actors and encounters may have more, which their scripts declare,
/// so their unknown keys are left for the script layer to report.
const Field *catalog_fields(Shelf shelf);
