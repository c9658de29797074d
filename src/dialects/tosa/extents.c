// Values of `!tosa.shape`. They must be resolvable when a program is compiled.
#include "dialects/tosa/tosa.h"

typedef enum {
  SUM,
  DIFFERENCE,
  PRODUCT,
  FLOOR_QUOTIENT,
  CEILING_QUOTIENT,
  REMAINDER,
  LARGER,
  SMALLER,
  POWER_OF_2,
  FLOOR_LOGARITHM,
  CEILING_LOGARITHM,
  CONCATENATION,
  PART,
  SIZE,
} Operation;

enum { MAX_OPS_FOLLOWED = 64, ODDS_OF_EXPRESSION = 6 };

// DYNAMIC where a REQUIRE fails.
static int64_t combined(Operation operation, int64_t a, int64_t b) {
  switch (operation) {
  case SUM:
    return a + b;
  case DIFFERENCE:
    return a - b;
  case PRODUCT:
    return a * b;
  case LARGER:
  case SMALLER:
    return (a > b) == (operation == LARGER) ? a : b;
  case POWER_OF_2:
    return a >= 0 && a < 31 ? (int64_t)1 << a : DYNAMIC;
  case FLOOR_LOGARITHM:
  case CEILING_LOGARITHM:
    return a < 1 ? DYNAMIC
                 : 63 - __builtin_clzll((uint64_t)a) +
                       (operation == CEILING_LOGARITHM && a & (a - 1));
  default:
    if (a < 0 || b < 1)
      return DYNAMIC;
    return operation == REMAINDER ? a % b : (a + (operation == CEILING_QUOTIENT) * (b - 1)) / b;
  }
}

static bool resolve(const Value *value, Dims *extents, int *budget);

static bool compute(const Op *op, Dims *extents, int *budget) {
  Operation operation = tosa_op(op)->variant;
  Dims given[3] = {0};
  if (operation == SIZE) {
    TRY(dims_below(DIMS(op_int(op, "axis")), type_rank(operand_type(op, 0))));
    *extents = DIMS(operand_type(op, 0)->shape.at[op_int(op, "axis")]);
    return true;
  }
  *extents = (Dims){0};
  for (int i = 0; i < op->operands.count; i++) {
    TRY(resolve(op->operands.at[i], &given[i % COUNT_OF(given)], budget));
    *extents = dims_concat(*extents, given[i % COUNT_OF(given)]);
  }
  if (operation == PART) {
    int64_t start = given[1].at[0], end = start + given[2].at[0];
    TRY(start >= 0 && start < end && end <= given[0].count);
    *extents = dims_slice(given[0], (int)start, (int)end);
  } else if (operation != CONCATENATION) {
    extents->count = given[0].count;
    for (int i = 0; i < extents->count; i++)
      extents->at[i] = combined(operation, given[0].at[i], given[1].at[i]);
  }
  return true;
}

static bool shape_of_extents(Check *check, const Op *op);

static bool resolve(const Value *value, Dims *extents, int *budget) {
  const Attr *constant = value_constant(value);
  const Op *op = value->op;
  if (constant) {
    TRY(constant->kind == ATTR_DENSE && elem_is_integer(constant->type->elem) &&
        dims_product(constant->type->shape) <= DIMS_CAPACITY);
    *extents = dims_filled((int)dims_product(constant->type->shape), 0);
    for (int i = 0; i < extents->count; i++)
      extents->at[i] = lane_int(constant->type->elem, attr_lane(constant, i));
  } else {
    TRY(op && op->row && op->row->shape == shape_of_extents && op->operands.count &&
        --*budget > 0 && compute(op, extents, budget));
  }
  for (int i = 0; i < extents->count; i++)
    TRY(extents->at[i] >= -MAX_EXTENT && extents->at[i] <= MAX_EXTENT);
  return true;
}

bool known_extents(const Value *value, Dims *extents) {
  return resolve(value, extents, &(int){MAX_OPS_FOLLOWED});
}

Dims shape_operand(const Op *op, const char *attr, int operand, int count) {
  Dims extents = op_dims(op, attr);
  return op_attr(op, attr) ||
                 (operand < op->operands.count && known_extents(op->operands.at[operand], &extents))
             ? extents
             : dims_filled(count, DYNAMIC);
}

Dims eval_shape_operand(Eval *eval, const Op *op, const char *attr, int operand) {
  Dims extents = shape_operand(op, attr, operand, 1);
  if (dims_contain(extents, DYNAMIC))
    eval_stop(eval, DIAG_UNSUPPORTED, "its %s is not known before the run", attr);
  return extents;
}

static bool shape_of_constant(Check *check, const Op *op) {
  const Attr *values = op_attr(op, constant_attr_name(op));
  REQUIRE(values && values->kind == ATTR_DENSE && type_rank(values->type) == 1,
          DIAG_INVALID_ATTRIBUTE, NULL, "expected a list of values");
  return check_result_exactly(check, 0, type_extents(check->arena, values->type->shape.at[0]));
}

static bool shape_of_extents(Check *check, const Op *op) {
  Operation operation = tosa_op(op)->variant;
  if (operation == SIZE)
    return check_kind(check, op->operands.at[0], TYPE_TENSOR, NULL) &&
           check_axis(check, op, &(int){0}) &&
           check_result_exactly(check, 0, type_extents(check->arena, 1));
  int64_t total = 0;
  for (int i = 0; i < (operation == PART ? 1 : op->operands.count); i++) {
    TRY(check_kind(check, op->operands.at[i], TYPE_EXTENTS, NULL));
    TRY(operation == CONCATENATION ||
        check_equal(check, op->operands.at[i], operand_type(op, 0), NULL));
    total += operand_type(op, i)->shape.at[0];
  }
  if (operation == PART)
    return check_single_elements(check, op, 1) &&
           check_kind(check, op->results.at[0], TYPE_EXTENTS, NULL);
  return check_result_exactly(check, 0,
                              operation == CONCATENATION ? type_extents(check->arena, total)
                                                         : operand_type(op, 0));
}

// Its users ask known_extents.
static void evaluate_extents(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  (void)in;
  eval_result(eval, op, 0, out);
}

void gen_constant_extents(Gen *gen, Op *op, Dims extents) {
  Tensor *values = tensor_new(gen->arena, type_tensor(gen->arena, ELEM_IDX, DIMS(extents.count)));
  for (int i = 0; i < extents.count; i++)
    values->lanes[i].bits = (uint64_t)extents.at[i];
  Op *constant = build_start(&gen->place.builder, "tosa.const_shape", (Values){0});
  op_set_attr(gen->module, constant, "values", attr_from_tensor(gen->arena, values));
  op_add_operand(gen->module, op, build_finish(&gen->place.builder, constant, NULL));
}

// Searches for operands that give the extents.
static bool gen_operands_for(Gen *gen, Op *op, Dims extents) {
  enum { TRIES = 400 };
  Operation operation = tosa_op(op)->variant;
  int split = gen_below(gen, extents.count);
  if (operation == CONCATENATION) {
    if (split)
      gen_constant_extents(gen, op, dims_slice(extents, 0, split));
    gen_constant_extents(gen, op, dims_slice(extents, split, extents.count));
  } else if (operation == PART) {
    gen_constant_extents(gen, op, dims_concat(dims_range(5, 5 + split), extents));
    gen_numbers(gen, op, ELEM_I(32), DIMS(split));
    gen_numbers(gen, op, ELEM_I(32), DIMS(extents.count));
  } else if (operation == SIZE) {
    TRY(extents.count == 1 && extents.at[0] > 0);
    gen_operand_of(gen, op, type_tensor(gen->arena, gen_tosa_elem(gen, ON_DATA), extents));
    gen_axis(gen, op, 0);
  } else {
    Dims a = extents, b = extents;
    for (int i = 0, tries = 0; i < extents.count; tries++) {
      TRY(tries < TRIES);
      a.at[i] = gen_below(gen, 17);
      b.at[i] = gen_below(gen, 7);
      i += combined(operation, a.at[i], b.at[i]) == extents.at[i];
    }
    for (int i = 0; i < op->row->operands; i++)
      gen_constant_extents(gen, op, i ? b : a);
  }
  gen_result(gen, op, type_extents(gen->arena, extents.count));
  return true;
}

static bool generate_extents(Gen *gen, Op *op) {
  return gen_operands_for(gen, op, dims_filled(gen_between(gen, 1, 2), gen_between(gen, 1, 2)));
}

#define EXTENTS_ROW(op_name, operand_count, operation)                                             \
  {                                                                                                \
    TOSA_ROW(op_name, operand_count, 1), TOSA_OP(.variant = (operation)),                          \
        .traits = OP_MOVES_DATA | OP_SIZES_ITSELF, .shape = shape_of_extents,                      \
        .generate = generate_extents, .weight = 1, .evaluate = evaluate_extents                    \
  }

static const OpRow rows[] = {
    {TOSA_ROW("const_shape", 0, 1), .traits = OP_CONSTANT | OP_MOVES_DATA,
     .attrs = ATTRS({"values", SPEC_VALUE, OPTIONAL}, {"value", SPEC_VALUE, OPTIONAL}),
     .shape = shape_of_constant, .evaluate = evaluate_extents},
    EXTENTS_ROW("add_shape", 2, SUM),
    EXTENTS_ROW("sub_shape", 2, DIFFERENCE),
    EXTENTS_ROW("mul_shape", 2, PRODUCT),
    EXTENTS_ROW("div_floor_shape", 2, FLOOR_QUOTIENT),
    EXTENTS_ROW("div_ceil_shape", 2, CEILING_QUOTIENT),
    EXTENTS_ROW("mod_shape", 2, REMAINDER),
    EXTENTS_ROW("max_shape", 2, LARGER),
    EXTENTS_ROW("min_shape", 2, SMALLER),
    EXTENTS_ROW("exp2_shape", 1, POWER_OF_2),
    EXTENTS_ROW("log2_floor_shape", 1, FLOOR_LOGARITHM),
    EXTENTS_ROW("log2_ceil_shape", 1, CEILING_LOGARITHM),
    EXTENTS_ROW("concat_shape", AT_LEAST(1), CONCATENATION),
    EXTENTS_ROW("slice_shape", 3, PART),
    EXTENTS_ROW("dim", 1, SIZE),
};
DEFINE_FAMILY(tosa_extents);

void gen_shape_operand(Gen *gen, Op *op, Dims extents) {
  Op *expression = op_new_named(gen->module, rows[gen_between(gen, 1, COUNT_OF(rows) - 1)].name);
  Value *value = extents.count && gen_percent(gen, ODDS_OF_EXPRESSION) &&
                         palette_has_row(gen->palette, expression->row) &&
                         gen_operands_for(gen, expression, extents)
                     ? gen_keep(gen, expression)
                     : NULL;
  if (value)
    op_add_operand(gen->module, op, value);
  else
    gen_constant_extents(gen, op, extents);
}
