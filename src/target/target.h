// A compiler under test. Text goes in and text comes out, so no adapter knows our IR.
#ifndef HLOFUZZ_TARGET_TARGET_H
#define HLOFUZZ_TARGET_TARGET_H

#include "support/choices.h"
#include "support/float_mode.h"
#include "target/pipeline.h"

typedef enum {
  RUN_OK,             // `output` verified, and parsed again after printing
  RUN_INPUT_REJECTED, // the target's parser or verifier refused the input
  RUN_BAD_PIPELINE,   // an unknown pass or option
  RUN_DECLINED,       // the pass failed with a diagnostic, which is no bug
  RUN_INVALID_OUTPUT, // the pass succeeded and the target's verifier refused its output
  RUN_NO_ROUND_TRIP,  // the output verified but does not parse again
  RUN_CRASHED,        // a signal, an abort or a sanitizer report
  RUN_HUNG,           // past the limit on processor time
} RunStatus;

// No field is NULL unless it says so.
typedef struct {
  RunStatus status;
  const char *output;     // the program after the pass, in generic form where the target has it
  const char *diagnostic; // what the target said, with the stack after a crash
  const char *crash_site; // the signal or sanitizer error and the top frames, stable between runs
  const char *culprit;    // the one function that a crash or hang is laid on, or NULL
  int new_blocks;         // of a run in a pack, until they are taken
} RunResult;

// What a pass needs of its input, and what it does not promise.
typedef enum {
  PASS_CHANGES_VALUES = 1 << 0, // by design, so values are not compared
  PASS_NEEDS_BATCH = 1 << 1,    // it acts on `enzyme.batch` only
  PASS_EXPANDS = 1 << 2,        // it must remove what its `target` version lacks
  PASS_REIFIES = 1 << 3,        // its output holds `hlofuzz.reified` ops
  PASS_STATIC_SHAPES = 1 << 4,  // it is documented for static shapes only
  PASS_NO_POISON = 1 << 5,      // it is documented for pure StableHLO and CHLO only

  PASS_COMES_LAST = 1 << 7, // it needs the structured ops around its own to be lowered first
  PASS_PROPAGATES = 1 << 8, // it runs upstream's analysis of constant values
  PASS_FOLDS = 1 << 9,      // it runs every op's folder and canonical forms, as many others do
  PASS_HARMLESS = 1 << 10,  // it leaves an empty function alone
  PASS_NEEDS_SOURCE =
      1 << 11,             // it is documented for its own dialect, not for what that is lowered to
  PASS_EXECUTES = 1 << 12, // it compiles the program, which the target can then run
  PASS_ERASES_FUNCTIONS = 1 << 13, // public ones too, by design
  PASS_NEEDS_BUFFERS = 1 << 14,
  PASS_DEALLOCATES = 1 << 15, // all that a function allocates and does not return
  PASS_KEEPS_DEALLOCATION = 1 << 16,
  PASS_ASSUMES_NO_ALIASES = 1 << 17, // among the arguments of a function
} PassTrait;

typedef struct {
  const char *name; // `builtin`, `mlir@19`, `jaxlib@0.6.2`, or NULL when `opt` is given
  const char *opt;  // the user's own `*-opt` command, split into words and never given to a shell
  bool isolate;     // run even `builtin` in a worker, so that its crash is survived
  const char *coverage; // the file of blocks that a campaign shares, or NULL for no coverage
  // For an engine, whose findings triage confirms. The worker may then answer in custom form, and
  // where a pass changes nothing, give back the input without printing it or parsing it again.
  bool is_screening;
  const char *python; // the user's own interpreter for a Python target, or NULL for the cache's
  const struct TargetKind *linked; // a compiler linked into this program, in place of `name`
  FloatMode floats;
  const char *trusted_pipeline; // from the command line, as opposed to a file, or NULL
} TargetSpec;

typedef struct Target Target;

// Installs nothing. An unknown or missing target is DIAG_USAGE, and lists the choices or the fix.
Target *target_open(const TargetSpec *spec, Diag *diag);
void target_close(Target *target);
// Ends all its processes, so that the next run has other addresses too.
void target_reload(Target *target);
// The same compiler, opened to give every block of each run. It closes with the target. May be
// NULL.
Target *target_tracer(Target *target);

// With its version where it has one: `builtin`, `mlir@22`, `jaxlib@0.10.2`, `opt:my-opt`.
const char *target_name(const Target *target);
// Whether `--target` can name it, as opposed to the user's own tool.
bool target_is_named(const Target *target);
// Whether it is hlofuzz's own compiler, which runs inside an engine and has no stock tool.
bool target_is_reference(const Target *target);
// The bits of the languages that it reads.
unsigned target_languages(const Target *target);
// Whether it may reassociate floating point and assume finite values.
bool target_relaxes_floats(const Target *target);
void target_set_floats(Target *target, FloatMode mode);
// The mode that was asked for, or FLOATS_DEFAULT where that is the target's own anyway.
FloatMode target_float_override(const Target *target);

// Runs one pass. With a NULL pass it only parses, verifies and prints.
RunResult target_run(Target *target, Arena *arena, const Pass *pass, const char *program);
// The generic form of each program, or NULL where the target refuses it.
Strings target_read_all(Target *target, Arena *arena, Strings programs);
// Runs a whole pipeline for its output alone: a failure is not looked into, nor the output read
// back.
RunResult target_lower(Target *target, Arena *arena, const char *lowering, const char *program);
// MLIR's bytecode or a portable artifact, as text. NULL, with the reason, if it cannot read that.
const char *target_read_bytecode(Target *target, Arena *arena, const char *bytes, size_t size,
                                 Diag *diag);
// What it prints for the program in the form of a pass's output, when it runs none.
const char *target_reprint(Target *target, Arena *arena, const char *program);
// The generic form of a fixed program that shows a habit of the target. It is asked only once.
const char *target_print_sample(Target *target, const char *sample);
// How many programs with one pipeline it likes to be given at once. 1 when that gains nothing.
int target_pack_size(const Target *target);
// Runs the programs through the pipeline together, and remembers each pass's result, so that
// `target_run` on a program, and then on each output, starts no process. The arena must live until
// the next call, and a call with no programs only forgets.
void target_prefetch(Target *target, Arena *arena, Pipeline pipeline, Strings programs);
// The output of the last pass, where it was prefetched and every pass succeeded. Or NULL.
const char *target_prefetched_output(const Target *target, Pipeline pipeline, const char *program);
// As target_prefetch for target_lower, but it forgets nothing.
void target_prefetch_lowered(Target *target, Arena *arena, const char *lowering, Strings programs);
bool target_is_known_not_to_lower(const Target *target, const char *lowering, const char *program);
// What the compiler holds before it is given a program.
double target_base_megabytes(const Target *target);
// How many processes a command has started or forked.
int64_t target_launches(const Target *target);
// Saves the process that parses the printed output again, or that runs the program. Returns whether
// there is one to save.
bool target_skip_round_trip(Target *target, bool skip);
// Scales the time after which a run counts as hung. It starts at 1.
void target_set_patience(Target *target, double share);
// Makes the next run start in a fresh process, as every run of a command does.
void target_restart(Target *target);
// How many of the compiler's blocks this target's runs, crashed ones too, were the first in the
// campaign to reach since the last call. It makes no system call.
int target_take_new_blocks(Target *target);

// An unknown pass or a bad option is DIAG_USAGE, and the message lists the choices.
bool target_check_pipeline(Target *target, Arena *arena, Pipeline pipeline, Diag *diag);

// The PassTrait bits of a pass, by its name. A pass that we do not know has none.
unsigned pass_traits(const Pass *pass);

// The ops without which the pass does nothing, with blanks between, or NULL.
const char *pass_needs(const Pass *pass);

// A one-line shell command that runs the pipeline on the file `%s` in the stock tool, verifying
// after each pass. With `reparse` it also parses the printed output again.
const char *target_stock_command(const Target *target, Arena *arena, Pipeline pipeline,
                                 bool reparse);
// From now on, stock commands name the user's tool and its files without their folders.
void target_set_bare_names(const Target *target, bool is_bare);
// The folder to put first on PATH to run the stock command here, or NULL when none is needed.
const char *target_stock_folder(const Target *target);

// The target of a command that names none.
const char *default_target_name(void);
// Each compiler's bare name, and its versions that we test or that are installed, oldest first.
Strings target_choices(Arena *arena);
// For `hlofuzz targets`: each target and version, whether it is here, and how to get it.
void targets_describe(FILE *stream);

#endif
