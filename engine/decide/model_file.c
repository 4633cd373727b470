#include "decide/model_file.h"

#include <jansson.h>
#include <string.h>

#define FORMAT "tobi model"

/// Of a branch; the sum of any branch's tallies then fits an int.
enum { ROW_LIMIT = 1 << 29 };

static json_t *json_of_column(const Terms *terms, const Feature *column) {
  json_t *values = terms_is_flag(terms, column) ? NULL : json_array();
  for (int i = 0; values && i < column->count; i++)
    json_array_append_new(values, json_string(terms->factors.items[column->first + i].value));
  return json_pack("{ss so*}", "name", column->name, "values", values);
}

static json_t *json_of_judge(const Judge *judge, const char *from) {
  json_t *tree = json_array(), *trues = judge->likeness.states ? json_array() : NULL;
  EACH (branch, judge->tree.branches) {
    json_t *numbers = json_pack("[i]", branch->factor);
    for (int i = branch->first; i < branch->first + branch->count; i++) {
      json_array_append_new(numbers, json_integer(judge->tree.tallies.items[i].state));
      json_array_append_new(numbers, json_integer(judge->tree.tallies.items[i].rows));
    }
    json_array_append_new(tree, numbers);
  }
  for (int i = 0; i < judge->likeness.states * judge->likeness.factors; i++)
    json_array_append_new(trues, json_integer(judge->likeness.trues[i]));
  return json_pack("{ss* so so*}", "from", from, "tree", tree, "trues", trues);
}

char *model_write(const Model *model) {
  const Terms *terms = &model->terms;
  json_t *columns = json_array(), *states = json_array(), *judges = json_array();
  EACH (column, terms->columns) json_array_append_new(columns, json_of_column(terms, column));
  EACH (state, terms->states) json_array_append_new(states, json_string(*state));
  for (int i = 0; i <= FROM_ANY; i++) {
    if (model->judges[i].tree.branches.count)
      json_array_append_new(judges,
                            json_of_judge(&model->judges[i], i < FROM_ANY ? terms->states.items[i] : NULL));
  }
  json_t *file = json_pack("{ss si ss ss* so so so}", "format", FORMAT, "version", MODEL_VERSION, "method",
                           METHOD_NAMES[model->method], "current", terms->current, "columns", columns,
                           "states", states, "judges", judges);
  char *text = json_dumps(file, JSON_COMPACT);
  json_decref(file);
  return text;
}

/// NULL if it is not a name.
static const char *name_in(const json_t *json) {
  size_t length = json_string_length(json);
  return length && length <= TERMS_NAME_LIMIT ? json_string_value(json) : NULL;
}

/// Below `least` if it is not a whole number from `least` to `most`.
static int number_at(const json_t *list, size_t index, int least, int most) {
  const json_t *json = json_array_get(list, index);
  json_int_t number = json_integer_value(json);
  return json_is_integer(json) && number >= least && number <= most ? (int)number : least - 1;
}

static bool read_columns(Terms *terms, const json_t *columns) {
  for (size_t i = 0; i < json_array_size(columns) && terms->factors.count <= TERMS_FACTOR_LIMIT; i++) {
    const json_t *column = json_array_get(columns, i), *values = json_object_get(column, "values");
    const char *name = name_in(json_object_get(column, "name"));
    size_t count = json_array_size(values);
    if (!name || (values && !count) || count > TERMS_VALUE_LIMIT) return false;
    terms_add_column(terms, name);
    if (!values) terms_add_factor(terms, NULL);
    for (size_t j = 0; j < count; j++) {
      if (!name_in(json_array_get(values, j))) return false;
      terms_add_factor(terms, name_in(json_array_get(values, j)));
    }
  }
  return terms->factors.count > 0 && terms->factors.count <= TERMS_FACTOR_LIMIT;
}

static bool read_states(Terms *terms, const json_t *states) {
  for (size_t i = 0; i < json_array_size(states); i++) {
    const char *name = name_in(json_array_get(states, i));
    if (!name || i == TERMS_STATE_LIMIT || terms_state(terms, name) >= 0) return false;
    terms_add_state(terms, name);
  }
  return terms->states.count > 0;
}

/// Reads the next branch and all below it. `known` gets the states of the root, and the others keep to them.
static bool read_branch(Tree *tree, const json_t *list, const Terms *terms, bool *known, int depth) {
  int index = tree->branches.count;
  const json_t *numbers = json_array_get(list, (size_t)index);
  Branch branch = {number_at(numbers, 0, -1, terms->factors.count - 1), .first = tree->tallies.count};
  for (int least = 0; 1 + 2 * (size_t)branch.count < json_array_size(numbers); branch.count++) {
    Tally tally = {number_at(numbers, 1 + 2 * (size_t)branch.count, least, terms->states.count - 1),
                   number_at(numbers, 2 + 2 * (size_t)branch.count, 1, ROW_LIMIT - branch.rows)};
    if (tally.state < least || tally.rows < 1 || (index && !known[tally.state])) return false;
    ARRAY_PUSH(tree->tallies, tally);
    known[tally.state] = true;
    branch.rows += tally.rows;
    least = tally.state + 1;
  }
  if (branch.factor < -1 || !branch.count || depth > terms->factors.count) return false;
  ARRAY_PUSH(tree->branches, branch);
  if (branch.factor < 0) return true;
  if (!read_branch(tree, list, terms, known, depth + 1)) return false;
  tree->branches.items[index].otherwise = tree->branches.count;
  return read_branch(tree, list, terms, known, depth + 1);
}

static bool read_judge(Model *model, const json_t *json) {
  const Terms *terms = &model->terms;
  const json_t *from = json_object_get(json, "from"), *tree = json_object_get(json, "tree"),
               *trues = json_object_get(json, "trues");
  int state = !from ? FROM_ANY : name_in(from) ? terms_state(terms, name_in(from)) : -1;
  if (state < 0 || model->judges[state].tree.branches.count) return false;
  Judge *judge = &model->judges[state];
  bool known[TERMS_STATE_LIMIT] = {0};
  if (!read_branch(&judge->tree, tree, terms, known, 0) ||
      (size_t)judge->tree.branches.count != json_array_size(tree))
    return false;
  if (!trues) return true;
  int factors = terms->factors.count, cells = judge->tree.branches.items[0].count * factors;
  if (json_array_size(trues) != (size_t)cells) return false;
  judge->likeness = likeness_new(&judge->tree, terms);
  for (int i = 0; i < cells; i++) {
    judge->likeness.trues[i] = number_at(trues, (size_t)i, 0, judge->tree.tallies.items[i / factors].rows);
    if (judge->likeness.trues[i] < 0) return false;
  }
  likeness_weigh(&judge->likeness, &judge->tree, terms, model->method == METHOD_SELECTION);
  return true;
}

/// Returns the key that is at fault, or NULL.
static const char *read_parts(Model *model, const json_t *file) {
  const char *method = name_in(json_object_get(file, "method"));
  const json_t *current = json_object_get(file, "current"), *judges = json_object_get(file, "judges");
  if (!method || (model->method = method_named(method)) == METHOD_COUNT) return "method";
  if (current && !(model->terms.current = arena_text(&model->terms.arena, name_in(current))))
    return "current";
  if (!read_columns(&model->terms, json_object_get(file, "columns"))) return "columns";
  if (!read_states(&model->terms, json_object_get(file, "states"))) return "states";
  for (size_t i = 0; i < json_array_size(judges); i++)
    if (!read_judge(model, json_array_get(judges, i))) return "judges";
  return model->judges[FROM_ANY].tree.branches.count ? NULL : "judges";
}

bool model_fits(const char *name, const char *text, Faults *faults) {
  return strlen(text) <= MODEL_BYTE_LIMIT ||
         fault(faults, (Place){name}, "this model is larger than the limit of %d MiB",
               MODEL_BYTE_LIMIT >> 20);
}

Model *model_read(const char *name, const char *text, Faults *faults) {
  if (!model_fits(name, text, faults)) return NULL;
  json_error_t error;
  json_t *file = json_loads(text, JSON_REJECT_DUPLICATES, &error);
  const char *format = json_string_value(json_object_get(file, "format")), *damaged = NULL;
  json_int_t version = json_integer_value(json_object_get(file, "version"));
  Model *model = memory_new(1, sizeof *model);
  int errors = faults->errors;
  if (!file)
    fault(faults, (Place){name, error.line, error.column}, "this is not a model from 'tobi learn': %s",
          error.text);
  else if (!format || strcmp(format, FORMAT) != 0 || version < 1)
    fault(faults, (Place){name}, "this is not a model from 'tobi learn'");
  else if (version > MODEL_VERSION)
    fault(faults, (Place){name}, "this model has version %lld, and this Tobi reads up to %d; use a newer one",
          version, MODEL_VERSION);
  else if ((damaged = read_parts(model, file)))
    fault(faults, (Place){name}, "this model is damaged in '%s'; make it again with 'tobi learn'", damaged);
  json_decref(file);
  if (faults->errors == errors) return model;
  model_free(model);
  return NULL;
}
