// `tobi schemas`: JSON Schemas for editors, from the tables and declarations that content is read with.
#include "app/schemas.h"

#include "app/disk.h"
#include "app/subject.h"
#include "audio/patch.h"
#include "base/text.h"
#include "level/text_level.h"
#include "render/sheets/sheet.h"
#include "script/scripts.h"
#include "view/controls.h"

#include <string.h>

typedef struct {
  const Game *game;
  const char *folder;
  Shelf shelf;      ///< that is being described, or `SHELF_COUNT`
  json_t *patterns; ///< for each schema's path, the files that it is for
  Arena arena;
  Faults *faults;
} Writer;

/// The engine's own fields that name a kind.
static const struct {
  const char *name;
  Shelf shelf;
} REFERENCES[] = {{"skills", SHELF_SKILLS}, {"projectile", SHELF_PROJECTILES}, {"player", SHELF_ACTORS},
                  {"enemy", SHELF_ACTORS},  {"encounter", SHELF_ENCOUNTERS},   {"prop", SHELF_PROPS},
                  {"bots", SHELF_BOTS}};

/// Names are offered and not demanded, as the schema is older than the next new file.
static json_t *name_schema(const Writer *writer, Shelf shelf) {
  json_t *schema = json_pack("{s[ssss]}", "type", "string", "number", "boolean", "null"),
         *names = json_array();
  for (int i = 0; shelf != SHELF_COUNT && i < writer->game->catalog.shelves[shelf].count; i++)
    json_array_append_new(names, json_text(writer->game->catalog.shelves[shelf].items[i]->name));
  if (json_array_size(names)) json_object_set(schema, "examples", names);
  json_decref(names);
  return schema;
}

static json_t *number_json(double number) {
  return number == floor(number) && fabs(number) < 1e15 ? json_integer((json_int_t)number)
                                                        : json_real(number);
}

static json_t *number_schema(const Field *field) {
  return json_pack("{s[ss] so so}", "type", field->type == FIELD_INTEGER ? "integer" : "number", "null",
                   "minimum", number_json(field->min), "maximum", number_json(field->max));
}

static json_t *list_schema(json_t *item) {
  return json_pack("{s[ss] so}", "type", "array", "null", "items", item);
}

/// No key is required, since a mod's file may hold just those that it changes.
static json_t *map_schema(json_t *properties) {
  return json_pack("{s[ss] so sb}", "type", "object", "null", "properties", properties,
                   "additionalProperties", false);
}

static json_t *properties_of(Writer *writer, const Field *fields);

static json_t *value_schema(Writer *writer, const Field *field, Shelf shelf) {
  json_t *schema = NULL, *choices = NULL;
  switch (field->type) {
  case FIELD_NUMBER:
  case FIELD_INTEGER: return number_schema(field);
  case FIELD_FLAG: return json_pack("{s[bbssssn]}", "enum", true, false, "yes", "no", "on", "off");
  case FIELD_TEXT: return name_schema(writer, shelf);
  case FIELD_NAMES: return list_schema(name_schema(writer, shelf));
  case FIELD_GROUP: return map_schema(properties_of(writer, field->group));
  case FIELD_POINT:
    schema = list_schema(number_schema(field));
    json_object_update_new(schema, json_pack("{sisi}", "minItems", 2, "maxItems", 2));
    return schema;
  case FIELD_CHOICE:
    choices = json_array();
    for (const char *const *choice = field->choices; *choice; choice++)
      json_array_append_new(choices, json_string(*choice));
    json_array_append_new(choices, json_null());
    return json_pack("{so}", "enum", choices);
  default: return json_object();
  }
}

static json_t *described(Writer *writer, json_t *schema, const Field *field) {
  const char *help = field->help ? field->help : "";
  if (field->unit) help = arena_format(&writer->arena, "%s%s(%s)", help, *help ? " " : "", field->unit);
  if (*help) json_object_set_new(schema, "description", json_text(help));
  return schema;
}

static json_t *properties_of(Writer *writer, const Field *fields) {
  json_t *properties = json_object();
  for (const Field *field = fields; field->name; field++) {
    Shelf shelf = strcmp(field->name, "extends") ? SHELF_COUNT : writer->shelf;
    for (int i = 0; i < COUNT_OF(REFERENCES); i++)
      if (!strcmp(field->name, REFERENCES[i].name)) shelf = REFERENCES[i].shelf;
    json_t *schema = described(writer, value_schema(writer, field, shelf), field);
    if (field->type == FIELD_NUMBER || field->type == FIELD_INTEGER)
      json_object_set_new(schema, "default", number_json(field->fallback));
    json_object_set_new(properties, field->name, schema);
  }
  return properties;
}

/// Where two scripts declare one name, either's value will do.
static void add_property(json_t *properties, const char *name, json_t *schema) {
  json_t *known = json_object_get(properties, name), *choices = json_object_get(known, "anyOf"), *each = NULL;
  size_t index = 0;
  bool listed = json_equal(known, schema);
  json_array_foreach(choices, index, each) listed |= json_equal(each, schema);
  if (choices && !listed) json_array_append(choices, schema);
  if (!choices && !listed)
    json_object_set_new(properties, name,
                        known ? json_pack("{s[OO] sO*}", "anyOf", known, schema, "description",
                                          json_object_get(known, "description"))
                              : json_incref(schema));
  json_decref(schema);
}

/// Adds the fields that the table on top of the stack declares, and pops it.
static void add_declared(Writer *writer, json_t *properties, int *room) {
  lua_State *lua = writer->game->scripts->lua;
  int table = lua_gettop(lua);
  lua_checkstack(lua, LUA_MINSTACK);
  for (lua_pushnil(lua); lua_istable(lua, table) && lua_next(lua, table) && --*room > 0;
       lua_settop(lua, table + 1)) {
    Declaration declared;
    if (lua_type(lua, -2) != LUA_TSTRING || !declaration_read(lua, lua_tostring(lua, -2), &declared))
      continue;
    json_t *schema = value_schema(writer, &declared.field, declared.shelf);
    if (!strcmp(declared.type, "points") || !strcmp(declared.type, "list")) {
      json_t *inner = json_object();
      lua_pushliteral(lua, "fields");
      lua_rawget(lua, table + 2);
      add_declared(writer, inner, room);
      declared.field.type = FIELD_POINT;
      json_decref(schema);
      schema = list_schema(*declared.type == 'l' ? map_schema(json_incref(inner))
                                                 : value_schema(writer, &declared.field, SHELF_COUNT));
      json_decref(inner);
    }
    add_property(properties, declared.field.name, described(writer, schema, &declared.field));
  }
  lua_settop(lua, table - 1);
}

static bool write_json(Writer *writer, const char *path, const json_t *json) {
  char *text = json_dumps(json, JSON_INDENT(2) | JSON_SORT_KEYS | JSON_REAL_PRECISION(10));
  path = arena_format(&writer->arena, "%s/%s", writer->folder, path);
  bool written = disk_stays_inside(writer->folder, path, writer->faults) &&
                 disk_write_text(path, arena_format(&writer->arena, "%s\n", text), writer->faults);
  free(text);
  return written;
}

/// `files` is a pattern without its ending.
static void write_schema(Writer *writer, const char *name, const char *files, json_t *schema) {
  const char *path = arena_format(&writer->arena, "./.schemas/%s.json", name);
  json_object_set_new(schema, "$schema", json_string("http://json-schema.org/draft-07/schema#"));
  if (!writer->faults->errors) write_json(writer, path + strlen("./"), schema);
  json_object_set_new(writer->patterns, path, json_pack("[s+s+]", files, ".yaml", files, ".yml"));
  json_decref(schema);
}

static void write_shelf(Writer *writer, Shelf shelf) {
  enum { DECLARED_ROOM = 1000 }; // a declaration may hold itself
  const Scripts *scripts = writer->game->scripts;
  writer->shelf = shelf;
  json_t *properties = properties_of(writer, catalog_fields(shelf)), *declared = json_object();
  EACH (kind, writer->game->catalog.shelves[shelf]) {
    lua_rawgeti(scripts->lua, LUA_REGISTRYINDEX, scripts->of_kind[(*kind)->number].declared);
    add_declared(writer, declared, &(int){DECLARED_ROOM});
  }
  json_object_update_missing_new(properties, declared);
  write_schema(writer, SHELF_FOLDERS[shelf],
               arena_format(&writer->arena, "content/%s/*", SHELF_FOLDERS[shelf]), map_schema(properties));
  writer->shelf = SHELF_COUNT;
}

static json_t *table_schema(Writer *writer, const Field *fields) {
  return map_schema(properties_of(writer, fields));
}

static json_t *each_key(json_t *value) {
  return json_pack("{s[ss] so}", "type", "object", "null", "additionalProperties", value);
}

static void write_others(Writer *writer) {
  write_schema(writer, "mod", "mod", table_schema(writer, MANIFEST_FIELDS));
  write_schema(writer, "game", "content/game", table_schema(writer, GAME_FIELDS));
  write_schema(writer, "markings", "content/markings", table_schema(writer, MARKINGS_FIELDS));
  write_schema(writer, "legend", "content/legend", each_key(table_schema(writer, LETTER_FIELDS)));
  write_schema(writer, "controls", "content/controls", each_key(table_schema(writer, CONTROL_FIELDS)));
  json_t *patch = properties_of(writer, PATCH_FIELDS);
  json_object_update_new(json_object_get(patch, "layers"), each_key(table_schema(writer, LAYER_FIELDS)));
  write_schema(writer, "sounds", "content/sounds/*", map_schema(patch));
  // A sprite has whatever other keys its figure reads.
  write_schema(writer, "sprites", "content/sprites/*",
               json_pack("{so}", "properties", properties_of(writer, SHEET_FIELDS)));
}

/// The user's other settings and schemas stay. A file with comments would lose them, so that is left alone.
static void write_settings(Writer *writer) {
  static const char PATH[] = ".vscode/settings.json";
  const char *path = arena_format(&writer->arena, "%s/%s", writer->folder, PATH);
  if (!disk_stays_inside(writer->folder, path, writer->faults)) return;
  json_t *settings = file_exists(file_on_disk(path)) ? json_load_file(path, 0, NULL) : json_object();
  json_t *ours = json_pack("{sO}", "yaml.schemas", writer->patterns);
  if (json_object_update_recursive(settings, ours) == 0)
    write_json(writer, PATH, settings);
  else if (write_json(writer, ".schemas/settings.json", ours))
    warn(writer->faults, (Place){path},
         "this is not plain JSON, so it is left alone; copy in what .schemas/settings.json has");
  json_decref(ours);
  json_decref(settings);
}

bool schemas_write(const GameChoice *choice, const char *folder, Faults *faults) {
  Game game;
  Faults found = {0};
  game_load_blank(&game, choice, &found);
  Writer writer = {&game, folder, SHELF_COUNT, json_object(), .faults = faults};
  // Faulty content is when an editor's help is most wanted.
  if (game.scripts) {
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) write_shelf(&writer, shelf);
    write_others(&writer);
    if (!faults->errors) write_settings(&writer);
  } else {
    faults_add_all(faults, &found);
  }
  json_decref(writer.patterns);
  arena_free(&writer.arena);
  faults_free(&found);
  game_free(&game);
  return !faults->errors;
}

static int run(const Arguments *arguments, Faults *faults) {
  const char *path = subject_path(arguments);
  if (path && (!subject_is_mod(path) || text_ends_with(path, ".zip")))
    return usage_error(arguments->command, "'%s' is not a mod's folder", path);
  GameChoice choice = subject_choice(arguments, path);
  const char *folder = path ? path : ".";
  if (schemas_write(&choice, folder, faults)) {
    if (arguments->json)
      print_json(json_pack("{so}", "path", json_text(folder)));
    else
      printf(
          "Wrote %s/.schemas. An editor with the YAML language server now completes content files there.\n",
          folder);
  }
  ARRAY_FREE(choice.content.mods);
  return STATUS_OK;
}

const Command SCHEMAS_COMMAND = {
    "schemas",           "[MOD]", 0, 1, "Write JSON Schemas, so that an editor completes and checks content.",
    (const Flag[]){{0}}, run};
