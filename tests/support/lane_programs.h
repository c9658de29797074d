// Runs one-function programs on lanes that a test makes.
#ifndef HLOFUZZ_TESTS_LANE_PROGRAMS_H
#define HLOFUZZ_TESTS_LANE_PROGRAMS_H

#include "dialects/table.h"
#include "eval/eval.h"
#include "ir/bound.h"
#include "ir/function.h"
#include "ir/spell.h"
#include "support/testing.h"
#include "text/case.h"

// `body` makes %r from %x and %y. In all three texts, $ stands for `elem`.
static inline const Module *lane_program(Arena *arena, Elem elem, const char *in, const char *out,
                                         const char *body) {
  const char *pattern =
      arena_printf(arena, "func.func @main(%%x: %s, %%y: %s) -> %s {\n%s\nreturn %%r : %s\n}", in,
                   in, out, body, out);
  Buffer text = {.arena = arena};
  for (; *pattern; pattern++)
    if (*pattern == '$')
      buffer_puts(&text, elem_text(arena, elem));
    else
      buffer_putc(&text, *pattern);
  Case subject;
  Diag diag = {0};
  if (!case_load(arena, op_table(), (Chunk){buffer_text(&text), 1}, &subject, &diag))
    fail_msg("%s in %s", diag.message, buffer_text(&text));
  return subject.module;
}

static inline const Tensor *run_on_lanes(const Module *module, const Lane *x, const Lane *y,
                                         EvalOptions options) {
  const Op *function = function_find(module, "main");
  const Tensor *args[2];
  for (int i = 0; i < 2; i++) {
    Tensor *arg = tensor_new(module->arena, function_type(function)->members.at[i]);
    memcpy(arg->lanes, i ? y : x, (size_t)arg->count * sizeof(Lane));
    args[i] = arg;
  }
  options.fuel = 1000 * 1000;
  Outcome outcome;
  if (!eval_function(module->arena, module, function, (Tensors){args, 2}, options, &outcome))
    fail_msg("%s", outcome.diag.message);
  return outcome.results.at[0];
}

#endif
