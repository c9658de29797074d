// Faults in the verifier and the printer.
#include "faults.h"

// It infers types where it must, but takes declared ones on trust.
static bool shape_on_trust(Check *check, const Op *op) {
  return (result_type(op, 0) && !check->at_run_time) || real_row(op)->shape(check, op);
}

static void plant_shape_checking(BuiltinCompiler *compiler) {
  const OpTable *table = compiler->table;
  for (int i = 0; i < table->count; i++)
    if (table->rows[i]->traits & OP_ELEMENTWISE && table->rows[i]->languages == IN_HLO)
      planted_row(table->rows[i]->name)->shape = shape_on_trust;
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
