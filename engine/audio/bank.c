#include "audio/bank.h"

#include "base/text.h"
#include "content/media.h"

#include <stdatomic.h>
#include <string.h>

typedef struct {
  const char *name, *path; ///< as patches and as messages call it
  Clip *clip;
  bool good;
} Opened;

struct Bank {
  atomic_int holds;
  Arena arena;
  ARRAY(Patch) patches;
  ARRAY(Opened) files;
};

typedef struct {
  Bank *bank;
  const Content *content;
  Faults *faults;
  long long samples;
} Loading;

static Clip *open_clip(void *context, const char *name, Place place) {
  Loading *loading = context;
  Bank *bank = loading->bank;
  EACH (opened, bank->files)
    if (!strcmp(opened->name, name)) return opened->good ? opened->clip : NULL;
  File file;
  if (loading->samples > BANK_SAMPLE_LIMIT ||
      !content_find_media(loading->content, &bank->arena, "sounds", name, place, &file, loading->faults))
    return NULL;
  Clip *clip = arena_new(&bank->arena, 1, sizeof *clip);
  bool good = clip_read(clip, file, loading->faults);
  loading->samples += (long long)clip->frames * clip->channels;
  if (loading->samples > BANK_SAMPLE_LIMIT)
    good =
        fault(loading->faults, (Place){file.name},
              "with this one, the sound files are past the limit of %lld samples in all", BANK_SAMPLE_LIMIT);
  ARRAY_PUSH(bank->files, (Opened){arena_text(&bank->arena, name), file.name, clip, good});
  return good ? clip : NULL;
}

/// Each value in `node`, which may be NULL, has to be a sound or false.
static void check_cues(const Bank *bank, const Node *node, Faults *faults) {
  if (!node) return;
  char why[256];
  bool flag = true;
  node_to_flag(node, &flag);
  if (node->kind == NODE_SCALAR && flag && !bank_find(bank, node->text, why, sizeof why))
    fault(faults, node->place, "%s", why);
  for (const Node *child = node->first; child; child = child->next) check_cues(bank, child, faults);
}

Bank *bank_read(const Content *content, Faults *faults) {
  int errors_before = faults->errors;
  Bank *bank = bank_hold(memory_new(1, sizeof *bank));
  Loading loading = {bank, content, faults};
  PatchReader reader = {&bank->arena, faults, open_clip, &loading};
  const Node *sounds = node_get(content->root, "sounds"), *audio = node_get(content->root, "audio");
  for (const Node *node = sounds && sounds->kind == NODE_MAP ? sounds->first : NULL; node;
       node = node->next) {
    ARRAY_PUSH(bank->patches, (Patch){0});
    patch_read(&bank->patches.items[bank->patches.count - 1], node, &reader);
  }
  check_cues(bank, node_get(audio, "cues"), faults);
  check_cues(bank, node_get(node_get(audio, "music"), "piece"), faults);
  if (faults->errors == errors_before) return bank;
  bank_release(bank);
  return NULL;
}

void bank_check(Bank *bank, Faults *faults) {
  EACH (opened, bank->files)
    if (!clip_reach(opened->clip, opened->clip->frames))
      fault(faults, (Place){opened->path}, "this Ogg file is damaged: it does not decode to its end");
}

Bank *bank_hold(Bank *bank) {
  bank->holds++;
  return bank;
}

void bank_release(Bank *bank) {
  if (!bank || --bank->holds) return;
  EACH (opened, bank->files) clip_free(opened->clip);
  ARRAY_FREE(bank->files);
  ARRAY_FREE(bank->patches);
  arena_free(&bank->arena);
  free(bank);
}

const Patch *bank_find(const Bank *bank, const char *name, char *why, size_t size) {
  EACH (patch, bank->patches)
    if (!strcmp(patch->name, name)) return patch;
  Suggestion near = {name};
  EACH (patch, bank->patches) suggestion_offer(&near, patch->name);
  snprintf(why, size, "there is no sound '%.60s' in content/sounds/%s", name, near.hint);
  return NULL;
}

const Patch *bank_at(const Bank *bank, int index) {
  return index < bank->patches.count ? &bank->patches.items[index] : NULL;
}
