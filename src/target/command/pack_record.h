// What is known about packing one pass. It may act only on a top-level module, or carry state from
// one module to the next, so its packed results count only while samples agree with single runs.
#ifndef HLOFUZZ_TARGET_COMMAND_PACK_RECORD_H
#define HLOFUZZ_TARGET_COMMAND_PACK_RECORD_H

#include "target/command/pack.h"

struct PackRecord {
  PackRecord *next;
  const char *pipeline;
  bool is_common;                                // the pass comes with the framework
  bool runs_singly;                              // for good
  int64_t packs, programs, failures, rejections; // the last are among the failures
  int changes_confirmed, differences;
  Strings crash_sites; // those that a single run has reached too
};

// Makes it at the first call. `pipeline` is NULL for only parsing and printing.
PackRecord *pack_record(Compiler *compiler, const char *pipeline);
// Its chunks have the size at which a context for each costs as much as repeating those that fail.
PackStep pack_record_step(const PackRecord *record, const char *const *flags, const char *marker);
// Counts the results of `pack_run`, and samples them if that is due. False when they are not to be
// used, and the pass is never to be packed again.
bool pack_record_accept(PackRecord *record, Compiler *compiler, Arena *arena, PackStep step,
                        Strings programs, const RunResult *results);

#endif
