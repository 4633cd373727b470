/// A command of the `tobi` program: its flags are described once, for parsing and for `--help`.
#pragma once

#include "content/content.h"

#include <jansson.h>
#include <stdint.h>

enum { STATUS_OK = 0, STATUS_FAULT = 1, STATUS_USAGE = 2 };

/// A table of these ends with `{0}`.
typedef struct {
  const char *name;  ///< without its dashes
  const char *value; ///< what `--help` calls its value; NULL for a switch
  const char *help;
} Flag;

enum { FLAG_LIMIT = 16, OPERAND_LIMIT = 2 };

typedef struct {
  const char *name, *value;
} Given;

typedef struct {
  const struct Command *command;
  const char *operands[OPERAND_LIMIT]; ///< NULL where left out
  const char *values[FLAG_LIMIT];      ///< read them with `flag_text` and its kin
  ARRAY(Given) given;                  ///< the same in order, for a flag that can be repeated
  bool json;
  uint64_t seed;
  ContentChoice content;
} Arguments;

typedef struct Command {
  const char *name;
  const char *operands; ///< as `--help` shows them
  int least_operands, most_operands;
  const char *summary;
  const Flag *flags; ///< besides --json, --seed, --mod and --set, which every command takes
  /// Returns the exit status. What it leaves in `faults` is printed, and any error there makes the status 1.
  int (*run)(const Arguments *arguments, Faults *faults);
} Command;

/// Parses the words after the command's name, and runs it or prints its help.
int command_run(const Command *command, int count, char **words);

/// Prints the message and where to find help, and returns `STATUS_USAGE`.
int usage_error(const Command *command, const char *format, ...) __attribute__((format(printf, 2, 3)));

/// The flag's value; "" for a switch that is on, and NULL when it was left out.
const char *flag_text(const Arguments *arguments, const char *name);

/// These leave `*number` alone when the flag was left out, and return false after a `usage_error`.
bool flag_number(const Arguments *arguments, const char *name, double min, double max, double *number);
bool flag_int(const Arguments *arguments, const char *name, int min, int max, int *number);

/// Text that may not be UTF-8, such as a path: then each byte past ASCII becomes a question mark.
json_t *json_text(const char *text);

/// Prints `line` as one line of JSON on standard output, and releases it.
void print_json(json_t *line);
