// Having a target run a program, where it can. evaluation.h prepares the programs.
#ifndef HLOFUZZ_TARGET_RUNTIME_H
#define HLOFUZZ_TARGET_RUNTIME_H

#include "target/target.h"

bool target_has_runtime(Target *target);
// What runs the program, for messages: "stablehlo.eval_module of jaxlib@0.10.2".
const char *target_runtime_name(Target *target);
// A program that it cannot run is RUN_DECLINED.
RunResult target_execute(Target *target, Arena *arena, const char *program, const char *arguments);
// The pipeline, and then the pass that runs the program if the target exists to do that.
Pipeline target_whole_pipeline(Target *target, Arena *arena, Pipeline pipeline);
// As target_stock_command, with an evaluation's `driver` added to the file and run.
const char *target_driver_command(const Target *target, Arena *arena, Pipeline pipeline,
                                  const char *driver);

#endif
