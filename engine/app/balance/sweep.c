#include "app/balance/sweep.h"

#include "base/geometry.h"
#include "base/text.h"

#include <string.h>

/// Without a step, a range is cut into about this many parts.
enum { USUAL_PARTS = 5 };

/// Whole ends get whole steps, as the key may be a count, and equal ones where there are any.
static double usual_step(double first, double last) {
  double span = fabs(last - first);
  if (first != floor(first) || last != floor(last) || span < 2) return span ? span / USUAL_PARTS : 1;
  static const int PARTS[] = {5, 4, 6, 7, 8, 3};
  for (int i = 0; i < COUNT_OF(PARTS); i++)
    if (fmod(span, PARTS[i]) == 0) return span / PARTS[i];
  return greater(round(span / USUAL_PARTS), 1);
}

static const char *add_range(Sweep *sweep, Arena *arena, char *text, char *dots) {
  char *colon = strchr(dots, ':');
  *dots = '\0';
  if (colon) *colon = '\0';
  double first = 0, last = 0, step = 0;
  if (!text_to_number(text, &first) || !text_to_number(dots + 2, &last))
    return "a range is two numbers, as in 10..40";
  if (colon && (!text_to_number(colon + 1, &step) || step <= 0))
    return "a step is a number above 0, as in 10..40:5";
  if (!colon) step = usual_step(first, last);
  double steps = ceil(fabs(last - first) / step - 1e-9);
  for (int i = 0; i < steps && i <= SWEEP_LIMIT; i++)
    ARRAY_PUSH(sweep->values, arena_format(arena, "%.10g", first + sign(last - first) * i * step));
  ARRAY_PUSH(sweep->values, arena_format(arena, "%.10g", last));
  return NULL;
}

const char *sweep_parse(Sweep *sweep, Arena *arena, const char *text) {
  *sweep = (Sweep){""};
  if (!text) return ARRAY_PUSH(sweep->values, ""), NULL;
  char *key = arena_text(arena, text), *values = strchr(key, '='), *rest = NULL;
  if (!values || values == key) return "expected KEY=A..B, as in actors.player.health=10..40";
  *values++ = '\0';
  sweep->key = key;
  char *dots = strstr(values, "..");
  const char *wrong = dots ? add_range(sweep, arena, values, dots) : NULL;
  for (char *value = dots ? NULL : strtok_r(values, ",", &rest); value; value = strtok_r(NULL, ",", &rest))
    ARRAY_PUSH(sweep->values, value + strspn(value, " "));
  if (!wrong && (!sweep->values.count || sweep->values.count > SWEEP_LIMIT))
    wrong = arena_format(arena, "expected from 1 to %d values", SWEEP_LIMIT);
  return wrong;
}
