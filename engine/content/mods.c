#include "content/mods.h"

#include "base/program.h"
#include "content/yaml_tree.h"

#include <limits.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

typedef struct {
  const char *name, *version, *description;
  const Node *needs, *after;
  bool standalone;
} Manifest;

const Field MANIFEST_FIELDS[] = {
    {FIELD(Manifest, name, TEXT), "What the mod is called.", .required = true},
    {FIELD(Manifest, version, TEXT), "Its version, in any form."},
    {FIELD(Manifest, description, TEXT), "What it does, in a sentence."},
    {FIELD(Manifest, needs, NAMES), "Mods that have to load before it."},
    {FIELD(Manifest, after, NAMES), "Mods that load before it if they are there."},
    {FIELD(Manifest, standalone, FLAG), "It is a whole game, and the stock game is not loaded."},
    {0},
};

typedef struct {
  Mod mod;
  Manifest manifest;
  enum { UNPLACED, PLACING, PLACED } state;
  int index; ///< in the order of loading, once it is placed
} Candidate;

typedef struct {
  Candidate items[MOD_LIMIT - 1];
  int count;
  Mods *order;
  Arena *arena;
  Faults *faults;
} Candidates;

const char *mods_home(void) {
  const char *home = getenv("TOBI_HOME");
  if (home && *home) return home;
  static char installed[PATH_MAX];
  char program[PATH_MAX], beside[2 * PATH_MAX];
  const char *folder = program_folder(program);
  if (!folder) return TOBI_STOCK_FOLDER;
  snprintf(beside, sizeof beside, "%s/../share/tobi", folder);
  return realpath(beside, installed) ? installed : TOBI_STOCK_FOLDER;
}

static Candidate *named(Candidates *all, const char *name) {
  for (int i = 0; i < all->count; i++)
    if (!strcasecmp(all->items[i].mod.name, name)) return &all->items[i];
  return NULL;
}

/// Whether the mounted `mod` is sound, and new.
static bool admit(Candidates *all, Mod *mod, Manifest *manifest) {
  mod_unwrap(mod, all->arena, "mod.yaml");
  File file = file_in_mod(all->arena, mod, "mod.yaml");
  const Node *node = yaml_tree_read(all->arena, file, all->faults);
  if (!node && !file_exists(file)) return false; // a replay or `needs` can name any folder
  fields_read(MANIFEST_FIELDS, node, manifest, all->faults);
  mod->name = manifest->name ? manifest->name : mod->path;
  mod->version = manifest->version;
  mod->standalone = manifest->standalone;
  const Candidate *twin = named(all, mod->name);
  Place place = node ? node->place : (Place){mod->path};
  if (twin && strcmp(twin->mod.mount, mod->mount) != 0)
    fault(all->faults, place, "a mod called '%s' is already loaded, from %s", mod->name, twin->mod.path);
  return !twin && (all->count < COUNT_OF(all->items) ||
                   fault(all->faults, place, "more mods than the limit of %d", COUNT_OF(all->items)));
}

static void open_mod(Candidates *all, const char *path) {
  Candidate candidate = {0};
  if (!mod_mount(&candidate.mod, all->arena, path, all->faults)) return;
  if (admit(all, &candidate.mod, &candidate.manifest))
    all->items[all->count++] = candidate;
  else
    mod_unmount(&candidate.mod);
}

/// The folder or zip called `name` that is beside `mod`, or NULL.
static const char *path_beside(Arena *arena, const Mod *mod, const char *name) {
  char real_path[PATH_MAX];
  if (strchr(name, '/') || *name == '.' || !*name || !realpath(mod->path, real_path)) return NULL;
  for (int zipped = 0; zipped < 2; zipped++) {
    const char *file_name = arena_format(arena, "%s%s", name, zipped ? ".zip" : "");
    const char *path = file_beside(arena, file_on_disk(real_path), file_name).name;
    if (access(zipped ? path : arena_format(arena, "%s/", path), F_OK) == 0) return path;
  }
  return NULL;
}

static void open_needed(Candidates *all, const Candidate *needy) {
  const Node *needs = needy->manifest.needs;
  for (const Node *name = needs ? needs->first : NULL; name; name = name->next) {
    const char *path = named(all, name->text) ? NULL : path_beside(all->arena, &needy->mod, name->text);
    if (path) open_mod(all, path);
    if (!named(all, name->text))
      fault(all->faults, name->place, "this needs the mod '%s': put it beside this one, or add it with --mod",
            name->text);
  }
}

static void place_mod(Candidates *all, Candidate *candidate);

static void place_before(Candidates *all, Candidate *later, const Node *names) {
  for (const Node *name = names ? names->first : NULL; name; name = name->next) {
    Candidate *earlier = named(all, name->text);
    if (!earlier) continue;
    if (earlier->state == PLACING) {
      fault(all->faults, name->place, "'%s' and '%s' each have to load after the other", later->mod.name,
            earlier->mod.name);
      continue;
    }
    place_mod(all, earlier);
    later->mod.builds_on |= earlier->mod.builds_on | (uint64_t)1 << earlier->index;
  }
}

static void place_mod(Candidates *all, Candidate *candidate) {
  if (candidate->state == PLACED) return;
  candidate->state = PLACING;
  place_before(all, candidate, candidate->manifest.needs);
  place_before(all, candidate, candidate->manifest.after);
  candidate->state = PLACED;
  candidate->index = all->order->count;
  ARRAY_PUSH(*all->order, candidate->mod);
}

/// Places what everything else builds on.
static void place_game(Candidates *all) {
  const Candidate *game = NULL;
  for (Candidate *each = all->items; each < all->items + all->count; each++) {
    if (!each->mod.standalone) continue;
    if (game)
      fault(all->faults, (Place){each->mod.path}, "this is a whole game, and so is %s; load only one",
            game->mod.path);
    game = each;
    place_mod(all, each);
  }
  Mod stock;
  if (!game && mod_mount(&stock, all->arena, mods_home(), all->faults)) {
    stock.prefix = "";
    stock.name = "stock";
    stock.stock = true;
    ARRAY_PUSH(*all->order, stock);
  }
  for (int i = 0; i < all->count; i++)
    for (int j = 0; j < all->order->count; j++) all->items[i].mod.builds_on |= (uint64_t)1 << j;
}

void mods_open(Mods *mods, Arena *arena, const Strings *paths, Faults *faults) {
  Candidates all = {.order = mods, .arena = arena, .faults = faults};
  EACH (path, *paths) open_mod(&all, *path);
  for (int i = 0; i < all.count; i++) open_needed(&all, &all.items[i]);
  place_game(&all);
  for (int i = 0; i < all.count; i++) place_mod(&all, &all.items[i]);
}
