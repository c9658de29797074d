// Vector ops that rearrange lanes, and the rows of all vector ops that fold into them.
#include "dialects/vector/elements.h"
#include "dialects/vector/parts.h"

// broadcast

static bool shape_broadcast(Check *check, const Op *op) {
  const Value *operand = op->operands.at[0], *result = op->results.at[0];
  const Type *from = operand->type, *to = result->type;
  TRY(to && check_kind(check, operand, TYPE_SCALAR | TYPE_VECTOR, NULL));
  TRY(check_vector(check, result, type_rank(from)) && check_elem(check, result, from->elem, NULL));
  for (int i = 0, added = type_rank(to) - type_rank(from); i < type_rank(from); i++)
    REQUIRE(dim_matches(from, i, to, added + i) ||
                (from->shape.at[i] == 1 && !dim_is_scalable(from, i)),
            DIAG_SHAPE, NULL, "dimension %d of %s: expected a fixed 1 or its size in %s, got %s", i,
            check_value_text(check, operand), TYPE_TEXT(to), TYPE_TEXT(from));
  return true;
}

static bool generate_broadcast(Gen *gen, Op *op) {
  unsigned kinds = gen_percent(gen, 70) ? TYPE_VECTOR : TYPE_VECTOR | TYPE_SCALAR;
  if (gen_percent(gen, 15))
    kinds = TYPE_SCALAR;
  // Only a dimension of size 1 can be stretched, and few values have one by chance.
  if (gen_percent(gen, 30)) {
    const Type *any = gen_vector_type(gen, gen_elem(gen, CLASS_ARITH), gen_between(gen, 1, 3));
    gen_leaf(gen, vector_resized(gen->arena, any, gen_below(gen, type_rank(any)), 1));
  }
  const Type *from = gen_operand(gen, op, (Want){kinds, CLASS_ARITH, .max_rank = 3})->type;
  int added = gen_between(gen, from->kind == TYPE_SCALAR && gen_percent(gen, 75), 2);
  const Type *any = gen_vector_type(gen, from->elem, added + type_rank(from));
  // One that only adds unit dimensions is a shape_cast, and folds differently.
  bool only_units = gen_percent(gen, 15);
  Dims shape = dims_concat(dims_filled(added, 1), from->shape);
  unsigned scalable = from->scalable << added;
  for (int i = 0; i < shape.count && !only_units; i++) {
    if (shape.at[i] != 1 || scalable >> i & 1)
      continue;
    shape.at[i] = any->shape.at[i];
    scalable |= any->scalable & 1U << i;
  }
  gen_result(gen, op, type_vector(gen->arena, from->elem, shape, scalable));
  return true;
}

static void evaluate_broadcast(Eval *eval, const Op *op, const Tensor *const *in,
                               const Tensor **out) {
  int rank = type_rank(result_type(op, 0));
  copy_broadcast(eval_result(eval, op, 0, out), in[0],
                 dims_range(rank - type_rank(in[0]->type), rank));
}

// transpose

static bool shape_transpose(Check *check, const Op *op) {
  const Type *from = operand_type(op, 0);
  Dims permutation = op_dims(op, "permutation");
  return check_permutation(check, "permutation", permutation, type_rank(from), NULL) &&
         check_result_exactly(check, 0, vector_pick(check->arena, from, permutation));
}

static bool generate_transpose(Gen *gen, Op *op) {
  const Value *from = gen_vector_operand(gen, op, (Want){.min_rank = gen_percent(gen, 80) ? 2 : 0});
  bool undo = op_is(from->op, op->name) && gen_percent(gen, 30);
  op_set_dims(gen->module, op, "permutation",
              undo ? dims_inverse(op_dims(from->op, "permutation"))
                   : gen_permutation(gen, type_rank(from->type)));
  return true;
}

// shape_cast

static int scalable_count(const Type *type) { return __builtin_popcount(type->scalable); }

static bool same_lane_count(const Type *a, const Type *b) {
  return dims_product(a->shape) == dims_product(b->shape) && scalable_count(a) == scalable_count(b);
}

static bool shape_shape_cast(Check *check, const Op *op) {
  const Value *result = op->results.at[0];
  const Type *from = operand_type(op, 0);
  TRY(result->type && check_elem(check, result, from->elem, NULL));
  REQUIRE(same_lane_count(from, result->type), DIAG_SHAPE, NULL,
          "%s: expected as many elements and scalable dimensions as %s, got %s",
          check_value_text(check, result), TYPE_TEXT(from), TYPE_TEXT(result->type));
  return true;
}

// Drops some unit dimensions and adds others.
static const Type *gen_with_other_units(Gen *gen, const Type *from) {
  Dims shape = {0};
  unsigned scalable = 0;
  for (int i = 0; i <= type_rank(from); i++) {
    if (gen_percent(gen, 25))
      dims_push(&shape, 1);
    if (i == type_rank(from) ||
        (from->shape.at[i] == 1 && !dim_is_scalable(from, i) && gen_percent(gen, 70)))
      continue;
    scalable |= (unsigned)dim_is_scalable(from, i) << shape.count;
    dims_push(&shape, from->shape.at[i]);
  }
  return type_vector(gen->arena, from->elem, shape, scalable);
}

static const Type *gen_refactored(Gen *gen, const Type *from) {
  int64_t count = dims_product(from->shape);
  int least = scalable_count(from) ? scalable_count(from) : count != 1;
  int rank = gen_between(gen, least, least > 3 ? least : 3);
  Dims scaled = gen_subset(gen, rank, scalable_count(from), false);
  unsigned scalable = 0;
  for (int i = 0; i < scaled.count; i++)
    scalable |= 1U << scaled.at[i];
  return type_vector(gen->arena, from->elem, gen_factors(gen, count, rank), scalable);
}

static bool generate_shape_cast(Gen *gen, Op *op) {
  const Value *operand = gen_vector_operand(gen, op, (Want){0});
  const Type *from = operand->type, *earlier = gen_earlier_type(operand);
  if (earlier && earlier->kind == TYPE_VECTOR && same_lane_count(earlier, from) &&
      gen_percent(gen, 30))
    gen_result(gen, op, type_with_elem(gen->arena, earlier, from->elem));
  else
    gen_result(gen, op,
               gen_percent(gen, 40) ? gen_with_other_units(gen, from) : gen_refactored(gen, from));
  return true;
}

// shuffle

static const Type *with_rank_1_or_more(Arena *arena, const Type *type) {
  return type_rank(type) ? type : type_vector(arena, type->elem, DIMS(1), 0);
}

static int64_t leading_size(const Type *type) { return type_rank(type) ? type->shape.at[0] : 1; }

static bool shape_shuffle(Check *check, const Op *op) {
  const Type *a = operand_type(op, 0), *b = operand_type(op, 1);
  const Attr *mask = op_attr(op, "mask");
  TRY(check_fixed_length(check, op->operands.at[0]));
  const Type *partner = type_rank(a) ? vector_resized(check->arena, a, 0, leading_size(b)) : a;
  TRY(check_equal(check, op->operands.at[1], partner, NULL));
  REQUIRE(mask->count > 0, DIAG_INVALID_ATTRIBUTE, NULL, "mask: expected at least one entry");
  int64_t end = leading_size(a) + leading_size(b);
  for (int64_t i = 0; i < mask->count; i++)
    REQUIRE(mask->ints[i] >= POISON_INDEX && mask->ints[i] < end, DIAG_INDEX_OUT_OF_BOUNDS, NULL,
            "mask: expected -1 or a value in [0, %" PRId64 "), got %" PRId64, end, mask->ints[i]);
  return check_result_exactly(
      check, 0, vector_resized(check->arena, with_rank_1_or_more(check->arena, a), 0, mask->count));
}

// One operand whole, the two interleaved, or any choice of both.
static Dims gen_shuffle_mask(Gen *gen, int64_t a_size, int64_t b_size) {
  Dims mask = {0};
  if (gen_percent(gen, 20))
    return gen_percent(gen, 50) ? dims_range(0, a_size) : dims_range(a_size, a_size + b_size);
  if (a_size == b_size && gen_percent(gen, 15)) {
    for (int64_t i = 0; i < 2 * a_size; i++)
      dims_push(&mask, i / 2 + i % 2 * a_size);
    return mask;
  }
  for (int64_t i = gen_size(gen, false); i > 0; i--)
    dims_push(&mask, gen_below(gen, a_size + b_size));
  return mask;
}

static bool generate_shuffle(Gen *gen, Op *op) {
  Value *a = gen_pick(
      gen, (Want){TYPE_VECTOR, CLASS_ARITH, .max_rank = gen_between(gen, 0, 1), .is_static = true});
  bool resized = type_rank(a->type) && gen_percent(gen, 35);
  Value *b = gen_value(gen, resized ? vector_resized(gen->arena, a->type, 0, gen_size(gen, false))
                                    : a->type);
  op_add_operands(gen->module, op, gen_percent(gen, 50) ? VALUES(a, b) : VALUES(b, a));
  Dims mask =
      gen_shuffle_mask(gen, leading_size(operand_type(op, 0)), leading_size(operand_type(op, 1)));
  for (int i = 0; i < mask.count && gen_has(gen, FEATURE_POISON); i++)
    if (gen_percent(gen, 20))
      mask.at[i] = POISON_INDEX;
  op_set_dims(gen->module, op, "mask", mask);
  return true;
}

static void evaluate_shuffle(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  Tensor *result = eval_result(eval, op, 0, out);
  const Attr *mask = op_attr(op, "mask");
  int64_t row = result->count / mask->count;
  for (int64_t i = 0; i < result->count; i++) {
    int64_t source = mask->ints[i / row] * row + i % row;
    result->lanes[i] = source < 0              ? POISON_LANE
                       : source < in[0]->count ? in[0]->lanes[source]
                                               : in[1]->lanes[source - in[0]->count];
  }
}

// interleave and deinterleave

static int64_t trailing_size(const Type *type) {
  return type_rank(type) ? type->shape.at[type_rank(type) - 1] : 1;
}

static const Type *with_trailing_size(Arena *arena, const Type *type, int64_t size) {
  type = with_rank_1_or_more(arena, type);
  return vector_resized(arena, type, type_rank(type) - 1, size);
}

static bool shape_interleave(Check *check, const Op *op) {
  const Type *half = operand_type(op, 0);
  return check_equal(check, op->operands.at[1], half, NULL) &&
         check_result_exactly(check, 0,
                              with_trailing_size(check->arena, half, 2 * trailing_size(half)));
}

static bool generate_interleave(Gen *gen, Op *op) {
  Value *half = gen_pick(gen, (Want){TYPE_VECTOR, CLASS_ARITH});
  if (op_is(half->op, "vector.deinterleave") && gen_percent(gen, 50)) {
    op_add_operands(gen->module, op, half->op->results);
    return true;
  }
  op_add_operand(gen->module, op, half);
  gen_operand_of(gen, op, half->type);
  return true;
}

static void evaluate_interleave(Eval *eval, const Op *op, const Tensor *const *in,
                                const Tensor **out) {
  Tensor *result = eval_result(eval, op, 0, out);
  for (int64_t i = 0; i < result->count; i++)
    result->lanes[i] = in[i % 2]->lanes[i / 2];
}

static void read_deinterleave(Reader *reader, Op *op) {
  read_syntax(reader, op, " {%}{attrs} : {type0} -> {result}");
  op_add_result(reader->module, op, result_type(op, 0));
}

static bool print_deinterleave(Printer *printer, const Op *op) {
  print_syntax(printer, op, " {%}{attrs} : {type0} -> ");
  spell_type(printer->out, result_type(op, 0));
  return true;
}

static bool shape_deinterleave(Check *check, const Op *op) {
  const Type *whole = operand_type(op, 0);
  REQUIRE(trailing_size(whole) % 2 == 0, DIAG_SHAPE, NULL,
          "%s: expected an even last dimension, got %s",
          check_value_text(check, op->operands.at[0]), TYPE_TEXT(whole));
  const Type *half = with_trailing_size(check->arena, whole, trailing_size(whole) / 2);
  return check_result_exactly(check, 0, half) && check_result_exactly(check, 1, half);
}

static bool generate_deinterleave(Gen *gen, Op *op) {
  return trailing_size(gen_vector_operand(gen, op, (Want){.min_rank = 1})->type) % 2 == 0;
}

static void evaluate_deinterleave(Eval *eval, const Op *op, const Tensor *const *in,
                                  const Tensor **out) {
  Tensor *halves[] = {eval_result(eval, op, 0, out), eval_result(eval, op, 1, out)};
  for (int64_t i = 0; i < in[0]->count; i++)
    halves[i % 2]->lanes[i / 2] = in[0]->lanes[i];
}

// bitcast

// NULL if the last dimension holds no whole number of the new elements.
static const Type *bitcast_type(Arena *arena, const Type *from, Elem elem) {
  int64_t bits = trailing_size(from) * from->elem.width;
  if (bits % elem.width || (type_rank(from) == 0 && bits != elem.width))
    return NULL;
  const Type *type = type_with_elem(arena, from, elem);
  return type_rank(from) ? with_trailing_size(arena, type, bits / elem.width) : type;
}

static bool shape_bitcast(Check *check, const Op *op) {
  const Type *from = operand_type(op, 0), *to = result_type(op, 0);
  TRY(to && check_class(check, op->operands.at[0], ~CLASS_COMPLEX, NULL) &&
      check_class(check, op->results.at[0], ~CLASS_COMPLEX, NULL));
  const Type *expected = bitcast_type(check->arena, from, to->elem);
  REQUIRE(expected, DIAG_SHAPE, NULL, "expected the last dimension of %s to have the bits of %s",
          TYPE_TEXT(to), TYPE_TEXT(from));
  return check_result_exactly(check, 0, expected);
}

static bool generate_bitcast(Gen *gen, Op *op) {
  const unsigned classes = CLASS_SIGNLESS | CLASS_FLOAT;
  const Value *operand = gen_vector_operand(gen, op, (Want){.classes = classes});
  const Palette *palette = gen->palette;
  int weights[MAX_ELEMS];
  for (int i = 0; i < palette->elem_count; i++) {
    Elem elem = palette->elems[i];
    bool fits = elem_in(elem, classes) && bitcast_type(gen->arena, operand->type, elem);
    weights[i] = fits ? palette->elem_weights[i] : 0;
  }
  bool undo = op_is(operand->op, op->name) && gen_percent(gen, 40);
  Elem elem = undo ? operand_type(operand->op, 0)->elem
                   : palette->elems[choose_weighted(gen->choices, weights, palette->elem_count)];
  gen_result(gen, op, bitcast_type(gen->arena, operand->type, elem));
  return true;
}

// The bits of a NaN are not kept, and a rounding error can change any bit.
static LaneState state_of_bits(Elem elem, Lane lane) {
  bool is_nan = elem.kind == ELEM_FLOAT && __builtin_isnan(lane_real(elem, lane));
  return lane.state == LANE_EXACT && !is_nan ? LANE_EXACT
                                             : state_join(lane.state, LANE_UNSPECIFIED);
}

// Little-endian, as upstream's own rewrites of narrow types assume.
static void evaluate_bitcast(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  Tensor *result = eval_result(eval, op, 0, out);
  Elem from = in[0]->type->elem;
  int to_width = result->type->elem.width;
  for (int64_t i = 0, bit = 0; i < in[0]->count; i++) {
    LaneState state = state_of_bits(from, in[0]->lanes[i]);
    for (int shift = 0; shift < from.width; shift++, bit++) {
      Lane *lane = &result->lanes[bit / to_width];
      lane->bits |= (in[0]->lanes[i].bits >> shift & 1) << bit % to_width;
      lane->state = state_join(lane->state, state);
    }
  }
}

#define MOVE_ROW(op_name, operand_count)                                                           \
  VECTOR_ROW(op_name), .traits = OP_SPECULATABLE | OP_MOVES_DATA, .operands = (operand_count),     \
                       .results = 1
#define CAST_SYNTAX " {%}{attrs} : {type0} to {result}"

static const OpRow rows[] = {
    {MOVE_ROW("vector.broadcast", 1), .syntax = CAST_SYNTAX, RULES(broadcast, 40)},
    // Older versions of MLIR have this op for the broadcast of a scalar.
    {MOVE_ROW("vector.splat", 1), .syntax = " {%}{attrs} : {result}", .shape = shape_broadcast,
     .evaluate = evaluate_broadcast},
    {MOVE_ROW("vector.transpose", 1), .kinds = TYPE_VECTOR,
     .attrs = ATTRS({"permutation", SPEC_DIMS}),
     .syntax = " {%}, {$permutation}{attrs} : {type0} to {result}", RULES(transpose, 35)},
    {MOVE_ROW("vector.shape_cast", 1), .kinds = TYPE_VECTOR, .syntax = CAST_SYNTAX,
     .shape = shape_shape_cast, .generate = generate_shape_cast, .evaluate = evaluate_reshape,
     .weight = 35},
    {MOVE_ROW("vector.shuffle", 2), .kinds = TYPE_VECTOR, .attrs = ATTRS({"mask", SPEC_INTS}),
     .syntax = " {%}, {%} {$mask}{attrs} : {types}{infer}", RULES(shuffle, 25)},
    {MOVE_ROW("vector.extract", AT_LEAST(1)), .attrs = ATTRS({"static_position", SPEC_MIXED}),
     .syntax = " {%}{$static_position}{attrs} : {result} from {type0}", RULES(vector_extract, 40)},
    {MOVE_ROW("vector.insert", AT_LEAST(2)), .attrs = ATTRS({"static_position", SPEC_MIXED}),
     .syntax = " {%}, {%} {$static_position}{attrs} : {type0} into {type1}{infer}",
     RULES(vector_insert, 35)},
    {MOVE_ROW("vector.extract_strided_slice", 1), .kinds = TYPE_VECTOR,
     .attrs =
         ATTRS({"offsets", SPEC_INT_LIST}, {"sizes", SPEC_INT_LIST}, {"strides", SPEC_INT_LIST}),
     .syntax = CAST_SYNTAX, RULES(vector_extract_slice, 35)},
    {MOVE_ROW("vector.insert_strided_slice", 2), .kinds = TYPE_VECTOR,
     .attrs = ATTRS({"offsets", SPEC_INT_LIST}, {"strides", SPEC_INT_LIST}),
     .syntax = " {%}, {%}{attrs} : {type0} into {type1}{infer}", RULES(vector_insert_slice, 25)},
    {MOVE_ROW("vector.scalable.extract", 1), .kinds = TYPE_VECTOR,
     .attrs = ATTRS({"pos", SPEC_INT}), .syntax = " {%}[{$pos}]{attrs} : {result} from {type0}",
     RULES(scalable_extract, 2)},
    {MOVE_ROW("vector.scalable.insert", 2), .kinds = TYPE_VECTOR, .attrs = ATTRS({"pos", SPEC_INT}),
     .syntax = " {%}, {%}[{$pos}]{attrs} : {type0} into {type1}{infer}", RULES(scalable_insert, 2)},
    {MOVE_ROW("vector.interleave", 2), .kinds = TYPE_VECTOR,
     .syntax = " {%}, {%}{attrs} : {type0} -> {result}", RULES(interleave, 4)},
    {VECTOR_ROW("vector.deinterleave"), .traits = OP_MOVES_DATA, .operands = 1, .results = 2,
     .kinds = TYPE_VECTOR, .read = read_deinterleave, .print = print_deinterleave,
     RULES(deinterleave, 4)},
    {MOVE_ROW("vector.bitcast", 1), .kinds = TYPE_VECTOR, .syntax = CAST_SYNTAX,
     RULES(bitcast, 10)},
    {MOVE_ROW("vector.from_elements", AT_LEAST(1)), .syntax = " {%*}{attrs} : {result}",
     RULES(vector_from_elements, 20)},
    {VECTOR_ROW("vector.to_elements"), .traits = OP_MOVES_DATA, .operands = 1,
     .results = AT_LEAST(1), .syntax = " {%}{attrs} : {type0}", .read = read_to_elements,
     RULES(to_elements, 12)},
    {VECTOR_ROW("vector.step"), .results = 1, .kinds = TYPE_VECTOR, .syntax = "{attrs} : {result}",
     RULES(step, 6)},
    {VECTOR_ROW("vector.vscale"), .traits = OP_READS_VSCALE, .results = 1,
     .syntax = "{attrs}{infer}", RULES(vscale, 2)},
    {VECTOR_ROW("vector.create_mask"), .operands = AT_LEAST(1), .results = 1,
     .syntax = " {%*}{attrs} : {result}", RULES(create_mask, 12)},
    {VECTOR_ROW("vector.constant_mask"), .results = 1,
     .attrs = ATTRS({"mask_dim_sizes", SPEC_DIMS}),
     .syntax = " {$mask_dim_sizes}{attrs} : {result}", RULES(constant_mask, 10)},
};

DEFINE_FAMILY(vector);
