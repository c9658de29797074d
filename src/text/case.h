// A case: a program, with its pipeline and inputs in `//` header lines. See docs/reference.md.
#ifndef HLOFUZZ_TEXT_CASE_H
#define HLOFUZZ_TEXT_CASE_H

#include "support/float_mode.h"
#include "support/strings.h"
#include "text/printer.h"

typedef struct {
  const Attr **at;
  int count;
} Inputs;

// Pipelines that take the program, and the output of its passes, to ops that hlofuzz runs. Both are
// NULL, or neither.
typedef struct {
  const char *of_input, *of_output;
} Lowerings;

typedef struct {
  const char *pipeline, *target; // or NULL
  const char *breaks;            // the constraint that it breaks on purpose, or NULL
  Inputs inputs;
  int vscale; // or 0
  Strings reproduces, fixed;
  Module *module;
  FloatMode floats;
  Lowerings lowerings;
} Case;

// One part of a file that `// -----` lines divide.
typedef struct {
  const char *text;
  int first_line;
} Chunk;

typedef struct {
  Chunk *at;
  int count;
} Chunks;

// Fails at the first NUL byte, where the reader would otherwise stop in silence.
bool check_is_text(const char *contents, size_t size, Diag *diag);
// As MLIR writes it, and as StableHLO's portable artifacts are.
bool is_bytecode(const char *contents);
// Takes any line ends. A part with nothing but comments is left out, unless all are such.
Chunks split_chunks(Arena *arena, const char *text);

// Reads the header lines only.
bool case_read_header(Arena *arena, Chunk chunk, Case *parsed, Diag *diag);
// The module is not verified.
bool case_read(Arena *arena, const OpTable *table, Chunk chunk, Case *parsed, Diag *diag);
// Reads and verifies. After DIAG_UNSUPPORTED, `parsed->module` is set if the text could be read.
bool case_load(Arena *arena, const OpTable *table, Chunk chunk, Case *parsed, Diag *diag);
// Of the first `// key: value` line, or NULL.
const char *header_value(Arena *arena, const char *text, const char *key);
// `// key: value`, or nothing for a NULL or empty value.
void print_header_line(Buffer *out, const char *key, const char *value);
// For a case that verifies, or that has `breaks`.
const char *case_text(const Case *printed);

#endif
