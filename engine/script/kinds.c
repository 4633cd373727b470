// The scripts of the catalog's kinds, and the content fields that they declare.
#include "script/scripts.h"

#include "base/text.h"
#include "content/script_texts.h"
#include "script/tables.h"

#include <string.h>

enum { DECLARED_LIMIT = 64 };

/// The types that a script can give a field. Some name a kind on a shelf.
static const struct {
  const char *name;
  FieldType type;
  Shelf shelf;
} TYPES[] = {
    {"number", FIELD_NUMBER, SHELF_COUNT}, {"integer", FIELD_INTEGER, SHELF_COUNT},
    {"flag", FIELD_FLAG, SHELF_COUNT},     {"text", FIELD_TEXT, SHELF_COUNT},
    {"point", FIELD_POINT, SHELF_COUNT},   {"points", FIELD_ANY, SHELF_COUNT},
    {"names", FIELD_NAMES, SHELF_COUNT},   {"any", FIELD_ANY, SHELF_COUNT},
    {"actor", FIELD_TEXT, SHELF_ACTORS},   {"actors", FIELD_NAMES, SHELF_ACTORS},
    {"skill", FIELD_TEXT, SHELF_SKILLS},   {"projectile", FIELD_TEXT, SHELF_PROJECTILES},
    {"prop", FIELD_TEXT, SHELF_PROPS},     {"list", FIELD_ANY, SHELF_COUNT},
};

typedef struct {
  Scripts *scripts;
  const Node *node;      ///< the map that is being read
  const Field *built_in; ///< the keys of it that the engine has read
  Place script;          ///< for the faults of its declarations
  int values;            ///< the stack index of the table that it is read into
  Arena arena;
  bool lenient; ///< it holds a map's properties, which may be meant for anything
} Loading;

/// Scripts' tables are read raw, so that no code of theirs runs outside a task.
static int raw_field(lua_State *lua, int table, const char *key) {
  table = lua_absindex(lua, table);
  lua_pushstring(lua, key);
  return lua_rawget(lua, table);
}

static double number_or(lua_State *lua, int table, const char *key, double fallback) {
  double number = raw_field(lua, table, key) == LUA_TNUMBER ? lua_tonumber(lua, -1) : fallback;
  lua_pop(lua, 1);
  return number;
}

/// The table keeps the text.
static const char *text_or_null(lua_State *lua, int table, const char *key) {
  const char *text = raw_field(lua, table, key) == LUA_TSTRING ? lua_tostring(lua, -1) : NULL;
  lua_pop(lua, 1);
  return text;
}

bool declaration_read(lua_State *lua, const char *name, Declaration *declared) {
  int table = lua_gettop(lua), type = 0;
  bool typed = lua_istable(lua, table) && lua_rawgeti(lua, table, 1) == LUA_TSTRING;
  declared->type = typed ? lua_tostring(lua, -1) : "";
  lua_settop(lua, table);
  while (type < COUNT_OF(TYPES) && strcmp(TYPES[type].name, declared->type) != 0) type++;
  if (type == COUNT_OF(TYPES)) return false;
  declared->shelf = TYPES[type].shelf;
  declared->field = (Field){name,
                            TYPES[type].type,
                            .help = text_or_null(lua, table, "help"),
                            .unit = text_or_null(lua, table, "unit"),
                            .min = greater(number_or(lua, table, "min", -1e9), -1e9),
                            .max = lesser(number_or(lua, table, "max", 1e9), 1e9)};
  return true;
}

/// Sets the fields that the engine read, defaults included, in the table on top of the stack.
static void put_fields(lua_State *lua, const Field *fields, const char *values) {
  for (const Field *field = fields; field->name; field++) {
    const void *value = values + field->offset;
    if (field->type == FIELD_NUMBER) put_number(lua, field->name, *(const double *)value);
    if (field->type == FIELD_INTEGER) put_integer(lua, field->name, *(const int *)value);
    if (field->type == FIELD_FLAG) put_flag(lua, field->name, *(const bool *)value);
    if (field->type == FIELD_TEXT) put_text(lua, field->name, *(const char *const *)value);
    if (field->type != FIELD_GROUP) continue;
    lua_newtable(lua);
    put_fields(lua, field->group, value);
    lua_setfield(lua, -2, field->name);
  }
}

static void check_reference(Loading *loading, Shelf shelf, const Node *name) {
  const Catalog *catalog = loading->scripts->world->catalog;
  if (shelf != SHELF_COUNT && !catalog_find(catalog, shelf, name->text))
    fault(loading->scripts->faults, name->place, "%s", catalog_miss(catalog, shelf, name->text));
}

/// Checks `node` as the value of `field`, and pushes it as a script gets it.
static void push_checked(Loading *loading, Field field, Shelf shelf, const Node *node) {
  lua_State *lua = loading->scripts->lua;
  Node child = *node;
  child.key = field.name;
  child.next = NULL;
  union {
    Vec2 point;
    const char *text;
  } value = {0};
  Node map = {NODE_MAP, node->place, .count = 1, .first = &child, .last = &child};
  bool good = fields_read((Field[]){field, {0}}, &map, &value, loading->scripts->faults);
  if (good && field.type == FIELD_TEXT) {
    check_reference(loading, shelf, node);
    lua_pushstring(lua, value.text);
  } else if (field.type == FIELD_POINT) {
    lua_createtable(lua, 0, 2);
    put_point(lua, "x", "y", value.point);
  } else if (good && field.type == FIELD_NAMES) {
    lua_newtable(lua);
    for (const Node *name = node->first; name; name = name->next) {
      check_reference(loading, shelf, name);
      lua_pushstring(lua, name->text);
      append(lua);
    }
  } else {
    sandbox_push_node(lua, node);
  }
}

static void push_points(Loading *loading, Field field, const Node *node) {
  lua_newtable(loading->scripts->lua);
  field.type = FIELD_POINT;
  if (node->kind != NODE_LIST)
    fault(loading->scripts->faults, node->place, "'%s' must be a list of points, [[x, y], ...]", field.name);
  for (const Node *item = node->kind == NODE_LIST ? node->first : NULL; item; item = item->next) {
    push_checked(loading, field, SHELF_COUNT, item);
    append(loading->scripts->lua);
  }
}

static void read_own_fields(Loading *loading, int declared);

/// Pushes a list of maps, each of which has the `fields` of the declaration.
static void push_list(Loading *loading, const char *name, const Node *node, int declaration) {
  lua_State *lua = loading->scripts->lua;
  lua_checkstack(lua, LUA_MINSTACK);
  raw_field(lua, declaration, "fields");
  int declared = lua_gettop(lua);
  lua_newtable(lua);
  for (const Node *item = node->kind == NODE_LIST ? node->first : node; item; item = item->next) {
    if (item == node || item->kind != NODE_MAP) {
      fault(loading->scripts->faults, item->place, "'%s' must be a list of keys with values, [{...}, ...]",
            name);
      return;
    }
    lua_newtable(lua);
    read_own_fields(&(Loading){loading->scripts, item, (Field[]){{0}}, loading->script, declared + 2},
                    declared);
    lua_settop(lua, declared + 2);
    append(lua);
  }
}

/// Reads the field `name`, whose declaration is on top of the stack.
static void read_declared(Loading *loading, const char *name) {
  lua_State *lua = loading->scripts->lua;
  Faults *faults = loading->scripts->faults;
  int declaration = lua_gettop(lua);
  Declaration declared;
  if (!declaration_read(lua, name, &declared)) {
    Suggestion near = {declared.type};
    Arena arena = {0};
    const char *all = "; the types are";
    for (int i = 0; i < COUNT_OF(TYPES); i++) {
      suggestion_offer(&near, TYPES[i].name);
      all = arena_format(&arena, "%s%s %s", all, i ? "," : "", TYPES[i].name);
    }
    fault(faults, loading->script, "the field '%s' must begin with its type, as in { \"number\" }%s", name,
          *near.hint && near.edits == 1 ? near.hint : all);
    arena_free(&arena);
    return;
  }
  Field field = declared.field;
  const Node *node = node_given(loading->node, name);
  if (node) {
    if (!strcmp(declared.type, "points"))
      push_points(loading, field, node);
    else if (!strcmp(declared.type, "list"))
      push_list(loading, name, node, declaration);
    else
      push_checked(loading, field, declared.shelf, node);
  } else if (raw_field(lua, declaration, "default") == LUA_TNIL) {
    fault(faults, loading->node->place, "'%s' is missing%s%s", name, field.help ? ": " : "",
          field.help ? field.help : "");
  } else if (field.type != FIELD_FLAG && !lua_toboolean(lua, -1)) {
    lua_pushnil(lua);
  }
  lua_setfield(lua, loading->values, name);
}

static int by_name(const void *a, const void *b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/// An object that starts an encounter shares its properties with that.
static bool is_for_partner(const Loading *loading, const char *key) {
  const Node *named = node_get(loading->node, "encounter");
  const Kind *encounter = named && named->text
                              ? catalog_find(loading->scripts->world->catalog, SHELF_ENCOUNTERS, named->text)
                              : NULL;
  return encounter && (node_get(encounter->node, key) || fields_find(catalog_fields(SHELF_OBJECTS), key));
}

/// Reads the fields that the table at `declared` describes, and reports the keys that nothing describes.
static void read_own_fields(Loading *loading, int declared) {
  lua_State *lua = loading->scripts->lua;
  const char *names[DECLARED_LIMIT];
  int count = 0, top = lua_gettop(lua);
  for (lua_pushnil(lua); lua_istable(lua, declared) && lua_next(lua, declared); lua_pop(lua, 1)) {
    if (lua_type(lua, -2) != LUA_TSTRING || count == DECLARED_LIMIT) {
      fault(loading->scripts->faults, loading->script, "'fields' must hold at most %d fields, by name",
            DECLARED_LIMIT);
      return;
    }
    names[count++] = lua_tostring(lua, -2);
  }
  qsort(names, (size_t)count, sizeof *names, by_name);
  const Field *fields = loading->built_in;
  for (const Node *node = loading->node->first; node; node = node->next) {
    if (fields_find(fields, node->key) || bsearch(&node->key, names, (size_t)count, sizeof *names, by_name))
      continue;
    Suggestion near = {node->key};
    for (const Field *field = fields; field->name; field++) suggestion_offer(&near, field->name);
    for (int i = 0; i < count; i++) suggestion_offer(&near, names[i]);
    if (!loading->lenient)
      fault(loading->scripts->faults, node->key_place, "unknown key '%.60s'%s", node->key, near.hint);
    else if (*near.hint && !is_for_partner(loading, node->key) &&
             (strlen(node->key) > 4 ||
              (near.edits == 1 && strstr(near.hint, node->key) &&
               text_ends_with(near.hint, "s'?")))) // other short words are too often near by chance
      warn(loading->scripts->faults, node->key_place, "the property '%.60s' is ignored%s", node->key,
           near.hint);
  }
  // Only now, so that a misspelt key is reported before the field that it leaves missing.
  for (int i = 0; i < count; i++, lua_settop(lua, top)) {
    raw_field(lua, declared, names[i]);
    read_declared(loading, names[i]);
  }
}

/// The `__index` of a kind's values. Its upvalues are the kind, the fields that its script declares, and the
/// keys that were found to be no slips. A key that it cannot have is nil, so that scripts can ask what a kind
/// has, unless that looks like a slip.
static int check_absent_key(lua_State *lua) {
  if (lua_type(lua, 2) != LUA_TSTRING || lua_rawlen(lua, 2) <= 4) return 0;
  lua_pushvalue(lua, 2);
  if (lua_rawget(lua, lua_upvalueindex(3)) != LUA_TNIL) return 0;
  const Kind *kind = lua_touserdata(lua, lua_upvalueindex(1));
  Suggestion near = {lua_tostring(lua, 2)};
  for (lua_pushnil(lua); lua_next(lua, lua_upvalueindex(2)); lua_pop(lua, 1))
    if (lua_type(lua, -2) == LUA_TSTRING) suggestion_offer(&near, lua_tostring(lua, -2));
  if (*near.hint && near.edits == 1 && !fields_find(catalog_fields(kind->shelf), near.wrong))
    return luaL_error(lua, "'%s' has no field '%s'%s", kind->name, near.wrong, near.hint);
  lua_pushvalue(lua, 2);
  lua_pushboolean(lua, true);
  lua_rawset(lua, lua_upvalueindex(3));
  return 0;
}

/// Returns a reference to the function of the kind's script.
static int load_script(Loading *loading, const Kind *kind) {
  Shelf shelf = kind->shelf;
  lua_State *lua = loading->scripts->lua;
  bool is_actor = shelf == SHELF_ACTORS;
  const Node *named = node_get(loading->node, is_actor ? "behavior" : "script");
  if (named && named->kind != NODE_SCALAR) named = NULL;
  if (is_actor && !named) {
    lua_pushnil(lua);
    read_own_fields(loading, lua_gettop(lua));
    return LUA_NOREF;
  }
  const char *name = arena_format(&loading->arena, "%s/%s", is_actor ? "behaviors" : SHELF_FOLDERS[shelf],
                                  named ? named->text : kind->name);
  if (!sandbox_require(lua, name, (named ? named : loading->node)->place)) return LUA_NOREF;
  File file;
  const char *path = arena_format(&loading->arena, "scripts/%s.lua", name);
  loading->script = (Place){content_find_script(loading->scripts->content, path, &file) ? file.name : path};
  int script = lua_gettop(lua);
  if (lua_istable(lua, script)) {
    raw_field(lua, script, "fields");
    raw_field(lua, script, "run");
  } else {
    lua_pushnil(lua);
    lua_pushvalue(lua, script);
  }
  if (!lua_isfunction(lua, -1)) {
    fault(loading->scripts->faults, loading->script,
          "this script must return a function, or a table with the function 'run'%s",
          lua_isnil(lua, script) ? "; is a 'return' missing?" : "");
    return LUA_NOREF;
  }
  lua_Debug source;
  lua_pushvalue(lua, -1);
  if (lua_getinfo(lua, ">S", &source) && *source.source == '@') loading->script.file = source.source + 1;
  loading->scripts->of_kind[kind->number].mod = sandbox_mod_of_function(lua);
  int function = luaL_ref(lua, LUA_REGISTRYINDEX);
  lua_pushvalue(lua, script + 1);
  loading->scripts->of_kind[kind->number].declared = luaL_ref(lua, LUA_REGISTRYINDEX);
  read_own_fields(loading, script + 1);
  if (lua_istable(lua, script + 1)) {
    lua_newtable(lua);
    lua_pushlightuserdata(lua, (void *)kind);
    lua_pushvalue(lua, script + 1);
    lua_newtable(lua);
    luaL_setfuncs(lua, (luaL_Reg[]){{"__index", check_absent_key}, {"__metatable", NULL}, {0}}, 3);
    lua_setmetatable(lua, loading->values);
  }
  return function;
}

static void load_kind(Scripts *scripts, const Kind *kind) {
  lua_State *lua = scripts->lua;
  Script *script = &scripts->of_kind[kind->number];
  lua_rawgeti(lua, LUA_REGISTRYINDEX, script->values);
  Loading loading = {scripts, kind->node, catalog_fields(kind->shelf), .values = lua_gettop(lua),
                     .lenient = kind->original != kind};
  script->function = load_script(&loading, kind);
  lua_settop(lua, loading.values - 1);
  arena_free(&loading.arena);
}

/// A variant whose values do not fit its script's fields runs with those of its original.
static void load_variant(Scripts *scripts, const Kind *variant) {
  Faults found = {0}, *faults = scripts->faults;
  scripts->faults = &found;
  load_kind(scripts, variant);
  scripts->faults = faults;
  if (found.errors) scripts->of_kind[variant->number] = scripts->of_kind[variant->original->number];
  catalog_excuse_variant(&found, faults);
}

void scripts_load_kinds(Scripts *scripts) {
  const Catalog *catalog = scripts->world->catalog;
  lua_State *lua = scripts->lua;
  scripts->of_kind = memory_new((size_t)catalog->all.count + 1, sizeof(Script));
  bool full = false;
  EACH (kind, catalog->all) {
    if (!full && (full = lua_gc(lua, LUA_GCCOUNT) > SANDBOX_MEMORY_LIMIT >> 10))
      fault(scripts->faults, (*kind)->node->place,
            "the content and the level's properties take more than the scripts' limit of %d MiB",
            SANDBOX_MEMORY_LIMIT >> 20);
    if (!full && (*kind)->node->kind == NODE_MAP)
      sandbox_push_node(lua, (*kind)->node);
    else
      lua_newtable(lua);
    put_fields(lua, catalog_fields((*kind)->shelf), (const char *)*kind);
    put_text(lua, "name", (*kind)->name);
    scripts->of_kind[(*kind)->number] = (Script){luaL_ref(lua, LUA_REGISTRYINDEX), LUA_NOREF, LUA_NOREF};
  }
  EACH (kind, catalog->all) {
    if (full || (*kind)->shelf == SHELF_PROJECTILES || (*kind)->shelf == SHELF_PROPS ||
        (*kind)->node->kind != NODE_MAP)
      continue;
    ((*kind)->original == *kind ? load_kind : load_variant)(scripts, *kind);
  }
}
