#include "support/test.h"

#include "content/files.h"
#include "decide/model_file.h"
#include "decide/verdict.h"

#include <string.h>

static Examples random_examples(Random *random) {
  Examples examples = {0};
  int states = 1 + random_below(random, 6), factors = 1 + random_below(random, 140);
  char name[16];
  for (int i = 0; i < factors; i++) {
    snprintf(name, sizeof name, "n%d", i);
    terms_add_column(&examples.terms, name);
    terms_add_factor(&examples.terms, NULL);
  }
  for (int i = 0; i < states; i++) terms_add_state(&examples.terms, (char[]){(char)('a' + i), '\0'});
  examples.terms.current = "from";
  examples_reserve(&examples, 1 + random_below(random, 700));
  for (int row = 0; row < examples.count; row++) {
    examples.from[row] = (uint8_t)random_below(random, states);
    examples.to[row] = (uint8_t)random_below(random, states);
    for (int i = 0; i < factors; i++)
      if (random_below(random, 4) <= (i + examples.to[row]) % 4)
        situation_set(examples_situation(&examples, row), i);
  }
  return examples;
}

TEST(counting_eight_at_a_time_agrees_with_counting_one_by_one) {
  Random random = {1};
  for (int round = 0; round < 20; round++) {
    Examples examples = random_examples(&random);
    int rows[700], trues[TERMS_FACTOR_LIMIT] = {0};
    for (int i = 0; i < examples.count; i++) rows[i] = i;
    sample_count_trues((Sample){&examples, rows, examples.count}, trues);
    for (int factor = 0; factor < examples.terms.factors.count; factor++) {
      for (int i = 0; i < examples.count; i++)
        trues[factor] -= situation_has(examples_situation(&examples, i), factor);
      assert_int_equal(trues[factor], 0);
    }
    examples_free(&examples);
  }
}

static void assert_sound(const Verdict *verdict, const bool *mask, Random *random) {
  if (!verdict->count) return;
  double threshold = random_between(random, 0, 100);
  const Candidate *pick = verdict_pick(verdict, threshold, random);
  char reason[REASON_SIZE];
  verdict_reason(verdict, pick, reason);
  assert_true(*reason && (!mask || mask[pick->state]));
  assert_true(pick->score >= threshold && pick->score <= 100 &&
              verdict->candidates[verdict->best].score == 100);
}

TEST(a_model_read_back_scores_alike_and_keeps_to_any_mask) {
  Random random = {2};
  for (int round = 0; round < 10 * METHOD_COUNT; round++) {
    Examples examples = random_examples(&random);
    Model *fitted = model_fit(&examples, round % METHOD_COUNT, NO_FOLD);
    char *text = model_write(fitted);
    Model *read = model_read("model", text, &(Faults){0});
    assert_non_null(read);
    for (int row = 0; row < examples.count; row++) {
      bool mask[6];
      for (int i = 0; i < COUNT_OF(mask); i++) mask[i] = random_below(&random, 2);
      Verdict first, second;
      verdict_reach(&first, fitted, examples.from[row], examples_situation(&examples, row), mask);
      verdict_reach(&second, read, examples.from[row], examples_situation(&examples, row), mask);
      assert_int_equal(first.count, second.count);
      assert_true(first.count || !mask[examples.to[row]]);
      for (int i = 0; i < first.count; i++)
        assert_true(first.candidates[i].score == second.candidates[i].score);
      assert_sound(&second, mask, &random);
    }
    free(text);
    model_free(fitted);
    model_free(read);
    examples_free(&examples);
  }
}

/// A copy of a file of the tests with a few characters changed.
static char *damaged(Arena *arena, const char *path, const char *characters, Random *random) {
  Bytes bytes = file_read_text(arena, file_on_disk(path), &(Faults){0});
  for (int i = random_below(random, 3); i >= 0; i--)
    bytes.data[random_below(random, (int)bytes.size)] =
        characters[random_below(random, (int)strlen(characters))];
  return bytes.data;
}

TEST(a_damaged_model_or_table_is_refused_or_works) {
  Random random = {3};
  int working = 0;
  for (int round = 0; round < 4000; round++) {
    Arena arena = {0};
    Faults faults = {0};
    Examples examples = {0};
    Model *model = NULL;
    if (round % 2)
      model = model_read(
          "model", damaged(&arena, TESTS_FOLDER "/models/guard-1.model", "0123459-,[] ", &random), &faults);
    else if (examples_read(&examples, "table",
                           damaged(&arena, TESTS_FOLDER "/models/guard.csv", ",;\"\n\rTx \xff", &random),
                           &USUAL_ROLES, &faults))
      model = model_fit(&examples, random_below(&random, METHOD_COUNT), NO_FOLD);
    assert_true(!model == (faults.errors > 0));
    for (int from = 0; model && from <= FROM_ANY; from++) {
      uint64_t situation[TERMS_WORD_LIMIT] = {0};
      situation_set(situation, random_below(&random, model->terms.factors.count));
      Verdict verdict;
      verdict_reach(&verdict, model, from, situation, NULL);
      assert_true(verdict.count > 0);
      assert_sound(&verdict, NULL, &random);
    }
    working += model != NULL;
    model_free(model);
    examples_free(&examples);
    faults_free(&faults);
    arena_free(&arena);
  }
  assert_in_range(working, 200, 3800);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(counting_eight_at_a_time_agrees_with_counting_one_by_one),
      cmocka_unit_test(a_model_read_back_scores_alike_and_keeps_to_any_mask),
      cmocka_unit_test(a_damaged_model_or_table_is_refused_or_works),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
