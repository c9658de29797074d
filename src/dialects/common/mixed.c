#include "dialects/common/mixed.h"

void mixed_push_value(Mixed *mixed, Value *value) {
  dims_push(&mixed->numbers, DYNAMIC);
  mixed->values[mixed->numbers.count - 1] = value;
}

void mixed_push_entry(Mixed *mixed, const Mixed *from, int i) {
  dims_push(&mixed->numbers, from->numbers.at[i]);
  mixed->values[mixed->numbers.count - 1] = from->values[i];
}

Mixed mixed_pick(const Mixed *mixed, Dims positions) {
  Mixed picked = {0};
  for (int i = 0; i < positions.count; i++)
    mixed_push_entry(&picked, mixed, (int)positions.at[i]);
  return picked;
}

Value *mixed_build(Builder *builder, const Mixed *mixed, int i) {
  return mixed->values[i] ? mixed->values[i] : build_index(builder, mixed->numbers.at[i]);
}

Mixed mixed_shape_of(Builder *builder, Value *tensor) {
  Mixed shape = mixed_from_dims(tensor->type->shape);
  for (int i = 0; i < shape.numbers.count; i++)
    if (shape.numbers.at[i] == DYNAMIC)
      shape.values[i] = build_size(builder, tensor, i);
  return shape;
}

int count_dynamic(Dims dims) {
  int count = 0;
  for (int i = 0; i < dims.count; i++)
    count += dims.at[i] == DYNAMIC;
  return count;
}

Mixed mixed_from_operands(const Op *op, int first, Dims numbers) {
  Mixed mixed = mixed_from_dims(numbers);
  for (int i = 0; i < numbers.count; i++)
    if (numbers.at[i] == DYNAMIC)
      mixed.values[i] = op->operands.at[first++];
  return mixed;
}

// How many operands belong to the mixed lists from this spec on.
static int count_operands_from(const Op *op, const AttrSpec *spec) {
  int count = 0;
  for (; spec->name; spec++)
    count += spec->kind == SPEC_MIXED ? count_dynamic(op_dims(op, spec->name)) : 0;
  return count;
}

Mixed op_mixed(const Op *op, const char *name) {
  int first = op->operands.count - count_operands_from(op, row_attr_spec(op->row, name));
  return mixed_from_operands(op, first, op_dims(op, name));
}

void op_add_mixed(Module *module, Op *op, const char *name, const Mixed *mixed) {
  for (int i = 0; i < mixed->numbers.count; i++)
    if (mixed->values[i])
      op_add_operand(module, op, mixed->values[i]);
  if (name)
    op_set_dims(module, op, name, mixed->numbers);
}

bool check_mixed_operands(Check *check, int leading) {
  const Op *op = check->op;
  return check_operand_count(check, leading + count_operands_from(op, op->row->attrs), NULL) &&
         check_indices(check, values_slice(op->operands, leading, op->operands.count));
}

Dims read_mixed_tuple(Reader *reader, Op *op) {
  Dims numbers = {0};
  read_literal(reader, "(");
  for (bool more = read_list_start(reader, ")"); more; more = read_list_next(reader, ")")) {
    bool is_value = read_peek(reader) == '%';
    if (is_value)
      read_operand(reader, op);
    dims_push(&numbers, is_value ? DYNAMIC : read_int(reader));
  }
  return numbers;
}

void print_mixed_tuple(Printer *printer, const Mixed *mixed) {
  print_text(printer, "(");
  for (int i = 0; i < mixed->numbers.count; i++) {
    print_text(printer, i ? ", " : "");
    if (mixed->values[i])
      print_value(printer, mixed->values[i]);
    else
      buffer_int(printer->out, mixed->numbers.at[i]);
  }
  print_text(printer, ")");
}

void op_set_segments(Module *module, Op *op, Dims sizes) {
  const int64_t *ints = arena_copy(module->arena, sizes.at, sizeof(int64_t) * (size_t)sizes.count);
  op_set_attr(module, op, SEGMENTS, attr_array(module->arena, ELEM_I(32), ints, sizes.count));
}

bool check_segments(Check *check, Dims sizes) {
  const Attr *actual = op_attr(check->op, SEGMENTS);
  REQUIRE(actual, DIAG_MISSING_ATTRIBUTE, NULL, "expected the attribute '" SEGMENTS "'");
  REQUIRE(actual->kind == ATTR_INTS && elem_equal(actual->type->elem, ELEM_I(32)) &&
              dims_equal(attr_dims(actual), sizes),
          DIAG_INVALID_ATTRIBUTE, NULL, SEGMENTS ": expected an i32 array of %s, got %s",
          DIMS_TEXT(sizes), attr_text(check->arena, actual));
  return true;
}

Dims mixed_segments(const Op *op) {
  Dims sizes = dims_filled(op->operands.count - count_operands_from(op, op->row->attrs), 1);
  for (const AttrSpec *spec = op->row->attrs; spec->name; spec++)
    if (spec->kind == SPEC_MIXED)
      dims_push(&sizes, count_dynamic(op_dims(op, spec->name)));
  return sizes;
}

void read_with_segments(Reader *reader, Op *op) {
  read_syntax(reader, op, op->row->syntax);
  if (count_operands_from(op, op->row->attrs) > op->operands.count)
    read_fail(reader, DIAG_OPERAND_COUNT, "%s needs more operands", op->name);
  op_set_segments(reader->module, op, mixed_segments(op));
}

bool print_without_segments(Printer *printer, const Op *op) {
  print_take_attr(printer, op, SEGMENTS);
  return print_syntax(printer, op, op->row->syntax);
}

const Type *eval_sized_type(Eval *eval, const Op *op, const Tensor *const *sizes) {
  Dims shape = result_type(op, 0)->shape;
  for (int i = 0; i < shape.count; i++)
    if (shape.at[i] == DYNAMIC)
      shape.at[i] = eval_decide(eval, *sizes++, 0);
  return type_with_shape(eval->arena, result_type(op, 0), shape);
}

Value *reify_like_destination(Builder *builder, const Op *op, int result, int dim) {
  (void)result;
  return build_size(builder, op->operands.at[1], dim);
}
