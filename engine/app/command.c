#include "app/command.h"

#include "base/text.h"

#include <errno.h>
#include <string.h>

enum { COMMON_JSON, COMMON_SEED, COMMON_MOD, COMMON_SET };

static const Flag COMMON_FLAGS[] = {
    [COMMON_JSON] = {"json", NULL, "print JSON Lines"},
    [COMMON_SEED] = {"seed", "N", "seed of the random numbers (1)"},
    [COMMON_MOD] = {"mod", "PATH", "load a mod from a folder or zip; repeatable"},
    [COMMON_SET] = {"set", "KEY=YAML", "change a content value, as in actors.player.health=10; repeatable"},
    {0},
};

int usage_error(const Command *command, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fprintf(stderr, "tobi %s: ", command->name);
  vfprintf(stderr, format, arguments);
  fprintf(stderr, "\nSee 'tobi %s --help'.\n", command->name);
  va_end(arguments);
  return STATUS_USAGE;
}

static void print_flags(const Flag *flags) {
  for (const Flag *flag = flags; flag->name; flag++) {
    int width = printf("  --%s %s", flag->name, flag->value ? flag->value : "");
    printf("%*s%s\n", width < 26 ? 26 - width : 1, "", flag->help);
  }
}

static int print_help(const Command *command) {
  printf("usage: tobi %s %s [FLAGS]\n\n%s\n\n", command->name, command->operands, command->summary);
  print_flags(command->flags);
  print_flags(COMMON_FLAGS);
  return STATUS_OK;
}

static const Flag *find_flag(const Flag *flags, const char *name, Suggestion *near) {
  for (const Flag *flag = flags; flag->name; flag++) {
    if (!strcmp(flag->name, name)) return flag;
    if (near) suggestion_offer(near, flag->name);
  }
  return NULL;
}

static int take_common(Arguments *arguments, const Flag *flag, const char *value) {
  char *end = NULL;
  switch (flag - COMMON_FLAGS) {
  case COMMON_JSON: arguments->json = true; break;
  case COMMON_MOD: ARRAY_PUSH(arguments->content.mods, value); break;
  case COMMON_SET:
    if (!strchr(value, '=')) return usage_error(arguments->command, "--set takes KEY=YAML, not '%s'", value);
    ARRAY_PUSH(arguments->content.settings, value);
    break;
  default:
    errno = 0;
    arguments->seed = strtoull(value, &end, 10);
    if (errno || end == value || *end)
      return usage_error(arguments->command, "--seed takes a whole number, not '%s'", value);
  }
  return STATUS_OK;
}

/// Takes the flag at `words[*at]`, and its value from after an `=` or from the next word.
static int take_flag(Arguments *arguments, int count, char **words, int *at) {
  const Command *command = arguments->command;
  char *name = words[*at] + 2, *equals = strchr(name, '=');
  if (equals) *equals = '\0';
  Suggestion near = {name};
  const Flag *own = find_flag(command->flags, name, &near),
             *flag = own ? own : find_flag(COMMON_FLAGS, name, &near);
  if (!flag) return usage_error(command, "unknown flag '--%s'%s", name, near.hint);
  if (!flag->value && equals) return usage_error(command, "--%s takes no value", name);
  if (flag->value && !equals && ++*at == count)
    return usage_error(command, "--%s needs a value: %s", name, flag->value);
  const char *value = equals ? equals + 1 : flag->value ? words[*at] : "";
  if (!own) return take_common(arguments, flag, value);
  arguments->values[own - command->flags] = value;
  ARRAY_PUSH(arguments->given, (Given){own->name, value});
  return STATUS_OK;
}

static int parse(Arguments *arguments, int count, char **words) {
  const Command *command = arguments->command;
  int operands = 0;
  for (int at = 0; at < count; at++) {
    if (!strncmp(words[at], "--", 2)) {
      if (take_flag(arguments, count, words, &at) != STATUS_OK) return STATUS_USAGE;
    } else if (operands < command->most_operands) {
      arguments->operands[operands++] = words[at];
    } else {
      return usage_error(command, "did not expect '%s'", words[at]);
    }
  }
  return operands < command->least_operands ? usage_error(command, "expected %s", command->operands)
                                            : STATUS_OK;
}

int command_run(const Command *command, int count, char **words) {
  for (int i = 0; i < count; i++) {
    if (!strcmp(words[i], "--help") || !strcmp(words[i], "-h")) return print_help(command);
  }
  Arguments arguments = {command, .seed = 1};
  Faults faults = {0};
  int status = parse(&arguments, count, words);
  if (status == STATUS_OK) status = command->run(&arguments, &faults);
  if (fflush(stdout) != 0 || ferror(stdout))
    fault(&faults, (Place){0}, "cannot write the output: %s", strerror(errno));
  faults_print(&faults, stderr);
  if (status == STATUS_OK && faults.errors) status = STATUS_FAULT;
  faults_free(&faults);
  ARRAY_FREE(arguments.given);
  ARRAY_FREE(arguments.content.mods);
  ARRAY_FREE(arguments.content.settings);
  return status;
}

const char *flag_text(const Arguments *arguments, const char *name) {
  const Flag *flag = find_flag(arguments->command->flags, name, NULL);
  return flag ? arguments->values[flag - arguments->command->flags] : NULL;
}

bool flag_number(const Arguments *arguments, const char *name, double min, double max, double *number) {
  const char *text = flag_text(arguments, name);
  if (!text || (text_to_number(text, number) && *number >= min && *number <= max)) return true;
  usage_error(arguments->command, "--%s takes a number from %.10g to %.10g, not '%s'", name, min, max, text);
  return false;
}

bool flag_int(const Arguments *arguments, const char *name, int min, int max, int *number) {
  const char *text = flag_text(arguments, name);
  if (!text || (text_to_int(text, number) && *number >= min && *number <= max)) return true;
  usage_error(arguments->command, "--%s takes a whole number from %d to %d, not '%s'", name, min, max, text);
  return false;
}

json_t *json_text(const char *text) {
  json_t *json = json_string(text);
  if (json) return json;
  char *plain = strdup(text);
  for (char *each = plain; *each; each++)
    if (*each & 0x80) *each = '?';
  json = json_string(plain);
  free(plain);
  return json;
}

void print_json(json_t *line) {
  json_dumpf(line, stdout, JSON_COMPACT | JSON_REAL_PRECISION(10));
  putchar('\n');
  json_decref(line);
}
