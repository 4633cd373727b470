#include "world/crowd.h"

enum { CELL_SIZE = 2, FEW = 8 };

typedef struct {
  Box box;
  Actor *actor;
  int column, row; ///< of the cell that its centre is in
} Entry;

typedef struct {
  ARRAY(Actor *) members;
  int living;
  bool indexed;
  Vec2 reach;           ///< half the size of its largest body
  ARRAY(Entry) entries; ///< bucket by bucket
  ARRAY(int) starts;    ///< of each bucket in `entries`, and then the end
  unsigned mask;        ///< the number of buckets, less one
  ARRAY(Entry) strays;  ///< added or placed since the buckets were made, in the order of `precedes`
  Footprint *foes;      ///< NULL until it is first asked for
} Team;

struct Crowd {
  Team teams[TEAM_LIMIT];
  Teams present;
  Teams printed; ///< those whose `foes` are up to date
  Teams patched; ///< those not searched since someone was added or placed
  ARRAY(Actor *) found;
};

Crowd *crowd_new(void) {
  return memory_new(1, sizeof(Crowd));
}

void crowd_free(Crowd *crowd) {
  for (Team *team = crowd->teams; team < crowd->teams + TEAM_LIMIT; team++) {
    ARRAY_FREE(team->members);
    ARRAY_FREE(team->entries);
    ARRAY_FREE(team->starts);
    ARRAY_FREE(team->strays);
    free(team->foes);
  }
  ARRAY_FREE(crowd->found);
  free(crowd);
}

/// Takes the first team out of `*teams`; NULL when none is left.
static Team *take_team(const Crowd *crowd, Teams *teams) {
  *teams &= crowd->present;
  if (!*teams) return NULL;
  int first = __builtin_ctz(*teams);
  *teams &= ~teams_only(first);
  return (Team *)&crowd->teams[first];
}

void crowd_note_death(Crowd *crowd, const Actor *actor) {
  crowd->teams[actor->kind->team].living--;
}

void crowd_sweep(Crowd *crowd) {
  Teams teams = crowd->present;
  for (Team *team; (team = take_team(crowd, &teams));) {
    if (team->living == team->members.count) continue;
    int kept = 0;
    EACH (member, team->members) {
      if ((*member)->alive) team->members.items[kept++] = *member;
    }
    team->members.count = kept;
    team->indexed = false;
  }
}

void crowd_stir(Crowd *crowd) {
  crowd->printed = 0;
  Teams teams = crowd->present;
  for (Team *team; (team = take_team(crowd, &teams));) team->indexed = false;
}

int crowd_count(const Crowd *crowd, Teams teams) {
  int count = 0;
  for (const Team *team; (team = take_team(crowd, &teams));) count += team->living;
  return count;
}

static int cell_of(double coordinate) {
  return floor_int(clamp(coordinate, -1e8, 1e8) / CELL_SIZE);
}

/// Cells side by side get buckets side by side.
static unsigned bucket_of(const Team *team, int column, int row) {
  return ((unsigned)column + (unsigned)row * 40503) & team->mask;
}

static Entry entry_of(Actor *actor) {
  Vec2 centre = actor_centre(actor);
  return (Entry){actor_box(actor), actor, cell_of(centre.x), cell_of(centre.y)};
}

/// A counting sort of the members into buckets.
static void index_team(Team *team) {
  int buckets = 16;
  while (buckets < 2 * team->members.count) buckets *= 2;
  team->mask = (unsigned)buckets - 1;
  ARRAY_RESERVE(team->starts, buckets + 1);
  ARRAY_RESERVE(team->entries, team->members.count);
  int *starts = team->starts.items;
  for (int i = 0; i <= buckets; i++) starts[i] = 0;
  EACH (member, team->members) {
    Entry entry = entry_of(*member);
    starts[bucket_of(team, entry.column, entry.row)]++;
  }
  for (int i = 0; i < buckets; i++) starts[i + 1] += starts[i];
  for (int i = team->members.count; i-- > 0;) {
    Entry entry = entry_of(team->members.items[i]);
    team->entries.items[--starts[bucket_of(team, entry.column, entry.row)]] = entry;
  }
  team->strays.count = 0;
  team->indexed = true;
}

/// The order in which a search meets them.
static bool precedes(const Entry *one, const Entry *other) {
  if (one->row != other->row) return one->row < other->row;
  return one->column != other->column ? one->column < other->column : one->actor->id < other->actor->id;
}

/// Every search looks at all strays, so with too many it is cheaper to make the buckets again.
static void add_stray(Team *team, Actor *actor) {
  if (team->strays.count * team->strays.count > team->members.count) team->indexed = false;
  if (!team->indexed) return;
  Entry entry = entry_of(actor);
  int hole = ARRAY_PUSH(team->strays, entry);
  for (; hole > 0 && precedes(&entry, &team->strays.items[hole - 1]); hole--)
    team->strays.items[hole] = team->strays.items[hole - 1];
  team->strays.items[hole] = entry;
}

void crowd_add(Crowd *crowd, Actor *actor) {
  Team *team = &crowd->teams[actor->kind->team];
  Body body = actor->kind->physique.body;
  ARRAY_PUSH(team->members, actor);
  team->living++;
  crowd->printed = 0;
  crowd->patched |= teams_only(actor->kind->team);
  add_stray(team, actor);
  team->reach = (Vec2){greater(team->reach.x, body.width / 2), greater(team->reach.y, body.height / 2)};
  crowd->present |= teams_only(actor->kind->team);
}

void crowd_note_placing(Crowd *crowd, Actor *actor, Vec2 old_centre) {
  static const Box GONE = {INFINITY, INFINITY, -INFINITY, -INFINITY};
  Team *team = &crowd->teams[actor->kind->team];
  crowd->printed = 0;
  crowd->patched = crowd->present;
  if (!team->indexed || !actor->alive) return;
  const int *start = &team->starts.items[bucket_of(team, cell_of(old_centre.x), cell_of(old_centre.y))];
  for (int i = start[0]; i < start[1]; i++)
    if (team->entries.items[i].actor == actor) team->entries.items[i].box = GONE;
  EACH (stray, team->strays)
    if (stray->actor == actor) stray->box = GONE;
  add_stray(team, actor);
}

void crowd_before_moves(Crowd *crowd) {
  for (Team *team; (team = take_team(crowd, &crowd->patched));) team->indexed = false;
}

/// Visits the strays from `*next` on that precede `entry`, or without one all the rest.
static inline bool search_strays(const Team *team, int *next, const Entry *entry, Box area,
                                 bool (*visit)(Actor *, void *), void *data) {
  for (; *next < team->strays.count; ++*next) {
    const Entry *stray = &team->strays.items[*next];
    if (entry && !precedes(stray, entry)) break;
    if (boxes_overlap(area, stray->box) && stray->actor->alive && visit(stray->actor, data)) return true;
  }
  return false;
}

static bool search_members(const Team *team, Box area, bool (*visit)(Actor *, void *), void *data) {
  EACH (member, team->members) {
    if (boxes_overlap(area, actor_box(*member)) && (*member)->alive && visit(*member, data)) return true;
  }
  return false;
}

static bool search_team(Crowd *crowd, Team *team, Box area, bool (*visit)(Actor *, void *), void *data) {
  if (team->members.count <= FEW) return search_members(team, area, visit, data);
  int left = cell_of(area.left - team->reach.x), right = cell_of(area.right + team->reach.x);
  int top = cell_of(area.top - team->reach.y), bottom = cell_of(area.bottom + team->reach.y);
  if ((right - left + 1.0) * (bottom - top + 1.0) > team->members.count)
    return search_members(team, area, visit, data);
  if (!team->indexed) index_team(team);
  crowd->patched &= ~teams_only((int)(team - crowd->teams));
  int stray = 0;
  for (int row = top; row <= bottom; row++) {
    for (int column = left; column <= right; column++) {
      const int *start = &team->starts.items[bucket_of(team, column, row)];
      for (const Entry *entry = team->entries.items + start[0]; entry < team->entries.items + start[1];
           entry++) {
        if (entry->column != column || entry->row != row || !boxes_overlap(area, entry->box)) continue;
        if (search_strays(team, &stray, entry, area, visit, data)) return true;
        if (entry->actor->alive && visit(entry->actor, data)) return true;
      }
    }
  }
  return search_strays(team, &stray, NULL, area, visit, data);
}

bool crowd_search(Crowd *crowd, Teams teams, Box area, bool (*visit)(Actor *actor, void *data), void *data) {
  for (Team *team; (team = take_team(crowd, &teams));) {
    if (search_team(crowd, team, area, visit, data)) return true;
  }
  return false;
}

static bool collect(Actor *actor, void *data) {
  Crowd *crowd = data;
  ARRAY_PUSH(crowd->found, actor);
  return false;
}

static int by_id(const void *a, const void *b) {
  return (*(Actor *const *)a)->id - (*(Actor *const *)b)->id;
}

ActorList crowd_within(Crowd *crowd, Teams teams, Box area) {
  crowd->found.count = 0;
  crowd_search(crowd, teams, area, collect, crowd);
  if (crowd->found.count > 1) qsort(crowd->found.items, (size_t)crowd->found.count, sizeof(Actor *), by_id);
  return (ActorList){crowd->found.items, crowd->found.count};
}

const Footprint *crowd_foes(Crowd *crowd, int team) {
  Footprint **print = &crowd->teams[team].foes;
  if (crowd->printed & teams_only(team)) return *print;
  crowd->printed |= teams_only(team);
  if (!*print) *print = memory_new(1, sizeof **print);
  **print = (Footprint){0};
  Teams others = ~teams_only(team);
  for (const Team *other; (other = take_team(crowd, &others));)
    EACH (member, other->members) footprint_add(*print, actor_box(*member));
  return *print;
}
