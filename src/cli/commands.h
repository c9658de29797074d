// Each command returns its exit status.
#ifndef HLOFUZZ_CLI_COMMANDS_H
#define HLOFUZZ_CLI_COMMANDS_H

#include "cli/options.h"
#include "gen/palette.h"
#include "text/case.h"

int cli_adopt(const Options *options);
int cli_check(const Options *given);
int cli_conform(const Options *options);
int cli_dict(const Options *options);
int cli_fuzz(const Options *options);
int cli_gen(const Options *options);
int cli_init(const Options *options);
int cli_ops(const Options *options);
int cli_opt(const Options *options);
int cli_reduce(const Options *options);
int cli_report(const Options *options);
int cli_minimize(const Options *options);
int cli_run(const Options *options);
int cli_setup(const Options *options);
int cli_verify(const Options *options);

// What commands share (common.c). A usage error in any of these is fatal.

typedef struct {
  const Options *options;
  Arena *arena;
  const char *path;
  Chunk chunk;
  void *context;
  const char *file; // the whole text
} Visit;

// 2 is worse than 1, and 1 than 3.
int worse_status(int a, int b);
// Calls `visit` on each chunk of each file, and prints the error of each that returns false.
// One that has said why itself sets only the kind. Returns the worst exit status: 2 before 1, and 1
// before 3.
int visit_chunks(const Options *options, bool (*visit)(const Visit *visit, Diag *diag),
                 void *context);
// As load_subject, but has the target print in generic form what we cannot read in custom form.
bool load_with_target(const Visit *visit, Target *target, Case *subject, Diag *diag);
// Those of --lower, once the target has taken it. NULL twice without that option.
Lowerings checked_lowerings(const Options *options, Target *target);
// The palette of the language, narrowed by --ops, --types and --size. It may be left empty.
Palette *narrowed_palette(const Options *options, const Language *language, bool with_guests);
// The same for `gen`: never empty, and with those guests only that --ops names.
Palette *palette_from_options(const Options *options, const Language *language);
// The program that `gen` writes as number `index`.
Module *numbered_program(Arena *arena, const Palette *palette, const Options *options,
                         int64_t index);
// The command line's target, or else the one named, or else `builtin`. Its crashes are survived.
TargetSpec target_spec(const Options *options, const char *otherwise);
// Of --baseline, which is a target's name or else a command.
TargetSpec baseline_spec(const Options *options);
Target *open_target(TargetSpec spec);
// The bare name if it stands for this very version, as that of a linked library does.
const char *plainest_target_name(Arena *arena, const char *name);
Pipeline checked_pipeline(Target *target, Arena *arena, const char *text);

#endif
