#include "motion/stage.h"

#include "base/units.h"
#include "motion/outline.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

enum { PATCH_SIDE = 16 };
enum { TYPE_BODY, TYPE_SOLID, TYPE_ONE_WAY };

/// The edges of one square of the map.
typedef struct {
  ARRAY(cpShape *) shapes;
  bool traced;
} Patch;

struct Stage {
  const Terrain *terrain;
  cpSpace *space;
  cpShape *walls[2];
  ARRAY(cpShape *) platforms;
  Patch *patches;
  int columns, rows;
};

/// Chipmunk greets on standard output, which belongs to the command that is running.
static cpSpace *quiet_space(void) {
  fflush(stdout);
  int output = dup(STDOUT_FILENO), nowhere = open("/dev/null", O_WRONLY);
  dup2(nowhere, STDOUT_FILENO);
  cpSpace *space = cpSpaceNew();
  fflush(stdout);
  dup2(output, STDOUT_FILENO);
  close(output);
  close(nowhere);
  return space;
}

/// An edge pushes only toward its open side, so a box does not catch on the end of one. The bound lets
/// through every push that the sharpest corner, the top of a slope at a cliff, has to give.
static cpBool meet_solid(cpArbiter *arbiter, cpSpace *space, void *data) {
  (void)space, (void)data;
  CP_ARBITER_GET_SHAPES(arbiter, edge, body);
  cpVect along = cpvsub(cpSegmentShapeGetB(edge), cpSegmentShapeGetA(edge));
  return cpvdot(cpArbiterGetNormal(arbiter), cpvnormalize(cpvrperp(along))) > 0.35;
}

/// A one-way edge carries only what has not sunk far into it, and so has come from above.
static cpBool meet_one_way(cpArbiter *arbiter, cpSpace *space, void *data) {
  CP_ARBITER_GET_SHAPES(arbiter, edge, body);
  cpBB box = cpShapeGetBB(body);
  for (int i = 0; i < cpArbiterGetCount(arbiter); i++)
    if (-cpArbiterGetDepth(arbiter, i) > lesser(0.4 * (box.t - box.b), 0.3)) return cpFalse;
  return meet_solid(arbiter, space, data);
}

static cpShape *add_edge(Stage *stage, cpBody *body, Vec2 from, Vec2 to, bool one_way) {
  cpShape *shape = cpSegmentShapeNew(body, to_chipmunk(from), to_chipmunk(to), 0);
  cpShapeSetCollisionType(shape, one_way ? TYPE_ONE_WAY : TYPE_SOLID);
  cpShapeSetFilter(shape, cpShapeFilterNew(1, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES)); // edges ignore edges
  cpShapeSetFriction(shape, 1);
  cpShapeSetElasticity(shape, 1);
  return cpSpaceAddShape(stage->space, shape);
}

Stage *stage_new(const Terrain *terrain) {
  const Tilemap *map = terrain->tiles;
  Stage *stage = memory_new(1, sizeof *stage);
  *stage =
      (Stage){terrain, quiet_space(), .columns = map->width / PATCH_SIDE + 1, map->height / PATCH_SIDE + 1};
  stage->patches = memory_new((size_t)stage->columns * (size_t)stage->rows, sizeof(Patch));
  cpSpaceAddCollisionHandler(stage->space, TYPE_SOLID, TYPE_BODY)->preSolveFunc = meet_solid;
  cpSpaceAddCollisionHandler(stage->space, TYPE_ONE_WAY, TYPE_BODY)->preSolveFunc = meet_one_way;

  cpBody *ground = cpSpaceGetStaticBody(stage->space);
  double top = -STAGE_HEADROOM, bottom = map->height + STAGE_HEADROOM;
  stage->walls[0] = add_edge(stage, ground, (Vec2){0, top}, (Vec2){0, bottom}, false);
  stage->walls[1] = add_edge(stage, ground, (Vec2){map->width, bottom}, (Vec2){map->width, top}, false);
  for (int i = 0; i < terrain->platform_count; i++) {
    const Platform *platform = &terrain->platforms[i];
    cpBody *body = cpSpaceAddBody(stage->space, cpBodyNewKinematic());
    cpBodySetPosition(body, to_chipmunk(platform_at(platform, terrain->tick)));
    double half = greater(platform->width / 2, SKIN);
    ARRAY_PUSH(stage->platforms, add_edge(stage, body, (Vec2){-half, 0}, (Vec2){half, 0}, true));
  }
  return stage;
}

void shape_discard(cpShape *shape) {
  cpSpace *space = cpShapeGetSpace(shape);
  cpBody *body = cpShapeGetBody(shape);
  cpSpaceRemoveShape(space, shape);
  cpShapeFree(shape);
  if (body == cpSpaceGetStaticBody(space)) return;
  cpSpaceRemoveBody(space, body);
  cpBodyFree(body);
}

void stage_free(Stage *stage) {
  EACH (shape, stage->platforms) shape_discard(*shape);
  ARRAY_FREE(stage->platforms);
  // Taking the edges out one by one would cost a search of the static body's list for each.
  cpSpaceFree(stage->space);
  for (int i = 0; i < stage->columns * stage->rows; i++) {
    EACH (shape, stage->patches[i].shapes) cpShapeFree(*shape);
    ARRAY_FREE(stage->patches[i].shapes);
  }
  cpShapeFree(stage->walls[0]);
  cpShapeFree(stage->walls[1]);
  free(stage->patches);
  free(stage);
}

cpSpace *stage_space(const Stage *stage) {
  return stage->space;
}

static void trace_patch(Stage *stage, int column, int row) {
  Patch *patch = &stage->patches[row * stage->columns + column];
  if (patch->traced) return;
  patch->traced = true;
  Outline outline = {0};
  outline_trace(&outline, stage->terrain->tiles, column * PATCH_SIDE, row * PATCH_SIDE, PATCH_SIDE);
  cpBody *ground = cpSpaceGetStaticBody(stage->space);
  EACH (edge, outline)
    ARRAY_PUSH(patch->shapes, add_edge(stage, ground, edge->from, edge->to, edge->one_way));
  ARRAY_FREE(outline);
}

static void forget_patch(Stage *stage, int column, int row) {
  Patch *patch = &stage->patches[row * stage->columns + column];
  EACH (shape, patch->shapes) shape_discard(*shape);
  patch->shapes.count = 0;
  patch->traced = false;
}

static int patch_index(double at, int count) {
  return (int)clamp(at / PATCH_SIDE, 0, count - 1);
}

static void visit_patches(Stage *stage, Box area, void (*visit)(Stage *, int column, int row)) {
  int left = patch_index(area.left, stage->columns), right = patch_index(area.right, stage->columns);
  for (int row = patch_index(area.top, stage->rows); row <= patch_index(area.bottom, stage->rows); row++)
    for (int column = left; column <= right; column++) visit(stage, column, row);
}

void stage_cover(Stage *stage, Box area) {
  visit_patches(stage, area, trace_patch);
}

void stage_changed(Stage *stage, Box area) {
  visit_patches(stage, box_grown(area, 0.5), forget_patch);
}

double stage_move_platforms(Stage *stage) {
  const Terrain *terrain = stage->terrain;
  double fastest = 0;
  for (int i = 0; i < stage->platforms.count; i++) {
    Vec2 from = platform_at(&terrain->platforms[i], terrain->tick);
    Vec2 to = platform_at(&terrain->platforms[i], terrain->tick + 1);
    Vec2 velocity = vec_scale(vec_sub(to, from), TICKS_PER_SECOND);
    cpBody *body = cpShapeGetBody(stage->platforms.items[i]);
    cpBodySetPosition(body, to_chipmunk(from));
    cpBodySetVelocity(body, to_chipmunk(velocity));
    fastest = greater(fastest, vec_length(velocity));
  }
  return fastest;
}
