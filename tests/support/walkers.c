#include "support/walkers.h"

#include "base/text.h"

const Physique WALKER = {{0.7, 1.4}, {9, 60, 60, 50, 4.4, 25}};

void ground_open(Ground *ground, Tilemap tiles) {
  *ground =
      (Ground){tiles, .terrain = {&ground->tiles, ground->platforms, 0, ground->blocks}, .physique = WALKER};
  ground->nav = nav_new(&ground->terrain);
}

void ground_close(Ground *ground) {
  nav_free(ground->nav);
  tilemap_free(&ground->tiles);
  ARRAY_FREE(ground->track);
  ground->nav = NULL;
}

void ground_add_platform(Ground *ground, Platform platform) {
  ground->platforms[ground->terrain.platform_count++] = platform;
}

void ground_add_block(Ground *ground, Box box) {
  int at = ground->terrain.block_count++;
  for (; at > 0 && ground->blocks[at - 1].box.left > box.left; at--)
    ground->blocks[at] = ground->blocks[at - 1];
  ground->blocks[at] = (Block){box, true};
  ground->terrain.widest_block = greater(ground->terrain.widest_block, box.right - box.left);
}

void ground_set(Ground *ground, int x, int y, Cell cell) {
  tilemap_set(&ground->tiles, x, y, cell);
  nav_changed(ground->nav, (Box){x, y, x + 1, y + 1});
}

const Graph *ground_graph(Ground *ground) {
  nav_tick(ground->nav);
  nav_prepare(ground->nav, &ground->physique);
  return nav_chart(ground->nav, &ground->physique)->graph;
}

int ground_count(const Ground *ground, unsigned moved) {
  int count = 0;
  EACH (mover, ground->track) count += (mover->moved & moved) != 0;
  return count;
}

static void add_hill(Tilemap *tiles, int x, int y, bool gentle) {
  static const int8_t STEEP[] = {0, 60, 60, 0}, GENTLE[] = {0, 30, 60, 30, 0};
  const int8_t *heights = gentle ? GENTLE : STEEP;
  for (int i = 0; i < 3 + gentle && tilemap_at(tiles, x + i, y + 1).flags == CELL_SOLID; i++)
    tilemap_set(tiles, x + i, y,
                (Cell){heights[i] == heights[i + 1] ? CELL_SOLID : CELL_SOLID | CELL_SHAPED, heights[i],
                       heights[i + 1]});
}

/// Puts something in an empty cell that is above a solid one.
static void furnish_cell(Ground *ground, int x, int y, Random *random) {
  static const Cell PLAIN[] = {{CELL_SPRING}, {CELL_HAZARD}, {CELL_FORBIDDEN}, {.cost = 5}};
  int choice = random_below(random, 9), length = 3 + random_below(random, 8);
  double size = random_between(random, 0.5, 1.5);
  Box crate = box_on_feet((Vec2){x + random_between(random, 0, 1), y + 1}, (Vec2){size, size});
  if (choice < COUNT_OF(PLAIN))
    tilemap_set(&ground->tiles, x, y, PLAIN[choice]);
  else if (choice < 6)
    add_hill(&ground->tiles, x, y, choice == 5);
  else if (choice == 6 && ground->terrain.block_count < FIELD_THING_LIMIT &&
           !terrain_blocks(&ground->terrain, crate))
    ground_add_block(ground, crate);
  for (int up = 0; choice > 6 && up < length; up++)
    tilemap_set(&ground->tiles, x, y - up, (Cell){CELL_LADDER});
}

void ground_furnish(Ground *ground, Random *random) {
  const Tilemap *tiles = &ground->tiles;
  for (int y = 0; y < tiles->height; y++)
    for (int x = 0; x < tiles->width; x++)
      if (!tilemap_at(tiles, x, y).flags && tilemap_at(tiles, x, y + 1).flags == CELL_SOLID &&
          random_below(random, 8) == 0)
        furnish_cell(ground, x, y, random);
  for (int left = random_below(random, 4); left > 0; left--) {
    Vec2 from = {3 + random_below(random, tiles->width - 14), 8 + random_below(random, tiles->height - 10)},
         to = from;
    to.x += random_below(random, 9);
    to.y -= random_below(random, 7);
    int travel = 60 + 30 * random_below(random, 4);
    int head_start = (int)from.x * 37 % travel;
    ground_add_platform(ground, (Platform){from, to, 3, travel, 15 * random_below(random, 3), head_start});
  }
}

/// A number in the range half of the time, and otherwise 0.
static double perhaps(Random *random, double low, double high) {
  return random_below(random, 2) ? random_between(random, low, high) : 0;
}

Physique random_physique(Random *random) {
  Physique physique = {.move = {.dash_time = 0.15, .dash_cooldown = 0.2}};
  Moves *move = &physique.move;
  physique.body.width = random_between(random, 0.4, 1.8);
  physique.body.height = random_between(random, 0.6, 2.6);
  move->run_speed = random_between(random, 4, 18);
  move->run_accel = random_between(random, 25, 140);
  move->air_accel = random_between(random, 15, 100);
  move->gravity = random_between(random, 25, 90);
  move->jump_height = random_between(random, 1.5, 6);
  move->max_fall_speed = random_between(random, 14, 35);
  move->min_jump_height = perhaps(random, 0.5, 1.2);
  move->coyote_time = perhaps(random, 0.05, 0.15);
  move->jump_buffer = perhaps(random, 0.05, 0.15);
  move->apex_speed = perhaps(random, 2, 5);
  move->corner_correction = perhaps(random, 0.2, 0.5);
  move->climb_speed = perhaps(random, 1.5, 8);
  move->spring_height = perhaps(random, 4, 10);
  move->wall_slide_speed = perhaps(random, 2, 6);
  move->wall_jump_height = perhaps(random, 2, 4);
  move->wall_jump_speed = random_between(random, 6, 16);
  move->wall_kick_time = 0.15;
  move->wall_jump_reach = perhaps(random, 0.1, 0.4);
  move->double_jump_height = perhaps(random, 1, 3);
  move->dash_speed = perhaps(random, 18, 30);
  move->dash_freeze = perhaps(random, 0.02, 0.06);
  return physique;
}

Vec2 random_floor(Ground *ground, Random *random) {
  const Graph *graph = ground_graph(ground);
  const Spot *spot = NULL;
  while (!spot || spot->kind != SPOT_FLOOR)
    spot = graph_spot(graph, random_below(random, graph->spots.count));
  return spot->at;
}

int test_rounds(int usual) {
  const char *text = getenv("TOBI_TEST_EFFORT");
  int effort = 1;
  return text && text_to_int(text, &effort) ? usual * effort : usual;
}
