// `uniform_quantize` and `uniform_dequantize`. Their generators also quantize other ops, as a
// converter does to a model of floats.
#include "dialects/common/lanes.h"
#include "dialects/stablehlo/quantized.h"
#include "verify/verify.h"

static bool shape_conversion(Check *check, const Op *op) {
  const Value *operand = op->operands.at[0], *result = op->results.at[0];
  bool quantizes = op_is(op, "stablehlo.uniform_quantize");
  REQUIRE(result->type && quantized_of((quantizes ? result : operand)->type->elem),
          DIAG_ELEMENT_TYPE, quantizes ? NULL : "I1", "expected a quantized type");
  TRY(quantizes || check_class(check, result, CLASS_FLOAT, "C2"));
  const Type *real = expressed_type(check->arena, operand->type);
  REQUIRE(elem_equal(real->elem, expressed_type(check->arena, result->type)->elem),
          DIAG_ELEMENT_TYPE, "C2", "expected one expressed type");
  return check_result(check, 0, type_with_elem(check->arena, real, result->type->elem), "C1");
}

static Elem gen_storage(Gen *gen) {
  const Elem storages[] = {ELEM_I(8),  ELEM_I(8), ELEM_I(8),  ELEM_I(8),
                           ELEM_UI(8), ELEM_I(4), ELEM_I(16), ELEM_I(32)};
  return CHOOSE(gen->choices, storages);
}

// From few numbers, since a process keeps each type that it has met.
static const Type *gen_quantized_type(Gen *gen, const Type *real, Elem storage, int axis,
                                      bool is_symmetric) {
  static const double scales[] = {0.125, 0.5, 1, 0.1, 0.0390625, 3};
  static const int points[] = {0, 0, 3, -5, 7};
  int64_t count = axis == PER_TENSOR ? 1 : real->shape.at[axis];
  bool fits = count > 0 && count <= DIMS_CAPACITY;
  Quantized type = {storage,
                    real->elem,
                    .axis = fits ? axis : PER_TENSOR,
                    fits ? (int)count : 1,
                    NEW_ARRAY(gen->arena, double, DIMS_CAPACITY),
                    NEW_ARRAY(gen->arena, int64_t, DIMS_CAPACITY)};
  for (int i = 0, scale = gen_below(gen, COUNT_OF(scales)),
           point = gen_below(gen, COUNT_OF(points));
       i < type.count; i++) {
    type.scales[i] = scales[(scale + i) % COUNT_OF(scales)];
    type.zero_points[i] = is_symmetric ? 0
                                       : points[(point + i) % COUNT_OF(points)] +
                                             (storage.kind == ELEM_UNSIGNED ? 128 : 0);
  }
  Elem elem = storage;
  gen->stuck |= !quantized_elem(gen->arena, &type, &elem);
  return type_with_elem(gen->arena, real, elem);
}

static int gen_axis(Gen *gen, const Type *type) {
  return type_rank(type) && gen_percent(gen, 25) ? gen_below(gen, type_rank(type)) : PER_TENSOR;
}

static bool generate_quantize(Gen *gen, Op *op) {
  Value *value = gen_pick(gen, (Want){TYPE_TENSOR, CLASS_FLOAT});
  const Type *real = value->type;
  bool requantizes = op_is(value->op, "stablehlo.uniform_dequantize") && gen_percent(gen, 50);
  op_add_operand(gen->module, op, requantizes ? value->op->operands.at[0] : value);
  gen_result(gen, op, gen_quantized_type(gen, real, gen_storage(gen), gen_axis(gen, real), false));
  return real->elem.width >= 16;
}

static Value *gen_quantized_operand(Gen *gen, Op *user, Value *value, const Type *type,
                                    bool is_free) {
  Value *source =
      op_is(value->op, "stablehlo.uniform_dequantize") ? value->op->operands.at[0] : NULL;
  const Quantized *own = source ? quantized_of(source->type->elem) : NULL,
                  *wanted = quantized_of(type->elem);
  if (own && wanted &&
      (is_free ? own->axis == PER_TENSOR && elem_equal(own->storage, wanted->storage)
               : type_equal(source->type, type)))
    return source;
  Builder builder = builder_before(gen->module, user);
  if (!wanted || !value_constant(value) || gen_percent(gen, 50))
    return build_op(&builder, "stablehlo.uniform_quantize",
                    VALUES(source && gen_percent(gen, 50) ? source : value), type);
  return build_constant(&builder, "stablehlo.constant", gen_constant_attr(gen, type, false));
}

// A product may keep its left operand and its result as floats, and is then hybrid.
static void quantize_op(Gen *gen, Op *op) {
  bool is_product = op_is(op, "stablehlo.dot_general") || op_is(op, "stablehlo.convolution");
  // The specification lets the choices of a `select` differ in their scales, but no verifier does.
  bool moves = op_has(op, OP_MOVES_DATA), is_hybrid = is_product && gen_percent(gen, 30);
  Elem storage = gen_storage(gen);
  const Type *real = result_type(op, 0);
  int of_weights = PER_TENSOR,
      of_result = op_is(op, "stablehlo.add") || op_is(op, "stablehlo.transpose")
                      ? gen_axis(gen, real)
                      : PER_TENSOR;
  if (is_product && gen_percent(gen, 40))
    channel_axes(op, &of_weights, &of_result);
  const Type *result =
      real->elem.kind != ELEM_FLOAT || is_hybrid
          ? real
          : gen_quantized_type(gen, real, is_product && gen_percent(gen, 60) ? ELEM_I(32) : storage,
                               of_result, false);
  for (int i = is_hybrid; i < op->operands.count; i++) {
    const Type *type = operand_type(op, i);
    if (type->elem.kind != ELEM_FLOAT)
      continue;
    bool are_weights = is_product && i == 1;
    Elem elem = result->elem;
    if (moves && quantized_of(elem) && quantized_of(elem)->axis != PER_TENSOR) {
      Quantized moved = *quantized_of(elem);
      moved.axis = (int)op_dims(op, "permutation").at[moved.axis];
      gen->stuck |= !quantized_elem(gen->arena, &moved, &elem);
    }
    type = moves ? type_with_elem(gen->arena, type, elem)
                 : gen_quantized_type(
                       gen, type, storage,
                       is_product ? (are_weights ? of_weights : PER_TENSOR) : of_result,
                       are_weights && (op_is(op, "stablehlo.dot_general") || gen_percent(gen, 70)));
    op->operands.at[i] = gen_quantized_operand(gen, op, op->operands.at[i], type,
                                               !moves && !are_weights && of_result == PER_TENSOR);
  }
  op->results.at[0]->type = result;
}

static bool generate_dequantize(Gen *gen, Op *op) {
  static const char *const names[] = {"add",
                                      "add",
                                      "add",
                                      "dot_general",
                                      "dot_general",
                                      "dot_general",
                                      "convolution",
                                      "convolution",
                                      "maximum",
                                      "minimum",
                                      "multiply",
                                      "subtract",
                                      "divide",
                                      "abs",
                                      "negate",
                                      "tanh",
                                      "logistic",
                                      "sqrt",
                                      "exponential",
                                      "clamp",
                                      "select",
                                      "transpose",
                                      "reshape",
                                      "broadcast_in_dim",
                                      "slice",
                                      "concatenate",
                                      "pad",
                                      "reverse",
                                      "gather",
                                      "dynamic_slice",
                                      "uniform_quantize",
                                      "uniform_quantize",
                                      "uniform_quantize",
                                      "uniform_quantize"};
  Gen outer = *gen;
  gen->elems[0] = gen_percent(gen, 85) && palette_has_elem(gen->palette, ELEM_F32)
                      ? ELEM_F32
                      : gen_elem(gen, CLASS_FLOAT);
  gen->elem_count = 1;
  const char *name = arena_printf(gen->arena, "stablehlo.%s", CHOOSE(gen->choices, names));
  Op *inner = gen_named_on(gen, name, gen_pick(gen, (Want){TYPE_TENSOR, CLASS_FLOAT}));
  gen->elems[0] = outer.elems[0];
  gen->elem_count = outer.elem_count;
  TRY(inner && !op_attr(inner, "algorithm") && !op_attr(inner, "block_scaling_config"));
  const Type *real = expressed_type(gen->arena, result_type(inner, 0));
  TRY(real->elem.kind == ELEM_FLOAT && real->elem.width >= 16);
  for (int i = 0; i < inner->operands.count; i++)
    TRY(operand_type(inner, i)->elem.kind != ELEM_FLOAT ||
        elem_equal(operand_type(inner, i)->elem, real->elem));
  gen->place.pool.count--;
  if (inner->row->shape != shape_conversion)
    quantize_op(gen, inner);
  TRY(!gen->stuck && verify_op(gen->module, inner, NULL));
  Value *result = inner->results.at[0];
  if (!quantized_of(result->type->elem))
    result = build_op(&gen->place.builder, "stablehlo.uniform_quantize", VALUES(result),
                      gen_quantized_type(gen, real, gen_storage(gen), PER_TENSOR, false));
  op_add_operand(gen->module, op, result);
  gen_result(gen, op, real);
  return true;
}

#define CONVERSION_ROW(op_name, generator, row_weight)                                             \
  {                                                                                                \
    HLO_ROW(op_name), .traits = OP_MOVES_DATA | OP_OWN_ELEMS, .operands = 1, .results = 1,         \
                      .syntax = " {%}{attrs} : {same}", .shape = shape_conversion,                 \
                      .generate = (generator), .weight = (row_weight),                             \
                      .evaluate = evaluate_reshape                                                 \
  }

static const OpRow rows[] = {
    CONVERSION_ROW("stablehlo.uniform_quantize", generate_quantize, 2),
    CONVERSION_ROW("stablehlo.uniform_dequantize", generate_dequantize, 8),
};
DEFINE_FAMILY(hlo_quantize);
