/// What lets an editor complete and check content files.
#pragma once

#include "script/game.h"

/// Writes a JSON Schema for each sort of content file that `choice` loads into `.schemas/` of `folder`, and
/// names them in its `.vscode/settings.json`. Returns whether it added no error.
bool schemas_write(const GameChoice *choice, const char *folder, Faults *faults);
