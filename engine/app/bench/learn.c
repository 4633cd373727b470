// The experiment of Kim (2014) on made tables, and how long fitting and deciding take.
#include "app/bench/scenes.h"

#include "base/clock.h"
#include "decide/trial.h"
#include "decide/verdict.h"
#include "script/game.h"
#include "script/scripts.h"
#include "script/tables.h"

#include <string.h>

enum { STATES = 50, SETS = 5, FULL_ROWS = 500000, HIDDEN_LEAVES = 16, BATCH = 1000, BATCHES = 50 };

/// Each state may pass to itself, to the next, and to up to this share of the others.
#define OVERLAP 0.3
/// How often a factor goes against its state's profile, and at most how often a row ignores its rule.
#define NOISE 0.3

/// What makes the rows. In "profiles" each next state has its usual factors, and in "rules" each current
/// state has a hidden tree four deep.
typedef struct {
  bool by_rules;
  int factors;
  struct Source {
    int followers[STATES], count;
    uint64_t usual;
    int tree[2 * HIDDEN_LEAVES]; ///< from 1: factors, and then states
    double noise;
  } states[STATES];
} Truth;

static bool chance(Random *random, double odds) {
  return random_between(random, 0, 1) < odds;
}

static int any_follower(const struct Source *source, Random *random) {
  return source->followers[random_below(random, source->count)];
}

static uint64_t any_situation(const Truth *truth, Random *random) {
  return random_bits(random) >> (64 - truth->factors);
}

static void invent(Truth *truth, Random *random) {
  for (int state = 0; state < STATES; state++) {
    struct Source *source = &truth->states[state];
    double share = random_between(random, 0, OVERLAP);
    for (int other = 0; other < STATES; other++)
      if (other == state || other == (state + 1) % STATES || chance(random, share))
        source->followers[source->count++] = other;
    source->usual = any_situation(truth, random);
    source->noise = random_between(random, 0, NOISE);
    for (int i = 1; i < 2 * HIDDEN_LEAVES; i++)
      source->tree[i] =
          i < HIDDEN_LEAVES ? random_below(random, truth->factors) : any_follower(source, random);
  }
}

/// The best guess that there is.
static int true_guess(const Truth *truth, const struct Source *source, uint64_t situation) {
  int node = 1, best = 0, least = truth->factors + 1;
  while (truth->by_rules && node < HIDDEN_LEAVES)
    node = 2 * node + situation_has(&situation, source->tree[node]);
  if (truth->by_rules) return source->tree[node];
  for (int i = 0; i < source->count; i++) {
    int distance = __builtin_popcountll(truth->states[source->followers[i]].usual ^ situation);
    if (distance < least) least = distance, best = source->followers[i];
  }
  return best;
}

/// Returns the hit rate of the true model.
static double make_table(Examples *examples, Truth truth, int rows, Random *random) {
  invent(&truth, random);
  *examples = (Examples){{"from"}};
  Terms *terms = &examples->terms;
  for (int i = 0; i < STATES; i++) terms_add_state(terms, arena_format(&terms->arena, "s%d", i));
  for (int i = 0; i < truth.factors; i++) {
    terms_add_column(terms, arena_format(&terms->arena, "f%d", i));
    terms_add_factor(terms, NULL);
  }
  examples_reserve(examples, rows);
  int hits = 0;
  for (int row = 0; row < rows; row++) {
    int from = random_below(random, STATES);
    const struct Source *source = &truth.states[from];
    int to = any_follower(source, random);
    uint64_t situation = truth.by_rules ? any_situation(&truth, random) : truth.states[to].usual;
    for (int i = 0; !truth.by_rules && i < truth.factors; i++)
      situation ^= (uint64_t)chance(random, NOISE) << i;
    int guess = true_guess(&truth, source, situation);
    if (truth.by_rules && !chance(random, source->noise)) to = guess;
    examples->from[row] = (uint8_t)from;
    examples->to[row] = (uint8_t)to;
    examples->situations[row] = situation;
    hits += to == guess;
  }
  return (double)hits / rows;
}

static void push_situations(lua_State *lua, const Examples *examples) {
  const Terms *terms = &examples->terms;
  lua_newtable(lua);
  for (int i = 0; i < BATCH; i++) {
    int row = i % examples->count;
    lua_newtable(lua);
    put_text(lua, "from", terms->states.items[examples->from[row]]);
    for (int j = 0; j < terms->factors.count; j++) {
      const Factor *factor = &terms->factors.items[j];
      const char *name = terms->columns.items[factor->column].name;
      bool holds = situation_has(examples_situation(examples, row), j);
      if (!factor->value) put_flag(lua, name, holds);
      if (factor->value && holds) put_text(lua, name, factor->value);
    }
    append(lua);
  }
}

/// Of one `decide.choose`, with its cause and scores. It takes over `model`.
static double microseconds_from_lua(const Examples *examples, Model *model, const Arguments *arguments,
                                    Faults *faults) {
  Game game;
  double ms = 0;
  if (game_load_blank(&game, &(GameChoice){arguments->content}, faults)) {
    lua_State *lua = game.scripts->lua;
    ARRAY_PUSH(game.scripts->models, (struct NamedModel){strdup("bench"), model});
    sandbox_load_typed(lua, "for _, each in ipairs(...) do decide.choose('bench', each.from, each) end");
    push_situations(lua, examples);
    double start = clock_work_ms();
    for (int i = 0; i < BATCHES; i++) {
      lua_pushvalue(lua, -2);
      lua_pushvalue(lua, -2);
      if (!sandbox_call(lua, 1, 0)) break;
    }
    ms = clock_work_ms() - start;
    game_take_errors(&game, faults);
  } else {
    model_free(model);
  }
  game_free(&game);
  return 1e3 * ms / (BATCH * BATCHES);
}

static void measure(const Examples *examples, const char *name, double ceiling, const Arguments *arguments,
                    Faults *faults) {
  double start = clock_work_ms();
  Model *model = model_fit(examples, METHOD_AUTO, NO_FOLD);
  double fit_ms = clock_work_ms() - start,
         choose_us = microseconds_from_lua(examples, model, arguments, faults);
  json_t *rates = json_object(), *rate = NULL;
  for (Method method = 0; ceiling > 0 && method < METHOD_COUNT; method++) {
    double thresholds[] = {method_threshold(method), method_threshold(METHOD_SELECTION)}, found[2];
    trial_hit_rates(examples, method, arguments->seed, thresholds, method == METHOD_AUTO ? 2 : 1, found);
    json_object_set_new(rates, METHOD_NAMES[method], json_real(found[0]));
    if (method == METHOD_AUTO) json_object_set_new(rates, "auto_70", json_real(found[1]));
  }
  if (ceiling > 0) json_object_set_new(rates, "truth", json_real(ceiling));
  int factors = examples->terms.factors.count;
  if (arguments->json) {
    print_json(json_pack("{ss so si si sf sf so}", "scene", "learn", "table", json_text(name), "rows",
                         examples->count, "factors", factors, "fit_ms", fit_ms, "choose_us", choose_us,
                         "hit_rates", rates));
    return;
  }
  printf("learn: %s, %d x %d: fits in %.0f ms, chooses in %.1f us", name, examples->count, factors, fit_ms,
         choose_us);
  const char *method = NULL;
  if (ceiling > 0) printf("; hits in %%:");
  json_object_foreach(rates, method, rate) printf(" %s %.1f", method, 100 * json_real_value(rate));
  putchar('\n');
  fflush(stdout);
  json_decref(rates);
}

static void measure_file(const char *path, const Arguments *arguments, Faults *faults) {
  Arena arena = {0};
  Examples examples = {0};
  const char *text = file_read_text(&arena, file_on_disk(path), faults).data;
  if (text && examples_read(&examples, path, text, &USUAL_ROLES, faults))
    measure(&examples, path, 0, arguments, faults);
  examples_free(&examples);
  arena_free(&arena);
}

int bench_learn(const Arguments *arguments, Faults *faults) {
  int rows = FULL_ROWS;
  if (!flag_int(arguments, "rows", 100, 10 * FULL_ROWS, &rows)) return STATUS_USAGE;
  if (arguments->operands[1]) {
    measure_file(arguments->operands[1], arguments, faults);
    return STATUS_OK;
  }
  Random random = {arguments->seed};
  for (int i = 0; i < 2 * SETS && !faults->errors; i++) {
    Examples examples;
    int set = i % SETS + 1;
    bool by_rules = i >= SETS;
    double ceiling = make_table(&examples, (Truth){by_rules, 10 * set}, rows / SETS * set, &random);
    measure(&examples, by_rules ? "rules" : "profiles", ceiling, arguments, faults);
    examples_free(&examples);
  }
  return STATUS_OK;
}
