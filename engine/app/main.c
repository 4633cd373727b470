#include "app/command.h"

#include "base/text.h"

#include <string.h>

// Each is defined in the file of its name.
extern const Command PLAY_COMMAND, SIM_COMMAND, REPLAY_COMMAND, NEW_COMMAND, CHECK_COMMAND, TEST_COMMAND,
    PACK_COMMAND, LEVEL_COMMAND, ROUTE_COMMAND, SOUND_COMMAND, BENCH_COMMAND, FIELDS_COMMAND, BALANCE_COMMAND,
    LEARN_COMMAND, DECIDE_COMMAND, SCHEMAS_COMMAND;

static const Command *const COMMANDS[] = {
    &PLAY_COMMAND,  &SIM_COMMAND,   &REPLAY_COMMAND,  &NEW_COMMAND,    &CHECK_COMMAND,  &TEST_COMMAND,
    &PACK_COMMAND,  &LEVEL_COMMAND, &BALANCE_COMMAND, &LEARN_COMMAND,  &DECIDE_COMMAND, &ROUTE_COMMAND,
    &SOUND_COMMAND, &BENCH_COMMAND, &FIELDS_COMMAND,  &SCHEMAS_COMMAND};

static void print_commands(FILE *stream) {
  fputs("Tobi: a platformer engine whose enemies really platform.\n\nusage: tobi COMMAND [ARGUMENTS]\n\n",
        stream);
  for (int i = 0; i < COUNT_OF(COMMANDS); i++)
    fprintf(stream, "  %-8s %s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
  fputs("\nWith no command it plays. 'tobi COMMAND --help' lists a command's flags.\n", stream);
}

static int run(char **words, int count) {
  const char *first = count > 1 ? words[1] : "-";
  if (!strcmp(first, "--version")) return printf("tobi %s\n", TOBI_VERSION) < 0;
  if (!strcmp(first, "--help") || !strcmp(first, "-h") || !strcmp(first, "help")) {
    print_commands(stdout);
    return STATUS_OK;
  }
  bool named = first[0] != '-';
  Suggestion near = {named ? first : "play"};
  for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
    const Command *command = COMMANDS[i];
    if (!strcmp(command->name, near.wrong)) return command_run(command, count - 1 - named, words + 1 + named);
    suggestion_offer(&near, command->name);
  }
  fprintf(stderr, "tobi: unknown command '%s'%s\n\n", near.wrong, near.hint);
  print_commands(stderr);
  return STATUS_USAGE;
}

int main(int count, char **words) {
  bool asks_of_one = count == 3 && !strcmp(words[1], "help");
  return asks_of_one ? run((char *[]){words[0], words[2], "--help"}, count) : run(words, count);
}
