/// A mod as a zip. The same files give the same bytes.
#pragma once

#include "content/files.h"

/// Leaves out hidden files, editors' backups, replays and what earlier packs made. Returns false after a
/// fault, which leaves whatever was at `path` as it was.
bool archive_write(const char *path, const Mod *mod, Faults *faults);
