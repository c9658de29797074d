// CHLO's broadcasting ops. Each broadcasts its operands and then is the op that its `detail` names.
#include "dialects/stablehlo/compare.h"

enum { MAX_OPERANDS = 3 };

static const OpRow *plain_row(const Module *module, const Op *op) {
  return op_table_find(module->table, op->row->detail);
}

static bool is_select(const Op *op) { return op->operands.count == MAX_OPERANDS; }

static int highest_rank(const Op *op) {
  int rank = 0;
  for (int i = 0; i < op->operands.count; i++)
    if (type_rank(operand_type(op, i)) > rank)
      rank = type_rank(operand_type(op, i));
  return rank;
}

static bool ranks_are_equal(const Op *op) {
  for (int i = 0; i < op->operands.count; i++)
    TRY(type_rank(operand_type(op, i)) == highest_rank(op));
  return true;
}

// Where the operand's dimensions are in the result: last as in NumPy, unless the attribute says.
static Dims placement(const Op *op, int operand) {
  int rank = type_rank(operand_type(op, operand)), full = highest_rank(op);
  bool is_explicit = rank < full && !is_select(op) && op_attr(op, "broadcast_dimensions");
  return is_explicit ? op_dims(op, "broadcast_dimensions") : dims_range(full - rank, full);
}

static int lower_operand(const Op *op) {
  return type_rank(operand_type(op, 1)) < type_rank(operand_type(op, 0));
}

// Shapes

static bool check_explicit_dimensions(Check *check, const Op *op) {
  const char *name = "broadcast_dimensions";
  Dims dimensions = op_dims(op, name);
  if (is_select(op) || !op_attr(op, name) || (ranks_are_equal(op) && !dimensions.count))
    return true;
  TRY(check_count(check, name, dimensions, type_rank(operand_type(op, lower_operand(op))), NULL));
  TRY(check_below(check, name, dimensions, highest_rank(op), NULL));
  TRY(check_unique(check, name, dimensions, NULL));
  // XLA forbids it, and CHLO's inference and lowering read it in two ways.
  REQUIRE(dims_sorted(dimensions), DIAG_UNSUPPORTED, NULL, "%s: %s is not in order", name,
          DIMS_TEXT(dimensions));
  return true;
}

static bool check_broadcast_result(Check *check, const Op *op, Elem elem) {
  TRY(check_explicit_dimensions(check, op));
  Dims shape = dims_filled(highest_rank(op), 1), bounds = dims_filled(shape.count, 0);
  for (int i = 0; i < op->operands.count; i++) {
    const Type *type = operand_type(op, i);
    Dims places = placement(op, i), own_bounds = type_bounds(type);
    for (int dim = 0; dim < places.count; dim++) {
      int64_t size = type->shape.at[dim], *merged = &shape.at[places.at[dim]];
      if (size == 1)
        continue;
      REQUIRE(*merged == 1 || size_compatible(size, *merged), DIAG_SHAPE, NULL,
              "dimension %d of %s: expected 1 or %" PRId64 ", got %" PRId64, dim,
              check_value_text(check, op->operands.at[i]), *merged, size);
      int64_t *bound = &bounds.at[places.at[dim]];
      *bound = *merged == 1 || *bound == own_bounds.at[dim] ? own_bounds.at[dim] : DYNAMIC;
      *merged = *merged == 1 ? size : size_merge(*merged, size);
    }
  }
  const Type *type = type_tensor(check->arena, elem, shape);
  return check_result(check, 0, type_with_bounds(check->arena, type, bounds), NULL);
}

// The last two operands have one element type.
static bool check_value_operands(Check *check, const Op *op) {
  Value *const *values = op->operands.at + op->operands.count - 2;
  return check_class(check, values[0], op->row->classes, NULL) &&
         check_elem(check, values[1], values[0]->type->elem, NULL);
}

static bool shape_broadcast(Check *check, const Op *op) {
  TRY(!is_select(op) || check_class(check, op->operands.at[0], CLASS_BOOL, NULL));
  return check_value_operands(check, op) &&
         check_broadcast_result(check, op, operand_type(op, 1)->elem);
}

static bool shape_broadcast_compare(Check *check, const Op *op) {
  return check_value_operands(check, op) && check_compare_type(check, op) &&
         check_broadcast_result(check, op, ELEM_BOOL);
}

static bool shape_broadcast_complex(Check *check, const Op *op) {
  return check_value_operands(check, op) && check_complex_part(check, op) &&
         check_broadcast_result(check, op, elem_complex(operand_type(op, 0)->elem));
}

// Generation

// A type that broadcasts with `full` when its dimensions go to `places`. Either side may stretch.
static const Type *gen_broadcastable(Gen *gen, const Type *full, Dims places, Elem elem) {
  Dims shape = dims_pick(full->shape, places);
  for (int i = 0; i < shape.count; i++)
    if (gen_percent(gen, shape.at[i] == 1 ? 60 : 25))
      shape.at[i] = shape.at[i] == 1 ? gen_size(gen, true) : 1;
  return type_with_bounds(gen->arena, type_tensor(gen->arena, elem, shape),
                          dims_pick(type_bounds(full), places));
}

static Dims gen_trailing_places(Gen *gen, int rank) {
  return dims_range(gen_percent(gen, 40) ? 0 : gen_between(gen, 0, rank), rank);
}

static bool generate_broadcast(Gen *gen, Op *op) {
  const Elementwise *rule = plain_row(gen->module, op)->detail;
  Value *full = gen_pick(gen, (Want){TYPE_TENSOR, op->row->classes & ~rule->undefined});
  int rank = type_rank(full->type);
  Dims places = gen_trailing_places(gen, rank);
  if (gen_percent(gen, 35)) {
    if (gen_percent(gen, 30))
      places = gen_subset(gen, rank, places.count, true);
    op_set_dims(gen->module, op, "broadcast_dimensions", places);
  }
  const Type *type = gen_broadcastable(gen, full->type, places, full->type->elem);
  Value *other = type_equal(type, full->type) ? gen_companion(gen, full) : gen_value(gen, type);
  op_add_operands(gen->module, op,
                  gen_percent(gen, 40) ? VALUES(other, full) : VALUES(full, other));
  return true;
}

static bool generate_broadcast_compare(Gen *gen, Op *op) {
  generate_broadcast(gen, op);
  gen_comparison(gen, op);
  return true;
}

static Value *gen_broadcastable_value(Gen *gen, const Type *full, Elem elem) {
  return gen_value(gen,
                   gen_broadcastable(gen, full, gen_trailing_places(gen, type_rank(full)), elem));
}

static bool generate_broadcast_select(Gen *gen, Op *op) {
  Value *full = gen_pick(gen, (Want){TYPE_TENSOR, CLASS_HLO});
  Value *other = gen_broadcastable_value(gen, full->type, full->type->elem);
  op_add_operand(gen->module, op, gen_broadcastable_value(gen, full->type, ELEM_BOOL));
  op_add_operands(gen->module, op,
                  gen_percent(gen, 40) ? VALUES(other, full) : VALUES(full, other));
  return true;
}

// Evaluation, batching and reification

// CHLO's type inference takes a bounded dimension to be one that never stretches.
static bool stretches_bounded(const Type *declared, Dims from, Dims to) {
  for (int dim = 0; declared->bounds && dim < from.count; dim++)
    if (declared->bounds->at[dim] != DYNAMIC && from.at[dim] != to.at[dim])
      return true;
  return false;
}

static void evaluate_broadcast(Eval *eval, const Op *op, const Tensor *const *in,
                               const Tensor **out) {
  Dims shape = result_type(op, 0)->shape;
  const Tensor *stretched[MAX_OPERANDS];
  for (int i = 0; i < op->operands.count; i++) {
    Dims places = placement(op, i);
    if (stretches_bounded(operand_type(eval->op, i), in[i]->type->shape, dims_pick(shape, places)))
      eval_stop(eval, DIAG_UNDEFINED, "a bounded dimension differs from the result's in size");
    Tensor *tensor = eval_new(eval, type_with_shape(eval->arena, in[i]->type, shape));
    copy_broadcast(tensor, in[i], places);
    stretched[i] = tensor;
  }
  Op plain = *op;
  plain.row = plain_row(eval->module, op);
  plain.row->evaluate(eval, &plain, stretched, out);
}

static bool batch_broadcast(Builder *builder, Op *op, Dims batch) {
  if (ranks_are_equal(op)) {
    op_set_attr(builder->module, op, "broadcast_dimensions", NULL);
    return true;
  }
  TRY(!is_select(op));
  Dims places = placement(op, lower_operand(op));
  places = op_attr(op, "broadcast_dimensions") ? dims_shifted(places, batch.count)
                                               : dims_slice(places, batch.count, places.count);
  op_set_dims(builder->module, op, "broadcast_dimensions",
              dims_concat(dims_range(0, batch.count), places));
  return true;
}

static Value *build_broadcast_size(Builder *builder, Value *a, Value *b) {
  Op *compare = build_start(builder, "arith.cmpi", VALUES(a, build_index(builder, 1)));
  op_set_attr(builder->module, compare, "predicate",
              spec_attr(builder->arena, row_attr_spec(compare->row, "predicate"), "eq"));
  Value *is_one = build_finish(builder, compare, type_scalar(builder->arena, ELEM_BOOL));
  return build_op(builder, "arith.select", VALUES(is_one, b, a), a->type);
}

static Value *reify_broadcast(Builder *builder, const Op *op, int result, int dim) {
  (void)result;
  Value *size = NULL;
  for (int i = 0; i < op->operands.count; i++) {
    int own = dims_find(placement(op, i), dim);
    if (own < 0 || operand_type(op, i)->shape.at[own] == 1)
      continue;
    Value *own_size = build_size(builder, op->operands.at[i], own);
    size = size ? build_broadcast_size(builder, size, own_size) : own_size;
  }
  return size ? size : build_index(builder, 1);
}

#define DIMENSIONS_ATTR                                                                            \
  { "broadcast_dimensions", SPEC_DIMS, OPTIONAL }
#define BROADCAST_ROW(dialect, mnemonic, operand_count)                                            \
  HLO_ROW("chlo.broadcast_" mnemonic),                                                             \
      .operands = (operand_count), .results = 1, .detail = dialect "." mnemonic,                   \
      .syntax = " {%*}{attrs} : {signature}", .evaluate = evaluate_broadcast,                      \
      .batch = batch_broadcast, .reify = reify_broadcast
#define BINARY_BROADCAST(dialect, mnemonic, element_classes, row_weight)                           \
  BROADCAST_ROW(dialect, mnemonic, 2), .traits = OP_TRACKS_LANES, .classes = (element_classes),    \
                                       .attrs = ATTRS(DIMENSIONS_ATTR), .shape = shape_broadcast,  \
                                       .generate = generate_broadcast, .weight = (row_weight)

static const OpRow rows[] = {
    {BINARY_BROADCAST("stablehlo", "add", CLASS_HLO, 6)},
    {BINARY_BROADCAST("stablehlo", "subtract", CLASS_NUMBER, 3)},
    {BINARY_BROADCAST("stablehlo", "multiply", CLASS_HLO, 3)},
    {BINARY_BROADCAST("stablehlo", "divide", CLASS_NUMBER, 2)},
    {BINARY_BROADCAST("stablehlo", "remainder", CLASS_NUMBER, 2)},
    {BINARY_BROADCAST("stablehlo", "power", CLASS_NUMBER, 2)},
    {BINARY_BROADCAST("stablehlo", "maximum", CLASS_HLO, 2)},
    {BINARY_BROADCAST("stablehlo", "minimum", CLASS_HLO, 2)},
    {BINARY_BROADCAST("stablehlo", "atan2", CLASS_INEXACT, 1)},
    {BINARY_BROADCAST("stablehlo", "and", CLASS_BOOL | CLASS_INT, 1)},
    {BINARY_BROADCAST("stablehlo", "or", CLASS_BOOL | CLASS_INT, 1)},
    {BINARY_BROADCAST("stablehlo", "xor", CLASS_BOOL | CLASS_INT, 1)},
    {BINARY_BROADCAST("stablehlo", "shift_left", CLASS_INT, 1)},
    {BINARY_BROADCAST("stablehlo", "shift_right_logical", CLASS_INT, 1)},
    {BINARY_BROADCAST("stablehlo", "shift_right_arithmetic", CLASS_INT, 1)},
    {BINARY_BROADCAST("chlo", "next_after", CLASS_FLOAT, 1)},
    {BINARY_BROADCAST("chlo", "polygamma", CLASS_FLOAT, 1)},
    {BINARY_BROADCAST("chlo", "zeta", CLASS_FLOAT, 1)},
    {BROADCAST_ROW("stablehlo", "complex", 2), .traits = OP_TRACKS_LANES, .classes = CLASS_FLOAT,
     .attrs = ATTRS(DIMENSIONS_ATTR), .shape = shape_broadcast_complex,
     .generate = generate_broadcast, .weight = 2},
    {BROADCAST_ROW("stablehlo", "compare", 2), .traits = OP_TRACKS_LANES, .classes = CLASS_HLO,
     .attrs = ATTRS(DIMENSIONS_ATTR, COMPARE_ATTRS("chlo")), .shape = shape_broadcast_compare,
     .generate = generate_broadcast_compare, .weight = 5},
    {BROADCAST_ROW("stablehlo", "select", 3), .traits = OP_MOVES_DATA, .classes = CLASS_HLO,
     .shape = shape_broadcast, .generate = generate_broadcast_select, .weight = 5},
};

DEFINE_FAMILY(chlo_broadcast);
