#include "motion/props.h"

#include "base/units.h"
#include "motion/blocks.h"
#include "motion/stage.h"

#include <string.h>

const Field PROP_BODY_FIELDS[] = {
    {FIELD(PropBody, width, NUMBER), "Width of the box.", "tiles", 0.25, 16, 1},
    {FIELD(PropBody, height, NUMBER), "Height of the box.", "tiles", 0.25, 16, 1},
    {FIELD(PropBody, mass, NUMBER), "A knock changes its speed by the impulse over this.", NULL, 0.01, 1000,
     1},
    {FIELD(PropBody, friction, NUMBER), "Its grip; below 1 it slides down a slope of 45 degrees.", NULL, 0, 4,
     0.7},
    {FIELD(PropBody, bounce, NUMBER), "The share of its speed that it keeps in a bounce.", NULL, 0, 0.9},
    {FIELD(PropBody, gravity, NUMBER), "Pull downward.", "tiles/s²", 1, 200, 50},
    {0},
};

/// A prop at rest stays so until a corner has moved this far, so a nudge does not unsettle what stands on it.
#define REST_DRIFT 0.02
/// A prop that comes to rest this near to level, and this near to a floor, is squared up on it.
#define REST_TILT 0.03
#define REST_GAP 0.1
enum { FEWEST_STEPS = 3, MOST_STEPS = 24, DIG_OUT_REACH = 4 };

typedef struct {
  Prop prop;
  cpBody *body;
  cpShape *shape;
  Pose anchor; ///< where Chipmunk had it when it came to rest
} Crate;

struct Props {
  Terrain *terrain;
  Stage *stage;          ///< NULL until the first prop
  ARRAY(Crate *) crates; ///< in order of id
  ARRAY(Crate *) sorted; ///< in the order of `blocks`
  ARRAY(Block) blocks;
  ARRAY(const Prop *) found;
  ARRAY(Joint) joints; ///< in order of id
  int last_joint;
};

static Pose body_pose(const cpBody *body) {
  return (Pose){from_chipmunk(cpBodyGetPosition(body)), cpBodyGetAngle(body)};
}

static void place(Prop *prop, Pose pose) {
  double level = fabs(cos(pose.angle)) / 2, upright = fabs(sin(pose.angle)) / 2;
  Vec2 half = {prop->body.width * level + prop->body.height * upright,
               prop->body.width * upright + prop->body.height * level};
  Vec2 at = pose.centre;
  prop->now = pose;
  prop->block = (Block){{at.x - half.x, at.y - half.y, at.x + half.x, at.y + half.y}};
}

/// Sorts by insertion, as the order changes little from tick to tick.
static void publish_blocks(Props *props) {
  Crate **sorted = props->sorted.items;
  for (int i = 1; i < props->sorted.count; i++) {
    Crate *crate = sorted[i];
    int hole = i;
    for (; hole > 0 && sorted[hole - 1]->prop.block.box.left > crate->prop.block.box.left; hole--)
      sorted[hole] = sorted[hole - 1];
    sorted[hole] = crate;
  }
  Terrain *terrain = props->terrain;
  props->blocks.count = 0;
  terrain->widest_block = 0;
  EACH (crate, props->sorted) {
    Block block = (*crate)->prop.block;
    ARRAY_PUSH(props->blocks, block);
    terrain->widest_block = greater(terrain->widest_block, block.box.right - block.box.left);
  }
  terrain->blocks = props->blocks.items;
  terrain->block_count = props->blocks.count;
}

/// The level's tiles alone.
static Terrain bare_terrain(const Props *props) {
  return (Terrain){props->terrain->tiles};
}

/// The highest floor or resting prop within `gap` of the bottom of `box`; INFINITY when there is none.
static double support_under(const Props *props, Box box, double gap) {
  Box sole = {box.left + REST_DRIFT, box.bottom - gap, box.right - REST_DRIFT, box.bottom + gap};
  Terrain bare = bare_terrain(props);
  double floor = terrain_floor(&bare, sole, CELL_ONE_WAY);
  for (int i = first_block_reaching(props->terrain, box.left - REST_GAP); i < props->blocks.count; i++) {
    Block other = props->sorted.items[i]->prop.block;
    if (other.box.left > box.right + REST_GAP) break;
    if (other.resting && other.box.top >= sole.top && boxes_overlap(other.box, sole))
      floor = lesser(floor, other.box.top);
  }
  return floor;
}

/// Chipmunk leaves a body a little sunk and askew. What actors and routes see is exact.
static void bring_to_rest(const Props *props, Crate *crate) {
  Prop *prop = &crate->prop;
  crate->anchor = prop->now;
  double quarters = round(prop->now.angle / M_PI_2), floor = support_under(props, prop->block.box, REST_GAP);
  if (fabs(prop->now.angle - quarters * M_PI_2) < REST_TILT && isfinite(floor)) {
    bool on_side = fmod(quarters, 2) != 0;
    Vec2 size = {on_side ? prop->body.height : prop->body.width,
                 on_side ? prop->body.width : prop->body.height};
    prop->block.box = box_on_feet((Vec2){prop->now.centre.x, floor}, size);
    prop->now = (Pose){box_centre(prop->block.box), quarters * M_PI_2};
  }
  prop->block.resting = true;
}

static void limit_speed(cpBody *body) {
  const Crate *crate = cpBodyGetUserData(body);
  double spin = PROP_SPEED_LIMIT / (crate->prop.body.width + crate->prop.body.height);
  if (cpvlength(cpBodyGetVelocity(body)) > PROP_SPEED_LIMIT * (1 + SKIN))
    cpBodySetVelocity(body, cpvclamp(cpBodyGetVelocity(body), PROP_SPEED_LIMIT));
  if (fabs(cpBodyGetAngularVelocity(body)) > spin)
    cpBodySetAngularVelocity(body, clamp(cpBodyGetAngularVelocity(body), -spin, spin));
}

static void fall(cpBody *body, cpVect gravity, cpFloat damping, cpFloat seconds) {
  (void)gravity;
  const Crate *crate = cpBodyGetUserData(body);
  cpBodyUpdateVelocity(body, cpv(0, crate->prop.body.gravity), damping, seconds);
}

static void teleport(Crate *crate, Vec2 centre) {
  cpBodySetPosition(crate->body, to_chipmunk(centre));
  cpBodySetVelocity(crate->body, cpvzero);
  cpBodySetAngularVelocity(crate->body, 0);
  cpSpaceReindexShapesForBody(cpBodyGetSpace(crate->body), crate->body);
  place(&crate->prop, body_pose(crate->body));
}

/// Moves a prop that overlaps solid tiles to free room nearby. False when there is none.
static bool dig_out(const Props *props, Crate *crate) {
  static const Vec2 WAYS[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
  Terrain bare = bare_terrain(props);
  Box box = box_grown(crate->prop.block.box, -REST_DRIFT);
  for (int quarters = 0; quarters <= 4 * DIG_OUT_REACH; quarters++) {
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
      Vec2 by = vec_scale(WAYS[i], quarters / 4.0);
      if (terrain_blocks(&bare, box_moved(box, by))) continue;
      if (quarters > 0) teleport(crate, vec_add(crate->prop.now.centre, by));
      return true;
    }
  }
  return false;
}

static bool buried(const Props *props, const Crate *crate) {
  Terrain bare = bare_terrain(props);
  Vec2 at = crate->prop.now.centre;
  return terrain_blocks(&bare, box_round(at, REST_DRIFT));
}

static bool in_level(const Props *props, Box box) {
  return box.top < props->terrain->tiles->height + 1 && box.top > -STAGE_HEADROOM;
}

/// Removes the joint `id`, and all those of `prop`.
static void cut_joints(Props *props, int id, int prop) {
  int kept = 0;
  EACH (joint, props->joints) {
    if (joint->id == id || (prop && (joint->props[0] == prop || joint->props[1] == prop)))
      joint_detach(joint);
    else
      props->joints.items[kept++] = *joint;
  }
  props->joints.count = kept;
}

static void discard(Crate *crate) {
  shape_discard(crate->shape);
  free(crate);
}

Props *props_new(Terrain *terrain) {
  Props *props = memory_new(1, sizeof *props);
  props->terrain = terrain;
  return props;
}

void props_free(Props *props) {
  if (!props) return;
  EACH (joint, props->joints) joint_detach(joint);
  EACH (crate, props->crates) discard(*crate);
  if (props->stage) stage_free(props->stage);
  ARRAY_FREE(props->crates);
  ARRAY_FREE(props->sorted);
  ARRAY_FREE(props->blocks);
  ARRAY_FREE(props->found);
  ARRAY_FREE(props->joints);
  free(props);
}

static cpSpace *open_space(Props *props) {
  if (props->stage) return stage_space(props->stage);
  props->stage = stage_new(props->terrain);
  cpSpace *space = stage_space(props->stage);
  cpSpaceSetCollisionSlop(space, 0.002);
  cpSpaceSetCollisionBias(space, pow(0.7, TICKS_PER_SECOND)); // 30% of an overlap is undone in a tick
  cpSpaceSetIdleSpeedThreshold(space, 0.05);
  cpSpaceSetSleepTimeThreshold(space, 0.25);
  return space;
}

bool props_add(Props *props, int id, const void *kind, const PropBody *body, Vec2 feet) {
  Box box = box_on_feet(feet, (Vec2){body->width, body->height});
  if (props->crates.count == PROP_LIMIT || !in_level(props, box)) return false;
  if (!(feet.x >= 0 && feet.x <= props->terrain->tiles->width)) return false;
  if (props_within(props, box).count >= PROP_OVERLAP_LIMIT) return false;
  cpSpace *space = open_space(props);
  Crate *crate = memory_new(1, sizeof *crate);
  crate->prop = (Prop){id, kind, *body};
  place(&crate->prop, (Pose){box_centre(box)});
  crate->body =
      cpSpaceAddBody(space, cpBodyNew(body->mass, cpMomentForBox(body->mass, body->width, body->height)));
  cpBodySetUserData(crate->body, crate);
  cpBodySetVelocityUpdateFunc(crate->body, fall);
  cpBodySetPosition(crate->body, to_chipmunk(box_centre(box)));
  crate->shape = cpSpaceAddShape(space, cpBoxShapeNew(crate->body, body->width, body->height, 0));
  cpShapeSetFriction(crate->shape, body->friction);
  cpShapeSetElasticity(crate->shape, body->bounce);
  if (!dig_out(props, crate)) {
    discard(crate);
    return false;
  }
  if (isfinite(support_under(props, crate->prop.block.box, SKIN))) bring_to_rest(props, crate);
  crate->prop.before = crate->prop.now;
  ARRAY_PUSH(props->crates, crate);
  ARRAY_PUSH(props->sorted, crate);
  publish_blocks(props);
  return true;
}

static int compare_id(const void *id, const void *crate) {
  return *(const int *)id - (*(Crate *const *)crate)->prop.id;
}

static Crate *find(const Props *props, int id) {
  if (props->crates.count == 0) return NULL;
  Crate **found = bsearch(&id, props->crates.items, (size_t)props->crates.count, sizeof(Crate *), compare_id);
  return found ? *found : NULL;
}

static int by_id(const void *a, const void *b) {
  return (*(const Prop *const *)a)->id - (*(const Prop *const *)b)->id;
}

PropList props_within(Props *props, Box area) {
  props->found.count = 0;
  for (int i = first_block_reaching(props->terrain, area.left - SKIN); i < props->blocks.count; i++) {
    if (props->blocks.items[i].box.left > area.right) break;
    if (boxes_overlap(props->blocks.items[i].box, area))
      ARRAY_PUSH(props->found, &props->sorted.items[i]->prop);
  }
  if (props->found.count > 1) qsort(props->found.items, (size_t)props->found.count, sizeof(Prop *), by_id);
  return (PropList){props->found.items, props->found.count};
}

static void leave_out(Crate **crates, int *count, const Crate *crate) {
  int index = 0;
  while (crates[index] != crate) index++;
  memmove(crates + index, crates + index + 1, (size_t)(--*count - index) * sizeof(Crate *));
}

static void remove_crate(Props *props, Crate *crate) {
  cut_joints(props, 0, crate->prop.id);
  leave_out(props->crates.items, &props->crates.count, crate);
  leave_out(props->sorted.items, &props->sorted.count, crate);
  discard(crate);
}

void props_remove(Props *props, int id) {
  Crate *crate = find(props, id);
  if (!crate) return;
  remove_crate(props, crate);
  publish_blocks(props);
}

void props_changed(Props *props, Box area) {
  if (!props->stage) return;
  stage_changed(props->stage, area);
  PropList near = props_within(props, box_grown(area, REST_GAP));
  bool moved = false;
  for (int i = near.count - 1; i >= 0; i--) {
    Crate *crate = find(props, near.items[i]->id);
    cpBodyActivate(crate->body);
    if (!buried(props, crate)) continue;
    moved = true;
    if (!dig_out(props, crate)) remove_crate(props, crate);
  }
  if (moved) publish_blocks(props);
}

/// Runs Chipmunk in steps so short that nothing moves by more than a quarter of the thinnest prop.
static void simulate(Props *props) {
  double fastest = stage_move_platforms(props->stage), thinnest = 1;
  bool stirring = fastest > 0;
  EACH (each, props->crates) {
    Crate *crate = *each;
    PropBody body = crate->prop.body;
    thinnest = lesser(thinnest, lesser(body.width, body.height));
    // A sleeper may be woken in this very tick, so it needs its ground too.
    stage_cover(props->stage, box_grown(crate->prop.block.box, 2));
    if (cpBodyIsSleeping(crate->body)) continue;
    stirring = true;
    limit_speed(crate->body);
    double spin = fabs(cpBodyGetAngularVelocity(crate->body)) * (body.width + body.height) / 2;
    fastest = greater(fastest, cpvlength(cpBodyGetVelocity(crate->body)) + spin);
  }
  int steps = stirring ? (int)clamp(ceil(4 * fastest * TICK / thinnest), FEWEST_STEPS, MOST_STEPS) : 0;
  for (int i = 0; i < steps; i++) cpSpaceStep(stage_space(props->stage), TICK / steps);
}

/// Takes over where Chipmunk has put a prop, unless it was squeezed into the level.
static void follow(const Props *props, Crate *crate) {
  Prop *prop = &crate->prop;
  Pose pose = body_pose(crate->body);
  double turn = fabs(pose.angle - crate->anchor.angle) * (prop->body.width + prop->body.height) / 2;
  if (prop->block.resting && vec_distance(pose.centre, crate->anchor.centre) + turn < REST_DRIFT) return;
  if (linecast(props->terrain->tiles, prop->now.centre, pose.centre, CELL_SOLID).hit)
    teleport(crate, prop->now.centre);
  else
    place(prop, pose);
}

static int lowest_first(const void *a, const void *b) {
  const Prop *one = &(*(Crate *const *)a)->prop, *other = &(*(Crate *const *)b)->prop;
  int order = sign(other->block.box.bottom - one->block.box.bottom);
  return order ? order : sign((double)one->id - other->id);
}

void props_step(Props *props) {
  if (props->crates.count == 0) return;
  simulate(props);
  ARRAY(Crate *) settling = {0};
  for (int i = props->crates.count - 1; i >= 0; i--) {
    Crate *crate = props->crates.items[i];
    crate->prop.before = crate->prop.now;
    follow(props, crate);
    if (!in_level(props, crate->prop.block.box))
      remove_crate(props, crate);
    else if (!crate->prop.block.resting && cpBodyIsSleeping(crate->body))
      ARRAY_PUSH(settling, crate);
  }
  EACH (joint, props->joints) joint_follow(joint);
  publish_blocks(props);
  if (!settling.items) return;
  qsort(settling.items, (size_t)settling.count, sizeof(Crate *), lowest_first);
  EACH (crate, settling) bring_to_rest(props, *crate);
  ARRAY_FREE(settling);
  publish_blocks(props);
}

int props_count(const Props *props) {
  return props->crates.count;
}

const Prop *props_at(const Props *props, int index) {
  return &props->crates.items[index]->prop;
}

const Prop *props_find(const Props *props, int id) {
  const Crate *crate = find(props, id);
  return crate ? &crate->prop : NULL;
}

const Prop *props_linecast(const Props *props, Vec2 from, Vec2 to, LineHit *hit) {
  *hit = (LineHit){.share = 1, .point = to};
  const Prop *first = NULL;
  Box span = box_between(from, to);
  for (int i = first_block_reaching(props->terrain, span.left); i < props->blocks.count; i++) {
    if (props->blocks.items[i].box.left > span.right) break;
    if (!boxes_overlap(props->blocks.items[i].box, span)) continue;
    const Crate *crate = props->sorted.items[i];
    cpSegmentQueryInfo met;
    if (!cpShapeSegmentQuery(crate->shape, to_chipmunk(from), to_chipmunk(to), 0, &met)) continue;
    if (first && met.alpha >= hit->share) continue;
    Vec2 normal = met.alpha > 0 ? from_chipmunk(met.normal) : vec_unit(vec_sub(from, to));
    *hit = (LineHit){true, met.alpha, vec_lerp(from, to, met.alpha), normal};
    first = &crate->prop;
  }
  return first;
}

/// The point of `box` that is nearest to `point`.
static Vec2 within(Box box, Vec2 point) {
  return (Vec2){clamp(point.x, box.left, box.right), clamp(point.y, box.top, box.bottom)};
}

static void knock(Crate *crate, Vec2 point, Vec2 impulse) {
  if (!isfinite(vec_length(impulse)) || !isfinite(point.x + point.y)) return;
  cpVect bounded = cpvclamp(to_chipmunk(impulse), 2 * PROP_SPEED_LIMIT * crate->prop.body.mass);
  cpBodyApplyImpulseAtWorldPoint(crate->body, bounded, to_chipmunk(within(crate->prop.block.box, point)));
}

Vec2 props_velocity(const Props *props, int id) {
  const Crate *crate = find(props, id);
  return crate ? from_chipmunk(cpBodyGetVelocity(crate->body)) : (Vec2){0};
}

void props_push(Props *props, int id, Vec2 point, Vec2 impulse) {
  Crate *crate = find(props, id);
  if (crate) knock(crate, point, impulse);
}

static bool has_room_for_joint(const Props *props, int id) {
  int count = 0;
  EACH (joint, props->joints) count += joint->props[0] == id || joint->props[1] == id;
  return count < JOINTS_PER_PROP;
}

int props_join(Props *props, Joint plan) {
  const Crate *one = find(props, plan.props[0]), *other = find(props, plan.props[1]);
  if (!one || one == other || !has_room_for_joint(props, plan.props[0]) ||
      (plan.props[1] && !(other && has_room_for_joint(props, plan.props[1]))))
    return 0;
  plan.ends[0] = within(one->prop.block.box, plan.ends[0]);
  if (other && plan.kind != JOINT_PIVOT) plan.ends[1] = within(other->prop.block.box, plan.ends[1]);
  plan.id = ++props->last_joint;
  joint_attach(&plan, one->body, other ? other->body : cpSpaceGetStaticBody(stage_space(props->stage)));
  ARRAY_PUSH(props->joints, plan);
  return plan.id;
}

void props_cut(Props *props, int joint) {
  cut_joints(props, joint, 0);
}

const Joint *props_joints(const Props *props, int *count) {
  *count = props->joints.count;
  return props->joints.items;
}

const Joint *props_find_joint(const Props *props, int id) {
  EACH (joint, props->joints)
    if (joint->id == id) return joint;
  return NULL;
}
