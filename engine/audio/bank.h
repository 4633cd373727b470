/// Every sound of the content, read and checked. A bank does not point into the content, and is counted, so
/// that a sound can play on after its game has been replaced.
#pragma once

#include "audio/patch.h"
#include "content/content.h"

/// Of all its clips together, once decoded: three hours of stereo at 48 kHz.
#define BANK_SAMPLE_LIMIT (1LL << 30)

typedef struct Bank Bank;

/// Reads `content/sounds/`, and checks that `content/audio.yaml` names only those. NULL after a fault.
Bank *bank_read(const Content *content, Faults *faults);

/// Decodes every clip to its end, which finds what is damaged within one.
void bank_check(Bank *bank, Faults *faults);

/// Each hold, and `bank_read` itself, takes a `bank_release`. Any thread may call these.
Bank *bank_hold(Bank *bank);
void bank_release(Bank *bank);

/// NULL, with the reason in `why`, when there is none of that name.
const Patch *bank_find(const Bank *bank, const char *name, char *why, size_t size);

/// NULL past the last.
const Patch *bank_at(const Bank *bank, int index);
