/// The parts of `scene` that tell of the level, and draw its art.
#include "view/scene_parts.h"

#include "level/art.h"
#include "script/sandbox.h"

enum { OPEN_ABOVE = 1, OPEN_LEFT = 2, OPEN_RIGHT = 4, OPEN_BELOW = 8 };

static int scene_size(lua_State *lua) {
  const Tilemap *tiles = &scene_of(lua)->game->world->tiles;
  lua_pushinteger(lua, tiles->width);
  lua_pushinteger(lua, tiles->height);
  return 2;
}

static int scene_level(lua_State *lua) {
  lua_pushstring(lua, scene_of(lua)->game->level.name);
  lua_pushstring(lua, scene_of(lua)->game->choice.mode);
  return 2;
}

static int scene_background(lua_State *lua) {
  const LevelArt *art = scene_of(lua)->scenery.level->art;
  if (!art || !art->has_background) return 0;
  char text[8];
  snprintf(text, sizeof text, "#%06x", argb_of(art->background) & 0xffffff);
  lua_pushstring(lua, text);
  return 1;
}

static int scene_draw_art(lua_State *lua) {
  Scene *scene = scene_of(lua);
  easel_need_screen(lua, scene->easel);
  Framing framing = {scene->easel->viewport, &scene->game->world->tiles, scene_ticks(scene),
                     scene->game->world->removed};
  scenery_draw(&scene->scenery, framing,
               luaL_checkoption(lua, 1, NULL, (const char *[]){"back", "front", NULL}));
  return 0;
}

/// Whether a neighbour leaves a side bare; `across` says where in the neighbour that side is.
static bool is_open(Cell neighbour, double across) {
  return !(neighbour.flags & CELL_SOLID) || cell_fill(neighbour, across) < 0.5;
}

static int open_sides(const Tilemap *tiles, int x, int y) {
  return (tilemap_at(tiles, x, y - 1).flags & CELL_SOLID ? 0 : OPEN_ABOVE) |
         (is_open(tilemap_at(tiles, x - 1, y), 1) ? OPEN_LEFT : 0) |
         (is_open(tilemap_at(tiles, x + 1, y), 0) ? OPEN_RIGHT : 0) |
         (y + 1 == tiles->height || tilemap_at(tiles, x, y + 1).flags & CELL_SOLID ? 0 : OPEN_BELOW);
}

static int index_at(lua_State *lua, int argument) {
  return (int)clamp((double)luaL_checkinteger(lua, argument), -2, TILEMAP_SIDE_LIMIT + 1);
}

static int scene_cell(lua_State *lua) {
  const Tilemap *tiles = &scene_of(lua)->game->world->tiles;
  int x = index_at(lua, 1), y = index_at(lua, 2);
  Cell cell = tilemap_at(tiles, x, y);
  lua_createtable(lua, 0, 8);
  put_flag(lua, "solid", cell.flags & CELL_SOLID);
  put_flag(lua, "one_way", cell.flags & CELL_ONE_WAY);
  put_flag(lua, "ladder", cell.flags & CELL_LADDER);
  put_flag(lua, "hazard", cell.flags & CELL_HAZARD);
  put_flag(lua, "spring", cell.flags & CELL_SPRING);
  put_flag(lua, "breakable", cell.flags & CELL_BREAKABLE);
  put_number(lua, "left", cell.flags & CELL_SHAPED ? (double)cell.left / CELL_HEIGHT : 1);
  put_number(lua, "right", cell.flags & CELL_SHAPED ? (double)cell.right / CELL_HEIGHT : 1);
  int open = open_sides(tiles, x, y);
  put_flag(lua, "open_above", open & OPEN_ABOVE);
  put_flag(lua, "open_left", open & OPEN_LEFT);
  put_flag(lua, "open_right", open & OPEN_RIGHT);
  put_flag(lua, "open_below", open & OPEN_BELOW);
  return 1;
}

/// What shows on the screen in the space that is being drawn in, and a tile more.
static Box shown_area(lua_State *lua, const Scene *scene) {
  easel_need_screen(lua, scene->easel);
  return box_grown(viewport_box(scene->easel->viewport, screen_area(scene->easel->screen)), 1);
}

static int scene_each_bare_cell(lua_State *lua) {
  const Scene *scene = scene_of(lua);
  const Tilemap *tiles = &scene->game->world->tiles;
  luaL_checktype(lua, 1, LUA_TFUNCTION);
  Box area = shown_area(lua, scene);
  if (scenery_is_as_built(&scene->scenery, tiles, area) && scenery_shows_cells(&scene->scenery)) return 0;
  for (int y = (int)clamp(area.top, 0, tiles->height); y < lesser(area.bottom, tiles->height); y++) {
    for (int x = (int)clamp(area.left, 0, tiles->width); x < lesser(area.right, tiles->width); x++) {
      Cell cell = tilemap_at(tiles, x, y);
      if (!(cell.flags & ~CELL_FORBIDDEN) || scenery_shows_cell(&scene->scenery, tiles, x, y)) continue;
      lua_pushvalue(lua, 1);
      lua_pushinteger(lua, x);
      lua_pushinteger(lua, y);
      lua_pushinteger(lua, cell.flags | (uint8_t)cell.left << 8 | (uint8_t)cell.right << 16 |
                               open_sides(tiles, x, y) << 24);
      lua_call(lua, 3, 0);
    }
  }
  return 0;
}

static Box platform_box(const void *terrain, int index) {
  return platform_way(&((const Terrain *)terrain)->platforms[index]);
}

static int scene_bare_platforms(lua_State *lua) {
  Scene *scene = scene_of(lua);
  const Terrain *terrain = &scene->game->world->terrain;
  Box area = shown_area(lua, scene);
  lua_newtable(lua);
  shortlist_for(&scene->near_platforms, area, terrain->platform_count, platform_box, terrain);
  EACH (index, scene->near_platforms) {
    int i = *index;
    const Platform *platform = &terrain->platforms[i];
    Vec2 top = platform_between(platform, scene_ticks(scene));
    if (!boxes_overlap(box_on_feet(top, (Vec2){platform->width, 0}), area) ||
        scenery_shows_platform(&scene->scenery, i))
      continue;
    lua_createtable(lua, 0, 3);
    put_point(lua, "x", "y", top);
    put_number(lua, "width", platform->width);
    append(lua);
  }
  return 1;
}

static Box mark_box(const void *level, int index) {
  return ((const Level *)level)->marks.items[index].box;
}

static int scene_bare_objects(lua_State *lua) {
  Scene *scene = scene_of(lua);
  const World *world = scene->game->world;
  Box area = box_grown(shown_area(lua, scene), 2);
  lua_newtable(lua);
  shortlist_for(&scene->near_marks, area, world->level->marks.count, mark_box, world->level);
  EACH (index, scene->near_marks) {
    int i = *index;
    const Mark *mark = &world->level->marks.items[i];
    const ObjectKind *object = world->placed[i].object;
    if (!object || !object->kind.look || mark->drawn || world->removed[i] || !boxes_overlap(mark->box, area))
      continue;
    lua_createtable(lua, 0, 6);
    put_integer(lua, "id", i + 1);
    put_text(lua, "kind", object->kind.name);
    put_point(lua, "x", "y", mark->feet);
    put_point(lua, "width", "height",
              (Vec2){mark->box.right - mark->box.left, mark->box.bottom - mark->box.top});
    append(lua);
  }
  return 1;
}

static int scene_marks(lua_State *lua) {
  lua_newtable(lua);
  EACH (mark, scene_of(lua)->game->world->level->marks) {
    lua_createtable(lua, 0, 6);
    put_text(lua, "name", mark->name);
    put_text(lua, "class", mark->class_name);
    put_point(lua, "left", "top", (Vec2){mark->box.left, mark->box.top});
    put_point(lua, "right", "bottom", (Vec2){mark->box.right, mark->box.bottom});
    if (mark->properties) sandbox_push_node(lua, mark->properties), lua_setfield(lua, -2, "properties");
    append(lua);
  }
  return 1;
}

const luaL_Reg SCENE_LEVEL_FUNCTIONS[] = {
    {"level", scene_level},
    {"marks", scene_marks},
    {"size", scene_size},
    {"background", scene_background},
    {"draw_art", scene_draw_art},
    {"cell", scene_cell},
    {"each_bare_cell", scene_each_bare_cell},
    {"bare_objects", scene_bare_objects},
    {"bare_platforms", scene_bare_platforms},
    {0},
};
