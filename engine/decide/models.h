/// The models of a game: the files of `content/models`, and those that scripts have learned.
#pragma once

#include "content/content.h"
#include "decide/model.h"

enum { MODELS_LIMIT = 64 };

/// Starts zeroed.
typedef ARRAY(struct NamedModel {
  char *name;
  Model *model;
}) Models;

/// Whether the file at this path of a mod is a model, or a table that stands for one.
bool models_include(const char *path);

/// The model of that name, from `NAME.model` or `NAME.csv` of the last mod that has either if it is not at
/// hand. NULL after a fault.
const Model *models_get(Models *models, const Content *content, const char *name, Faults *faults);

/// Learns a table with the columns `from` and `state`, in place of any model of that name. False after a
/// fault.
bool models_learn(Models *models, const char *name, const char *text, Method method, Faults *faults);

/// Reads every model of the content, for its faults.
void models_check(const Content *content, Faults *faults);
void models_free(Models *models);
