/// What names and properties in a map mean, by `content/markings.yaml` and the map's own overrides.
#pragma once

#include "level/map/draft.h"

/// In the order of `MEANING_NAMES`.
enum {
  MEANS_SOLID = 1 << 0,
  MEANS_GROUND = 1 << 1,
  MEANS_PLATFORM = 1 << 2,
  MEANS_ONE_WAY = 1 << 3,
  MEANS_LADDER = 1 << 4,
  MEANS_HAZARD = 1 << 5,
  MEANS_SPRING = 1 << 6,
  MEANS_FORBIDDEN = 1 << 7,
  MEANS_COSTLY = 1 << 8,
  MEANS_PASSABLE = 1 << 9,
  MEANS_SCENERY = 1 << 10,
  MEANS_FRONT = 1 << 11,
  MEANS_GLOW = 1 << 12,
  MEANS_MOVING = 1 << 13,
  MEANS_PLAYER = 1 << 14,
  MEANS_START = 1 << 15,
  MEANS_ENEMY = 1 << 16,
  MEANS_PROP = 1 << 17,
  MEANS_BREAKABLE = 1 << 18,
  MEANS_DOOR = 1 << 19,

  MEANS_ANY_FLOOR = MEANS_SOLID | MEANS_GROUND | MEANS_PLATFORM,
  /// Cells that take the place of ground, where the forbidden and the costly only add to it.
  MEANS_ANY_FIXTURE =
      MEANS_ONE_WAY | MEANS_LADDER | MEANS_HAZARD | MEANS_SPRING | MEANS_BREAKABLE | MEANS_DOOR,
  MEANS_ANY_CELL = MEANS_ANY_FLOOR | MEANS_ANY_FIXTURE | MEANS_FORBIDDEN | MEANS_COSTLY,
  MEANS_ANY_ACTOR = MEANS_PLAYER | MEANS_START | MEANS_ENEMY | MEANS_PROP,
};

typedef struct {
  unsigned bits;
  int cost;         ///< with `MEANS_COSTLY`
  const char *kind; ///< the actor or prop that it names, or NULL
} Meaning;

typedef struct {
  const char *text; ///< in lower case, without separators
  unsigned bits;
} Phrase;

typedef ARRAY(Phrase) Phrases;

typedef struct {
  const char *player, *enemy, *prop;
} MarkKinds;

typedef struct {
  const Node *names, *naming_properties;
  MarkKinds kinds;
  int cost;
  double platform_speed, platform_wait, platform_width;

  Draft *draft;
  const Content *content;
  Phrases phrases, overrides, naming; ///< each sorted
} Markings;

/// Returns `draft_ok`. Either way, `markings_free` releases it.
bool markings_load(Markings *markings, const Content *content, Draft *draft);
void markings_free(Markings *markings);

/// What a layer or tile is. Its class and properties come before its name, and that before its parent.
Meaning markings_read(const Markings *markings, const Label *label);

/// The same for an object, which may also be named after an actor or prop; `layer` is what its layer means.
Meaning markings_read_object(const Markings *markings, const DraftObject *object, Meaning layer);

/// For an actor whose `kind` names none: warns if that looks like a slip. Maps of other games name theirs.
void markings_check_kind(const Markings *markings, const Label *label);

/// The property `name`, which is in lower case, whatever its case and separators in the map; or NULL.
const Node *markings_property(const Label *label, const char *name);

/// Reads such a property as a number within a range. Returns whether there is one that fits.
bool markings_number(const Markings *markings, const Label *label, const char *name, double min, double max,
                     double *number);
