/// What a level's marks stand for in the catalog. A mark's properties override the keys of its kind's file,
/// which gives that mark a variant: a kind of the same name with other values.
#pragma once

#include "combat/catalog.h"
#include "level/level.h"

enum { LAYOUT_VARIANT_LIMIT = 20000 };

/// Each member is NULL unless the mark stands for such a thing.
typedef struct {
  const ActorKind *actor;
  const PropKind *prop;
  const ObjectKind *object;
  const EncounterKind *encounter; ///< that its object names
} Placed;

/// One for each mark of the level, in whose arena they live with their variants. The catalog lists the
/// variants until `catalog_drop_variants`.
const Placed *layout_make(Catalog *catalog, Level *level, Faults *faults);

/// `encounter`, with the level's own properties over it.
const EncounterKind *layout_encounter(Catalog *catalog, Level *level, const EncounterKind *encounter,
                                      Faults *faults);

/// Whether `name` is the mark's name, class or id, or the name of the `object` that it places.
bool layout_is_called(const Mark *mark, const ObjectKind *object, const char *name);

/// Whether a body touches a mark's box; edges count, so a point can be touched.
static inline bool layout_touches(Box body, Box mark) {
  return body.left <= mark.right && mark.left <= body.right && body.top <= mark.bottom &&
         mark.top <= body.bottom;
}
