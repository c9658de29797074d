// What a way to reach a compiler provides. A new target is one file that defines a TargetKind, and
// one entry in targets.c.
#ifndef HLOFUZZ_TARGET_ADAPTER_H
#define HLOFUZZ_TARGET_ADAPTER_H

#include "support/buffer.h"
#include "target/command/launcher.h"
#include "target/runtime.h"
#include "target/worker/worker.h"

typedef struct Compiler Compiler;
typedef struct PackRecord PackRecord;

typedef struct {
  RunResult (*run)(Compiler *compiler, Arena *arena, const Pass *pass, const char *program);
  void (*stock_command)(const Compiler *compiler, Buffer *command, Pipeline pipeline, bool reparse);
  // Optional: false for a pass that is never to be drawn, which saves the run that would ask.
  bool (*may_register)(Compiler *compiler, const char *pass_name);
  // Optional: `run` for each program. NULL, or a result with a NULL output, leaves it to `run`.
  RunResult *(*run_pack)(Compiler *compiler, Arena *arena, const Pass *pass, Strings programs);
} Adapter;

// How a compiler runs programs: see runtime.h. All zero where it cannot.
typedef struct {
  RuntimeKind kind;
  const char *name;
  RunResult (*execute)(Compiler *compiler, Arena *arena, const char *program,
                       const char *arguments);
  void (*driver_command)(const Compiler *compiler, Buffer *command, Pipeline pipeline,
                         const char *driver);
  const Pass *implied_pass; // ends every pipeline, or NULL
  void *state;
} Runtime;

// An opened target. Its kind fills in what it uses, and target.c ends the processes.
struct Compiler {
  Arena arena; // lives as long as the target
  const Adapter *adapter;
  const char *name;
  unsigned dialects;
  bool relaxes_floats;
  bool skips_round_trip;
  int slowness; // how many times the usual limit on time a run gets, where that is not 1
  const char *stock_folder; // holds the stock command's program, unless that is on PATH
  Runtime runtime;
  const char *python; // as in TargetSpec
  Worker worker;
  Launcher launcher;        // of a command
  PackRecord *pack_records; // a list, with one for each pass that was packed
  Symbolizer symbolizer;
  void *state; // the adapter's own
};

typedef struct TargetKind {
  const char *name, *summary;
  const char *versions; // those that may follow `@`, with spaces between
  // What the bare name stands for, or NULL when that is a target of its own.
  const char *default_version;
  // `version` is one of `versions`, or NULL. Starts no process. False when it is not installed.
  bool (*open)(Compiler *compiler, const char *version, const TargetSpec *spec);
  const char *package; // that a Python worker imports, by its name for pip. NULL for other targets.
} TargetKind;

extern const TargetKind builtin_kind, mlir_kind, jaxlib_kind, enzyme_kind, xla_kind, iree_kind;

// Finds the kind and the version that the spec names, and opens it.
bool compiler_open(Compiler *compiler, const TargetSpec *spec, Diag *diag);
void compiler_close(Compiler *compiler);
Compiler *target_compiler(Target *target);
// The `bin` folder of what scripts/setup.sh installed in the cache, or NULL unless it is whole.
const char *cached_bin_folder(Arena *arena, const char *name, const char *version);

// The `run` of an adapter whose worker takes whole pipelines.
RunResult run_in_worker(Compiler *compiler, Arena *arena, const Pass *pass, const char *program);
// The `execute` of a runtime in a worker, which gets the pipeline "execute\nARGUMENTS".
RunResult execute_in_worker(Compiler *compiler, Arena *arena, const char *program,
                            const char *arguments);
// Makes the compiler's script in inside/ the worker, in the user's Python or else in the cached
// environment of `name` and `version`.
bool python_worker_open(Compiler *compiler, const char *name, const char *version);
// The version of a package in the user's Python. NULL, with DIAG_USAGE, if it cannot be had.
const char *python_package_version(Arena *arena, const char *python, const char *package,
                                   Diag *diag);
// Appends `python3 -c SCRIPT PIPELINE %s`.
void python_stock_command(Buffer *command, const char *script, const char *pipeline);
// The same for jaxlib's passes, with a script that has the result in `m` when `ending` starts.
void jaxlib_stock_command(Buffer *command, Pipeline pipeline, const char *ending);

#endif
