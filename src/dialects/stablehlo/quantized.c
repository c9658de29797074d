#include "dialects/stablehlo/quantized.h"

#include "dialects/stablehlo/conv_attrs.h"
#include "dialects/stablehlo/dot_attrs.h"

static const Quantized *parameters(const Value *value) { return quantized_of(value->type->elem); }
static bool is_per_axis(const Value *value) {
  return parameters(value) && parameters(value)->axis != PER_TENSOR;
}
static bool is_product(const Op *op) {
  return op_is(op, "stablehlo.dot_general") || op_is(op, "stablehlo.convolution");
}
static bool converts(const Op *op) { return text_starts_with(op->name, "stablehlo.uniform_"); }
static bool reinterprets(const Op *op) { return op_is(op, "stablehlo.bitcast_convert"); }

static bool computes(const Op *op) {
  return is_product(op) || op_is(op, "stablehlo.clamp") ||
         (op_has(op, OP_ELEMENTWISE) && text_starts_with(op->name, "stablehlo.") &&
          !op_is(op, "stablehlo.convert") && !reinterprets(op));
}

static Values expressed_values(Arena *arena, Values values) {
  Values copies = {0};
  for (int i = 0; i < values.count; i++) {
    Value *copy = arena_copy(arena, values.at[i], sizeof *copy);
    copy->type = expressed_type(arena, copy->type);
    values_push(arena, &copies, copy);
  }
  return copies;
}

static const Op *on_floats(Arena *arena, const Op *op) {
  Op *copy = arena_copy(arena, op, sizeof *op);
  copy->operands = expressed_values(arena, op->operands);
  copy->results = expressed_values(arena, op->results);
  return copy;
}

static bool check_on_floats(Check *check, const Op *op) {
  Check inner = *check;
  inner.op = on_floats(check->arena, op);
  bool holds = op->row->shape(&inner, inner.op);
  check->constraint = inner.constraint;
  for (int i = 0; holds && i < op->results.count; i++)
    op->results.at[i]->type =
        type_with_elem(check->arena, result_type(inner.op, i), result_type(op, i)->elem);
  return holds;
}

static bool has_baseline_of(const Value *value, const Value *other) {
  const Quantized *a = parameters(value), *b = parameters(other);
  return a && b && elem_equal(a->storage, b->storage) && elem_equal(a->expressed, b->expressed) &&
         a->low == b->low && a->high == b->high;
}

static bool check_add(Check *check, const Op *op) {
  const Value *lhs = op->operands.at[0], *rhs = op->operands.at[1], *result = op->results.at[0];
  REQUIRE(parameters(lhs) && parameters(rhs) && parameters(result), DIAG_ELEMENT_TYPE, "C2",
          "expected all to be quantized");
  for (int i = 0; i < 2; i++) {
    const Quantized *own = parameters(op->operands.at[i]);
    REQUIRE(elem_equal(own->storage, parameters(result)->storage), DIAG_ELEMENT_TYPE, "C3",
            "expected one storage type");
    REQUIRE(own->axis == PER_TENSOR || own->axis == parameters(result)->axis, DIAG_ELEMENT_TYPE,
            is_per_axis(result) ? (i ? "C7" : "C6") : "C5",
            "expected the result's quantization dimension");
  }
  REQUIRE(is_per_axis(lhs) || is_per_axis(rhs) || !is_per_axis(result), DIAG_ELEMENT_TYPE, "C5",
          "expected a per-tensor result");
  return true;
}

static bool check_elementwise(Check *check, const Op *op) {
  if (op_is(op, "stablehlo.add"))
    return check_add(check, op);
  int first = op_is(op, "stablehlo.select");
  const char *label = first || op_is(op, "stablehlo.abs") ? "C2"
                      : op_is(op, "stablehlo.clamp")      ? "C3"
                                                          : "C1";
  for (int i = first; i <= op->operands.count; i++) {
    const Value *value = i < op->operands.count ? op->operands.at[i] : op->results.at[0];
    REQUIRE(!is_per_axis(value), DIAG_UNSUPPORTED, NULL,
            "it is specified for per-tensor types only");
    REQUIRE(elem_is_bool(value->type->elem) || has_baseline_of(value, op->operands.at[first]),
            DIAG_ELEMENT_TYPE, label, "%s: expected the baseline type of %s",
            check_value_text(check, value), TYPE_TEXT(operand_type(op, first)));
  }
  return true;
}

void channel_axes(const Op *op, int *of_weights, int *of_result) {
  ConvNumbers numbers;
  if (op_is(op, "stablehlo.convolution") &&
      conv_numbers_parse(op_attr(op, "dimension_numbers"), &numbers)) {
    *of_weights = (int)numbers.layouts[CONV_KERNEL].at[CONV_BATCH];
    *of_result = (int)numbers.layouts[CONV_OUTPUT].at[CONV_FEATURE];
    return;
  }
  DotNumbers dot = dot_numbers(op);
  Dims unpaired = dims_complement(type_rank(operand_type(op, RHS)),
                                  dims_concat(dot.batching[RHS], dot.contracting[RHS]));
  *of_weights = unpaired.count ? (int)unpaired.at[unpaired.count - 1] : PER_TENSOR;
  *of_result = unpaired.count ? type_rank(result_type(op, 0)) - 1 : PER_TENSOR;
}

static bool check_product(Check *check, const Op *op) {
  bool is_dot = op_is(op, "stablehlo.dot_general");
  const Quantized *lhs = parameters(op->operands.at[LHS]), *rhs = parameters(op->operands.at[RHS]),
                  *result = parameters(op->results.at[0]);
  REQUIRE(rhs && !lhs == !result, DIAG_ELEMENT_TYPE, is_dot ? "C14" : "C28",
          "expected quantized weights, and a result like the left operand");
  REQUIRE(!lhs || lhs->axis == PER_TENSOR, DIAG_ELEMENT_TYPE, "I1",
          "expected a per-tensor left operand");
  REQUIRE(!lhs || elem_equal(lhs->storage, rhs->storage), DIAG_ELEMENT_TYPE, is_dot ? "C17" : "C31",
          "expected one storage type");
  REQUIRE(elem_equal(expressed_type(check->arena, operand_type(op, LHS))->elem, rhs->expressed) &&
              elem_equal(expressed_type(check->arena, result_type(op, 0))->elem, rhs->expressed),
          DIAG_ELEMENT_TYPE, is_dot ? (lhs ? "C18" : "C20") : (lhs ? "C32" : "C34"),
          "expected one expressed type");
  REQUIRE(!result || result->axis == PER_TENSOR || rhs->axis != PER_TENSOR, DIAG_ELEMENT_TYPE,
          is_dot ? "C19" : "C33", "expected a per-tensor result");
  if (is_dot) {
    for (int i = 0; i < rhs->count; i++)
      REQUIRE(!rhs->zero_points[i], DIAG_ELEMENT_TYPE, "C15",
              "expected weights without a zero point");
    REQUIRE(!dims_contain(dot_numbers(op).contracting[RHS], rhs->axis), DIAG_ELEMENT_TYPE, "C16",
            "the quantization dimension is contracted");
    return true;
  }
  int of_weights, of_result;
  channel_axes(op, &of_weights, &of_result);
  REQUIRE(rhs->axis == PER_TENSOR || rhs->axis == of_weights, DIAG_ELEMENT_TYPE, "C29",
          "expected the scales along the kernel's output features");
  REQUIRE(!result || result->axis == PER_TENSOR || result->axis == of_result, DIAG_ELEMENT_TYPE,
          "C30", "expected the scales along the output features");
  return true;
}

static bool have_same_scales(const Quantized *a, const Quantized *b) {
  for (int i = 0; i < b->count; i++)
    TRY(a->scales[i % a->count] == b->scales[i] &&
        a->zero_points[i % a->count] == b->zero_points[i]);
  return a->count == b->count || a->count == 1;
}

static bool check_moved_axis(Check *check, const Op *op) {
  bool transposes = op_is(op, "stablehlo.transpose"), reshapes = op_is(op, "stablehlo.reshape");
  REQUIRE(transposes || reshapes || op_is(op, "stablehlo.broadcast_in_dim"), DIAG_UNSUPPORTED, NULL,
          "hlofuzz knows it for per-tensor types only");
  const Value *operand = op->operands.at[0], *result = op->results.at[0];
  REQUIRE(is_per_axis(operand) && is_per_axis(result) && has_baseline_of(operand, result) &&
              have_same_scales(parameters(operand), parameters(result)),
          DIAG_ELEMENT_TYPE, "C1", "expected the operand's elements, but for their dimension");
  int from = parameters(operand)->axis, to = parameters(result)->axis;
  bool follows = transposes ? op_dims(op, "permutation").at[to] == from
                 : reshapes
                     ? size_compatible(dims_product(dims_slice(operand->type->shape, 0, from)),
                                       dims_product(dims_slice(result->type->shape, 0, to)))
                     : op_dims(op, "broadcast_dimensions").at[from] == to;
  REQUIRE(follows, DIAG_ELEMENT_TYPE,
          transposes ? "C4"
          : reshapes ? "C3"
                     : "C6",
          "expected the quantization dimension to follow the data");
  return true;
}

// Positions are the only other operands.
static bool check_moved(Check *check, const Op *op) {
  const Value *first = op->operands.at[0];
  for (int i = 0; i < op->operands.count + op->results.count; i++) {
    const Value *value =
        i < op->operands.count ? op->operands.at[i] : op->results.at[i - op->operands.count];
    if (is_per_axis(value))
      return check_moved_axis(check, op);
    TRY((elem_is_integer(value->type->elem) && !parameters(value) && i < op->operands.count) ||
        check_elem(check, value, first->type->elem, NULL));
  }
  return true;
}

static bool check_scales(Check *check, Values values) {
  for (int i = 0; i < values.count; i++) {
    REQUIRE(values.at[i]->type && values.at[i]->type->kind == TYPE_TENSOR, DIAG_UNSUPPORTED, NULL,
            "expected declared tensors");
    const Quantized *type = parameters(values.at[i]);
    Dims shape = values.at[i]->type->shape;
    REQUIRE(!is_per_axis(values.at[i]) ||
                (type->axis < shape.count && size_compatible(shape.at[type->axis], type->count)),
            DIAG_SHAPE, NULL, "%s: expected a scale for each slice",
            check_value_text(check, values.at[i]));
  }
  return true;
}

static bool is_stored_as(const Type *type, const Type *plain) {
  return type->elem.width == plain->elem.width && elem_is_integer(plain->elem) &&
         shapes_compatible(type->shape, plain->shape);
}

bool shape_quantized(Check *check, const Op *op) {
  TRY(check_scales(check, op->operands) && check_scales(check, op->results));
  if (converts(op))
    return op->row->shape(check, op);
  if (op_has(op, OP_CONSTANT) || reinterprets(op)) {
    REQUIRE(is_stored_as(result_type(op, 0),
                         reinterprets(op) ? operand_type(op, 0) : op_attr(op, "value")->type) &&
                elem_is_integer(result_type(op, 0)->elem),
            DIAG_UNSUPPORTED, NULL, "hlofuzz knows it for the storage type only");
    return true;
  }
  REQUIRE(!op->region_count && op->operands.count && op->row->shape && !op_has(op, OP_EFFECTS) &&
              (computes(op) || op_has(op, OP_MOVES_DATA)),
          DIAG_UNSUPPORTED, NULL, "hlofuzz does not know it on quantized types");
  return check_on_floats(check, op) && (is_product(op) ? check_product
                                        : computes(op) ? check_elementwise
                                                       : check_moved)(check, op);
}

// The specification promises no accuracy ("Numerical accuracy"), and integer arithmetic rounds each
// operand to the result's scale. So what is computed may be a step off, and a product two, as the
// correction for its zero points is rounded apart.
void evaluate_quantized(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  if (op_has(op, OP_CONSTANT) || reinterprets(op)) {
    const Tensor *stored = reinterprets(op) ? in[0] : eval_attr(eval, op_attr(op, "value"));
    Tensor *result = eval_result(eval, op, 0, out);
    for (int64_t i = 0; i < result->count && i < stored->count; i++)
      result->lanes[i] =
          lane_degrade(stored->lanes[i], stored->lanes[i].state ? LANE_UNSPECIFIED : LANE_EXACT);
    return;
  }
  if (!computes(op) && !converts(op)) {
    op->row->evaluate(eval, op, in, out);
    return;
  }
  const Tensor **reals = NEW_ARRAY(eval->arena, const Tensor *, op->operands.count);
  for (int i = 0; i < op->operands.count; i++)
    reals[i] = dequantized(eval, in[i]);
  op->row->evaluate(eval, on_floats(eval->arena, op), reals, out);
  Elem elem = result_type(op, 0)->elem;
  if (quantized_of(elem))
    out[0] = quantized(eval, out[0], elem, is_product(op) ? 2 : !converts(op) || reals[0] != in[0]);
}
