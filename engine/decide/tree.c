#include "decide/tree.h"

#include "base/geometry.h"

#include <string.h>

/// Gains that differ by less, in bits over all of a branch's rows, differ by rounding alone.
#define NO_GAIN 1e-6

typedef struct {
  Tree tree;
  const Examples *examples;
  Growth growth;
  int *spare;      ///< room for as many rows as the sample has
  double *weights; ///< `weight` of each number up to that
} Grower;

static double weight(int rows) {
  return rows > 1 ? rows * log2(rows) : 0;
}

double tallies_bits(const Tally *tallies, int count) {
  double bits = 0;
  int rows = 0;
  for (int i = 0; i < count; i++) bits -= weight(tallies[i].rows), rows += tallies[i].rows;
  return bits + weight(rows);
}

// Each byte of eight words counts one factor, so a row takes eight additions for 64 factors.
void sample_count_trues(Sample sample, int *trues) {
  const uint64_t ONES = 0x0101010101010101;
  for (int word = 0; word < sample.examples->words; word++) {
    int factors = lesser_int(sample.examples->terms.factors.count - 64 * word, 64);
    for (int start = 0; start < sample.count; start += UINT8_MAX) {
      uint64_t sums[8] = {0};
      for (int i = start; i < lesser_int(start + UINT8_MAX, sample.count); i++) {
        uint64_t bits = examples_situation(sample.examples, sample.rows[i])[word];
#pragma GCC unroll 8
        for (int bit = 0; bit < 8; bit++) sums[bit] += bits >> bit & ONES;
      }
      for (int i = 0; i < factors; i++) trues[64 * word + i] += (int)(sums[i & 7] >> (i & 56) & UINT8_MAX);
    }
  }
}

static Branch tally_up(Tree *tree, Sample sample) {
  Branch branch = {-1, .first = tree->tallies.count, .rows = sample.count};
  for (int start = 0, end = 0; start < sample.count; start = end, branch.count++) {
    int state = sample.examples->to[sample.rows[start]];
    while (end < sample.count && sample.examples->to[sample.rows[end]] == state) end++;
    ARRAY_PUSH(tree->tallies, (Tally){state, end - start});
  }
  return branch;
}

/// The factor that leaves the fewest bits of doubt, or for a stump the fewest wrong rows; or -1.
static int best_split(const Grower *grower, const Branch *branch, const int *rows) {
  int trues[TERMS_FACTOR_LIMIT], totals[TERMS_FACTOR_LIMIT], most[TERMS_FACTOR_LIMIT][2];
  double sums[TERMS_FACTOR_LIMIT];
  int factors = grower->examples->terms.factors.count, best = -1;
  bool stump = grower->growth == GROW_STUMP;
  const double *weights = grower->weights;
  const Tally *tallies = &grower->tree.tallies.items[branch->first];
  memset(totals, 0, (size_t)factors * sizeof *totals);
  memset(sums, 0, (size_t)factors * sizeof *sums);
  if (stump) memset(most, 0, sizeof most);
  for (const Tally *tally = tallies; tally < tallies + branch->count; rows += tally++->rows) {
    memset(trues, 0, (size_t)factors * sizeof *trues);
    sample_count_trues((Sample){grower->examples, rows, tally->rows}, trues);
    for (int i = 0; i < factors; i++) {
      totals[i] += trues[i];
      sums[i] += weights[trues[i]] + weights[tally->rows - trues[i]];
    }
    for (int i = 0; stump && i < factors; i++) {
      most[i][0] = greater_int(most[i][0], tally->rows - trues[i]);
      most[i][1] = greater_int(most[i][1], trues[i]);
    }
  }
  double least = stump                        ? branch->rows - tree_commonest(&grower->tree, branch)->rows
                 : grower->growth == GROW_ID3 ? tallies_bits(tallies, branch->count)
                                              : INFINITY;
  for (int i = 0; i < factors; i++) {
    double left = stump ? branch->rows - most[i][0] - most[i][1]
                        : weights[totals[i]] + weights[branch->rows - totals[i]] - sums[i];
    if (left < least - NO_GAIN && totals[i] > 0 && totals[i] < branch->rows) least = left, best = i;
  }
  return best;
}

/// Moves the rows in which `factor` is true to the front, keeps the order of both parts, and counts the
/// first.
static int part(const Grower *grower, int *rows, int count, int factor) {
  int trues = 0, falses = 0;
  for (int i = 0; i < count; i++) {
    int row = rows[i], holds = situation_has(examples_situation(grower->examples, row), factor);
    rows[trues] = grower->spare[falses] = row;
    trues += holds;
    falses += !holds;
  }
  memcpy(rows + trues, grower->spare, (size_t)falses * sizeof *rows);
  return trues;
}

static void grow(Grower *grower, int *rows, int count) {
  Tree *tree = &grower->tree;
  int index = tree->branches.count;
  Branch branch = tally_up(tree, (Sample){grower->examples, rows, count});
  bool splits = grower->growth != GROW_ROOT && (grower->growth != GROW_STUMP || index == 0);
  if (splits && branch.count > 1) branch.factor = best_split(grower, &branch, rows);
  ARRAY_PUSH(tree->branches, branch);
  if (branch.factor < 0) return;
  int trues = part(grower, rows, count, branch.factor);
  grow(grower, rows, trues);
  tree->branches.items[index].otherwise = tree->branches.count;
  grow(grower, rows + trues, count - trues);
}

Tree tree_grow(Sample sample, Growth growth) {
  size_t count = (size_t)sample.count;
  Grower grower = {.examples = sample.examples,
                   growth,
                   memory_new(count, sizeof(int)),
                   memory_new(count + 1, sizeof(double))};
  for (int i = 0; growth != GROW_ROOT && i <= sample.count; i++) grower.weights[i] = weight(i);
  int *rows = memcpy(memory_new(count, sizeof *rows), sample.rows, count * sizeof *rows);
  grow(&grower, rows, sample.count);
  free(rows);
  free(grower.spare);
  free(grower.weights);
  return grower.tree;
}

void tree_free(Tree *tree) {
  ARRAY_FREE(tree->branches);
  ARRAY_FREE(tree->tallies);
}

void tree_find_cuts(const Tree *tree, double price, bool *cuts) {
  double *costs = memory_new((size_t)tree->branches.count, sizeof *costs);
  for (int i = tree->branches.count; i-- > 0;) {
    const Branch *branch = &tree->branches.items[i];
    double whole = branch->count > 1 ? tallies_bits(&tree->tallies.items[branch->first], branch->count) : 0;
    double split = branch->factor < 0 ? INFINITY : price + costs[i + 1] + costs[branch->otherwise];
    cuts[i] = whole <= split + NO_GAIN;
    costs[i] = lesser(whole, split);
  }
  free(costs);
}

static void copy_uncut(Tree *copy, const Tree *tree, int index, const bool *cuts) {
  const Branch *branch = &tree->branches.items[index];
  int place = copy->branches.count;
  ARRAY_PUSH(copy->branches, (Branch){cuts[index] ? -1 : branch->factor, 0, copy->tallies.count,
                                      branch->count, branch->rows});
  for (int i = 0; i < branch->count; i++) ARRAY_PUSH(copy->tallies, tree->tallies.items[branch->first + i]);
  if (cuts[index]) return;
  copy_uncut(copy, tree, index + 1, cuts);
  copy->branches.items[place].otherwise = copy->branches.count;
  copy_uncut(copy, tree, branch->otherwise, cuts);
}

Tree tree_cut(const Tree *tree, const bool *cuts) {
  Tree copy = {0};
  copy_uncut(&copy, tree, 0, cuts);
  return copy;
}

const Tally *tree_commonest(const Tree *tree, const Branch *branch) {
  const Tally *tallies = &tree->tallies.items[branch->first], *best = tallies;
  for (int i = 1; i < branch->count; i++)
    if (tallies[i].rows > best->rows) best = &tallies[i];
  return best;
}
