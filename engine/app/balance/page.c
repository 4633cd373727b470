#include "app/balance/page.h"

#include "app/balance/table.h"
#include "app/disk.h"

#include <string.h>

/// In pixels: the plots' left column of labels, the width of their bars, and the height of a row.
enum { LABELS = 270, BARS = 560, ROW = 22, DEATHS_DRAWN = 4000 };

/// Okabe and Ito's colours, which the colour-blind can tell apart.
static const char *const COLORS[] = {"#e69f00", "#56b4e9", "#009e73", "#f0e442",
                                     "#d55e00", "#cc79a7", "#0072b2", "#bbbbbb"};

static const char STYLE[] =
    "body{background:#11162b;color:#e8ecf8;font:15px/1.5 system-ui,sans-serif;max-width:920px;margin:2em "
    "auto;padding:0 1em}"
    "h2{margin:1.8em 0 0}p{color:#aab4d4;margin:.3em 0 .8em}table{border-collapse:collapse;width:100%}"
    "td,th{padding:.2em .6em;text-align:right;border-bottom:1px solid #2a3356}"
    "td:nth-child(-n+2),th:nth-child(-n+2){text-align:left}svg{width:100%;display:block}"
    "text{fill:#e8ecf8;font-size:13px}.axis{fill:#aab4d4;text-anchor:middle}"
    "i{display:inline-block;width:.8em;height:.8em;margin-right:.3em}span{margin-right:1.2em}";

typedef struct {
  FILE *out;
  const Study *study;
  Summary *summaries;
  Arena arena;
} Page;

static const char *escaped(Page *page, const char *text) {
  char *safe = arena_new(&page->arena, strlen(text) + 1, strlen("&#38;")), *at = safe;
  for (; *text; text++) {
    if (strchr("<>&\"'", *text))
      at += snprintf(at, sizeof "&#38;", "&#%d;", *text);
    else
      *at++ = *text;
  }
  return safe;
}

static const char *label_of(Page *page, const Group *group) {
  return escaped(page, table_label(page->study, &page->arena, group));
}

static const char *color_of_bot(const Study *study, const Group *group) {
  int first = 0;
  while (strcmp(study->groups.items[first].bot, group->bot) != 0) first++;
  return COLORS[first % COUNT_OF(COLORS)];
}

static void put_table(Page *page) {
  fputs("<table><tr><th>Encounter<th>Bot<th>Fights<th>Won<th>95% interval<th>Undecided<th>Time to "
        "kill<th>Health left<th>Damage taken",
        page->out);
  const Summary *sum = page->summaries;
  EACH (group, page->study->groups) {
    fprintf(page->out, "\n<tr><td>%s<td>%s<td>%d<td>%.1f%%<td>%.1f–%.1f%%<td>%d", label_of(page, group),
            escaped(page, group->bot), group->fights.count, 100 * sum->rate, 100 * sum->low, 100 * sum->high,
            sum->open);
    if (sum->wins)
      fprintf(page->out, "<td>%.1f s<td>%.0f", sum->median, sum->health);
    else
      fputs("<td><td>", page->out);
    fprintf(page->out, "<td>%.1f", sum++->taken);
  }
  fputs("</table>\n", page->out);
}

/// Opens a plot with a labelled row for each group, and an axis from 0 to at least `most`. Returns the pixels
/// for each unit.
static double open_plot(Page *page, double most, const char *unit) {
  enum { MOST_LINES = 6 };
  double power = pow(10, floor(log10(greater(most, 1) / MOST_LINES))), step = power;
  for (int i = 0; i < 3 && most / step > MOST_LINES; i++) step = power * (const int[]){2, 5, 10}[i];
  int lines = greater_int(ceil_int(most / step), 1), height = page->study->groups.count * ROW, y = 0;
  fprintf(page->out, "<svg viewBox='0 0 %d %d' role='img'>", LABELS + BARS + 40, height + ROW);
  for (int i = 0; i <= lines; i++) {
    int x = LABELS + BARS * i / lines;
    fprintf(page->out, "<path d='M%d 0V%d' stroke='#2a3356'/><text class='axis' x='%d' y='%d'>%g%s</text>", x,
            height, x, height + 16, i * step, unit);
  }
  const char *before = "";
  EACH (group, page->study->groups) {
    const char *label = label_of(page, group);
    if (strcmp(label, before) != 0)
      fprintf(page->out, "\n<path d='M0 %dH%d' stroke='#2a3356'/><text y='%d'>%s</text>", y, LABELS + BARS,
              y + 16, label);
    fprintf(page->out, "<text x='%d' y='%d' text-anchor='end'>%s</text>", LABELS - 10, y + 16,
            escaped(page, group->bot));
    before = label;
    y += ROW;
  }
  return BARS / (lines * step);
}

static void put_range(Page *page, int row, double scale, double low, double middle, double high) {
  const char *color = color_of_bot(page->study, &page->study->groups.items[row]);
  int y = row * ROW + ROW / 2;
  fprintf(page->out,
          "\n<path d='M%.1f %dH%.1f' stroke='%s' stroke-width='3'/><circle cx='%.1f' cy='%d' r='5' "
          "fill='%s'><title>%.1f (%.1f–%.1f)</title></circle>",
          LABELS + low * scale, y, LABELS + high * scale, color, LABELS + middle * scale, y, color, middle,
          low, high);
}

static void put_ranges(Page *page) {
  const Summary *sums = page->summaries;
  int count = page->study->groups.count;
  fputs("<h2>Win rate</h2><p>The line is the 95% interval.</p>", page->out);
  double scale = open_plot(page, 100, "%"), slowest = 0;
  for (int i = 0; i < count; i++) {
    put_range(page, i, scale, 100 * sums[i].low, 100 * sums[i].rate, 100 * sums[i].high);
    slowest = greater(slowest, sums[i].slow);
  }
  fputs("</svg>\n<h2>Time to kill</h2><p>The median of the fights that were won. The line holds four in five "
        "of them.</p>",
        page->out);
  scale = open_plot(page, slowest, " s");
  for (int i = 0; i < count; i++)
    if (sums[i].wins) put_range(page, i, scale, sums[i].quick, sums[i].median, sums[i].slow);
  fputs("</svg>\n", page->out);
}

/// A settled study has the causes of one side together, from `first` up to `end`.
static void put_damage(Page *page, const char *title, int first, int end) {
  const Study *study = page->study;
  fprintf(page->out, "<h2>%s</h2><p>", title);
  for (int i = first; i < end; i++)
    fprintf(page->out, "<span><i style='background:%s'></i>%s</span>", COLORS[(i - first) % COUNT_OF(COLORS)],
            escaped(page, study->causes.items[i].name));
  fputs("</p>", page->out);
  double most = 0;
  for (int row = 0; row < study->groups.count; row++) {
    double all = 0;
    for (int i = first; i < end; i++) all += page->summaries[row].damage[i];
    most = greater(most, all);
  }
  double scale = open_plot(page, most, "");
  for (int row = 0; row < study->groups.count; row++) {
    double x = LABELS;
    for (int i = first; i < end; i++) {
      double damage = page->summaries[row].damage[i];
      fprintf(page->out,
              "\n<rect x='%.1f' y='%d' width='%.1f' height='%d' fill='%s' stroke='#11162b'><title>%s: "
              "%.1f</title></rect>",
              x, row * ROW + 3, damage * scale, ROW - 6, COLORS[(i - first) % COUNT_OF(COLORS)],
              escaped(page, study->causes.items[i].name), damage);
      x += damage * scale;
    }
  }
  fputs("</svg>\n", page->out);
}

/// Draws the cells with `flag`, a row's whole ones as one shape.
static void put_cells(FILE *out, const Tilemap *tiles, unsigned flag, double thickness, const char *color) {
  fprintf(out, "<path fill='%s' d='", color);
  for (int y = 0; y < tiles->height; y++) {
    for (int x = 0, run = 0; x <= tiles->width; x++) {
      Cell cell = x < tiles->width ? tilemap_at(tiles, x, y) : (Cell){0};
      bool shaped = cell.flags & flag && cell.flags & CELL_SHAPED, whole = cell.flags & flag && !shaped;
      if (!whole && run) fprintf(out, "M%d %dh%dv%gh%dz", x - run, y, run, thickness, -run);
      if (shaped)
        fprintf(out, "M%d %dv%.2fL%d %.2fV%dz", x, y + 1, -cell_fill(cell, 0), x + 1,
                y + 1 - cell_fill(cell, 1), y + 1);
      run = whole ? run + 1 : 0;
    }
  }
  fputs("'/>\n", out);
}

static void put_deaths(Page *page, const char *name, const Tilemap *tiles) {
  const Study *study = page->study;
  int deaths = 0, seen = 0;
  for (int i = 0; i < study->groups.count; i++)
    deaths += strcmp(study->groups.items[i].level, name) ? 0 : page->summaries[i].losses;
  int every = deaths / (DEATHS_DRAWN + 1) + 1;
  fprintf(page->out,
          "<h2>Deaths on %s</h2><p>%d in all, in the bots' colours above; a dot stands for %d.</p>"
          "<svg viewBox='0 0 %d %d' role='img' style='background:#1a2140'>",
          escaped(page, name), deaths, every, tiles->width, tiles->height);
  put_cells(page->out, tiles, CELL_LADDER, 1, "#5c4a38");
  put_cells(page->out, tiles, CELL_SOLID, 1, "#4a5578");
  put_cells(page->out, tiles, CELL_ONE_WAY, 0.2, "#9aa7cf");
  put_cells(page->out, tiles, CELL_HAZARD, 1, "#a33b4b");
  EACH (group, study->groups) {
    if (strcmp(group->level, name) != 0) continue;
    fprintf(page->out, "<g fill='%s' fill-opacity='.55'>", color_of_bot(study, group));
    EACH (fight, group->fights) {
      if (fight->outcome == OUTCOME_LOST && seen++ % every == 0)
        fprintf(page->out, "<circle class='death' cx='%.2f' cy='%.2f' r='.3'/>", fight->end.x,
                clamp(fight->end.y - 0.7, 0, tiles->height));
    }
    fputs("</g>\n", page->out);
  }
  fputs("</svg>\n", page->out);
}

static void put_maps(Page *page, const Content *content, Faults *faults) {
  EACH (group, page->study->groups) {
    const Group *first = page->study->groups.items;
    while (strcmp(first->level, group->level) != 0) first++;
    if (first != group) continue;
    Level level;
    Faults found = {0};
    if (level_load(&level, group->level, content, &found))
      put_deaths(page, group->level, &level.tiles);
    else
      warn(faults, (Place){group->level},
           "this level cannot be read, so the page has no map of deaths on it");
    level_free(&level);
    faults_free(&found);
  }
}

bool page_write(const Study *study, const Content *content, const char *path, Faults *faults) {
  Bytes text = {0};
  Page page = {open_memstream(&text.data, &text.size), study};
  page.summaries = arena_new(&page.arena, (size_t)study->groups.count, sizeof(Summary));
  for (int i = 0; i < study->groups.count; i++)
    page.summaries[i] = study_summary(study, &study->groups.items[i]);
  const Group *first = study->groups.items;
  fprintf(page.out,
          "<!doctype html>\n<html lang='en'><meta charset='utf-8'><meta name='viewport' "
          "content='width=device-width'>"
          "<title>Balance</title>\n<style>%s</style>\n<h1>Balance on %s</h1>\n",
          STYLE, escaped(&page, first->level));
  if (*first->key) fprintf(page.out, "<p>Varies <code>%s</code>.</p>\n", escaped(&page, first->key));
  put_table(&page);
  put_ranges(&page);
  int taken = 0;
  EACH (cause, study->causes) taken += cause->taken;
  put_damage(&page, "Damage taken in a fight, by skill", 0, taken);
  put_damage(&page, "Damage dealt in a fight, by skill", taken, study->causes.count);
  put_maps(&page, content, faults);
  fputs("</html>\n", page.out);
  fclose(page.out);
  bool written = disk_write(path, text, faults);
  free(text.data);
  arena_free(&page.arena);
  return written;
}
