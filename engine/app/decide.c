// `tobi decide`: what a model chooses in each row of a table.
#include "app/command.h"

#include "decide/model_file.h"
#include "decide/verdict.h"

#include <math.h>

static void print_verdict(const Verdict *verdict, const Candidate *pick, bool json) {
  const char *const *states = verdict->model->terms.states.items;
  const Candidate *best = &verdict->candidates[verdict->best];
  char reason[REASON_SIZE];
  verdict_reason(verdict, best, reason);
  if (!json) {
    printf("%s (%s)", states[best->state], reason);
    if (pick) printf(", picked %s", states[pick->state]);
    putchar('\n');
    return;
  }
  json_t *scores = json_object();
  for (const Candidate *each = verdict->candidates; each < verdict->candidates + verdict->count; each++)
    json_object_set_new(scores, states[each->state], json_real(round(each->score * 10) / 10));
  print_json(json_pack("{ss ss* so ss}", "state", states[best->state], "pick",
                       pick ? states[pick->state] : NULL, "scores", scores, "cause", reason));
}

static int run(const Arguments *arguments, Faults *faults) {
  const char *model_path = arguments->operands[0], *path = arguments->operands[1];
  double threshold = -1;
  if (!flag_number(arguments, "threshold", 0, 100, &threshold)) return STATUS_USAGE;
  Arena arena = {0};
  Examples rows = {0};
  Random random = {arguments->seed};
  const char *text = file_read_text(&arena, file_on_disk(model_path), faults).data;
  Model *model = text ? model_read(model_path, text, faults) : NULL;
  text = model ? file_read_text(&arena, file_on_disk(path), faults).data : NULL;
  bool read = text && examples_read_situations(&rows, path, text, &model->terms, faults);
  for (int row = 0; read && row < rows.count && !ferror(stdout); row++) {
    Verdict verdict;
    verdict_reach(&verdict, model, rows.from[row], examples_situation(&rows, row), NULL);
    print_verdict(&verdict, threshold < 0 ? NULL : verdict_pick(&verdict, threshold, &random),
                  arguments->json);
  }
  examples_free(&rows);
  model_free(model);
  arena_free(&arena);
  return STATUS_OK;
}

static const Flag FLAGS[] = {
    {"threshold", "P", "also pick at random among the states that score P or more, from 0 to 100"},
    {0},
};

const Command DECIDE_COMMAND = {
    "decide", "MODEL TABLE.csv", 2, 2, "Print the state that a model chooses in each row of a table.", FLAGS,
    run};
