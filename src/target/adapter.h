// What a way to reach a compiler provides. A new compiler is a folder that defines a TargetKind,
// and one line in compilers/list.def.
#ifndef HLOFUZZ_TARGET_ADAPTER_H
#define HLOFUZZ_TARGET_ADAPTER_H

#include "ir/value_map.h"
#include "support/buffer.h"
#include "support/map.h"
#include "target/catalog.h"
#include "target/command/launcher.h"
#include "target/evaluation.h"
#include "target/runtime.h"
#include "target/tries.h"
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
  // Optional: the text that lists its passes, for catalog_read.
  const char *(*help)(Compiler *compiler);
  bool runs_commands; // so reading an output back takes another process
                      // Optional: as `run` with no pass.
  RunResult (*read_bytecode)(Compiler *compiler, Arena *arena, const char *bytes, size_t size);
  // Optional: as target_read_all.
  Strings (*read_all)(Compiler *compiler, Arena *arena, Strings programs);
  // Optional: as target_list_tries. `run` then keeps to a pass's limit, or declines.
  bool (*list_tries)(Compiler *compiler, Arena *arena, const Pass *pass, const char *program,
                     PatternTries *tries);
} Adapter;

// How a compiler runs programs: see runtime.h. All zero where it cannot.
typedef struct {
  const char *name;
  // Puts the function to `execute` in the runtime's own way, and reads its results back.
  Evaluation (*evaluate)(Target *target, const Module *module, const Op *function, Tensors args);
  RunResult (*execute)(Compiler *compiler, Arena *arena, const char *program,
                       const char *arguments);
  void (*driver_command)(const Compiler *compiler, Buffer *command, Pipeline pipeline,
                         const char *driver);
  const Pass *implied_pass; // ends every pipeline, or NULL
  void *state;
  // Optional, for a second opinion: keeps the compiler from folding what it is to run, and names
  // the pass that must rewrite an op first.
  void (*shield)(Module *module);
  const char *(*needs_pass)(const Op *op);
  // Optional: a known way in which it departs from the specification in such a run, or NULL.
  const char *(*departure)(const Module *module, const ValueMap *values);
  // Optional: whether it can finish the lowering that a pass begins, and `evaluate` with that.
  bool (*continues_from)(const Pass *pass);
  Evaluation (*evaluate_after)(Target *target, const Pass *first, const Module *module,
                               const Op *function, Tensors args);
  // Optional: the passes that the one with PASS_EXECUTES stands for.
  Pipeline (*stages)(const Compiler *compiler, Arena *arena);
  bool compiles_each_run; // with the arguments as constants
  bool is_in_worker;      // so a campaign can afford many runs
} Runtime;

// An opened target. Its kind fills in what it uses, and target.c ends the processes.
struct Compiler {
  Arena arena; // lives as long as the target
  const Adapter *adapter;
  const char *name;
  const struct TargetKind *kind; // NULL for the user's own tool
  unsigned languages;
  bool is_reference;
  bool has_flat_pipelines; // its passes nest on no op
  bool relaxes_floats;
  bool skips_round_trip;
  const PatternLimit *limit; // during a command's run of a pass that has one
  bool wants_bare_names;     // see target_set_bare_names
  bool wants_output_only;    // during target_lower
  int slowness; // how many times the usual limit on time a run gets, where that is not 1
  const char *stock_folder;  // holds the stock command's program, unless that is on PATH
  const char *stock_version; // once it was asked for, and "" if the tool has none
  Runtime runtime;
  const char *python, *trusted_pipeline; // as in TargetSpec
  Worker worker;
  Launcher launcher;   // of a command
  Map respelled_flags; // those of mlir-opt that a command lacks, to its own name for each, or ""
  struct Forms *forms; // of the outputs of packs, or NULL
  PackRecord *pack_records; // a list, with one for each pass that was packed
  int lone_tries;           // that went into crashes which a pack showed
  Catalog catalog;
  bool has_catalog, knows_confinement, is_confined;
  bool lacks_sources; // none of the code that a run reached had a line table
  Symbolizer symbolizer;
  void *state; // the adapter's own
};

typedef struct TargetKind {
  const char *name, *summary;
  const char *versions; // those that we test, with blanks between. Any other may open too.
  // What the bare name stands for, or NULL when that is a target of its own.
  const char *default_version;
  // `version` may be NULL. Starts no process. False when it is not installed.
  bool (*open)(Compiler *compiler, const char *version, const TargetSpec *spec);
  const char *package; // that a Python worker imports, by its name for pip. NULL for other targets.
  const struct Hints *hints;
  unsigned opinion_languages; // the bits of those on which its runtime gives a second opinion
  // Optional: versions that are installed outside the cache.
  Strings (*system_versions)(Arena *arena);
} TargetKind;

// Those of compilers/list.def, then any that were added, and then NULL.
const TargetKind *const *target_kinds(void);
void target_kinds_add(const TargetKind *kind);
// The kind that `NAME` or `NAME@VERSION` names, or NULL.
const TargetKind *target_kind_named(const char *name);
// Whether the text may follow `@`.
bool is_version(const char *text);
// Oldest first.
Strings kind_installed_versions(Arena *arena, const TargetKind *kind);

// Finds the kind and the version that the spec names, and opens it.
bool compiler_open(Compiler *compiler, const TargetSpec *spec, Diag *diag);
void compiler_close(Compiler *compiler);
Compiler *target_compiler(Target *target);
Catalog compiler_catalog(Compiler *compiler);
// Where scripts/setup.sh installs compilers.
const char *cache_folder(Arena *arena);
// The `bin` folder of what scripts/setup.sh installed in the cache, or NULL unless it is whole.
const char *cached_bin_folder(Arena *arena, const char *name, const char *version);

// A file of a Python package in the environment of that folder, or NULL.
const char *packaged_file(Arena *arena, const char *bin, const char *path);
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

#endif
