// The affine ops that convert between one index and a position in a grid, whose sizes are the
// basis. The first size may be left out. Where it is there, it only promises a bound.
#include "dialects/tensor/generate.h"
#include "dialects/vector/common.h"

static bool is_linearize(const Op *op) { return op_is(op, "affine.linearize_index"); }

static int leading_count(const Op *op) {
  return op->operands.count - count_dynamic(op_dims(op, "static_basis"));
}

static Values position_of(const Op *op) {
  return is_linearize(op) ? values_slice(op->operands, 0, leading_count(op)) : op->results;
}

static Dims linearize_segments(const Op *op) {
  return DIMS(leading_count(op), op->operands.count - leading_count(op));
}

// The generic form writes the absent flag as `false`.
static bool is_disjoint(const Op *op) {
  const Attr *flag = op_attr(op, "disjoint");
  return flag && (flag->kind == ATTR_UNIT || attr_int(flag));
}

static void read_basis(Reader *reader, Op *op) {
  op_set_dims(reader->module, op, "static_basis", read_mixed_tuple(reader, op));
  read_syntax(reader, op, "{attrs} : {results}");
}

static bool print_basis(Printer *printer, const Op *op) {
  Mixed basis = op_mixed(op, "static_basis");
  print_take_attr(printer, op, "static_basis");
  print_mixed_tuple(printer, &basis);
  return print_syntax(printer, op, "{attrs} : {results}");
}

static void read_delinearize(Reader *reader, Op *op) {
  read_syntax(reader, op, "{%} into");
  read_basis(reader, op);
}

static bool print_delinearize(Printer *printer, const Op *op) {
  return print_syntax(printer, op, " {%} into ") && print_basis(printer, op);
}

static void read_linearize(Reader *reader, Op *op) {
  if (try_literal(reader, "disjoint"))
    op_set_attr(reader->module, op, "disjoint", attr_unit(reader->arena));
  read_syntax(reader, op, "[{%*}] by");
  read_basis(reader, op);
  op_set_segments(reader->module, op, linearize_segments(op));
}

static bool print_linearize(Printer *printer, const Op *op) {
  print_take_attr(printer, op, SEGMENTS);
  print_take_attr(printer, op, "disjoint");
  print_text(printer, is_disjoint(op) ? " disjoint [" : " [");
  print_values(printer, position_of(op));
  print_text(printer, "] by ");
  return print_basis(printer, op);
}

static bool shape_conversion(Check *check, const Op *op) {
  Dims basis = op_dims(op, "static_basis");
  REQUIRE(leading_count(op) >= 1, DIAG_OPERAND_COUNT, NULL,
          "expected an index besides the %d of the basis, got %d operands", count_dynamic(basis),
          op->operands.count);
  TRY(is_linearize(op) ? check_segments(check, linearize_segments(op))
                       : check_mixed_operands(check, 1));
  TRY(check_indices(check, op->operands));
  int rank = position_of(op).count;
  REQUIRE(basis.count == rank || basis.count == rank - 1, DIAG_INVALID_ATTRIBUTE, NULL,
          "static_basis: expected %d or %d entries, got %s", rank - 1, rank, DIMS_TEXT(basis));
  for (int i = 0; i < basis.count && !is_linearize(op); i++)
    REQUIRE(basis.at[i] == DYNAMIC || basis.at[i] > 0, DIAG_INVALID_ATTRIBUTE, NULL,
            "static_basis: expected positive sizes, got %s", DIMS_TEXT(basis));
  for (int i = 0; i < op->results.count; i++)
    TRY(check_result_exactly(check, i, type_scalar(check->arena, ELEM_IDX)));
  return true;
}

// A basis with its first size, and for each size the least that it can be at run time.
typedef struct {
  Mixed sizes;
  Dims least;
} Grid;

static void gen_push_grid_size(Gen *gen, Grid *grid) {
  int64_t size = gen_size(gen, false);
  dims_push(&grid->least, size);
  if (!gen_percent(gen, 12)) {
    gen_push_number(gen, &grid->sizes, size, 15);
    return;
  }
  Value *extra = gen_index_below(gen, 3);
  mixed_push_value(&grid->sizes, build_op(&gen->place.builder, "arith.addi",
                                          VALUES(extra, gen_index(gen, size)), NULL));
}

// The size that bounds a coordinate of the other op, or a new one where that has none.
static void gen_push_size_of(Gen *gen, Grid *grid, const Op *other, int coordinate) {
  Mixed basis = op_mixed(other, "static_basis");
  int entry = coordinate - (position_of(other).count - basis.numbers.count);
  if (entry < 0) {
    gen_push_grid_size(gen, grid);
    return;
  }
  mixed_push_entry(&grid->sizes, &basis, entry);
  dims_push(&grid->least, basis.values[entry] ? 1 : basis.numbers.at[entry]);
}

static void add_basis(Gen *gen, Op *op, const Grid *grid, bool has_bound) {
  Mixed basis = mixed_pick(&grid->sizes, dims_range(!has_bound, grid->least.count));
  op_add_mixed(gen->module, op, "static_basis", &basis);
}

// Now and then a new op of this name, and else the newest if it made the newest index. Or NULL.
static const Op *gen_inverse(Gen *gen, const char *name) {
  if (gen_percent(gen, 35))
    return gen_named(gen, name);
  const Value *newest = gen_newest(gen, type_scalar(gen->arena, ELEM_IDX));
  return newest && op_is(newest->op, name) ? newest->op : NULL;
}

// Often takes apart what was just put together: by the same sizes, by their tail, or by factors.
static bool generate_delinearize(Gen *gen, Op *op) {
  const Op *inverse = gen_inverse(gen, "affine.linearize_index");
  int rank = inverse ? position_of(inverse).count : 0;
  int first = inverse && gen_percent(gen, 40) ? gen_between(gen, 0, rank) : 0;
  Grid grid = {0};
  for (int i = inverse ? first > 0 : gen_between(gen, 1, 3); i > 0; i--)
    gen_push_grid_size(gen, &grid);
  for (int i = first; i < rank; i++)
    gen_push_size_of(gen, &grid, inverse, i);
  if (inverse && gen_percent(gen, 30)) {
    grid.least = gen_factors(gen, dims_product(grid.least), gen_between(gen, 1, 4));
    grid.sizes = mixed_from_dims(grid.least);
  }
  bool has_bound = gen_percent(gen, first ? 20 : 55);
  op_add_operand(gen->module, op,
                 inverse     ? inverse->results.at[0]
                 : has_bound ? gen_index_below(gen, dims_product(grid.least))
                             : gen_value(gen, type_scalar(gen->arena, ELEM_IDX)));
  add_basis(gen, op, &grid, has_bound);
  gen_inferred_results(gen, op, grid.least.count);
  return true;
}

static void gen_push_coordinates(Gen *gen, Op *op, Grid *grid, int count, bool disjoint) {
  for (int i = 0; i < count; i++) {
    gen_push_grid_size(gen, grid);
    if (disjoint || gen_percent(gen, 60))
      op_add_operand(gen->module, op, gen_index_below(gen, grid->least.at[op->operands.count]));
    else
      gen_operand_of(gen, op, type_scalar(gen->arena, ELEM_IDX));
  }
}

// Often puts together a run of the coordinates that were just taken apart, amid others.
static bool generate_linearize(Gen *gen, Op *op) {
  const Op *inverse = gen_inverse(gen, "affine.delinearize_index");
  bool disjoint = gen_percent(gen, 50);
  Grid grid = {0};
  gen_push_coordinates(gen, op, &grid, inverse ? gen_percent(gen, 30) : gen_between(gen, 1, 3),
                       disjoint);
  if (inverse) {
    int rank = inverse->results.count, first = gen_percent(gen, 30) ? gen_below(gen, rank) : 0;
    int end = gen_percent(gen, 30) ? gen_between(gen, first + 1, rank) : rank;
    for (int i = first; i < end; i++) {
      op_add_operand(gen->module, op, inverse->results.at[i]);
      gen_push_size_of(gen, &grid, inverse, i);
    }
    gen_push_coordinates(gen, op, &grid, gen_percent(gen, 30), disjoint);
  }
  add_basis(gen, op, &grid, gen_percent(gen, 55));
  op_set_attr(gen->module, op, "disjoint", disjoint ? attr_unit(gen->arena) : NULL);
  op_set_segments(gen->module, op, linearize_segments(op));
  return true;
}

// These ops may be speculated, and yet assume that nothing overflows, that each size is positive
// and that the outer bound holds. What they give otherwise is not settled, so it is not judged.
static void eval_assume(Eval *eval, bool holds) {
  if (!holds)
    eval_stop(eval, DIAG_UNSUPPORTED, "an index or a size is outside what the op assumes");
}

static int64_t eval_small(Eval *eval, const Tensor *index) {
  int64_t value = lane_int(ELEM_IDX, index->lanes[0]);
  eval_assume(eval, value >= -MAX_EXTENT && value <= MAX_EXTENT);
  return value;
}

// One size for each coordinate, with 0 for an outer bound that is left out.
static Dims eval_basis(Eval *eval, const Op *op, const Tensor *const *in) {
  in += leading_count(op);
  Dims basis = eval_mixed(eval, op, "static_basis", &in);
  int64_t total = 1;
  for (int i = 0; i < basis.count; i++) {
    eval_assume(eval, basis.at[i] > 0 && basis.at[i] <= MAX_EXTENT / total);
    total *= basis.at[i];
  }
  return basis.count < position_of(op).count ? dims_concat(DIMS(0), basis) : basis;
}

static void evaluate_delinearize(Eval *eval, const Op *op, const Tensor *const *in,
                                 const Tensor **out) {
  Dims basis = eval_basis(eval, op, in);
  int64_t rest = eval_small(eval, in[0]);
  for (int i = basis.count - 1; i > 0; i--) {
    int64_t coordinate = (rest % basis.at[i] + basis.at[i]) % basis.at[i];
    eval_result(eval, op, i, out)->lanes[0] = lane_from_int(ELEM_IDX, (uint64_t)coordinate);
    rest = (rest - coordinate) / basis.at[i];
  }
  eval_assume(eval, !basis.at[0] || (rest >= 0 && rest < basis.at[0]));
  eval_result(eval, op, 0, out)->lanes[0] = lane_from_int(ELEM_IDX, (uint64_t)rest);
}

static void evaluate_linearize(Eval *eval, const Op *op, const Tensor *const *in,
                               const Tensor **out) {
  Dims basis = eval_basis(eval, op, in);
  uint64_t sum = 0;
  bool overlaps = false;
  for (int i = 0; i < basis.count; i++) {
    int64_t coordinate = eval_small(eval, in[i]);
    bool within = !basis.at[i] || (coordinate >= 0 && coordinate < basis.at[i]);
    eval_assume(eval, i > 0 || within);
    overlaps |= !within;
    eval->outcome->undecided |= is_disjoint(op) && state_is_open(in[i]->lanes[0].state);
    sum = sum * (uint64_t)basis.at[i] + (uint64_t)coordinate;
  }
  eval_result(eval, op, 0, out)->lanes[0] = lane_degrade(
      lane_from_int(ELEM_IDX, sum), overlaps && is_disjoint(op) ? LANE_POISON : LANE_EXACT);
}

#define CONVERSION_ROW(op)                                                                         \
  .name = "affine." #op "_index", .languages = IN_UPSTREAM, .operands = AT_LEAST(1),               \
  .attrs = ATTRS({"static_basis", SPEC_MIXED}), .read = read_##op, .print = print_##op,            \
  .shape = shape_conversion, .generate = generate_##op, .weight = 12, .evaluate = evaluate_##op

static const OpRow rows[] = {
    {CONVERSION_ROW(delinearize), .results = AT_LEAST(1)},
    {CONVERSION_ROW(linearize), .results = 1},
};

DEFINE_FAMILY(affine_index);
