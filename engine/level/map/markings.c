#include "level/map/markings.h"

#include "base/text.h"
#include "content/fields.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const char *const MEANING_NAMES[] = {
    "solid",     "ground", "platform", "one_way", "ladder",    "hazard",     "spring",
    "forbidden", "costly", "passable", "scenery", "front",     "glow",       "moving_platform",
    "player",    "start",  "enemy",    "prop",    "breakable", "closed_door"};

static const Field KIND_FIELDS[] = {
    {FIELD(MarkKinds, player, TEXT), "The actor that the player's start places.", .required = true},
    {FIELD(MarkKinds, enemy, TEXT), "The actor that a marked enemy becomes.", .required = true},
    {FIELD(MarkKinds, prop, TEXT), "The prop that a marked prop becomes.", .required = true},
    {0},
};

const Field MARKINGS_FIELDS[] = {
    {FIELD(Markings, names, ANY), "For each meaning, the words that mark it.", .required = true},
    {FIELD(Markings, naming_properties, NAMES), "Properties whose value is read as a name."},
    {FIELD(Markings, kinds, GROUP), "What marks become.", .required = true, .group = KIND_FIELDS},
    {FIELD(Markings, cost, INTEGER), "The cost of a costly cell that gives none.", NULL, 0, UINT8_MAX},
    {FIELD(Markings, platform_speed, NUMBER), "A moving platform's speed.", "tiles/s", 0.01, 100, 1},
    {FIELD(Markings, platform_wait, NUMBER), "How long it waits at each end.", "s", 0, 600},
    {FIELD(Markings, platform_width, NUMBER), "Its width when it is drawn as a path.", "tiles", 0.1, 1000, 1},
    {0},
};

enum { NAME_LIMIT = 127, WORDS_IN_PHRASE = 3 };

/// A name in lower case without separators, and where each of its words begins and the last one ends.
typedef struct {
  char text[NAME_LIMIT + 1];
  int starts[NAME_LIMIT + 1], count;
} Words;

static bool in_word(unsigned char character) {
  return isalnum(character) || character > 127;
}

/// A word begins after a separator, between digits and letters, and at the capital of "oneWay" or "BGTiles".
static void split(const char *name, Words *words) {
  int length = words->count = 0;
  unsigned char before = ' ';
  const unsigned char *at = (const unsigned char *)name;
  for (int seen = 0; *at && seen < NAME_LIMIT; seen++, before = *at++) {
    if (!in_word(*at)) continue;
    bool capital = isupper(*at) && (islower(before) || islower(at[1]));
    if (!in_word(before) || capital || !isdigit(*at) != !isdigit(before))
      words->starts[words->count++] = length;
    words->text[length++] = (char)tolower(*at);
  }
  words->text[length] = '\0';
  words->starts[words->count] = length;
}

static int by_text(const void *a, const void *b) {
  return strcmp(((const Phrase *)a)->text, ((const Phrase *)b)->text);
}

static void add_phrase(Draft *draft, Phrases *phrases, const char *text, unsigned bits) {
  Words words;
  split(text, &words);
  if (words.count) ARRAY_PUSH(*phrases, (Phrase){arena_text(&draft->scratch, words.text), bits});
}

/// A phrase that is listed under several meanings has them all.
static void sort_phrases(Phrases *phrases) {
  if (!phrases->count) return;
  qsort(phrases->items, (size_t)phrases->count, sizeof(Phrase), by_text);
  Phrase *kept = phrases->items;
  EACH (phrase, *phrases) {
    if (by_text(kept, phrase)) *++kept = *phrase;
    kept->bits |= phrase->bits;
  }
  phrases->count = (int)(kept - phrases->items) + 1;
}

static unsigned look_up(const Phrases *phrases, const char *text) {
  const Phrase *found = phrases->count ? bsearch(&(Phrase){text}, phrases->items, (size_t)phrases->count,
                                                 sizeof(Phrase), by_text)
                                       : NULL;
  return found ? found->bits : 0;
}

static unsigned meaning_named(const char *name, Place place, Faults *faults) {
  Words wanted, known;
  split(name, &wanted);
  Suggestion near = {name};
  for (int i = 0; i < COUNT_OF(MEANING_NAMES); i++) {
    split(MEANING_NAMES[i], &known);
    if (!strcmp(wanted.text, known.text)) return 1U << i;
    suggestion_offer(&near, MEANING_NAMES[i]);
  }
  return fault(faults, place, "unknown marking '%.60s'%s", name, near.hint);
}

/// `names` is a list, or text with commas between the names.
static void add_names(Draft *draft, Phrases *phrases, const Node *names, unsigned bits) {
  for (const Node *name = names->first; name; name = name->next) add_names(draft, phrases, name, bits);
  if (names->kind != NODE_SCALAR) return;
  char *text = arena_text(&draft->scratch, names->text), *rest = NULL;
  for (char *name = strtok_r(text, ",;\n", &rest); name; name = strtok_r(NULL, ",;\n", &rest))
    if (draft_spend(draft, COST_VALUES, 1, names->place)) add_phrase(draft, phrases, name, bits);
}

static void add_table(Draft *draft, Phrases *phrases, const Node *table) {
  if (table->kind != NODE_MAP)
    fault(draft->faults, table->place, "'%s' must list names for each marking", table->key);
  for (const Node *row = table->first; row && row->key; row = row->next)
    add_names(draft, phrases, row, meaning_named(row->key, row->key_place, draft->faults));
}

/// From the map's properties `markings.solid` or `markings_solid`, or the members of its class `markings`.
static void add_overrides(Markings *markings, const Node *properties) {
  static const char PREFIX[] = "markings";
  Draft *draft = markings->draft;
  for (const Node *property = properties ? properties->first : NULL; property; property = property->next) {
    if (strncasecmp(property->key, PREFIX, strlen(PREFIX)) != 0) continue;
    const char *name = property->key + strlen(PREFIX);
    if (*name) {
      add_names(draft, &markings->overrides, property,
                meaning_named(name + !in_word((unsigned char)*name), property->place, draft->faults));
    } else {
      add_table(draft, &markings->overrides, property);
    }
  }
}

bool markings_load(Markings *markings, const Content *content, Draft *draft) {
  *markings = (Markings){.draft = draft, .content = content};
  const Node *table = node_get(content->root, "markings");
  if (!table) return fault(draft->faults, (Place){"content/markings.yaml"}, "this file is missing");
  if (!fields_read(MARKINGS_FIELDS, table, markings, draft->faults)) return false;
  add_table(draft, &markings->phrases, markings->names);
  if (markings->naming_properties) add_names(draft, &markings->naming, markings->naming_properties, 1);
  add_overrides(markings, draft->level->properties);
  sort_phrases(&markings->phrases);
  sort_phrases(&markings->naming);
  sort_phrases(&markings->overrides);
  return draft_ok(draft);
}

void markings_free(Markings *markings) {
  ARRAY_FREE(markings->phrases);
  ARRAY_FREE(markings->overrides);
  ARRAY_FREE(markings->naming);
}

/// The meaning of the words from `first` up to `end`, together.
static unsigned read_run(const Markings *markings, const Words *words, int first, int end) {
  char run[NAME_LIMIT + 1];
  size_t length = (size_t)(words->starts[end] - words->starts[first]);
  memcpy(run, words->text + words->starts[first], length);
  run[length] = '\0';
  unsigned bits = look_up(&markings->phrases, run);
  if (bits || run[length - 1] != 's') return bits;
  run[length - 1] = '\0';
  return look_up(&markings->phrases, run);
}

/// The longest phrase takes its words: "semi solid" is not also "solid".
static unsigned read_name(const Markings *markings, const char *name) {
  Words words;
  split(name, &words);
  unsigned bits = look_up(&markings->overrides, words.text);
  if (bits) return bits;
  for (int first = 0, end = 0; first < words.count; first = end) {
    unsigned found = 0;
    for (end = lesser_int(first + WORDS_IN_PHRASE, words.count); end > first; end--)
      if ((found = read_run(markings, &words, first, end))) break;
    end = greater_int(end, first + 1);
    bits |= found;
  }
  // As in "coin spawn" and "enemy path".
  return bits & MEANS_SCENERY ? bits & ~MEANS_ANY_ACTOR : bits;
}

/// `collides = 1` is a switch, but `enemy_count = 1` is not.
static bool is_switch(const Node *property, const Words *name, bool *on) {
  *on = true;
  if (property->kind != NODE_SCALAR) return property->kind == NODE_MAP;
  if (node_to_flag(property, on)) return true;
  *on = strcmp(property->text, "0") != 0;
  return name->count == 1 && (!*on || !*property->text || !strcmp(property->text, "1"));
}

/// What the switches that are on mean. What only those that are off mean goes to `denied`.
static unsigned read_properties(const Markings *markings, const Node *properties, unsigned *denied) {
  unsigned bits = 0;
  for (const Node *property = properties ? properties->first : NULL; property; property = property->next) {
    Words name;
    split(property->key, &name);
    bool on = false;
    if (is_switch(property, &name, &on)) {
      *(on ? &bits : denied) |= read_name(markings, property->key);
      if (property->kind == NODE_MAP)
        bits |= read_properties(markings, property, &(unsigned){0}) & ~MEANS_PASSABLE;
    } else if (property->kind == NODE_SCALAR && look_up(&markings->naming, name.text)) {
      bits |= read_name(markings, property->text);
    }
  }
  *denied &= ~bits;
  return *denied & MEANS_SOLID ? bits | MEANS_PASSABLE : bits;
}

const Node *markings_property(const Label *label, const char *name) {
  Words wanted, found;
  if (!label->properties) return NULL;
  split(name, &wanted);
  for (const Node *property = label->properties->first; property; property = property->next) {
    split(property->key, &found);
    if (!strcmp(wanted.text, found.text) && property->kind != NODE_NULL) return property;
  }
  return NULL;
}

bool markings_number(const Markings *markings, const Label *label, const char *name, double min, double max,
                     double *number) {
  const Node *property = markings_property(label, name);
  double value = 0;
  if (!property) return false;
  if (node_to_number(property, &value) && value >= min && value <= max) {
    *number = value;
    return true;
  }
  EACH (said, markings->draft->faults->list) {
    if (said->place.line == property->place.line && strstr(said->message, property->key)) return false;
  }
  warn(markings->draft->faults, property->place, "'%s' is ignored: it must be a number from %.10g to %.10g",
       property->key, min, max);
  return false;
}

/// Whether it says what the thing is, and not only how it is drawn or what it costs.
static bool decides(unsigned bits) {
  return bits & ~(MEANS_GLOW | MEANS_COSTLY | MEANS_FORBIDDEN | MEANS_PASSABLE);
}

/// `own`, with what `outer` says where `own` is silent.
static Meaning over(Meaning own, Meaning outer) {
  own.bits |= decides(own.bits) ? outer.bits & (MEANS_GLOW | MEANS_COSTLY | MEANS_FORBIDDEN | MEANS_FRONT)
                                : outer.bits;
  if (!own.cost) own.cost = outer.cost;
  return own;
}

Meaning markings_read(const Markings *markings, const Label *label) {
  unsigned denied = 0, switched = read_properties(markings, label->properties, &denied);
  unsigned allowed = ~(denied & MEANS_ANY_FIXTURE), named = read_name(markings, label->name) & allowed;
  Meaning meaning = {(read_name(markings, label->class_name) & allowed) | switched};
  // A "Ladders" layer that also says `collides` is still a ladder.
  meaning = over(meaning, (Meaning){named});
  if (!(meaning.bits & (MEANS_ANY_FIXTURE | MEANS_ANY_ACTOR)))
    meaning.bits |= named & (MEANS_ANY_FIXTURE | MEANS_ANY_ACTOR | MEANS_MOVING);
  double cost = markings->cost;
  if (markings_number(markings, label, "route_cost", 0, UINT8_MAX, &cost)) meaning.bits |= MEANS_COSTLY;
  if (meaning.bits & MEANS_COSTLY) meaning.cost = (int)lround(cost);
  return label->parent ? over(meaning, markings_read(markings, label->parent)) : meaning;
}

/// The content's own spelling of the actor or prop `name`, or NULL.
static const char *kind_in(const Markings *markings, const char *folder, const char *name) {
  const Node *kinds = node_get(markings->content->root, folder);
  for (const Node *kind = kinds && *name ? kinds->first : NULL; kind && kind->key; kind = kind->next)
    if (!strcasecmp(kind->key, name)) return kind->key;
  return NULL;
}

void markings_check_kind(const Markings *markings, const Label *label) {
  const Node *property = markings_property(label, "kind"),
             *kinds = node_get(markings->content->root, "actors");
  if (!property || !property->text || !kinds || kinds->kind != NODE_MAP) return;
  Suggestion near = {property->text};
  for (const Node *kind = kinds->first; kind; kind = kind->next) suggestion_offer(&near, kind->key);
  if (*near.hint)
    warn(markings->draft->faults, property->place, "there is no actor '%s'%s", near.wrong, near.hint);
}

Meaning markings_read_object(const Markings *markings, const DraftObject *object, Meaning layer) {
  const Label *label = &object->label;
  const Node *property = markings_property(label, "kind");
  const char *names[] = {property && property->text ? property->text : "", label->class_name,
                         *label->class_name ? "" : label->name};
  // An `encounter` that is named "Boss fight" is no enemy.
  const char *object_kind = kind_in(markings, "objects", label->class_name);
  if (object_kind &&
      !node_get(node_get(node_get(markings->content->root, "objects"), object_kind), "only_with"))
    return (Meaning){MEANS_SCENERY};
  Meaning meaning = markings_read(markings, label);
  for (int i = 0; i < COUNT_OF(names); i++) {
    const char *actor = kind_in(markings, "actors", names[i]), *prop = kind_in(markings, "props", names[i]);
    bool player = meaning.bits & MEANS_PLAYER || (actor && !strcmp(actor, markings->kinds.player));
    if (actor) return (Meaning){player ? MEANS_PLAYER : MEANS_ENEMY, .kind = actor};
    if (prop) return (Meaning){MEANS_PROP, .kind = prop};
  }
  // "Spawn" in a layer of enemies is not the player's.
  if (meaning.bits == MEANS_START && layer.bits & MEANS_ANY_ACTOR) return layer;
  // Nor is a "ground" enemy the ground.
  if (layer.bits == MEANS_ENEMY && meaning.bits == MEANS_GROUND) return layer;
  // "EnemyWalls" holds neither enemies nor walls.
  if (layer.bits & MEANS_ANY_ACTOR && layer.bits & MEANS_SOLID)
    layer.bits = layer.bits & MEANS_ENEMY ? 0 : MEANS_SOLID;
  return over(meaning, layer);
}
