/// A model as a file of JSON. docs/learning.md describes it.
#pragma once

#include "decide/model.h"

enum { MODEL_VERSION = 1, MODEL_BYTE_LIMIT = 32 << 20 };

/// The text of its file, released with `free`.
char *model_write(const Model *model);

/// Whether that text is within the limit.
bool model_fits(const char *name, const char *text, Faults *faults);

/// The model in `text`, which messages call `name`; NULL after a fault.
Model *model_read(const char *name, const char *text, Faults *faults);
