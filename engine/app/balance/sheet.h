/// A study as a CSV file, with a row for each fight. docs/balance.md lists the columns.
#pragma once

#include "app/balance/study.h"

/// Each returns whether it added no fault.
bool sheet_write(const Study *study, const char *path, Faults *faults);

/// Adds the file's fights. Those of one group have to be of one setup.
bool sheet_read(Study *study, const char *path, Faults *faults);
