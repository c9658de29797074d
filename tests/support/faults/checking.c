// Faults in the verifier and the printer.
#include "faults.h"

// It infers types where it must, but takes declared ones on trust.
static bool shape_on_trust(Check *check, const Op *op) {
  return (result_type(op, 0) && !check->at_run_time) || real_row(op)->shape(check, op);
}

static void plant_shape_checking(BuiltinCompiler *compiler) {
  const OpTable *table = compiler->table;
  for (const OpRow *each = table->rows; each < table->rows + table->count; each++)
    if (each->traits & OP_ELEMENTWISE && each->languages == IN_HLO)
      planted_row(each->name)->shape = shape_on_trust;
}

static bool print_without_type(Printer *printer, const Op *op) {
  return print_syntax(printer, op, " {%*}");
}

static void plant_printing(BuiltinCompiler *compiler) {
  (void)compiler;
  planted_row("stablehlo.reshape")->print = print_without_type;
}

const Fault checking_faults[] = {
    {"shape-checking", .plant = plant_shape_checking},
    {"printing", .plant = plant_printing},
    {NULL},
};
