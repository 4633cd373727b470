/// A study as a web page.
#pragma once

#include "app/balance/study.h"

/// Writes a study as one HTML page that needs no other file and no script. The maps of deaths are drawn on
/// the levels that `content` finds. Returns whether it added no error.
bool page_write(const Study *study, const Content *content, const char *path, Faults *faults);
