/// What every test program includes: cmocka, and a few assertions and fixtures of our own.
#pragma once

// cmocka needs these first.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/faults.h"
#include "level/tilemap.h"

/// Begins a test that needs no state.
#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_near(value, expected, tolerance)                                                              \
  assert_near_at(value, expected, tolerance, #value, __FILE__, __LINE__)
void assert_near_at(double value, double expected, double tolerance, const char *text, const char *file,
                    int line);

/// Fails unless the printed faults contain `text`. Frees them.
void assert_faults_say(Faults *faults, const char *text);

/// Fails if there is an error. Frees them.
void assert_no_errors(Faults *faults);

/// Writes a file under a folder that is removed when the program ends, and returns its path.
const char *scratch_file(const char *name, const char *text);

/// The path of `name` under that folder.
const char *scratch_path(const char *name);

/// A map drawn in rows that end with a newline: `#=H^/\%` as in text levels, `S` for a spring, `x` for a
/// forbidden cell and `$` for a costly one. Any other character is empty.
Tilemap tilemap_drawn(const char *rows);

/// The feet of a body that stands in the cell where `letter` is drawn.
Vec2 drawn_at(const char *rows, char letter);

/// Makes the damage tests last longer, or start elsewhere: `TOBI_ROUNDS=100000 TOBI_SEED=7`.
int test_setting(const char *name, int fallback);
