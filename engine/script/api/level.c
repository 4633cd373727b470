// The module `level`: its tiles, marks and platforms.
#include "script/api/api.h"

#include "script/guard.h"

static int size(lua_State *lua) {
  lua_pushinteger(lua, world_of(lua)->tiles.width);
  lua_pushinteger(lua, world_of(lua)->tiles.height);
  return 2;
}

static int tile(lua_State *lua) {
  Vec2 point = check_point(lua, 1);
  Cell cell = tilemap_at(&world_of(lua)->tiles, floor_int(point.x), floor_int(point.y));
  lua_newtable(lua);
  for (const CellKind *kind = CELL_KINDS; kind->name; kind++)
    put_flag(lua, kind->name, cell.flags & kind->flag);
  put_integer(lua, "cost", cell.cost);
  if (!(cell.flags & CELL_SHAPED)) return 1;
  push_point(lua, (Vec2){(double)cell.left / CELL_HEIGHT, (double)cell.right / CELL_HEIGHT});
  lua_setfield(lua, -2, "slope");
  return 1;
}

static Cell check_cell(lua_State *lua, int index) {
  const char *keys[16] = {"cost", "slope"};
  for (int i = 0; CELL_KINDS[i].name; i++) keys[i + 2] = CELL_KINDS[i].name;
  check_options(lua, index, keys);
  Cell cell = {.cost = (uint8_t)option_number(lua, index, "cost", 0, UINT8_MAX, 0)};
  for (const CellKind *kind = CELL_KINDS; kind->name; kind++)
    cell.flags |= option_flag(lua, index, kind->name) ? kind->flag : 0;
  if (!push_option(lua, index, "slope")) return cell;
  Vec2 slope = check_point(lua, -1);
  if (lesser(slope.x, slope.y) < -1 || greater(slope.x, slope.y) > 2 || fabs(slope.x - slope.y) > 1.001)
    expected(lua, -1, "the floor's height at the left and right edges, as in {0, 1}");
  cell.flags |= CELL_SOLID | CELL_SHAPED;
  cell.left = (int8_t)lround(slope.x * CELL_HEIGHT);
  cell.right = (int8_t)lround(slope.y * CELL_HEIGHT);
  return cell;
}

/// Sets the cells that `area` overlaps and that have all of the flags `only`. Returns how many there were.
static int set_cells(lua_State *lua, Box area, Cell cell, unsigned only) {
  World *world = world_of(lua);
  int count = 0;
  area = box_grown(area, -1e-4);
  int left = greater_int(floor_int(area.left), 0),
      right = lesser_int(ceil_int(area.right), world->tiles.width);
  for (int y = greater_int(floor_int(area.top), 0);
       y < lesser_int(ceil_int(area.bottom), world->tiles.height); y++) {
    guard_charge(lua, 20.0 * (right - left));
    for (int x = left; x < right; x++) {
      if ((tilemap_at(&world->tiles, x, y).flags & only) != only) continue;
      world_set_tile(world, x, y, cell);
      count++;
    }
  }
  return count;
}

static int set_tile(lua_State *lua) {
  Vec2 point = check_point(lua, 1);
  double x = floor(point.x), y = floor(point.y);
  set_cells(lua, (Box){x, y, x + 1, y + 1}, check_cell(lua, 2), 0);
  return 0;
}

static int fill(lua_State *lua) {
  Box area = check_area(lua, 1);
  set_cells(lua, area, check_cell(lua, 2), 0);
  return 0;
}

static int break_blocks(lua_State *lua) {
  lua_pushinteger(lua, set_cells(lua, check_area(lua, 1), (Cell){0}, CELL_BREAKABLE));
  return 1;
}

static int cast(lua_State *lua) {
  static const char *const OPTIONS[] = {"one_way", "ignore_props", NULL};
  const World *world = world_of(lua);
  Vec2 from = check_aim(lua, 1), to = check_aim(lua, 2);
  check_options(lua, 3, OPTIONS);
  guard_charge(lua, lesser(vec_distance(from, to), TILEMAP_SIDE_LIMIT));
  unsigned stoppers = CELL_SOLID | (option_flag(lua, 3, "one_way") ? CELL_ONE_WAY : 0);
  Obstacle met = option_flag(lua, 3, "ignore_props")
                     ? (Obstacle){linecast(&world->tiles, from, to, stoppers)}
                     : obstacle_between(&world->terrain, world->props, from, to, stoppers);
  if (!met.line.hit) return lua_pushnil(lua), 1;
  push_point(lua, met.line.point);
  put_number(lua, "distance", vec_distance(from, met.line.point));
  push_point(lua, met.line.normal);
  lua_setfield(lua, -2, "normal");
  push_prop(lua, met.prop);
  lua_setfield(lua, -2, "prop");
  return 1;
}

static void push_properties(lua_State *lua, const Node *properties) {
  if (properties)
    sandbox_push_node(lua, properties);
  else
    lua_newtable(lua);
}

void push_mark(lua_State *lua, const Mark *mark) {
  guard_charge(lua, 100);
  push_point(lua, mark->feet);
  int index = (int)(mark - world_of(lua)->level->marks.items);
  const ObjectKind *object = world_of(lua)->placed[index].object;
  put_integer(lua, "number", index + 1);
  put_text(lua, "object", object ? object->kind.name : NULL);
  put_integer(lua, "id", mark->id);
  put_text(lua, "role", MARK_ROLES[mark->role]);
  put_text(lua, "kind", mark->kind);
  put_text(lua, "name", mark->name);
  put_text(lua, "class", mark->class_name);
  put_text(lua, "layer", mark->layer);
  put_point(lua, "left", "top", (Vec2){mark->box.left, mark->box.top});
  put_point(lua, "right", "bottom", (Vec2){mark->box.right, mark->box.bottom});
  push_properties(lua, mark->properties);
  lua_setfield(lua, -2, "properties");
}

static int marks(lua_State *lua) {
  const char *name = lua_isnoneornil(lua, 1) ? NULL : check_text(lua, 1);
  World *world = world_of(lua);
  if (name) mark_names_search(&world->mark_names, world->level, world->placed, name);
  int count = name ? world->mark_names.found.count : world->level->marks.count;
  guard_charge(lua, count);
  lua_newtable(lua);
  for (int which = 0; which < count; which++) {
    int i = name ? world->mark_names.found.items[which] : which;
    if (world->removed[i]) continue;
    push_mark(lua, &world->level->marks.items[i]);
    append(lua);
  }
  return 1;
}

static int properties(lua_State *lua) {
  push_properties(lua, world_of(lua)->level->properties);
  return 1;
}

static int platforms(lua_State *lua) {
  const World *world = world_of(lua);
  guard_charge(lua, 20.0 * world->level->platforms.count);
  lua_newtable(lua);
  EACH (platform, world->level->platforms) {
    push_point(lua, platform_at(platform, world->tick));
    put_number(lua, "width", platform->width);
    append(lua);
  }
  return 1;
}

static const luaL_Reg FUNCTIONS[] = {
    {"size", size},
    {"tile", tile},
    {"set_tile", set_tile},
    {"fill", fill},
    {"break_blocks", break_blocks},
    {"linecast", cast},
    {"marks", marks},
    {"properties", properties},
    {"platforms", platforms},
    {0},
};

const Binding LEVEL_MODULE = {"level", {FUNCTIONS, MARK_FUNCTIONS}};
