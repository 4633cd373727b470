/// What the fuzz targets share. docs/developing.md says how to run them.
#pragma once

#include "app/command.h"
#include "app/live.h"

/// A finding that no sanitizer would see.
#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *text, const char *file, int line);

/// A small standalone game, which loads far quicker than the stock one.
#define FUZZ_GAME TESTS_FOLDER "/fuzz/game"

/// All three are emptied after each input.
extern Arena fuzz_arena;
extern Faults fuzz_faults;
const char *fuzz_folder(void);

/// Writes a file under that folder, and returns its path.
const char *fuzz_file(const char *name, Bytes bytes);
const char *fuzz_text_file(const char *name, const char *text);

/// Writes the files of an input in which each begins with a line `=== NAME`. Returns the first one's path, or
/// NULL.
const char *fuzz_unpack(Bytes input);

/// Runs a command as its user would, and returns its status. The words end with NULL.
int fuzz_command(const Command *command, ...) __attribute__((sentinel));

/// Of a small picture in memory.
SDL_Renderer *fuzz_renderer(void);

/// Fails unless every body is somewhere.
void fuzz_check_world(const World *world);

/// Plays `FUZZ_GAME` with the folder as a mod over it, with picture and sound.
void fuzz_play(int ticks);

// The targets. Each input has a zero byte after it.
void fuzz_text_level(Bytes input);
void fuzz_map(Bytes input);
void fuzz_content(Bytes input);
void fuzz_aseprite(Bytes input);
void fuzz_table(Bytes input);
void fuzz_model(Bytes input);
void fuzz_replay(Bytes input);
void fuzz_save(Bytes input);
void fuzz_input_file(Bytes input);
void fuzz_lua(Bytes input);
