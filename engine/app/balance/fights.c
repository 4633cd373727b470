#include "app/balance/fights.h"

#include "app/progress.h"
#include "base/units.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/// What a job sends for each fight. It numbers the causes by itself.
typedef struct {
  Fight fight;
  bool failed;
  int cause_count;
  struct {
    char name[63];
    bool taken;
  } causes[CAUSE_LIMIT];
} Dispatch;

_Static_assert(sizeof(Dispatch) <= PIPE_BUF, "jobs share a pipe, so each write has to arrive whole");

/// The skill that threw each projectile, by its id.
typedef ARRAY(const char *) Throws;

static void note_hit(Dispatch *dispatch, const Event *hit, const char *cause, bool taken) {
  char name[sizeof dispatch->causes->name];
  snprintf(name, sizeof name, "%s", cause ? cause : "other");
  int at = 0;
  while (at < dispatch->cause_count &&
         (dispatch->causes[at].taken != taken || strcmp(dispatch->causes[at].name, name)))
    at++;
  if (at == CAUSE_LIMIT) return;
  dispatch->cause_count += at == dispatch->cause_count;
  memcpy(dispatch->causes[at].name, name, sizeof name);
  dispatch->causes[at].taken = taken;
  dispatch->fight.damage[at] += hit->amount;
}

/// Returns whether the player has died.
static bool note_events(Dispatch *dispatch, Throws *throws, const World *world) {
  bool died = false;
  EACH (event, world->events) {
    if (event->kind == EVENT_PROJECTILE) {
      while (throws->count < event->id) ARRAY_PUSH(*throws, NULL);
      ARRAY_PUSH(*throws, event->name);
    }
    died |= event->kind == EVENT_DEATH && event->id == world->player.id;
    if (event->kind != EVENT_HIT) continue;
    const char *skill = throws->items && event->other < throws->count ? throws->items[event->other] : NULL;
    note_hit(dispatch, event, skill ? skill : event->cause, event->id == world->player.id);
  }
  return died;
}

/// The bot does not outlive its actor, so a death loses even where there are checkpoints. Leaving the level
/// decides nothing.
static Dispatch fight(Game *game, uint64_t seed, int ticks) {
  game->choice.seed = seed;
  game->many_runs = true;
  game_restart(game);
  Dispatch dispatch = {{seed}};
  Throws throws = {0};
  const World *world = game->world;
  bool died = false;
  while (world->tick < ticks && !died && !world->outcome && !world->departure.level && !game->errors.errors) {
    game_step(game);
    died = note_events(&dispatch, &throws, world);
  }
  ARRAY_FREE(throws);
  const Actor *player = actor_of(world->player);
  dispatch.fight.outcome = died && !world->outcome ? OUTCOME_LOST : world->outcome;
  dispatch.fight.seconds = (double)world->tick / TICKS_PER_SECOND;
  dispatch.fight.health = player && player->alive ? player->health : 0;
  dispatch.fight.end = player ? player->mover.position : (Vec2){0};
  dispatch.failed = game->errors.errors;
  return dispatch;
}

static _Noreturn void work(const Series *series, Game *game, int job, int pipe) {
  for (int i = job; i < series->count; i += series->jobs) {
    Dispatch dispatch = fight(game, series->first_seed + (uint64_t)i, series->ticks);
    if (dispatch.failed) faults_print(&game->errors, stderr);
    if (write(pipe, &dispatch, sizeof dispatch) < 0 || dispatch.failed) break;
  }
  _exit(EXIT_SUCCESS);
}

static void show_progress(const Series *series) {
  enum { WIDTH = 30, STEPS = 200 };
  long long done = series->done;
  if (done * STEPS / series->in_all == (done - 1) * STEPS / series->in_all) return;
  char bar[WIDTH + 1] = "";
  memset(bar, '#', (size_t)(done * WIDTH / series->in_all));
  progress_show("[%-*s] %d of %d fights", WIDTH, bar, series->done, series->in_all);
  if (done == series->in_all) progress_clear();
}

/// Figures are kept as a CSV file has them, so that merged files give exactly what one run does.
static double rounded(double figure) {
  return round(figure * 1000) / 1000;
}

static void take(Study *study, Group *group, const Dispatch *dispatch) {
  const Fight *sent = &dispatch->fight;
  Fight fight = {sent->seed,
                 sent->outcome,
                 rounded(sent->seconds),
                 rounded(sent->health),
                 {rounded(sent->end.x), rounded(sent->end.y)}};
  for (int i = 0; i < dispatch->cause_count; i++)
    fight.damage[study_cause(study, (Cause){dispatch->causes[i].name, dispatch->causes[i].taken})] +=
        rounded(sent->damage[i]);
  ARRAY_PUSH(group->fights, fight);
}

static bool collect(Series *series, int pipe, Study *study, Group *group, Faults *faults) {
  for (int i = 0; i < series->count; i++) {
    Dispatch dispatch;
    ssize_t got = 0;
    do got = read(pipe, &dispatch, sizeof dispatch);
    while (got < 0 && errno == EINTR);
    if (got != sizeof dispatch) return fault(faults, (Place){0}, "a job ended before its fights were done");
    if (dispatch.failed)
      return fault(faults, (Place){0},
                   "a script failed; 'tobi sim' shows it with --encounter %s --player %s --seed %" PRIu64,
                   group->encounter, group->bot, dispatch.fight.seed);
    take(study, group, &dispatch);
    series->done++;
    series->seconds += dispatch.fight.seconds;
    show_progress(series);
  }
  return true;
}

bool fights_run(Series *series, Game *game, Study *study, Group *group, Faults *faults) {
  int ends[2], started = 0, wanted = lesser_int(series->jobs, series->count);
  if (pipe(ends) != 0) return fault(faults, (Place){0}, "cannot start a job: %s", strerror(errno));
  pid_t jobs[JOB_LIMIT];
  fflush(NULL);
  for (; started < wanted && (jobs[started] = fork()) >= 0; started++) {
    if (jobs[started] > 0) continue;
    close(ends[0]);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    work(series, game, started, ends[1]);
  }
  if (started < wanted) fault(faults, (Place){0}, "cannot start a job: %s", strerror(errno));
  close(ends[1]);
  bool whole = started == wanted && collect(series, ends[0], study, group, faults);
  close(ends[0]);
  for (int i = 0; i < started; i++) {
    if (!whole) kill(jobs[i], SIGKILL);
    waitpid(jobs[i], NULL, 0);
  }
  return whole;
}
