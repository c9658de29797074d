// `stablehlo.constant`
#include "dialects/common/constants.h"

// One of quantized elements is printed as if in generic form.
static void read_constant(Reader *reader, Op *op) {
  if (!try_literal(reader, "( ) <")) {
    read_syntax(reader, op, op->row->syntax);
    return;
  }
  read_attr_dict(reader, op);
  read_syntax(reader, op, ">{attrs} : {signature}");
}

static const OpRow rows[] = {
    {HLO_ROW("stablehlo.constant"), CONSTANT_ROW, .read = read_constant, .classes = CLASS_HLO,
     .shape = shape_constant},
};

DEFINE_FAMILY(hlo_constant);
