// StableHLO's dot products: dot_general, and the deprecated dot, einsum and unary_einsum.
#include "dialects/common/long_sum.h"
#include "dialects/stablehlo/block_scaling.h"
#include "dialects/stablehlo/dot_attrs.h"

#include <ctype.h>

// Each of these ops is a nest of loops, where every dimension follows one loop. The result's
// dimensions follow the first loops in order, and the others are summed over.
typedef struct {
  Dims loops[2]; // for each dimension of LHS and RHS
  int kept, count;
} Contraction;

// The `detail` of a row. The op has passed its shape rule.
typedef struct {
  Contraction (*contraction)(const Op *op);
} DotKind;

static Contraction op_contraction(const Op *op) {
  return ((const DotKind *)op->row->detail)->contraction(op);
}

// The others belong to `block_scaling_config` or `sparsity_config`.
static int factor_count(const Op *op) { return op->operands.count < 2 ? op->operands.count : 2; }

static Dims loop_sizes(const Op *op, const Contraction *contraction) {
  Dims sizes = dims_filled(contraction->count, DYNAMIC);
  for (int side = 0; side < factor_count(op); side++) {
    for (int i = 0; i < contraction->loops[side].count; i++) {
      int64_t *size = &sizes.at[contraction->loops[side].at[i]];
      *size = size_merge(*size, operand_type(op, side)->shape.at[i]);
    }
  }
  return sizes;
}

static Dims contracted_shape(const Op *op) {
  Contraction contraction = op_contraction(op);
  return dims_slice(loop_sizes(op, &contraction), 0, contraction.kept);
}

static Lane lane_in_loops(const Tensor *tensor, const Dims *loops, const Dims *position) {
  int64_t offset = 0;
  for (int i = 0; i < loops->count; i++)
    offset = offset * tensor->type->shape.at[i] + position->at[loops->at[i]];
  return tensor->lanes[offset];
}

// Its kept dimensions, and then one for each summed loop. False if it lacks one of those, or has
// two.
static bool sum_last(const Contraction *contraction, int side, Dims *order) {
  Dims loops = contraction->loops[side], summed = {0};
  for (int loop = contraction->kept; loop < contraction->count; loop++)
    dims_push(&summed, dims_find(loops, loop));
  *order = dims_concat(dims_complement(loops.count, summed), summed);
  return dims_unique(loops) && !dims_contain(summed, -1);
}

static bool contract_long_sums(Eval *eval, const Op *op, const Tensor *const *in, Tensor *result) {
  Contraction contraction = op_contraction(op);
  Dims sizes = loop_sizes(op, &contraction), orders[2];
  int64_t terms = dims_product(dims_slice(sizes, contraction.kept, sizes.count));
  Elem elem = in[LHS]->type->elem;
  TRY(terms >= LONG_SUM_TERMS && factor_count(op) == 2 && elem_equal(elem, in[RHS]->type->elem) &&
      !op_attr(op, "algorithm") &&
      (elem_equal(elem, result->type->elem) ||
       (result->type->elem.kind == ELEM_FLOAT && elem.width < result->type->elem.width)));
  const Factor *factors[2];
  for (int side = LHS; side <= RHS; side++) {
    TRY(sum_last(&contraction, side, &orders[side]));
    factors[side] = long_sum_factors(eval, in[side], orders[side]);
    TRY(factors[side]);
  }
  eval_spend(eval, dims_product(sizes) / TERMS_PER_FUEL);
  Lane *next = result->lanes;
  FOR_EACH_INDEX (index, result->type->shape) {
    int64_t rows[2] = {0};
    for (int side = LHS; side <= RHS; side++)
      for (int i = 0; i < contraction.loops[side].count; i++)
        if (contraction.loops[side].at[i] < contraction.kept)
          rows[side] =
              rows[side] * in[side]->type->shape.at[i] + index.at[contraction.loops[side].at[i]];
    *next++ = long_sum(elem, result->type->elem, factors[LHS] + rows[LHS] * terms,
                       factors[RHS] + rows[RHS] * terms, terms);
  }
  return true;
}

static void evaluate_contraction(Eval *eval, const Op *op, const Tensor *const *in,
                                 const Tensor **out) {
  Contraction contraction = op_contraction(op);
  Tensor *result = eval_result(eval, op, 0, out);
  const Tensor *scaled[2];
  if (op->operands.count > 2) {
    for (int side = LHS; side <= RHS; side++)
      scaled[side] = block_scaled(eval, op, in, side);
    in = scaled;
  }
  if (contract_long_sums(eval, op, in, result))
    return;
  Elem elem = in[LHS]->type->elem;
  const Tensor *rhs =
      op->operands.count > 1
          ? in[RHS]
          : eval_filled(eval, type_tensor(eval->arena, elem, (Dims){0}), lane_from_number(elem, 1));
  Dims sizes = loop_sizes(op, &contraction);
  eval_spend(eval, dims_product(sizes));
  int64_t terms = dims_product(dims_slice(sizes, contraction.kept, sizes.count));
  Dims position = index_first(&sizes);
  for (int64_t i = 0; i < result->count; i++) {
    ProductSum sum = sum_start(in[LHS]->type, rhs->type, result->type);
    for (int64_t term = 0; term < terms; term++, index_next(&sizes, &position))
      sum_add_product(&sum, lane_in_loops(in[LHS], &contraction.loops[LHS], &position),
                      lane_in_loops(rhs, &contraction.loops[RHS], &position));
    // An algorithm rounds the operands to types of its own, which may be far narrower.
    result->lanes[i] =
        lane_degrade(sum_result(&sum), op_attr(op, "algorithm") ? LANE_UNSPECIFIED : LANE_EXACT);
  }
}

static Value *reify_contraction(Builder *builder, const Op *op, int result, int dim) {
  (void)result;
  Contraction contraction = op_contraction(op);
  int side = dims_contain(contraction.loops[LHS], dim) ? LHS : RHS;
  return build_size(builder, op->operands.at[side], dims_find(contraction.loops[side], dim));
}

// The specification also wants equal element types, but frameworks and passes mix them.
static bool check_factor_classes(Check *check, const Op *op, bool specified) {
  for (int side = 0; side < factor_count(op); side++)
    TRY(check_class(check, op->operands.at[side], CLASS_HLO,
                    !specified    ? NULL
                    : side == LHS ? "I1"
                                  : "I2"));
  return true;
}

static bool gen_contracted_result(Gen *gen, Op *op) {
  Elem elem = gen_accumulator(gen, operand_type(op, LHS)->elem);
  gen_result(gen, op, type_tensor(gen->arena, elem, contracted_shape(op)));
  return true;
}

// Adds a right operand, with sizes from `shared` at `positions` and any sizes elsewhere.
static void gen_rhs(Gen *gen, Op *op, int rank, Dims positions, Dims shared) {
  Dims shape = {0};
  for (int i = 0; i < rank; i++) {
    int at = dims_find(positions, i);
    dims_push(&shape, at < 0 ? gen_size(gen, true) : shared.at[at]);
  }
  gen_operand_of(gen, op, type_with_shape(gen->arena, operand_type(op, LHS), shape));
}

// dot_general

static Contraction numbers_contraction(const Op *op, const DotNumbers *numbers) {
  Contraction contraction = {.kept = numbers->batching[LHS].count};
  for (int side = LHS; side <= RHS; side++) {
    Dims *loops = &contraction.loops[side];
    for (int i = 0; i < type_rank(operand_type(op, side)); i++) {
      int batch = dims_find(numbers->batching[side], i);
      bool is_free = batch < 0 && !dims_contain(numbers->contracting[side], i);
      dims_push(loops, is_free ? contraction.kept++ : batch);
    }
  }
  contraction.count = contraction.kept + numbers->contracting[LHS].count;
  for (int side = LHS; side <= RHS; side++)
    for (int i = 0; i < numbers->contracting[side].count; i++)
      contraction.loops[side].at[numbers->contracting[side].at[i]] = contraction.kept + i;
  return contraction;
}

static Contraction dot_general_contraction(const Op *op) {
  DotNumbers numbers = dot_numbers(op);
  return numbers_contraction(op, &numbers);
}

static bool check_paired_sizes(Check *check, const char *what, const Dims *pair,
                               const char *constraint) {
  Dims lhs = dims_pick(operand_type(check->op, LHS)->shape, pair[LHS]);
  Dims rhs = dims_pick(operand_type(check->op, RHS)->shape, pair[RHS]);
  REQUIRE(
      shapes_compatible(lhs, rhs), DIAG_SHAPE, constraint, "%s: expected the %s sizes %s, got %s",
      check_value_text(check, check->op->operands.at[RHS]), what, DIMS_TEXT(lhs), DIMS_TEXT(rhs));
  return true;
}

static bool shape_dot_general(Check *check, const Op *op) {
  static const struct {
    const char *both, *batching, *contracting, *unique, *batching_range, *contracting_range;
  } sides[] = {{"lhs batching and contracting dimensions", "lhs_batching_dimensions",
                "lhs_contracting_dimensions", "C3", "C5", "C6"},
               {"rhs batching and contracting dimensions", "rhs_batching_dimensions",
                "rhs_contracting_dimensions", "C4", "C7", "C8"}};
  TRY(check_factor_classes(check, op, true) && check_dot_attrs(check, op) &&
      check_block_scaling(check, op));
  DotNumbers numbers = dot_numbers(op);
  const Dims *batching = numbers.batching, *contracting = numbers.contracting;
  TRY(check_count(check, sides[RHS].batching, batching[RHS], batching[LHS].count, "C1"));
  TRY(check_count(check, sides[RHS].contracting, contracting[RHS], contracting[LHS].count, "C2"));
  for (int i = LHS; i <= RHS; i++) {
    int rank = type_rank(operand_type(op, i));
    TRY(check_unique(check, sides[i].both, dims_concat(batching[i], contracting[i]),
                     sides[i].unique));
    TRY(check_below(check, sides[i].batching, batching[i], rank, sides[i].batching_range));
    TRY(check_below(check, sides[i].contracting, contracting[i], rank, sides[i].contracting_range));
  }
  TRY(check_paired_sizes(check, "batching", batching, "C9"));
  TRY(check_paired_sizes(check, "contracting", contracting, "C10"));
  return check_product_result(check, contracted_shape(op), "C12");
}

// Adds both operands.
static DotNumbers gen_dot_operands(Gen *gen, Op *op) {
  Value *lhs = gen_operand(gen, op, (Want){.min_rank = gen_percent(gen, 92), .max_rank = 4});
  int rank = type_rank(lhs->type);
  int contracted = rank && gen_percent(gen, 70) ? 1 : gen_between(gen, 0, rank);
  int batched = gen_percent(gen, 60) ? 0 : gen_between(gen, 0, rank - contracted);
  int shared = batched + contracted;
  bool square = gen_percent(gen, 15), plain = !square && gen_percent(gen, 40);
  int rhs_rank = square ? rank : shared + (gen_percent(gen, 60) ? 1 : gen_below(gen, 3));
  Dims left = plain ? dims_concat(dims_range(0, batched), dims_range(rank - contracted, rank))
                    : gen_subset(gen, rank, shared, false);
  Dims right = square  ? left
               : plain ? dims_range(0, shared)
                       : gen_subset(gen, rhs_rank, shared, false);
  if (square)
    op_add_operand(gen->module, op, gen_percent(gen, 50) ? lhs : gen_value(gen, lhs->type));
  else
    gen_rhs(gen, op, rhs_rank, right, dims_pick(lhs->type->shape, left));
  return (DotNumbers){{dims_slice(left, 0, batched), dims_slice(right, 0, batched)},
                      {dims_slice(left, batched, shared), dims_slice(right, batched, shared)}};
}

// Rewrites also look at what makes the right operand, so the newest value goes there as often.
static void gen_swap(Gen *gen, Op *op, DotNumbers *numbers) {
  if (!gen_percent(gen, 40))
    return;
  Value *lhs = op->operands.at[LHS];
  op->operands.at[LHS] = op->operands.at[RHS];
  op->operands.at[RHS] = lhs;
  *numbers = (DotNumbers){{numbers->batching[RHS], numbers->batching[LHS]},
                          {numbers->contracting[RHS], numbers->contracting[LHS]}};
}

static bool generate_dot_general(Gen *gen, Op *op) {
  DotNumbers numbers = gen_dot_operands(gen, op);
  gen_swap(gen, op, &numbers);
  set_dot_numbers(gen->module, op, &numbers);
  gen_precision(gen, op);
  if (operand_type(op, LHS)->elem.kind == ELEM_FLOAT && precision_is_default(op) &&
      gen_percent(gen, 8))
    gen_dot_algorithm(gen, op);
  else if (gen_percent(gen, 4))
    gen_block_scaling(gen, op);
  return gen_contracted_result(gen, op);
}

static bool batch_dot_general(Builder *builder, Op *op, Dims batch) {
  DotNumbers numbers = dot_numbers(op);
  for (int side = LHS; side <= RHS; side++) {
    numbers.batching[side] =
        dims_concat(dims_range(0, batch.count), dims_shifted(numbers.batching[side], batch.count));
    numbers.contracting[side] = dims_shifted(numbers.contracting[side], batch.count);
  }
  set_dot_numbers(builder->module, op, &numbers);
  return true;
}

// dot

static DotNumbers matrix_numbers(const Op *op) {
  return (DotNumbers){.contracting = {DIMS(type_rank(operand_type(op, LHS)) - 1), DIMS(0)}};
}

static Contraction dot_contraction(const Op *op) {
  DotNumbers numbers = matrix_numbers(op);
  return numbers_contraction(op, &numbers);
}

static bool shape_dot(Check *check, const Op *op) {
  TRY(check_factor_classes(check, op, false) && check_precision(check, NULL));
  for (int side = LHS; side <= RHS; side++) {
    int rank = type_rank(operand_type(op, side));
    REQUIRE(rank == 1 || rank == 2, DIAG_SHAPE, NULL, "%s: expected rank 1 or 2, got %d",
            check_value_text(check, op->operands.at[side]), rank);
  }
  DotNumbers numbers = matrix_numbers(op);
  TRY(check_paired_sizes(check, "contracting", numbers.contracting, NULL));
  return check_product_result(check, contracted_shape(op), NULL);
}

static bool generate_dot(Gen *gen, Op *op) {
  Dims shape = gen_operand(gen, op, (Want){.min_rank = 1, .max_rank = 2})->type->shape;
  gen_rhs(gen, op, gen_between(gen, 1, 2), DIMS(0), DIMS(shape.at[shape.count - 1]));
  gen_precision(gen, op);
  return gen_contracted_result(gen, op);
}

// einsum and unary_einsum

// Reads one letter a dimension, up to `end`. False for any other notation, such as `...`.
static bool scan_letters(const char **text, const char *end, Dims *letters) {
  for (; isalpha((unsigned char)**text) && letters->count < MAX_RANK; ++*text)
    dims_push(letters, **text);
  if (!*end || !text_starts_with(*text, end))
    return !*end && !**text;
  *text += strlen(end);
  return true;
}

// False unless the equation gives each dimension of the result a letter of some operand.
static bool parse_equation(const Op *op, Contraction *contraction) {
  const char *text = op_attr(op, "einsum_config")->text;
  Dims letters[2] = {0}, order = {0};
  for (int side = 0; side < op->operands.count && side < COUNT_OF(letters); side++)
    TRY(scan_letters(&text, side + 1 < op->operands.count ? "," : "->", &letters[side]));
  TRY(scan_letters(&text, "", &order) && dims_unique(order));
  for (int i = 0; i < order.count; i++)
    TRY(dims_contain(letters[LHS], order.at[i]) || dims_contain(letters[RHS], order.at[i]));
  *contraction = (Contraction){.kept = order.count};
  for (int side = LHS; side <= RHS; side++) {
    for (int i = 0; i < letters[side].count; i++) {
      if (!dims_contain(order, letters[side].at[i]))
        dims_push(&order, letters[side].at[i]);
      dims_push(&contraction->loops[side], dims_find(order, letters[side].at[i]));
    }
  }
  contraction->count = order.count;
  return true;
}

static Contraction einsum_contraction(const Op *op) {
  Contraction contraction = {0};
  parse_equation(op, &contraction);
  return contraction;
}

static bool shape_einsum(Check *check, const Op *op) {
  Contraction contraction;
  TRY(check_factor_classes(check, op, false));
  REQUIRE(parse_equation(op, &contraction), DIAG_UNSUPPORTED, NULL,
          "einsum_config: hlofuzz cannot read \"%s\"", op_attr(op, "einsum_config")->text);
  for (int side = 0; side < factor_count(op); side++)
    TRY(check_rank(check, op->operands.at[side], contraction.loops[side].count, NULL));
  Dims sizes = loop_sizes(op, &contraction);
  for (int side = 0; side < factor_count(op); side++)
    TRY(check_shape(check, op->operands.at[side], dims_pick(sizes, contraction.loops[side]), NULL));
  return check_product_result(check, contracted_shape(op), NULL);
}

static void spell_loops(Buffer *out, const char *before, Dims loops) {
  buffer_puts(out, before);
  for (int i = 0; i < loops.count; i++)
    buffer_putc(out, (char)('a' + loops.at[i]));
}

static bool generate_einsum(Gen *gen, Op *op) {
  Contraction contraction = {0};
  if (op->row->operands == 2) {
    DotNumbers numbers = gen_dot_operands(gen, op);
    contraction = numbers_contraction(op, &numbers);
  } else {
    contraction.kept = type_rank(gen_operand(gen, op, (Want){0})->type);
    contraction.loops[LHS] = dims_range(0, contraction.kept);
  }
  Buffer equation = {.arena = gen->arena};
  for (int side = 0; side < factor_count(op); side++)
    spell_loops(&equation, side ? "," : "", contraction.loops[side]);
  int kept = gen_percent(gen, 75) ? contraction.kept : gen_between(gen, 0, contraction.kept);
  spell_loops(&equation, "->", gen_subset(gen, contraction.kept, kept, gen_percent(gen, 40)));
  op_set_attr(gen->module, op, "einsum_config", attr_string(gen->arena, buffer_text(&equation)));
  return true;
}

#define DOT_ROW(op_name, contraction)                                                              \
  HLO_ROW(op_name), .traits = OP_TRACKS_LANES, .results = 1, .classes = CLASS_HLO,                 \
                    .detail = &(const DotKind){contraction}, .evaluate = evaluate_contraction,     \
                    .reify = reify_contraction
#define EINSUM_ROW(op_name)                                                                        \
  DOT_ROW(op_name, einsum_contraction),                                                            \
      .attrs = ATTRS({"einsum_config", SPEC_STRING}),                                              \
      .syntax = " {%*}, config = {$einsum_config}{attrs} : {signature}", .shape = shape_einsum,    \
      .generate = generate_einsum, .weight = 2

static const OpRow rows[] = {
    {DOT_ROW("stablehlo.dot_general", dot_general_contraction), .operands = AT_LEAST(2),
     .attrs = dot_general_attrs, .read = read_dot, .print = print_dot, .shape = shape_dot_general,
     .generate = generate_dot_general, .weight = 40, .batch = batch_dot_general},
    {DOT_ROW("stablehlo.dot", dot_contraction), .operands = 2, .attrs = ATTRS(PRECISION_ATTR),
     .read = read_dot, .print = print_dot, .shape = shape_dot, .generate = generate_dot,
     .weight = 5},
    {EINSUM_ROW("stablehlo.einsum"), .operands = 2},
    {EINSUM_ROW("stablehlo.unary_einsum"), .operands = 1},
};

DEFINE_FAMILY(hlo_dot);
