/// The scenes of `tobi bench`. Each is in the file of its name or of the one before it, prints its figures,
/// and returns an exit status.
#pragma once

#include "app/command.h"

int bench_bake(const Arguments *arguments, Faults *faults);
int bench_calls(const Arguments *arguments, Faults *faults);
int bench_commands(const Arguments *arguments, Faults *faults);
int bench_crowd(const Arguments *arguments, Faults *faults);
int bench_horde(const Arguments *arguments, Faults *faults);
int bench_volley(const Arguments *arguments, Faults *faults);
int bench_draw(const Arguments *arguments, Faults *faults);
int bench_learn(const Arguments *arguments, Faults *faults);
int bench_load(const Arguments *arguments, Faults *faults);
int bench_ping(const Arguments *arguments, Faults *faults);
int bench_rope(const Arguments *arguments, Faults *faults);
int bench_sleep(const Arguments *arguments, Faults *faults);
int bench_sound(const Arguments *arguments, Faults *faults);
int bench_start(const Arguments *arguments, Faults *faults);

/// Sorts the `count` times, of which there is at least one, and gives the one at `percent`, which is under
/// 100.
double bench_percentile(double *times, int count, int percent);

/// The usage error for an `--only` that leaves nothing to time.
int bench_none_named(const Arguments *arguments);
