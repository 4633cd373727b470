// The module `decide`: learned choice of state.
#include "script/api/api.h"

#include "script/guard.h"
#include "script/thought.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/// In the registry: by the address of a model's terms.
#define COLUMN_LISTS "columns of models"

enum {
  LEARNED_BYTE_LIMIT = 1 << 20,
  BYTE_COST = 10,    ///< in instructions, of learning a table
  FACTOR_COST = 8,   ///< of a choice
  WRITE_COST = 1000, ///< of a row
};

/// Frees the faults, and raises the first error among them.
static void settle(lua_State *lua, Faults *faults) {
  EACH (each, faults->list) {
    if (each->warning) continue;
    Place place = each->place;
    const char *message = place.line
                              ? lua_pushfstring(lua, "%s:%d: %s", place.file, place.line, each->message)
                              : lua_pushfstring(lua, "%s: %s", place.file, each->message);
    faults_free(faults);
    refuse(lua, "%s", message);
  }
  faults_free(faults);
}

static const Model *check_model(lua_State *lua) {
  Scripts *scripts = scripts_of(lua);
  const char *name = check_text(lua, 1);
  Faults faults = {0};
  sandbox_excuse(true);
  const Model *model = models_get(&scripts->models, scripts->content, name, &faults);
  sandbox_excuse(false);
  settle(lua, &faults);
  return model;
}

/// Pushes a list of the model's columns. It is kept, as making a Lua string takes longer than looking one up.
static void push_columns(lua_State *lua, const Terms *terms) {
  luaL_getsubtable(lua, LUA_REGISTRYINDEX, COLUMN_LISTS);
  if (lua_rawgetp(lua, -1, terms) != LUA_TNIL) return;
  lua_createtable(lua, terms->columns.count, 0);
  EACH (column, terms->columns) {
    lua_pushstring(lua, column->name);
    append(lua);
  }
  lua_pushvalue(lua, -1);
  lua_rawsetp(lua, -4, terms);
}

/// Replaces the name on top of the stack with the value of that column, whose name a spreadsheet may have in
/// another letter case.
static void push_factor(lua_State *lua, int situation, const char *name) {
  if (lua_rawget(lua, situation) != LUA_TNIL) return;
  for (; lua_next(lua, situation); lua_pop(lua, 1)) {
    guard_charge(lua, FACTOR_COST);
    if (lua_type(lua, -2) != LUA_TSTRING || strcasecmp(lua_tostring(lua, -2), name) != 0) continue;
    lua_remove(lua, -2);
    return;
  }
  refuse(lua, "the model needs the factor '%s'", name);
}

/// Sets the factor, if there is one, that the value on top of the stack makes true.
static void take_factor(lua_State *lua, const Terms *terms, const Feature *column, uint64_t *situation) {
  const char *word =
      lua_isboolean(lua, -1) ? lua_toboolean(lua, -1) ? "true" : "false" : lua_tostring(lua, -1);
  if (!word) refuse(lua, "the factor '%s' must be true, false, a string or a number", column->name);
  bool is_flag = terms_is_flag(terms, column);
  int factor = is_flag ? terms_truth(word) == 1 ? column->first : -1 : terms_value(terms, column, word);
  for (int i = column->first; factor < 0 && lua_isboolean(lua, -1) && i < column->first + column->count; i++)
    if (terms_truth(terms->factors.items[i].value) == terms_truth(word)) factor = i;
  if (factor >= 0) situation_set(situation, factor);
}

static void check_situation(lua_State *lua, int index, const Terms *terms, uint64_t *situation) {
  if (!lua_istable(lua, index)) expected(lua, index, "a table of factors");
  guard_charge(lua, FACTOR_COST * terms->factors.count);
  push_columns(lua, terms);
  for (int i = 0; i < terms->columns.count; i++) {
    const Feature *column = &terms->columns.items[i];
    lua_rawgeti(lua, -1, i + 1);
    push_factor(lua, index, column->name);
    if (lua_isboolean(lua, -1) && terms_is_flag(terms, column))
      situation[column->first / 64] |= (uint64_t)lua_toboolean(lua, -1) << column->first % 64;
    else
      take_factor(lua, terms, column, situation);
    lua_pop(lua, 1);
  }
}

/// Reads the list on top of the stack. The names of states become those of the list, in its letter case.
static void check_mask(lua_State *lua, const Terms *terms, bool *mask, const char **names) {
  if (!lua_istable(lua, -1)) expected(lua, -1, "a list of states");
  for (int i = 1; lua_rawgeti(lua, -1, i) != LUA_TNIL; i++, lua_pop(lua, 1)) {
    if (lua_type(lua, -1) != LUA_TSTRING) refuse(lua, "'allowed' must be a list of states");
    guard_charge(lua, terms->states.count);
    int state = terms_state(terms, lua_tostring(lua, -1));
    if (state >= 0) mask[state] = true, names[state] = lua_tostring(lua, -1);
  }
}

static int choose(lua_State *lua) {
  static const char *const OPTIONS[] = {"threshold", "allowed", NULL};
  check_options(lua, 4, OPTIONS);
  const Model *model = check_model(lua);
  const Terms *terms = &model->terms;
  int from = lua_isnil(lua, 2) ? -1 : terms_state(terms, check_text(lua, 2));
  uint64_t situation[TERMS_WORD_LIMIT] = {0};
  check_situation(lua, 3, terms, situation);
  double threshold = option_number(lua, 4, "threshold", 0, 100, method_threshold(model->method));
  bool mask[TERMS_STATE_LIMIT] = {0}, masked = push_option(lua, 4, "allowed");
  const char *own_names[TERMS_STATE_LIMIT] = {0}, *const *names = masked ? own_names : terms->states.items;
  if (masked) check_mask(lua, terms, mask, own_names);
  Verdict verdict;
  verdict_reach(&verdict, model, from < 0 ? FROM_ANY : from, situation, masked ? mask : NULL);
  if (!verdict.count) return 0;
  const Candidate *pick = verdict_pick(&verdict, threshold, &world_of(lua)->random);
  char reason[REASON_SIZE];
  verdict_reason(&verdict, pick, reason);
  lua_pushstring(lua, names[pick->state]);
  lua_pushstring(lua, reason);
  lua_createtable(lua, 0, verdict.count);
  for (int i = 0; i < verdict.count; i++)
    put_number(lua, names[verdict.candidates[i].state], verdict.candidates[i].score);
  lua_pushnumber(lua, threshold);
  return 4;
}

static int learn(lua_State *lua) {
  const char *name = check_name(lua, 1, false), *text = check_text(lua, 2);
  Method method = lua_isnoneornil(lua, 3) ? METHOD_AUTO : method_named(check_text(lua, 3));
  if (method == METHOD_COUNT) expected(lua, 3, "auto, rules, probability, id3 or selection");
  if (lua_rawlen(lua, 2) > LEARNED_BYTE_LIMIT)
    refuse(lua, "a table has at most %d MiB here; 'tobi learn' takes larger ones", LEARNED_BYTE_LIMIT >> 20);
  guard_charge(lua, BYTE_COST * (double)lua_rawlen(lua, 2));
  lua_pushnil(lua);
  lua_setfield(lua, LUA_REGISTRYINDEX, COLUMN_LISTS);
  Faults faults = {0};
  models_learn(&scripts_of(lua)->models, name, text, method, &faults);
  settle(lua, &faults);
  return 0;
}

/// Keeps the best, and those of one score in order of name, so that the order repeats.
static void add_candidate(Thought *thought, struct ThoughtCandidate fresh) {
  struct ThoughtCandidate *at = thought->candidates + thought->count;
  for (; at > thought->candidates && (at[-1].score < fresh.score ||
                                      (at[-1].score == fresh.score && strcmp(at[-1].state, fresh.state) > 0));
       at--)
    at[0] = at[-1];
  *at = fresh;
  thought->count = lesser_int(thought->count + 1, THOUGHT_CANDIDATES);
}

static int show(lua_State *lua) {
  Actor *actor = check_actor(lua, 1);
  Thought thought = {check_name(lua, 2, false), .threshold = opt_number(lua, 5, 0, 100, 100)};
  check_text(lua, 3);
  if (lua_rawlen(lua, 3) > REASON_SIZE) refuse(lua, "a cause has at most %d bytes", REASON_SIZE);
  snprintf(thought.cause, sizeof thought.cause, "%s", lua_tostring(lua, 3));
  if (!lua_istable(lua, 4)) expected(lua, 4, "a table of scores");
  for (lua_pushnil(lua); lua_next(lua, 4); lua_pop(lua, 1)) {
    guard_charge(lua, FACTOR_COST);
    double score = lua_tonumber(lua, -1);
    if (lua_type(lua, -2) != LUA_TSTRING || !lua_isnumber(lua, -1) || !(score >= 0 && score <= 100))
      refuse(lua, "the scores must be numbers from 0 to 100, by state");
    add_candidate(&thought, (struct ThoughtCandidate){check_name(lua, -2, false), score});
  }
  if (!actor->alive) return 0;
  if (!actor->mind->thought) actor->mind->thought = memory_new(1, sizeof thought);
  *actor->mind->thought = thought;
  return 0;
}

/// A line whose cells need no quotes, and none of which a spreadsheet takes for a formula.
static const char *check_line(lua_State *lua, int index, int *cells) {
  const char *line = check_text(lua, index);
  guard_charge(lua, (double)lua_rawlen(lua, index));
  *cells = 0;
  for (const char *cell = line;; cell++) {
    size_t length = strcspn(cell, ",;\"\t\r\n");
    bool negative = *cell == '-' && length > 1 && strspn(cell + 1, "0123456789.") == length - 1;
    if (!(isalnum((unsigned char)*cell) || *cell & 0x80 || *cell == '_' || negative) ||
        (cell[length] && cell[length] != ','))
      expected(lua, index, "plain words or numbers, parted by commas");
    ++*cells;
    if (!*(cell += length)) return line;
  }
}

static int write_row(lua_State *lua) {
  int columns = 0, cells = 0;
  const char *header = check_line(lua, 1, &columns), *row = check_line(lua, 2, &cells);
  if (cells != columns) refuse(lua, "the row has %d cells, and the header %d", cells, columns);
  guard_charge(lua, WRITE_COST);
  if (scripts_of(lua)->rows) row_file_add(scripts_of(lua)->rows, header, row);
  return 0;
}

static const luaL_Reg FUNCTIONS[] = {
    {"choose", choose}, {"learn", learn}, {"show", show}, {"write", write_row}, {0}};

const Binding DECIDE_MODULE = {"decide", {FUNCTIONS}};
