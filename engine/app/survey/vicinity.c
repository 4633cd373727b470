#include "app/survey/vicinity.h"

#include "base/units.h"

typedef ARRAY(Vicinity *) Squares;

/// Puts in `found` the squares from which a body can meet `box`.
static void squares_near(Vicinities *all, Box box, Squares *found) {
  box = box_grown(box, all->margin);
  found->count = 0;
  int left = (int)clamp(box.left / VICINITY_SIZE, 0, all->columns - 1),
      right = (int)clamp(box.right / VICINITY_SIZE, 0, all->columns - 1),
      top = (int)clamp(box.top / VICINITY_SIZE, 0, all->rows - 1),
      bottom = (int)clamp(box.bottom / VICINITY_SIZE, 0, all->rows - 1);
  for (int row = top; row <= bottom; row++) {
    for (int column = left; column <= right; column++) {
      Vicinity **square = &all->squares[row * all->columns + column];
      if (!*square) *square = memory_new(1, sizeof **square);
      ARRAY_PUSH(*found, *square);
    }
  }
}

static double top_speed(const Terrain *terrain, const Moves *move) {
  double height = move->jump_height + move->spring_height + move->wall_jump_height + move->double_jump_height,
         carried = 0;
  for (const Platform *each = terrain->platforms; each && each < terrain->platforms + terrain->platform_count;
       each++)
    carried = greater(carried, vec_distance(each->from, each->to) / (each->travel_ticks * TICK));
  return carried +
         greater(greater(move->run_speed, move->dash_speed) + move->wall_jump_speed + move->climb_speed,
                 greater(move->max_fall_speed, sqrt(2 * move->gravity * height)));
}

/// Platforms are added in their order.
static void add_platform(Vicinity *square, int index, Box met_from) {
  bool first = !square->platform_count;
  if (first) square->first_platform = index;
  square->platform_count = index + 1 - square->first_platform;
  square->highest = first ? met_from.top : lesser(square->highest, met_from.top);
  square->lowest = first ? met_from.bottom : greater(square->lowest, met_from.bottom);
}

Vicinities vicinities_of(const Terrain *terrain, const Physique *physique) {
  const Tilemap *tiles = terrain->tiles;
  const Moves *move = &physique->move;
  double step = top_speed(terrain, move) * TICK + 0.25;
  Vicinities all = {NULL, tiles->width / VICINITY_SIZE + 1, tiles->height / VICINITY_SIZE + 1,
                    greater(physique->body.width / 2, physique->body.height) + step +
                        greater(move->corner_correction, move->wall_jump_reach)};
  all.squares = memory_new((size_t)all.columns * (size_t)all.rows, sizeof(Vicinity *));
  Squares near = {0};
  for (int i = 0; i < terrain->block_count; i++) {
    squares_near(&all, terrain->blocks[i].box, &near);
    EACH (square, near) ARRAY_PUSH((*square)->blocks, terrain->blocks[i]);
  }
  for (int i = 0; i < terrain->platform_count; i++) {
    Box way = platform_way(&terrain->platforms[i]);
    squares_near(&all, way, &near);
    EACH (square, near) add_platform(*square, i, box_grown(way, step));
    squares_near(&all, box_grown(way, WAITING_REACH), &near);
    EACH (square, near) ARRAY_PUSH((*square)->awaited, i);
  }
  for (int y = 0; y < tiles->height && tiles->flags & CELL_HAZARD; y++) {
    for (int x = 0; x < tiles->width; x++) {
      if (!(tilemap_at(tiles, x, y).flags & CELL_HAZARD)) continue;
      squares_near(&all, (Box){x, y, x + 1, y + 1}, &near);
      EACH (square, near) (*square)->hazards = true;
    }
  }
  ARRAY_FREE(near);
  return all;
}

void vicinities_add_landmark(Vicinities *all, int index, Box box) {
  Squares near = {0};
  squares_near(all, box, &near);
  EACH (square, near) ARRAY_PUSH((*square)->landmarks, index);
  ARRAY_FREE(near);
}

void vicinities_free(Vicinities *all) {
  for (int i = 0; i < all->columns * all->rows; i++) {
    Vicinity *square = all->squares[i];
    if (!square) continue;
    ARRAY_FREE(square->landmarks);
    ARRAY_FREE(square->awaited);
    ARRAY_FREE(square->blocks);
    free(square);
  }
  free((void *)all->squares);
}
