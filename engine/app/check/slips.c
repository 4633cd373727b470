#include "app/check/slips.h"

#include "base/text.h"
#include "motion/terrain.h"

#include <string.h>

/// Of each sort. One slip tends to be copied, and looking for a near name takes time.
enum { SLIPS_SHOWN = 20, NAMES_LOOKED_AT = 500 };

/// Maps of other games have classes of their own, so only one that is a single letter off counts.
static bool warn_of_class(const Catalog *catalog, const Mark *mark, Faults *faults) {
  static const Shelf PLACEABLE[] = {SHELF_OBJECTS, SHELF_ACTORS, SHELF_PROPS};
  static const char *const MARKINGS[] = {"enemy", "closed_door", "moving_platform"};
  Suggestion near = {mark->class_name};
  for (int i = 0; i < COUNT_OF(PLACEABLE); i++) {
    EACH (kind, catalog->shelves[PLACEABLE[i]]) suggestion_offer(&near, (*kind)->name);
  }
  for (int i = 0; i < COUNT_OF(MARKINGS); i++) suggestion_offer(&near, MARKINGS[i]);
  for (const CellKind *kind = CELL_KINDS; kind->name; kind++) suggestion_offer(&near, kind->name);
  if (!*near.hint || near.edits != 1) return false;
  warn(faults, mark->place, "the class '%s' places nothing%s", near.wrong, near.hint);
  return true;
}

static bool warn_of_burial(const Level *level, const Mark *mark, const ActorKind *kind, Faults *faults) {
  Vec2 middle = {mark->feet.x, mark->feet.y - kind->physique.body.height / 2};
  Terrain terrain = {&level->tiles};
  Box body = box_on_feet(mark->feet, physique_size(&kind->physique));
  if (!terrain_blocks(&terrain, box_round(middle, 0.01))) return false;
  // One that is only sunk into its floor steps out of it.
  if (!terrain_blocks(&terrain, box_moved(body, (Vec2){0, ceil(mark->feet.y) - 1 - mark->feet.y})))
    return false;
  warn(faults, mark->place, "the %s at %.1f, %.1f starts inside a wall, and is pushed out of it",
       kind->kind.name, mark->feet.x, mark->feet.y);
  return true;
}

static void check_door(const Level *level, const Placed *placed, const Node *name, Faults *faults) {
  if (!name || !name->text) return;
  for (int i = 0; i < level->marks.count; i++)
    if (layout_is_called(&level->marks.items[i], placed[i].object, name->text)) return;
  Suggestion near = {name->text};
  for (int i = 0; i < lesser_int(level->marks.count, NAMES_LOOKED_AT); i++)
    suggestion_offer(&near, level->marks.items[i].name);
  fault(faults, name->place, "'%s' names '%.60s', but no object of this level is called so%s", name->key,
        name->text, near.hint);
}

void slips_find(const Catalog *catalog, const Level *level, const Placed *placed, Faults *faults) {
  int classes = 0, looked_at = 0, buried = 0, switches = 0;
  for (int i = 0; i < level->marks.count - level->neighbour_count; i++) {
    const Mark *mark = &level->marks.items[i];
    const ObjectKind *object = placed[i].object;
    if (placed[i].actor && buried < SLIPS_SHOWN)
      buried += warn_of_burial(level, mark, placed[i].actor, faults);
    if (!object && mark->unknown_class && classes < SLIPS_SHOWN && looked_at++ < NAMES_LOOKED_AT)
      classes += warn_of_class(catalog, mark, faults);
    if (!object || object->check != CHECK_SWITCH || switches++ >= NAMES_LOOKED_AT) continue;
    check_door(level, placed, node_get(object->kind.node, "opens"), faults);
    check_door(level, placed, node_get(object->kind.node, "closes"), faults);
  }
}

static void warn_of_untranslatable(const Node *words, const Node *originals, Faults *faults) {
  for (const Node *word = words->first; word; word = word->next) {
    const Node *original = node_get(originals, word->key);
    // An empty map, such as that of the phrases, takes any keys.
    if (original && original->kind == NODE_MAP && original->count && word->kind == NODE_MAP)
      warn_of_untranslatable(word, original, faults);
    if (original || !strcmp(word->key, "name")) continue;
    Suggestion near = {word->key};
    for (const Node *each = originals->first; each; each = each->next) suggestion_offer(&near, each->key);
    if (*near.hint && near.edits == 1)
      warn(faults, word->key_place, "content/text.yaml has no '%.60s' to translate%s", word->key, near.hint);
  }
}

void slips_find_in_languages(const Content *content, Faults *faults) {
  const Node *text = node_get(content->root, "text"), *languages = node_get(content->root, "languages");
  if (!text || text->kind != NODE_MAP || !languages) return;
  for (const Node *words = languages->first; words; words = words->next)
    if (words->kind == NODE_MAP) warn_of_untranslatable(words, text, faults);
}
