#include "dialects/tosa/tosa.h"

static unsigned types_of(Elem elem) {
  if (elem.kind == ELEM_FLOAT)
    return elem.width >= 16                                                 ? ON_FLOAT
           : elem.format == FORMAT_F8E4M3FN || elem.format == FORMAT_F8E5M2 ? ON_FP8
                                                                            : 0;
  if (elem.kind != ELEM_SIGNLESS || elem.interned)
    return 0;
  switch (elem.width) {
  case 1:
    return ON_BOOL;
  case 8:
    return ON_I8;
  case 16:
    return ON_I16;
  case 48:
    return ON_I48;
  default:
    return elem.width == 32 || elem.width == 64 ? ON_I32 : 0;
  }
}

bool elem_is_among(Elem elem, unsigned types) { return types_of(elem) & types; }

bool check_specified(Check *check, const Value *value) {
  unsigned types = tosa_op(check->op)->types;
  unsigned classes = (types & ON_BOOL ? CLASS_BOOL : 0) |
                     (types & ON_INTS ? CLASS_SINT | CLASS_ODD_INT : 0) |
                     (types & ON_FLOAT ? CLASS_FLOAT : 0);
  REQUIRE(elem_in(value->type->elem, classes), DIAG_UNSUPPORTED, NULL,
          "TOSA does not specify it on %s", elem_text(check->arena, value->type->elem));
  return true;
}

bool check_axis(Check *check, const Op *op, int *axis) {
  const Attr *attr = op_attr(op, "axis");
  REQUIRE(attr && attr_is_int(attr), DIAG_MISSING_ATTRIBUTE, NULL, "expected an integer 'axis'");
  *axis = (int)attr_int(attr);
  return check_below(check, "axis", DIMS(attr_int(attr)), type_rank(operand_type(op, 0)), NULL);
}

bool check_single_elements(Check *check, const Op *op, int first) {
  for (int i = first; i < op->operands.count; i++) {
    TRY(check_kind(check, op->operands.at[i], TYPE_TENSOR, NULL));
    TRY(check_shape(check, op->operands.at[i], dims_filled(type_rank(operand_type(op, i)), 1),
                    NULL));
  }
  return true;
}

bool check_result_shape(Check *check, int result, Dims shape) {
  const Type *declared = result_type(check->op, result);
  Elem elem = (declared ? declared : operand_type(check->op, 0))->elem;
  if (declared && declared->kind == TYPE_UNINFERRED)
    check->op->results.at[result]->type = NULL;
  return check_result(check, result, type_tensor(check->arena, elem, shape), NULL);
}

bool has_case(const Op *op, const char *attr, const char *name) {
  const Attr *value = op_attr(op, attr);
  return value && value->text && text_equal(value->text, name);
}
