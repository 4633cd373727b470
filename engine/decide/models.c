#include "decide/models.h"

#include "base/text.h"
#include "content/script_texts.h"
#include "decide/model_file.h"

#include <string.h>

#define FOLDER "content/models"

static const char *const ENDINGS[] = {".model", ".csv"};

bool models_include(const char *path) {
  return strstr(path, FOLDER "/") == path &&
         (text_ends_with(path, ENDINGS[0]) || text_ends_with(path, ENDINGS[1]));
}

static Model *learn(const char *name, const char *text, Method method, Faults *faults) {
  Examples examples;
  Model *model = examples_read(&examples, name, text, &USUAL_ROLES, faults)
                     ? model_fit(&examples, method, NO_FOLD)
                     : NULL;
  examples_free(&examples);
  return model;
}

static Model *load(const Content *content, File file, Faults *faults) {
  const char *text = content_read_script(content, file, faults).data;
  if (!text) return NULL;
  return text_ends_with(file.inside, ".csv") ? learn(file.name, text, METHOD_AUTO, faults)
                                             : model_read(file.name, text, faults);
}

static struct NamedModel *find(const Models *models, const char *name) {
  EACH (each, *models)
    if (!strcmp(each->name, name)) return each;
  return NULL;
}

/// Takes over `model`, which may be NULL, and returns it if it is kept.
static const Model *keep(Models *models, const char *name, Model *model, Faults *faults) {
  struct NamedModel *known = find(models, name);
  if (model && known) {
    model_free(known->model);
    known->model = model;
  } else if (model && models->count == MODELS_LIMIT) {
    fault(faults, (Place){name}, "a game has at most %d models", MODELS_LIMIT);
    model_free(model);
    return NULL;
  } else if (model) {
    ARRAY_PUSH(*models, (struct NamedModel){strdup(name), model});
  }
  return model;
}

static Model *load_named(const Content *content, Arena *arena, const char *name, Faults *faults) {
  for (int i = content->mods.count; i-- > 0;) {
    File files[COUNT_OF(ENDINGS)];
    for (int j = 0; j < COUNT_OF(ENDINGS); j++)
      files[j] =
          file_in_mod(arena, &content->mods.items[i], arena_format(arena, FOLDER "/%s%s", name, ENDINGS[j]));
    if (file_exists(files[0]) && file_exists(files[1])) {
      fault(faults, (Place){files[1].name}, "there is a model of this name too; keep one of them here");
      return NULL;
    }
    for (int j = 0; j < COUNT_OF(ENDINGS); j++)
      if (file_exists(files[j])) return load(content, files[j], faults);
  }
  fault(faults, (Place){FOLDER}, "there is no %s.model or %s.csv", name, name);
  return NULL;
}

const Model *models_get(Models *models, const Content *content, const char *name, Faults *faults) {
  const struct NamedModel *known = find(models, name);
  if (known) return known->model;
  Arena arena = {0};
  Model *model = load_named(content, &arena, name, faults);
  arena_free(&arena);
  return keep(models, name, model, faults);
}

bool models_learn(Models *models, const char *name, const char *text, Method method, Faults *faults) {
  return keep(models, name, learn(name, text, method, faults), faults);
}

void models_check(const Content *content, Faults *faults) {
  Arena arena = {0};
  FileList files = {0};
  EACH (mod, content->mods) mod_list(mod, &arena, FOLDER, &files);
  EACH (file, files)
    if (models_include(file->inside)) model_free(load(content, *file, faults));
  ARRAY_FREE(files);
  arena_free(&arena);
}

void models_free(Models *models) {
  EACH (each, *models) {
    free(each->name);
    model_free(each->model);
  }
  ARRAY_FREE(*models);
}
