/// All that changes in a run. It follows from the content, the level, the seed and the buttons alone.
#pragma once

#include "base/random.h"
#include "combat/projectile.h"
#include "level/level.h"
#include "sense/light.h"
#include "world/actor.h"
#include "world/buttons.h"
#include "world/event.h"
#include "world/lookout.h"
#include "world/mark_names.h"

typedef enum { OUTCOME_OPEN, OUTCOME_WON, OUTCOME_LOST } Outcome;

/// A value that a script shows to the player. The stock encounters publish `title` and `enemies`.
typedef struct {
  char name[32];
  char text[96]; ///< a number is written out
  int tick;      ///< when it last changed
} Notice;

/// A beam, and the actor that carries it.
typedef struct {
  ActorRef actor;
  Beam beam;
} Bearer;

enum { ACTOR_LIMIT = 100000, PROJECTILE_LIMIT = 500000, NOTICE_LIMIT = 64, VARIANT_LIMIT = 64 };
enum { KNOWN_ACTORS = 16384 };

typedef struct World {
  const Catalog *catalog;
  const Level *level;
  int tick; ///< the next to be run
  Random random;
  Buttons buttons;
  ARRAY(ButtonHold) holds; ///< they are pressed and let go between ticks
  Tilemap tiles;
  Terrain terrain; ///< with the moving platforms
  Props *props;    ///< the `kind` of each is a `PropKind`
  Nav *nav;
  ARRAY(Actor *) actors;         ///< in order of id, the dead that still fade among them
  ARRAY(Projectile) projectiles; ///< in order of id
  ARRAY(Event) events;           ///< of the last tick; those of the start count as the first tick's
  ARRAY(Notice) notices;
  ActorRef player;
  Outcome outcome;
  int outcome_tick;
  const Placed *placed; ///< for each mark of the level
  bool *removed;        ///< likewise
  bool peaceful;        ///< no encounter runs, not even one that the level places
  const char *luggage;  ///< the JSON that came along from the last level, or NULL
  struct {
    const char *level, *luggage;
    bool rows; ///< `level` is a text level itself, and not a name
  } departure; ///< where the game goes before the next tick, if `level` is set

  int last_id;
  bool retiled; ///< a tile has changed since projectiles last moved
  uint64_t event_hash;
  struct Crowd *crowd;
  Strips lanes; ///< of `terrain`
  MarkNames mark_names;
  Lookout lookout;
  struct {
    Strips strips;
    int indexed;   ///< how many projectiles, from the first, are in `strips` where they are now
    int searches;  ///< since they last moved
    double radius; ///< the largest of those
    ARRAY(Projectile *) found;
  } shots;
  struct {
    ARRAY(ActorRef) listeners; ///< those that a noise is on its way to
    ARRAY(Bearer) bearers;
    int steps;
  } senses;
  struct {
    ARRAY(struct Rope *) all; ///< in order of id
    struct Stage *stage;      ///< for their slack; NULL until the first
    Terrain ground;           ///< what that stage is made of
  } ropes;
  Actor **known; ///< by the low bits of an id, the actor that was last spawned with them
  ARRAY(Actor *) spare_actors;
  ARRAY(ActorKind *) variants; ///< copies of kinds, with other numbers for moving
  Arena arena;
} World;

/// An empty world on a copy of the level's tiles. What it is given has to outlive it.
World *world_new(const Catalog *catalog, const Level *level, uint64_t seed);
void world_free(World *world);

/// Has a new world go on with the tick, ids, random numbers, buttons and record of one that has ended.
void world_go_on(World *world, const World *before);

/// NULL at `ACTOR_LIMIT`.
Actor *world_spawn(World *world, const ActorKind *kind, Vec2 feet);

/// NULL when there is no room for it there, or at `PROP_LIMIT`.
const Prop *world_add_prop(World *world, const PropKind *kind, Vec2 feet);

/// What `world_actor` calls for an id that is not among the `known`.
Actor *world_search_actor(const World *world, int id);

/// The actor of that id, or NULL.
static inline Actor *world_actor(const World *world, int id) {
  Actor *actor = world->known[(unsigned)id % KNOWN_ACTORS];
  return !id ? NULL : actor && actor->id == id ? actor : world_search_actor(world, id);
}

/// Puts an actor somewhere else, at rest.
void world_place(World *world, Actor *actor, Vec2 feet);

/// Has an actor move by other numbers than its file's. False, with nothing changed, at `VARIANT_LIMIT`.
bool world_set_moves(World *world, Actor *actor, Moves moves);

/// Whether no solid tile or prop lies between two points.
bool world_clear_between(const World *world, Vec2 from, Vec2 to);

/// Moves actors, props and projectiles through the current tick.
void world_move(World *world);

/// Removes what has gone, and goes on to the next tick.
void world_end_tick(World *world);

/// Records an event in the current tick.
void world_emit(World *world, Event event);

/// Changes a cell, and tells the routes and the props.
void world_set_tile(World *world, int x, int y, Cell cell);

/// Of the tiles, actors, projectiles, props, random state and all events so far.
uint64_t world_hash(const World *world);

/// The same without the tiles, so that its cost does not grow with the level. A change to a tile is an event.
uint64_t world_tick_hash(const World *world);

/// The notice of that name, or NULL.
Notice *world_notice(const World *world, const char *name);
