#include "nav/fan.h"

#include <string.h>

/// The scratch level: arcs leave the column `PAD_COLUMN`, from the line `PAD_LINE`.
enum { PAD_WIDTH = 256, PAD_COLUMN = 128, PAD_LINE = 1, FLIGHT_TICK_LIMIT = 1200 };

/// Files one arc as it is flown.
typedef struct {
  Fan *fan;
  const Physique *physique;
  int arc;
  uint64_t *seen, *fresh; ///< by row: the columns that it has swept, and those not filed yet
  int first_fresh, last_fresh;
} Filer;

static int row_count(const Fan *fan) {
  return FAN_DEPTH + 1 - fan->top;
}

/// The fan's columns that the body covers between two places; none when it is outside the fan.
static uint64_t columns_covered(const Filer *filer, double x, double other_x) {
  double half = filer->physique->body.width / 2 - SKIN, shift = filer->fan->origin + 0.5;
  int left = floor_int(lesser(x, other_x) - half + shift),
      right = floor_int(greater(x, other_x) + half + shift);
  return left < 0 || right >= FAN_COLUMNS ? 0 : (~0ULL << left) & (~0ULL >> (FAN_COLUMNS - 1 - right));
}

static void sweep_rows(Filer *filer, uint64_t columns, double feet, double other_feet) {
  int top = filer->fan->top,
      first = floor_int(lesser(feet, other_feet) - filer->physique->body.height + SKIN) - top;
  int last = floor_int(greater(feet, other_feet) - SKIN) - top;
  for (int row = first; row <= last; row++) {
    if (!(columns & ~filer->seen[row])) continue;
    filer->fresh[row] |= columns & ~filer->seen[row];
    filer->seen[row] |= columns;
    filer->first_fresh = lesser_int(filer->first_fresh, row);
    filer->last_fresh = greater_int(filer->last_fresh, row);
  }
}

static void file_under(const Filer *filer, FanRow *row, uint64_t columns) {
  Fan *fan = filer->fan;
  if (columns && !row->sets)
    row->sets = arena_new(&fan->arena, (size_t)fan->words * FAN_COLUMNS, sizeof *row->sets);
  row->used |= columns;
  for (; columns; columns &= columns - 1)
    row->sets[__builtin_ctzll(columns) * fan->words + filer->arc / 64] |= 1ULL << filer->arc % 64;
}

static void file_crossing(Filer *filer, int line, uint64_t columns, Crossing crossing) {
  Band *band = &filer->fan->bands[line - filer->fan->top];
  for (int row = filer->first_fresh; row <= filer->last_fresh; row++) {
    file_under(filer, &band->swept[row], filer->fresh[row]);
    filer->fresh[row] = 0;
  }
  band->first_row = lesser_int(band->first_row, filer->first_fresh);
  band->last_row = greater_int(band->last_row, filer->last_fresh);
  filer->first_fresh = row_count(filer->fan);
  filer->last_fresh = -1;
  file_under(filer, &band->under, columns);
  band->crossings[filer->arc] = crossing;
}

/// Files one tick's move, which goes sideways first. Returns whether the arc is still within the fan.
static bool file_move(Filer *filer, Vec2 from, Vec2 to, Crossing crossing, bool may_land) {
  uint64_t sideways = columns_covered(filer, from.x, to.x), columns = columns_covered(filer, to.x, to.x);
  if (!sideways) return false;
  sweep_rows(filer, sideways, from.y, from.y);
  for (int line = floor_int(from.y + SKIN) + 1; line <= to.y; line++) {
    sweep_rows(filer, columns, from.y, line);
    if (may_land) file_crossing(filer, line, columns, crossing);
    if (line == FAN_DEPTH) return false;
  }
  sweep_rows(filer, columns, from.y, to.y);
  return true;
}

/// Builds what an arc leaves from.
static void build_pad(Tilemap *pad, const Physique *physique, Launch launch) {
  int floor_end = launch == LAUNCH_EDGE ? PAD_COLUMN - overhang_columns(physique) : PAD_WIDTH;
  int wall = PAD_COLUMN - 1 - ceil_int(physique->body.width / 2 - 0.5 - SKIN);
  for (int x = 0; x < PAD_WIDTH; x++) {
    uint8_t floor = launch == LAUNCH_THROUGH                  ? CELL_ONE_WAY
                    : launch != LAUNCH_WALL && x <= floor_end ? CELL_SOLID
                                                              : 0;
    uint8_t above = launch == LAUNCH_SPRING              ? CELL_SPRING
                    : launch == LAUNCH_WALL && x == wall ? CELL_SOLID
                                                         : 0;
    tilemap_set(pad, x, PAD_LINE, (Cell){floor});
    tilemap_set(pad, x, PAD_LINE - 1, (Cell){above});
  }
}

static void fly_arc(Filer *filer, const Tilemap *pad) {
  static const Vec2 ORIGIN = {PAD_COLUMN + 0.5, PAD_LINE};
  const Physique *physique = filer->physique;
  const Arc *arc = &filer->fan->arcs.items[filer->arc];
  Tilemap air = {PAD_WIDTH};
  Terrain terrain = {pad};
  Programme programme = arc_placed(arc, ORIGIN.x, 1);
  Playback playback = {0};
  Mover mover = mover_at(physique, &terrain, (Vec2){ORIGIN.x + arc->start, ORIGIN.y});
  for (int tick = 0, ticks = 0; tick < FLIGHT_TICK_LIMIT; tick++) {
    Vec2 from = vec_sub(mover.position, ORIGIN);
    mover_step(&mover, physique, &terrain, programme_play(&programme, &playback, physique, &mover));
    if (mover.grounded && playback.lifted) return;
    if (!mover.grounded && arc->launch != LAUNCH_EDGE) terrain.tiles = &air;
    Vec2 to = vec_sub(mover.position, ORIGIN);
    if (!playback.launched && to.x <= 0) continue;

    double skid = mover.velocity.x * fabs(mover.velocity.x) / (2 * physique->move.run_accel);
    Crossing crossing = {(float)to.x, (float)skid, ++ticks};
    if (!file_move(filer, from, to, crossing, playback.ticks >= programme.again)) return;
  }
}

Fan fan_new(const Physique *physique) {
  const Moves *move = &physique->move;
  double highest = greater(greater(move->jump_height, move->spring_height), move->wall_jump_height);
  Fan fan = {.origin = 6 + ceil_int(physique->body.width / 2)};
  fan.arcs = arcs_of(physique, FAN_COLUMNS - 2 * fan.origin + 4);
  fan.words = (fan.arcs.count + 63) / 64;
  // Halved gravity near the apex can at most double a jump's height.
  fan.top = -ceil_int((highest + move->double_jump_height) * (move->apex_speed > 0 ? 2 : 1) +
                      physique->body.height + 2);

  size_t rows = (size_t)row_count(&fan);
  fan.bands = arena_new(&fan.arena, rows, sizeof *fan.bands);
  for (size_t i = 0; i < rows; i++)
    fan.bands[i] = (Band){(int)rows, -1, arena_new(&fan.arena, rows, sizeof(FanRow)),
                          .crossings = arena_new(&fan.arena, (size_t)fan.arcs.count, sizeof(Crossing))};

  Tilemap pad = tilemap_new(PAD_WIDTH, PAD_LINE + 1);
  uint64_t *marks = memory_new(2 * rows, sizeof *marks);
  EACH (arc, fan.arcs) {
    if (arc == fan.arcs.items || arc->launch != arc[-1].launch) build_pad(&pad, physique, arc->launch);
    memset(marks, 0, 2 * rows * sizeof *marks);
    fly_arc(&(Filer){&fan, physique, (int)(arc - fan.arcs.items), marks, marks + rows, (int)rows, -1}, &pad);
  }
  free(marks);
  tilemap_free(&pad);
  return fan;
}

void fan_free(Fan *fan) {
  ARRAY_FREE(fan->arcs);
  arena_free(&fan->arena);
}
