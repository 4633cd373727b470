#include "audio/formula.h"

#include "base/geometry.h"
#include "base/text.h"

#include <ctype.h>
#include <string.h>

typedef enum {
  OP_ADD,
  OP_SUBTRACT,
  OP_MULTIPLY,
  OP_DIVIDE,
  OP_POWER,
  OP_NEGATE,
  OP_NUMBER,
  OP_INPUT,
  OP_MIN,
  OP_MAX,
  OP_SINE,
  OP_FADE,
  OP_CURVE,
  OP_PICK,
} Op;

/// It takes its operands from a stack, and leaves one value there.
typedef struct Step {
  uint8_t op, operands, input;
  float number;
} Step;

static const struct {
  const char *name, *use;
  Op op;
  int least, most;
} FUNCTIONS[] = {
    {"min", "min(a, b)", OP_MIN, 2, 2},
    {"max", "max(a, b)", OP_MAX, 2, 2},
    {"sine", "sine(cycles)", OP_SINE, 1, 1},
    {"fade", "fade(from, to, seconds)", OP_FADE, 3, 3},
    {"curve", "curve(x, x1, y1, x2, y2, ...)", OP_CURVE, 5, FORMULA_STEP_LIMIT},
    {"pick", "pick(index, first, second, ...)", OP_PICK, 2, FORMULA_STEP_LIMIT},
};

static float follow_curve(const float *values, int count) {
  float x = values[0];
  if (x <= values[1]) return values[2];
  for (const float *to = values + 3; to < values + count; to += 2)
    if (x < to[0]) return to[-1] + (to[1] - to[-1]) * (x - to[-2]) / (to[0] - to[-2]);
  return values[count - 1];
}

static float pick(const float *values, int count) {
  int index = fabsf(values[0]) < 1e9F ? (int)floorf(values[0] + 0.5F) % (count - 1) : 0;
  return values[1 + index + (index < 0 ? count - 1 : 0)];
}

float formula_run(const Formula *formula, const float *inputs) {
  float stack[FORMULA_STEP_LIMIT], *at = stack, last = 0;
  for (const Step *step = formula->steps; step < formula->steps + formula->step_count; step++) {
    at -= step->operands;
    // NOLINTBEGIN(clang-analyzer-core.*): a step's operands were left by the steps before it
    switch ((Op)step->op) {
    case OP_NUMBER: last = step->number; break;
    case OP_INPUT: last = inputs[step->input]; break;
    case OP_ADD: last = at[0] + last; break;
    case OP_SUBTRACT: last = at[0] - last; break;
    case OP_MULTIPLY: last = at[0] * last; break;
    case OP_DIVIDE: last = at[0] / last; break;
    case OP_POWER: last = powf(at[0], last); break;
    case OP_NEGATE: last = -last; break;
    case OP_MIN: last = at[0] < last ? at[0] : last; break;
    case OP_MAX: last = at[0] > last ? at[0] : last; break;
    case OP_SINE: last = sinf(2 * (float)M_PI * last); break;
    case OP_FADE: last = at[1] + (at[0] - at[1]) * expf(-inputs[INPUT_T] / last); break;
    case OP_CURVE: last = follow_curve(at, step->operands); break;
    case OP_PICK: last = pick(at, step->operands); break;
    }
    // NOLINTEND(clang-analyzer-core.*)
    *at++ = last;
  }
  if (isnan(last)) last = 0;
  return last < formula->min ? formula->min : last > formula->max ? formula->max : last;
}

int note_parse(const char *text, float *hertz) {
  static const int FROM_A[] = {0, 2, -9, -7, -5, -4, -2};
  int letter = toupper((unsigned char)text[0]) - 'A';
  if (letter < 0 || letter >= COUNT_OF(FROM_A)) return 0;
  int shift = (text[1] == '#') - (text[1] == 'b'), length = shift ? 3 : 2;
  if (!isdigit((unsigned char)text[length - 1]) || isalnum((unsigned char)text[length])) return 0;
  *hertz = 440 * exp2f((float)(FROM_A[letter] + shift) / 12 + (float)(text[length - 1] - '4'));
  return length;
}

typedef struct {
  const Field *field;
  const Node *source;
  const char *const *names;
  Faults *faults;
  const char *at;
  Step steps[FORMULA_STEP_LIMIT];
  int count, depth;
  bool varies;
} Parser;

static bool expected(const Parser *parser, const char *what) {
  return fault(parser->faults, parser->source->place, "'%s': expected %s %s%.20s%s", parser->field->name,
               what, *parser->at ? "at '" : "at the end", parser->at,
               *parser->at         ? "'"
               : parser->depth > 1 ? "; within { }, a formula with commas needs quotes"
                                   : "");
}

static bool emit(Parser *parser, Step step) {
  if (parser->count == FORMULA_STEP_LIMIT)
    return fault(parser->faults, parser->source->place, "'%s' is longer than the limit of %d terms",
                 parser->field->name, FORMULA_STEP_LIMIT);
  parser->varies |= step.op == OP_INPUT || step.op == OP_FADE;
  parser->steps[parser->count++] = step;
  return true;
}

/// Moves past blanks, and past `sign` if that comes next.
static bool take(Parser *parser, char sign) {
  while (isspace((unsigned char)*parser->at)) parser->at++;
  if (*parser->at != sign) return false;
  parser->at++;
  return true;
}

static bool read_sum(Parser *parser);

static bool read_call(Parser *parser, int function) {
  int count = 0;
  for (bool more = take(parser, '('); more; more = take(parser, ','), count++)
    if (!read_sum(parser)) return false;
  if (count && !take(parser, ')')) {
    parser->depth++;
    return expected(parser, "')'");
  }
  Op op = FUNCTIONS[function].op;
  if (count < FUNCTIONS[function].least || count > FUNCTIONS[function].most ||
      (op == OP_CURVE && count % 2 == 0))
    return fault(parser->faults, parser->source->place, "'%s': write it as %s", parser->field->name,
                 FUNCTIONS[function].use);
  return emit(parser, (Step){op, (uint8_t)count});
}

static bool read_name(Parser *parser) {
  char name[64];
  int length = 0;
  while (isalnum((unsigned char)parser->at[length]) || parser->at[length] == '_') length++;
  snprintf(name, sizeof name, "%.*s", length, parser->at);
  parser->at += length;
  Suggestion near = {name};
  for (int i = 0; parser->names[i]; i++) {
    if (!strcmp(parser->names[i], name)) return emit(parser, (Step){OP_INPUT, .input = (uint8_t)i});
    suggestion_offer(&near, parser->names[i]);
  }
  for (int i = 0; i < COUNT_OF(FUNCTIONS); i++) {
    if (!strcmp(FUNCTIONS[i].name, name)) return read_call(parser, i);
    suggestion_offer(&near, FUNCTIONS[i].name);
  }
  return fault(parser->faults, parser->source->place,
               "'%s': '%s' is not a note, a function or one of this sound's params%s", parser->field->name,
               name, near.hint);
}

static bool read_atom(Parser *parser) {
  if (take(parser, '(')) return read_sum(parser) && (take(parser, ')') || expected(parser, "')'"));
  Step number = {OP_NUMBER};
  int length = note_parse(parser->at, &number.number);
  if (!length && (isalpha((unsigned char)*parser->at) || *parser->at == '_')) return read_name(parser);
  if (!length) {
    char *end = NULL;
    number.number = strtof(parser->at, &end);
    length = (int)(end - parser->at);
  }
  if (!length) return expected(parser, "a number, a note or a name");
  parser->at += length;
  return emit(parser, number);
}

static bool read_power(Parser *parser) {
  if (++parser->depth > FORMULA_DEPTH_LIMIT)
    return fault(parser->faults, parser->source->place, "'%s' is nested deeper than the limit of %d",
                 parser->field->name, FORMULA_DEPTH_LIMIT);
  bool read = take(parser, '-')
                  ? read_power(parser) && emit(parser, (Step){OP_NEGATE, 1})
                  : read_atom(parser) &&
                        (!take(parser, '^') || (read_power(parser) && emit(parser, (Step){OP_POWER, 2})));
  parser->depth--;
  return read;
}

/// Operands with either of two signs between them, which stand for `first` and the operation after it.
static bool read_chain(Parser *parser, bool (*operand)(Parser *), const char *signs, Op first) {
  bool read = operand(parser);
  for (bool second = false; read && (take(parser, signs[0]) || (second = take(parser, signs[1])));
       second = false)
    read = operand(parser) && emit(parser, (Step){first + second, 2});
  return read;
}

static bool read_product(Parser *parser) {
  return read_chain(parser, read_power, "*/", OP_MULTIPLY);
}

static bool read_sum(Parser *parser) {
  return read_chain(parser, read_product, "+-", OP_ADD);
}

bool formula_compile(Formula *formula, const Field *field, const char *const *names, Arena *arena,
                     Faults *faults) {
  const Node *source = formula->source;
  *formula = (Formula){source, .constant = (float)field->fallback, (float)field->min, (float)field->max};
  if (!source) return true;
  if (source->kind != NODE_SCALAR)
    return fault(faults, source->place, "'%s' must be a number or a formula", field->name);
  Parser parser = {field, source, names, faults, source->text};
  if (!read_sum(&parser) || (*parser.at && !expected(&parser, "one of + - * / ^"))) return false;
  if (parser.varies) {
    formula->steps = arena_copy(arena, parser.steps, (size_t)parser.count * sizeof(Step));
    formula->step_count = parser.count;
    return true;
  }
  Formula unbounded = {NULL, parser.steps, parser.count, 0, -INFINITY, INFINITY};
  float value = formula_run(&unbounded, (float[INPUT_LIMIT]){0});
  if (value < formula->min || value > formula->max)
    return fault(faults, source->place, "'%s' must be from %g to %g%s%s, not %.60s", field->name, field->min,
                 field->max, field->unit ? " " : "", field->unit ? field->unit : "", source->text);
  formula->constant = value;
  return true;
}
