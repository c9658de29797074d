// vector.mask, which turns off lanes of the one op that it holds. That op looks up the mask itself.
#include "dialects/vector/common.h"
#include "verify/verify.h"

static const char *const maskable_names[] = {
    "vector.transfer_read", "vector.transfer_write", "vector.reduction", "vector.multi_reduction",
    "vector.contract",      "vector.outerproduct",   "vector.gather"};

static const Type *expected_mask_type(Arena *arena, const Op *masked) {
  for (int i = 0; i < COUNT_OF(maskable_names); i++)
    if (op_is(masked, maskable_names[i]))
      return ((const Maskable *)masked->row->detail)->mask_type(arena, masked);
  return NULL;
}

// NULL if the region only yields.
static const Op *masked_op(const Op *op) { return op->regions[0]->last->previous; }

// The op's description: "0-D vectors are not supported", though its verifier lets them by.
static bool has_0d_vector(Values values) {
  for (int i = 0; i < values.count; i++)
    if (values.at[i]->type->kind == TYPE_VECTOR && !type_rank(values.at[i]->type))
      return true;
  return false;
}

static bool supports_masking(const Op *op) {
  return !has_0d_vector(op->operands) && !has_0d_vector(op->results);
}

static void read_mask(Reader *reader, Op *op) {
  read_operands(reader, op);
  Block *body = read_region(reader, op, (RegionArgs){0});
  if (!body) {
    body = op->regions[0] = NEW(reader->arena, Block);
    body->parent = op;
  }
  if (!op_is(body->last, op->row->terminator)) {
    Op *yield = op_new_named(reader->module, op->row->terminator);
    op_add_operands(reader->module, yield, body->last ? body->last->results : (Values){0});
    op_insert(body, NULL, yield);
  }
  read_syntax(reader, op, "{attrs} : {type0}");
  if (try_literal(reader, "->"))
    read_add_results(reader, op, read_result_types(reader));
}

static bool print_mask(Printer *printer, const Op *op) {
  return op->results.count <= 1 &&
         print_syntax(printer, op, " {%*} {region}{attrs} : {type0}{if} -> {result}{end}");
}

static bool check_masked_op(Check *check, const Op *op, const Op *masked) {
  REQUIRE(!masked->previous, DIAG_STRUCTURE, NULL, "expected only one op to mask");
  Values yielded = masked->next->operands;
  bool yields_results = yielded.count == masked->results.count;
  for (int i = 0; yields_results && i < yielded.count; i++)
    yields_results = yielded.at[i] == masked->results.at[i];
  REQUIRE(yields_results, DIAG_STRUCTURE, NULL, "expected to yield the results of %s",
          masked->name);
  // What is wrong with the op itself is reported in its own turn.
  if (!verify_op(check->module, masked, NULL))
    return true;
  const Type *expected = expected_mask_type(check->arena, masked);
  REQUIRE(expected, DIAG_STRUCTURE, NULL, "expected an op that can be masked, got %s",
          masked->name);
  TRY(check_equal(check, op->operands.at[0], expected, NULL));
  REQUIRE(supports_masking(masked), DIAG_UNSUPPORTED, NULL, "a 0-D vector cannot be masked");
  return true;
}

static bool check_passthru(Check *check, const Op *op) {
  const Type *mask = operand_type(op, 0);
  const Type *type = type_with_elem(check->arena, mask, operand_type(op, 1)->elem);
  REQUIRE(op->results.count == 1, DIAG_OPERAND_COUNT, NULL,
          "expected one result for the pass-through value, got %d", op->results.count);
  return check_operand_count(check, 2, NULL) &&
         check_equal(check, op->operands.at[1], type, NULL) && check_result_exactly(check, 0, type);
}

static bool shape_mask(Check *check, const Op *op) {
  const Value *mask = op->operands.at[0];
  TRY(check_vector(check, mask, 1) && check_elem(check, mask, ELEM_BOOL, NULL));
  Types yielded = region_result_types(check, 0);
  TRY(check_region(check, 0, (Types){0}, yielded, NULL) && check_results(check, yielded, NULL));
  TRY(!masked_op(op) || check_masked_op(check, op, masked_op(op)));
  return op->operands.count == 1 || check_passthru(check, op);
}

static bool has_own_mask(const Op *op) {
  Dims segments = op_dims(op, "operandSegmentSizes");
  return segments.count && segments.at[segments.count - 1];
}

static bool generate_empty_mask(Gen *gen, Op *op) {
  Value *value = gen_pick(gen, (Want){TYPE_VECTOR, CLASS_ARITH, .min_rank = 1});
  op_add_operand(gen->module, op, gen_mask(gen, value->type));
  if (gen_percent(gen, 70))
    gen_operand_of(gen, op, value->type);
  gen_leave_region(gen, gen_enter_region(gen, op, (Types){0}, false), VALUES(value));
  return true;
}

// The op is made outside, where its operands must be, and is then moved in.
static bool gen_mask_around(Gen *gen, Op *op, Op *masked) {
  TRY(masked && !has_own_mask(masked) && supports_masking(masked));
  op_erase(masked);
  gen->place.pool.count -= masked->results.count;
  op_add_operand(gen->module, op, gen_mask(gen, expected_mask_type(gen->arena, masked)));
  GenPlace outer = gen_enter_region(gen, op, (Types){0}, false);
  op_insert(gen->place.builder.block, NULL, masked);
  gen_leave_region(gen, outer, masked->results);
  gen_inferred_results(gen, op, masked->results.count);
  return true;
}

static bool generate_mask(Gen *gen, Op *op) {
  if (!gen_percent(gen, 10))
    return gen_mask_around(gen, op, gen_named(gen, CHOOSE(gen->choices, maskable_names)));
  gen_result(gen, op, NULL);
  return generate_empty_mask(gen, op);
}

static bool generate_mask_on_buffers(Gen *gen, Op *op) {
  return gen_mask_around(gen, op, gen_named_on_buffers(gen, maskable_names[gen_below(gen, 2)]));
}

static void evaluate_mask(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  if (masked_op(op) && !supports_masking(masked_op(op)))
    eval_stop(eval, DIAG_UNSUPPORTED, "a 0-D vector cannot be masked");
  Tensors results = eval_region(eval, op, 0, (Tensors){0});
  for (int i = 0; i < results.count; i++)
    out[i] = results.at[i];
  if (op->operands.count == 1)
    return;
  Tensor *merged = eval_copy(eval, in[1]);
  for (int64_t i = 0; i < merged->count; i++)
    if (eval_lane_enabled(eval, in[0], i))
      merged->lanes[i] = out[0]->lanes[i];
  out[0] = merged;
}

static Value *reify_mask(Builder *builder, const Op *op, int result, int dim) {
  const Op *masked = masked_op(op);
  return masked && masked->row && masked->row->reify
             ? masked->row->reify(builder, masked, result, dim)
             : NULL;
}

static const OpRow rows[] = {
    {VECTOR_ROW("vector.mask"), .traits = OP_MOVES_DATA | OP_SIZES_ITSELF, .operands = AT_LEAST(1),
     .results = AT_LEAST(0), .regions = 1, .terminator = "vector.yield", .read = read_mask,
     .print = print_mask, .reify = reify_mask, RULES(mask, 25),
     .generate_on_buffers = generate_mask_on_buffers},
    {"vector.yield", .traits = OP_TERMINATOR | OP_ANY_TYPES, .operands = AT_LEAST(0),
     .syntax = "{attrs}{if} {%*} : {types}{end}"},
};

DEFINE_FAMILY(vector_mask);
