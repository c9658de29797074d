// Prints a module as MLIR text.
#ifndef HLOFUZZ_TEXT_PRINTER_H
#define HLOFUZZ_TEXT_PRINTER_H

#include "ir/op.h"
#include "ir/spell.h"

// The custom form is for modules that verify. Any module has the generic form.
typedef enum { FORM_CUSTOM, FORM_GENERIC } Form;

void print_module(Buffer *out, const Module *module, Form form);
const char *module_text(const Module *module, Form form);

// How far the op that is being printed has come.
typedef struct {
  int operands, regions;
  uint64_t attrs; // a bit for each one that needs no place in the attribute dictionary
} Progress;

struct Printer {
  Buffer *out;
  const Module *module;
  Form form;
  int indent;
  int *names; // by value id: n + 1 for `%n`, -n - 1 for `%argn`
  int result_count, arg_count;
  bool has_outer_values; // outside any function, so that no function may number its own from 0
  Progress progress;
  Map block_numbers; // to an int, for regions of several blocks
};

static inline void print_text(Printer *printer, const char *text) {
  buffer_puts(printer->out, text);
}
void print_newline(Printer *printer);
void print_value(Printer *printer, const Value *value);
// `%a, %b`.
void print_values(Printer *printer, Values values);
// `a, b`, the types of the values.
void print_value_types(Printer *printer, Values values);
// `%a: type`.
void print_region_arg(Printer *printer, const Value *arg);
// `(a, b) -> c`.
void print_signature(Printer *printer, const Op *op);
// Keeps the attribute out of the dictionary, and returns it or NULL.
const Attr *print_take_attr(Printer *printer, const Op *op, const char *name);
// `prefix{...}` with the attributes that were not taken, or nothing if there are none.
void print_attr_dict(Printer *printer, const Op *op, const char *prefix);
// `{...}`. Without `with_args` the caller has printed the entry block's arguments.
void print_region(Printer *printer, const Block *entry, bool with_args);
void print_successor(Printer *printer, const Block *block);

#endif
