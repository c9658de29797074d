// The shape dialect on tensors of extents, which lowering CHLO with dynamic sizes emits. Its own
// `!shape.shape` and `!shape.size`, which can hold an error, are opaque.
#include "dialects/common/flow.h"
#include "dialects/stablehlo/extents.h"

static const Type *extents_type(Arena *arena, int64_t count) {
  return type_tensor(arena, ELEM_IDX, DIMS(count));
}

static bool check_extent_tensors(Check *check, Values values) {
  for (int i = 0; i < values.count; i++)
    TRY(check_compatible(check, values.at[i], extents_type(check->arena, DYNAMIC), NULL));
  return true;
}

static Dims eval_shape(Eval *eval, const Tensor *extents) {
  if (extents->count > MAX_RANK)
    eval_stop(eval, DIAG_UNSUPPORTED, "a shape is past the limit of rank %d", MAX_RANK);
  return eval_extents(eval, extents);
}

static Tensor *eval_from_shape(Eval *eval, Dims shape) {
  Tensor *extents = eval_new(eval, extents_type(eval->arena, shape.count));
  for (int i = 0; i < shape.count; i++)
    extents->lanes[i] = lane_from_int(ELEM_IDX, (uint64_t)shape.at[i]);
  return extents;
}

static Tensor *eval_index(Eval *eval, const Op *op, int64_t value) {
  return eval_filled(eval, result_type(op, 0), lane_from_int(ELEM_IDX, (uint64_t)value));
}

// Shapes

static bool shape_shape_of(Check *check, const Op *op) {
  return check_kind(check, op->operands.at[0], TYPE_SHAPED, NULL) &&
         check_result(check, 0, extents_type(check->arena, type_rank(operand_type(op, 0))), NULL);
}

static void evaluate_shape_of(Eval *eval, const Op *op, const Tensor *const *in,
                              const Tensor **out) {
  (void)op;
  out[0] = eval_from_shape(eval, in[0]->type->shape);
}

static void read_const_shape(Reader *reader, Op *op) {
  read_attr_dict(reader, op);
  Dims shape = read_dims(reader);
  Tensor *extents = tensor_new(reader->arena, extents_type(reader->arena, shape.count));
  for (int i = 0; i < shape.count; i++)
    extents->lanes[i] = lane_from_int(ELEM_IDX, (uint64_t)shape.at[i]);
  op_set_attr(reader->module, op, "shape", attr_from_tensor(reader->arena, extents));
  read_syntax(reader, op, " : {result}");
}

static bool print_const_shape(Printer *printer, const Op *op) {
  const Attr *shape = print_take_attr(printer, op, "shape");
  print_syntax(printer, op, "{attrs} ");
  spell_dims(printer->out, attr_dims(shape));
  return attr_dims(shape).count <= MAX_RANK && print_syntax(printer, op, " : {result}");
}

static bool shape_const_shape(Check *check, const Op *op) {
  const Attr *shape = op_attr(op, "shape");
  REQUIRE(type_compatible(shape->type, extents_type(check->arena, DYNAMIC)), DIAG_INVALID_ATTRIBUTE,
          NULL, "shape: expected a rank-1 tensor of index, got %s", TYPE_TEXT(shape->type));
  return check_result(check, 0, shape->type, NULL);
}

static void evaluate_const_shape(Eval *eval, const Op *op, const Tensor *const *in,
                                 const Tensor **out) {
  (void)in;
  out[0] = eval_attr(eval, op_attr(op, "shape"));
}

static bool shape_from_shapes(Check *check, const Op *op) {
  return check_extent_tensors(check, op->operands) && check_extent_tensors(check, op->results);
}

// Shapes line up at their ends. Those that cannot be broadcast together give false.
static bool eval_broadcast(Eval *eval, const Op *op, const Tensor *const *in, Dims *merged) {
  *merged = (Dims){0};
  for (int i = 0; i < op->operands.count; i++) {
    Dims shape = eval_shape(eval, in[i]);
    if (shape.count > merged->count)
      *merged = dims_concat(dims_filled(shape.count - merged->count, 1), *merged);
    int64_t *sizes = merged->at + merged->count - shape.count;
    for (int dim = 0; dim < shape.count; dim++) {
      TRY(shape.at[dim] == 1 || sizes[dim] == 1 || sizes[dim] == shape.at[dim]);
      sizes[dim] = sizes[dim] == 1 ? shape.at[dim] : sizes[dim];
    }
  }
  return true;
}

// Also serves cstr_broadcastable, whose witness exists only where the broadcast does.
static void evaluate_broadcast(Eval *eval, const Op *op, const Tensor *const *in,
                               const Tensor **out) {
  Dims merged;
  bool fits = eval_broadcast(eval, op, in, &merged);
  if (!fits && result_type(op, 0)->kind == TYPE_WITNESS)
    eval_trap(eval, "the shapes cannot be broadcast together");
  if (!fits)
    eval_stop(eval, DIAG_UNDEFINED, "the shapes cannot be broadcast together");
  const Type *type = result_type(op, 0);
  out[0] = type->kind == TYPE_WITNESS ? eval_new(eval, type) : eval_from_shape(eval, merged);
}

static void evaluate_to_extent_tensor(Eval *eval, const Op *op, const Tensor *const *in,
                                      const Tensor **out) {
  (void)eval, (void)op;
  out[0] = in[0];
}

// Sizes

static bool shape_size(Check *check, const Op *op) {
  return check_extent_tensors(check, values_slice(op->operands, 0, 1)) &&
         check_indices(check, values_slice(op->operands, 1, op->operands.count)) &&
         check_indices(check, op->results);
}

static void evaluate_rank(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  out[0] = eval_index(eval, op, in[0]->count);
}

static void evaluate_num_elements(Eval *eval, const Op *op, const Tensor *const *in,
                                  const Tensor **out) {
  Dims shape = eval_shape(eval, in[0]);
  if (!dims_below(shape, INT64_MAX))
    eval_stop(eval, DIAG_UNDEFINED, "a size is negative");
  out[0] = eval_index(eval, op, dims_product(shape));
}

static void evaluate_get_extent(Eval *eval, const Op *op, const Tensor *const *in,
                                const Tensor **out) {
  int64_t dim = eval_decide(eval, in[1], 0);
  if (dim < 0 || dim >= in[0]->count)
    eval_stop(eval, DIAG_UNDEFINED, "the dimension %" PRId64 " is out of bounds", dim);
  out[0] = eval_filled(eval, result_type(op, 0), in[0]->lanes[dim]);
}

// Constraints. One that fails stops the run, so a witness carries nothing.

static bool check_witnesses(Check *check, Values values) {
  for (int i = 0; i < values.count; i++)
    TRY(check_equal(check, values.at[i], type_witness(check->arena), NULL));
  return true;
}

// The custom form has no place for the result's type.
static void read_constraint(Reader *reader, Op *op) {
  read_syntax(reader, op, op->row->syntax);
  op_add_result(reader->module, op, type_witness(reader->arena));
}

static bool shape_constraint(Check *check, const Op *op) {
  return check_extent_tensors(check, op->operands) && check_witnesses(check, op->results);
}

static bool shape_from_witnesses(Check *check, const Op *op) {
  return check_witnesses(check, op->operands) && check_witnesses(check, op->results);
}

static void evaluate_cstr_eq(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  for (int i = 1; i < op->operands.count; i++)
    if (!dims_equal(eval_shape(eval, in[0]), eval_shape(eval, in[i])))
      eval_trap(eval, "the shapes differ");
  eval_result(eval, op, 0, out);
}

static void evaluate_assuming_all(Eval *eval, const Op *op, const Tensor *const *in,
                                  const Tensor **out) {
  (void)in;
  eval_result(eval, op, 0, out);
}

// A constant may be hoisted out of code that never runs, so a failing one proves nothing.
static void evaluate_const_witness(Eval *eval, const Op *op, const Tensor *const *in,
                                   const Tensor **out) {
  if (!op_int(op, "passing"))
    eval_stop(eval, DIAG_UNSUPPORTED, "hlofuzz cannot run a witness that fails");
  evaluate_assuming_all(eval, op, in, out);
}

static void read_assuming(Reader *reader, Op *op) {
  read_operand(reader, op);
  read_arrow_results(reader, op);
  read_yielding_region(reader, op, (RegionArgs){0}, op->row->terminator);
  read_attr_dict(reader, op);
}

static bool shape_assuming(Check *check, const Op *op) {
  const Block *body = op->regions[0];
  return check_witnesses(check, op->operands) &&
         check_passed(check, "arguments", body->args, (Types){0}) &&
         check_passed(check, "yielded values", body->last->operands,
                      values_types(check->arena, op->results));
}

static void evaluate_assuming(Eval *eval, const Op *op, const Tensor *const *in,
                              const Tensor **out) {
  (void)in;
  Tensors results = eval_region(eval, op, 0, (Tensors){0});
  for (int i = 0; i < results.count; i++)
    out[i] = results.at[i];
}

#define SHAPE_ROW(op_name, operand_count)                                                          \
  .name = "shape." #op_name, .traits = OP_SPECULATABLE | OP_MOVES_DATA | OP_SIZES_ITSELF,          \
  .operands = (operand_count), .results = 1
#define TYPED " {%*}{attrs} : {types} -> {result}"
#define CONSTRAINT(format) .syntax = (format), .read = read_constraint

static const OpRow rows[] = {
    {SHAPE_ROW(shape_of, 1), .syntax = TYPED, .shape = shape_shape_of,
     .evaluate = evaluate_shape_of},
    {SHAPE_ROW(const_shape, 0), .attrs = ATTRS({"shape", SPEC_VALUE}), .read = read_const_shape,
     .print = print_const_shape, .shape = shape_const_shape, .evaluate = evaluate_const_shape},
    {SHAPE_ROW(broadcast, AT_LEAST(1)), .syntax = TYPED, .shape = shape_from_shapes,
     .evaluate = evaluate_broadcast},
    {SHAPE_ROW(to_extent_tensor, 1), .syntax = TYPED, .shape = shape_from_shapes,
     .evaluate = evaluate_to_extent_tensor},
    {SHAPE_ROW(rank, 1), .syntax = TYPED, .shape = shape_size, .evaluate = evaluate_rank},
    {SHAPE_ROW(num_elements, 1), .syntax = TYPED, .shape = shape_size,
     .evaluate = evaluate_num_elements},
    {SHAPE_ROW(get_extent, 2), .syntax = TYPED, .shape = shape_size,
     .evaluate = evaluate_get_extent},
    {SHAPE_ROW(cstr_broadcastable, AT_LEAST(2)), CONSTRAINT(" {%*}{attrs} : {types}"),
     .shape = shape_constraint, .evaluate = evaluate_broadcast},
    {SHAPE_ROW(cstr_eq, AT_LEAST(0)), CONSTRAINT(" {%*}{attrs} : {types}"),
     .shape = shape_constraint, .evaluate = evaluate_cstr_eq},
    {SHAPE_ROW(const_witness, 0), .attrs = ATTRS({"passing", SPEC_BOOL}),
     CONSTRAINT(" {$passing}{attrs}"), .shape = shape_from_witnesses,
     .evaluate = evaluate_const_witness},
    {SHAPE_ROW(assuming_all, AT_LEAST(1)), CONSTRAINT(" {%*}{attrs}"),
     .shape = shape_from_witnesses, .evaluate = evaluate_assuming_all},
    {"shape.assuming", .traits = OP_MOVES_DATA | OP_SIZES_ITSELF, .operands = 1,
     .results = AT_LEAST(0), .regions = 1, .terminator = "shape.assuming_yield",
     .syntax = " {%}{if} -> ({results}){end} {region}{attrs}", .read = read_assuming,
     .shape = shape_assuming, .evaluate = evaluate_assuming},
    {"shape.assuming_yield", .traits = OP_TERMINATOR | OP_ANY_TYPES, .operands = AT_LEAST(0),
     .syntax = "{attrs}{if} {%*} : {types}{end}"},
};

DEFINE_FAMILY(shape);
