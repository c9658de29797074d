// What an oracle found.
#ifndef HLOFUZZ_ORACLE_FINDING_H
#define HLOFUZZ_ORACLE_FINDING_H

#include "text/case.h"

typedef enum {
  FINDING_NONE,
  FINDING_CRASH,
  FINDING_HANG,
  FINDING_INVALID_IR,
  FINDING_ROUND_TRIP,
  FINDING_WRONG_VALUE,
  FINDING_WRONG_SHAPE,
  FINDING_VERIFIER_GAP,
} FindingKind;

typedef struct Finding {
  FindingKind kind;
  const char *pass;    // its name, or "parse" where no pass ran
  const char *summary; // one line
  const char *detail;  // what the compiler said, or ""
  // What stays the same from program to program: a crash site, or a diagnostic without its types
  // and numbers. NULL where only the ops of the reduced program can tell one bug from another.
  const char *gist;
  // Where `gist` is NULL: the ops nearest to the fault, a word for how it hangs, or NULL.
  const char *hint;
  const char *output; // the program after the pass, or ""
  bool at_run_time;   // it shows on these inputs
  bool is_new_fault;  // an op of the output goes wrong, which `hint` then names
  Inputs inputs;
  int vscale;
  const struct Trial *trial; // the run that they are from
  // For a finding through a lowering: what the program was lowered to. `output` is lowered too.
  const Module *lowered_input;
  const Module *meaning; // what the first pass was to make of the program, or NULL
  const char *driver;    // a function that the stock command must add and run, or NULL
  const char *culprit;   // the function that a crash or hang is laid on, or NULL
  bool stops_tool;       // the compiler itself fails, where otherwise only an oracle objects
  // What the compiler's own evaluator says of a wrong value, or NULL where it was not asked. It
  // starts with "confirmed", "not confirmed", "disputed" or "unavailable".
  const char *second_opinion;
} Finding;

const char *finding_kind_name(FindingKind kind);
// FINDING_NONE for an unknown name.
FindingKind finding_kind_named(const char *name);
// The kind in a reproducer's `symptom` line, or FINDING_NONE.
FindingKind symptom_kind(Arena *arena, const char *text);

// The first error in a diagnostic, without its location.
const char *diagnostic_headline(Arena *arena, const char *diagnostic);
// The headline without types, numbers and names of values. Elementwise ops count as one.
const char *diagnostic_gist(Arena *arena, const OpTable *table, const char *diagnostic);

#endif
