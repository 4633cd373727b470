// Levels: each is read with the stock content and, if it is accepted, played and drawn.
#include "fuzz/fuzz.h"

#include "level/art.h"
#include "render/scenery.h"
#include "world/orders.h"

enum { PLAYED_CELLS = 6000, PLAYED_MARKS = 40, TICKS = 12 };

static Game *stock_game(void) {
  static Game game;
  REQUIRE(game.world || game_load_blank(&game, &(GameChoice){0}, &fuzz_faults));
  return &game;
}

static void draw(const Level *level, const World *world) {
  static Screen *screen;
  if (!screen) screen = screen_new(fuzz_renderer());
  Scenery scenery = scenery_new(screen, level, &fuzz_faults);
  for (int front = 0; front < 2; front++) {
    screen_begin(screen);
    scenery_draw(&scenery, (Framing){{.scale = 5}, &world->tiles, 100.5}, front);
    screen_finish(screen);
  }
  scenery_free(&scenery);
}

/// With `chase`, everyone chases the first actor.
static void play(Catalog *catalog, Level *level, bool chase) {
  World *world = world_new(catalog, level, 1);
  world->placed = layout_make(catalog, level, &fuzz_faults);
  layout_encounter(catalog, level, catalog_find(catalog, SHELF_ENCOUNTERS, "duel"), &fuzz_faults);
  Actor *quarry = NULL;
  for (int i = 0; !fuzz_faults.errors && i < lesser_int(level->marks.count, PLAYED_MARKS); i++) {
    Vec2 feet = level->marks.items[i].feet;
    if (world->placed[i].prop) world_add_prop(world, world->placed[i].prop, feet);
    Actor *actor = world->placed[i].actor ? world_spawn(world, world->placed[i].actor, feet) : NULL;
    if (chase && actor && quarry) order_give(actor, ORDER_CHASE, quarry, feet, 0);
    if (!quarry) quarry = actor;
  }
  for (int tick = 0; tick < TICKS; tick++) {
    world_move(world);
    world_end_tick(world);
  }
  fuzz_check_world(world);
  draw(level, world);
  world_free(world);
  catalog_drop_variants(catalog);
}

/// Making routes is slow, so only some sizes of input get them.
static void open_level(const char *path, Bytes input) {
  Game *game = stock_game();
  Level level;
  if (level_load(&level, path, &game->content, &fuzz_faults) &&
      game_check_marks(&game->catalog, &level, &fuzz_faults)) {
    REQUIRE(level.tiles.width > 0 && level.tiles.height > 0);
    EACH (mark, level.marks) REQUIRE(isfinite(vec_length(mark->feet)));
    if (level.tiles.width * level.tiles.height <= PLAYED_CELLS)
      play(&game->catalog, &level, input.size % 16 == 0);
  } else {
    REQUIRE(fuzz_faults.errors);
  }
  level_free(&level);
}

void fuzz_text_level(Bytes input) {
  open_level(fuzz_file("level.txt", input), input);
}

void fuzz_map(Bytes input) {
  fuzz_file("sampler.png",
            file_read(&fuzz_arena, file_on_disk(TESTS_FOLDER "/levels/sampler.png"), &fuzz_faults));
  const char *path = fuzz_unpack(input);
  if (path) open_level(path, input);
}
