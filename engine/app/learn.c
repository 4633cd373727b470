// `tobi learn`: a model from a table of examples, and what there is to say about both.
#include "app/command.h"

#include "app/disk.h"
#include "decide/model_file.h"
#include "decide/trial.h"
#include "decide/verdict.h"

#include <string.h>

enum { USUAL_RULES = 60 };

typedef struct {
  const Model *model;
  int left, unshown; ///< lines
  json_t *lines;
} Rules;

static const char *state_of(const Model *model, const Tally *tally) {
  return model->terms.states.items[tally->state];
}

/// Takes over `text`.
static void add_rule(Rules *rules, int depth, json_t *text) {
  if (rules->left-- > 0)
    json_array_append_new(rules->lines, json_sprintf("%*s%s", 2 * depth, "", json_string_value(text)));
  else
    rules->unshown++;
  json_decref(text);
}

/// Adds the line that begins with `lead`, and those of the splits below it.
static void add_branch(Rules *rules, const Tree *tree, const Branch *branch, const char *lead, int depth) {
  const Tally *tally = tree_commonest(tree, branch);
  if (branch->factor < 0) {
    add_rule(
        rules, depth,
        json_sprintf("%s: %s (%d of %d)", lead, state_of(rules->model, tally), tally->rows, branch->rows));
    return;
  }
  add_rule(rules, depth, json_sprintf("%s:", lead));
  for (const Branch *first = branch; branch->factor >= 0; branch = &tree->branches.items[branch->otherwise]) {
    char test[sizeof "else if " + TERMS_SAYING_SIZE];
    terms_say(&rules->model->terms, branch->factor, true, stpcpy(test, branch == first ? "if " : "else if "));
    add_branch(rules, tree, branch + 1, test, depth + 1);
  }
  add_branch(rules, tree, branch, "else", depth + 1);
}

/// Each state with the factors that favour it most.
static void add_likeness(Rules *rules, const Judge *judge, int from, const char *lead) {
  const Model *model = rules->model;
  const Terms *terms = &model->terms;
  add_rule(rules, 0,
           json_sprintf("%s, by %s:", lead, model->method == METHOD_SELECTION ? "purity" : "naive Bayes"));
  for (int place = 0; place < judge->likeness.states; place++) {
    uint64_t typical[TERMS_WORD_LIMIT] = {0};
    const int *trues = judge->likeness.trues + place * judge->likeness.factors;
    const Tally *tally = &judge->tree.tallies.items[place];
    for (int factor = 0; factor < terms->factors.count; factor++)
      if (2 * trues[factor] > tally->rows) situation_set(typical, factor);
    Verdict verdict;
    char reason[REASON_SIZE];
    verdict_reach(&verdict, model, from, typical, NULL);
    verdict_reason(&verdict, &verdict.candidates[place], reason);
    add_rule(rules, 1,
             json_sprintf("%s (%d rows), typically for: %s", state_of(model, tally), tally->rows, reason));
  }
}

static json_t *rules_of(const Model *model, int most) {
  Rules rules = {model, most, 0, json_array()};
  for (int from = 0; from <= FROM_ANY; from++) {
    const Judge *judge = &model->judges[from];
    if (!judge->tree.branches.count || (from == FROM_ANY && model->terms.current)) continue;
    char lead[2 * TERMS_NAME_LIMIT] = "in any state";
    if (from < FROM_ANY) snprintf(lead, sizeof lead, "in %s", model->terms.states.items[from]);
    if (judge->likeness.states)
      add_likeness(&rules, judge, from, lead);
    else
      add_branch(&rules, &judge->tree, judge->tree.branches.items, lead, 0);
  }
  if (rules.unshown && most)
    json_array_append_new(rules.lines,
                          json_sprintf("and %d more lines; --rules N shows more", rules.unshown));
  return rules.lines;
}

static json_t *gains_of(const Examples *examples) {
  json_t *gains = json_object();
  const Terms *terms = &examples->terms;
  if (terms->current) json_object_set_new(gains, terms->current, json_real(trial_gain(examples, NULL)));
  EACH (column, terms->columns)
    json_object_set_new(gains, column->name, json_real(trial_gain(examples, column)));
  return gains;
}

/// A `threshold` below 0 leaves each method its own.
static json_t *hit_rates_of(const Examples *examples, double threshold, uint64_t seed) {
  json_t *rates = json_object();
  for (Method method = 0; method < METHOD_COUNT && examples->count > 1; method++) {
    bool varies = threshold >= 0 && (method == METHOD_AUTO || method == METHOD_SELECTION);
    double rate = 0;
    trial_hit_rates(examples, method, seed, &(double){varies ? threshold : method_threshold(method)}, 1,
                    &rate);
    json_object_set_new(rates, METHOD_NAMES[method], json_real(rate));
  }
  return rates;
}

static void print_figures(const char *title, json_t *figures, double scale, int decimals) {
  const char *name = NULL;
  json_t *figure = NULL;
  if (json_object_size(figures)) printf("\n%s\n", title);
  json_object_foreach(figures, name, figure)
      printf("  %7.*f  %s\n", decimals, scale * json_real_value(figure), name);
}

static void report(const Examples *examples, const Model *model, double threshold, int most_rules,
                   const Arguments *arguments) {
  const Terms *terms = &examples->terms;
  json_t *gains = gains_of(examples), *rules = rules_of(model, most_rules),
         *rates = hit_rates_of(examples, threshold, arguments->seed);
  json_t *all =
      json_pack("{si si si sf so so ss so}", "rows", examples->count, "factors", terms->factors.count,
                "states", terms->states.count, "entropy", trial_entropy(examples), "gains", gains,
                "hit_rates", rates, "method", METHOD_NAMES[model->method], "rules", rules);
  if (arguments->json) {
    print_json(all);
    return;
  }
  printf("%d rows, %d factors, %d states; entropy %.4f bits\n", examples->count, terms->factors.count,
         terms->states.count, trial_entropy(examples));
  print_figures("Information gain, in bits", gains, 1, 4);
  print_figures("Hit rate in %, over 5 folds", rates, 100, 1);
  if (most_rules) printf("\nRules of %s\n", METHOD_NAMES[model->method]);
  for (size_t i = 0; i < json_array_size(rules); i++)
    printf("  %s\n", json_string_value(json_array_get(rules, i)));
  json_decref(all);
}

static bool save(const Model *model, const char *path, Faults *faults) {
  char *text = model_write(model);
  bool saved = model_fits(path, text, faults) && disk_write_text(path, text, faults);
  free(text);
  return saved;
}

static int run(const Arguments *arguments, Faults *faults) {
  const char *path = arguments->operands[0], *out = flag_text(arguments, "out"),
             *named = flag_text(arguments, "method");
  Roles roles = {flag_text(arguments, "target"), flag_text(arguments, "current")};
  Method method = named ? method_named(named) : METHOD_AUTO;
  double threshold = -1;
  int most_rules = USUAL_RULES;
  if (!flag_number(arguments, "threshold", 0, 100, &threshold) ||
      !flag_int(arguments, "rules", 0, 1000000, &most_rules))
    return STATUS_USAGE;
  if (!roles.target)
    return usage_error(arguments->command, "--target has to name the column of chosen states");
  if (method == METHOD_COUNT)
    return usage_error(arguments->command, "--method is auto, rules, probability, id3 or selection, not '%s'",
                       named);
  if (out && disk_is_same(path, out))
    return usage_error(arguments->command, "--out would overwrite the table");
  EACH (given, arguments->given)
    if (!strcmp(given->name, "ignore")) ARRAY_PUSH(roles.ignored, given->value);
  Arena arena = {0};
  Examples examples = {0};
  const char *text = file_read_text(&arena, file_on_disk(path), faults).data;
  if (text && examples_read(&examples, path, text, &roles, faults)) {
    Model *model = model_fit(&examples, method, NO_FOLD);
    if (!out || save(model, out, faults)) report(&examples, model, threshold, most_rules, arguments);
    model_free(model);
  }
  examples_free(&examples);
  ARRAY_FREE(roles.ignored);
  arena_free(&arena);
  return STATUS_OK;
}

static const Flag FLAGS[] = {
    {"target", "COLUMN", "the column of the state that was chosen"},
    {"current", "COLUMN", "the column of the state that it was chosen in"},
    {"ignore", "COLUMN", "a column that is no factor, such as notes; repeatable"},
    {"out", "MODEL", "write the model to this file"},
    {"method", "NAME", "auto, rules, probability, id3 or selection (auto)"},
    {"threshold", "P", "score the hit rates of auto and selection with this threshold (100 and 70)"},
    {"rules", "N", "print at most this many lines of rules (60)"},
    {0},
};

const Command LEARN_COMMAND = {"learn", "TABLE.csv", 1, 1, "Learn from examples when to choose which state.",
                               FLAGS,   run};
