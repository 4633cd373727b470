/// Sound files and sprite sheets that need no YAML. `content/sounds/boom.wav` stands for a `boom.yaml` beside
/// it that says `file: boom.wav`, and `content/sprites/hero.json` or `.png` for one that says `sheet:`.
#pragma once

#include "content/content.h"

/// The document that `file`, one of the `files` of a mod, stands for; NULL when it is no such file.
Node *media_document(Arena *arena, File file, const FileList *files);

/// Finds `content/FOLDER/NAME` in the last mod that has it. When none has, that is a fault at `place`.
bool content_find_media(const Content *content, Arena *arena, const char *folder, const char *name,
                        Place place, File *file, Faults *faults);
