#include "triage/exotic.h"

#include "ir/function.h"
#include "ir/row.h"

static const char *exotic_type(const Type *type) {
  Elem elem = type->elem;
  if (!(type->kind & (TYPE_DATA | TYPE_MEMREF)))
    return NULL;
  if (type->scalable)
    return "a scalable vector";
  if (dims_contain(type->shape, 0))
    return "a dimension of size 0";
  if (type->kind == TYPE_VECTOR && !type_rank(type))
    return "a vector of rank 0";
  if (type->bounds)
    return "a bounded dimension";
  if (elem.kind == ELEM_FLOAT && elem.width != 16 && elem.width != 32 && elem.width != 64)
    return "a float of an unusual width";
  bool is_odd =
      elem_is_integer(elem) && elem.width != 1 && (elem.width < 8 || elem.width & (elem.width - 1));
  return is_odd ? "an integer of an unusual width" : NULL;
}

const char *exotic_part(const Case *subject) {
  const char *part = subject->breaks ? "an invalid program" : NULL;
  Ops ops = module_ops(subject->module);
  for (Op **op = ops.at; op < ops.at + ops.count && !part; op++) {
    part = op_has(*op, OP_POISON) ? "poison" : NULL;
    for (int i = 0; i < (*op)->operands.count && !part; i++)
      part = exotic_type(operand_type(*op, i));
    for (int i = 0; i < (*op)->results.count && !part; i++)
      part = exotic_type(result_type(*op, i));
  }
  return part;
}
