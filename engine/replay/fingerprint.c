#include "replay/fingerprint.h"

#include "base/text.h"
#include "content/script_texts.h"
#include "decide/models.h"

#include <inttypes.h>
#include <string.h>
#include <xxhash.h>

enum { DIFFERENCES_SHOWN = 20 };

static json_t *digest(uint64_t hash) {
  return json_sprintf("%016" PRIx64, hash);
}

static json_t *json_of(const Node *node) {
  if (node->kind == NODE_NULL) return json_null();
  if (node->kind == NODE_SCALAR) return json_string(node->text);
  json_t *json = node->kind == NODE_MAP ? json_object() : json_array();
  for (const Node *child = node->first; child; child = child->next) {
    if (node->kind == NODE_MAP)
      json_object_set_new(json, child->key, json_of(child));
    else
      json_array_append_new(json, json_of(child));
  }
  return json;
}

static uint64_t mix(uint64_t hash, const void *bytes, size_t size) {
  return XXH3_64bits_withSeed(bytes, size, hash);
}

static json_t *level_digest(const Level *level) {
  const Tilemap *map = &level->tiles;
  uint64_t hash =
      mix((uint64_t)map->width, map->cells, (size_t)map->width * (size_t)map->height * sizeof(Cell));
  EACH (mark, level->marks) {
    const char *name = mark->kind ? mark->kind : mark->name;
    hash = mix(mix(hash, &mark->box, sizeof mark->box), name, strlen(name));
  }
  EACH (each, level->platforms) hash = mix(mix(hash, &each->from, sizeof(Vec2)), &each->to, sizeof(Vec2));
  return digest(hash);
}

static void add_scripts_and_models(json_t *files, const Content *content, const Mod *mod) {
  Arena names = {0};
  FileList list = {0};
  mod_list(mod, &names, "scripts", &list);
  mod_list(mod, &names, "content", &list);
  EACH (file, list) {
    bool is_script =
        text_ends_with(file->inside, ".lua") && strstr(file->inside, "scripts/ui/") != file->inside;
    if (!is_script && !models_include(file->inside)) continue;
    Faults ignored = {0};
    Bytes bytes = content_read_script(content, *file, &ignored);
    json_object_set_new(files, arena_format(&names, "%s of %s", file->inside, mod->name),
                        digest(mix(0, bytes.data, bytes.size)));
    faults_free(&ignored);
  }
  ARRAY_FREE(list);
  arena_free(&names);
}

json_t *fingerprint_take(const Game *game) {
  json_t *mods = json_object(), *digests = json_pack("{so}", "the level", level_digest(&game->level));
  EACH (mod, game->content.mods) {
    json_object_set_new(mods, mod->name, json_string(mod->version ? mod->version : "loaded"));
    add_scripts_and_models(digests, &game->content, mod);
  }
  json_t *content = json_of(game->content.root);
  // The controls and the view's settings stay, as the game's scripts read them too.
  static const char *const OF_THE_VIEW[] = {"audio", "sounds", "sprites"};
  for (int i = 0; i < COUNT_OF(OF_THE_VIEW); i++) json_object_del(content, OF_THE_VIEW[i]);
  return json_pack("{sssososo}", "engine", TOBI_VERSION, "mods", mods, "digests", digests, "content",
                   content);
}

typedef struct {
  Arena arena;
  Place place;
  Faults *faults;
  int count;
} Comparison;

static const char *shown(Arena *arena, const json_t *value) {
  if (json_is_string(value)) return json_string_value(value);
  char *dump = json_dumps(value, JSON_ENCODE_ANY), *text = arena_text(arena, dump), *out = text;
  for (const char *in = dump; *in; in++)
    if (*in != '"') *out++ = *in;
  *out = '\0';
  free(dump);
  return text;
}

static void report(Comparison *comparison, const char *name, json_t *then, json_t *now, bool with_values) {
  if (++comparison->count > DIFFERENCES_SHOWN) return;
  Arena *arena = &comparison->arena;
  const char *change = !then         ? "is new"
                       : !now        ? "is gone"
                       : with_values ? arena_format(arena, "was %.80s, and is now %.80s", shown(arena, then),
                                                    shown(arena, now))
                                     : "has changed";
  warn(comparison->faults, comparison->place, "%s %s", name, change);
}

/// `prefix` comes before the names of the keys of `then` and `now`.
static void compare_keys(Comparison *comparison, const char *prefix, json_t *then, json_t *now,
                         bool with_values) {
  for (int pass = 0; pass < 2; pass++) {
    json_t *walked = pass ? now : then, *value = NULL;
    const char *key = NULL;
    json_object_foreach(walked, key, value) {
      json_t *old = json_object_get(then, key), *new = json_object_get(now, key);
      if (pass ? old != NULL : json_equal(old, new)) continue;
      const char *name = arena_format(&comparison->arena, "%.200s%.200s", prefix, key);
      if (json_is_object(old) && json_is_object(new))
        compare_keys(comparison, arena_format(&comparison->arena, "%s.", name), old, new, with_values);
      else
        report(comparison, name, old, new, with_values);
    }
  }
}

void fingerprint_compare(json_t *then, json_t *now, Place place, Faults *faults) {
  Comparison comparison = {.place = place, .faults = faults};
  json_t *old = json_object_get(then, "engine"), *new = json_object_get(now, "engine");
  if (!json_equal(old, new)) report(&comparison, "the engine's version", old, new, true);
  compare_keys(&comparison, "the mod ", json_object_get(then, "mods"), json_object_get(now, "mods"), true);
  compare_keys(&comparison, "", json_object_get(then, "content"), json_object_get(now, "content"), true);
  compare_keys(&comparison, "", json_object_get(then, "digests"), json_object_get(now, "digests"), false);
  if (comparison.count > DIFFERENCES_SHOWN)
    warn(faults, place, "%d more things differ", comparison.count - DIFFERENCES_SHOWN);
  arena_free(&comparison.arena);
}
