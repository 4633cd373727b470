/// The program that users start. Loading SDL and all that it needs takes longer than most commands do, so
/// this runs those that can do without, and hands the others to the whole program, `libexec/tobi`.
#include "app/command.h"

#include "base/program.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

extern const Command SIM_COMMAND, TEST_COMMAND, LEVEL_COMMAND, BALANCE_COMMAND, LEARN_COMMAND, DECIDE_COMMAND;

/// The whole program is beside this one in a build folder, and beside its folder when installed.
static int hand_over(char **words) {
  static const char *const PLACES[] = {"libexec/tobi", "../libexec/tobi"};
  char own[PATH_MAX], whole[2 * PATH_MAX];
  const char *folder = program_folder(own);
  for (int i = 0; i < COUNT_OF(PLACES); i++) {
    snprintf(whole, sizeof whole, "%s/%s", folder ? folder : ".", PLACES[i]);
    execv(whole, words);
    if (errno != ENOENT) break;
  }
  fprintf(stderr, "tobi: cannot start the rest of the program, %s: %s\n", whole, strerror(errno));
  return STATUS_FAULT;
}

int main(int count, char **words) {
  static const Command *const OWN[] = {&SIM_COMMAND,     &TEST_COMMAND,  &LEVEL_COMMAND,
                                       &BALANCE_COMMAND, &LEARN_COMMAND, &DECIDE_COMMAND};
  for (int i = 0; count > 1 && i < COUNT_OF(OWN); i++)
    if (!strcmp(words[1], OWN[i]->name)) return command_run(OWN[i], count - 2, words + 2);
  return hand_over(words);
}
