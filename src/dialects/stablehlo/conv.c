// StableHLO's convolution, and dynamic_conv, which takes its padding as an operand.
#include "dialects/stablehlo/conv_attrs.h"
#include "dialects/stablehlo/products.h"

#include <complex.h>
#include <math.h>

enum { PADDING_OPERAND = 2 };

typedef struct {
  ConvNumbers numbers;
  Dims input, kernel; // their shapes, in the order of a layout
  Sliding sliding;
  int64_t feature_groups, batch_groups;
} Conv;

static bool takes_padding(const Op *op) { return op->row->operands > PADDING_OPERAND; }

static Dims spatial_part(Dims dims) { return dims_slice(dims, CONV_SPATIAL, dims.count); }

// Of an op whose attributes have been checked.
static Conv op_conv(const Op *op) {
  Conv conv = {.feature_groups = op_int(op, "feature_group_count"),
               .batch_groups = op_int(op, "batch_group_count")};
  conv_numbers_parse(op_attr(op, "dimension_numbers"), &conv.numbers);
  conv.input = dims_pick(operand_type(op, 0)->shape, conv.numbers.layouts[CONV_INPUT]);
  conv.kernel = dims_pick(operand_type(op, 1)->shape, conv.numbers.layouts[CONV_KERNEL]);
  int count = conv.input.count - CONV_SPATIAL;
  conv.sliding = (Sliding){spatial_part(conv.kernel), op_dims_or_ones(op, "window_strides", count),
                           op_dims_or_ones(op, "lhs_dilation", count),
                           op_dims_or_ones(op, "rhs_dilation", count)};
  const Attr *padding =
      takes_padding(op) ? value_constant(op->operands.at[PADDING_OPERAND]) : op_attr(op, "padding");
  if (takes_padding(op) && !(padding && padding->kind == ATTR_DENSE &&
                             type_equal(padding->type, operand_type(op, PADDING_OPERAND)) &&
                             padding_is_bounded(padding)))
    conv.sliding.low = conv.sliding.high = dims_filled(count, DYNAMIC);
  else
    sliding_set_padding(&conv.sliding, padding);
  return conv;
}

static int64_t size_divide(int64_t size, int64_t parts) {
  return size == DYNAMIC ? DYNAMIC : size / parts;
}

// In the order of a layout.
static Dims output_sizes(const Conv *conv) {
  return dims_concat(DIMS(size_divide(conv->input.at[CONV_BATCH], conv->batch_groups),
                          conv->kernel.at[CONV_BATCH]),
                     sliding_counts(&conv->sliding, spatial_part(conv->input)));
}

// From the order of a layout to that of the tensor's dimensions.
static Dims laid_out(const ConvNumbers *numbers, int tensor, Dims dims) {
  return dims_pick(dims, dims_inverse(numbers->layouts[tensor]));
}

// Checking

static bool check_numbers(Check *check, const Op *op, int rank) {
  static const struct {
    const char *spatial, *all, *count, *permutation;
  } labels[CONV_TENSORS] = {{"input_spatial_dimensions", "input dimensions", "C12", "C13"},
                            {"kernel_spatial_dimensions", "kernel dimensions", "C17", "C18"},
                            {"output_spatial_dimensions", "output dimensions", "C19", "C20"}};
  const Attr *attr = op_attr(op, "dimension_numbers");
  ConvNumbers numbers;
  REQUIRE(conv_numbers_parse(attr, &numbers), DIAG_INVALID_ATTRIBUTE, NULL,
          "dimension_numbers: expected three layouts that name each dimension once, got %s",
          attr_text(check->arena, attr));
  for (int i = 0; i < CONV_TENSORS; i++) {
    Dims layout = numbers.layouts[i];
    TRY(check_count(check, labels[i].spatial, spatial_part(layout), rank - CONV_SPATIAL,
                    labels[i].count));
    TRY(check_permutation(check, labels[i].all, layout, rank, labels[i].permutation));
  }
  return true;
}

static bool check_padding_operand(Check *check, const Value *padding, int count) {
  return check_class(check, padding, CLASS_INT, "I3") && check_rank(check, padding, 2, "I3") &&
         check_static(check, padding, NULL) && check_shape(check, padding, DIMS(count, 2), "C4");
}

static bool check_window(Check *check, const Op *op, int count) {
  TRY(check_factors(check, "window_strides", count, "C2", "C3"));
  TRY(takes_padding(op) ? check_padding_operand(check, op->operands.at[PADDING_OPERAND], count)
                        : check_window_padding(check, op_attr(op, "padding"), count, "C4"));
  TRY(check_factors(check, "lhs_dilation", count, "C5", "C6"));
  TRY(check_factors(check, "rhs_dilation", count, "C7", "C8"));
  const Attr *reversal = op_attr(op, "window_reversal");
  REQUIRE(!reversal || (reversal->kind == ATTR_INTS && elem_is_bool(reversal->type->elem)),
          DIAG_INVALID_ATTRIBUTE, NULL, "window_reversal: expected array<i1: ...>, got %s",
          attr_text(check->arena, reversal));
  return check_count(check, "window_reversal", op_dims_or_ones(op, "window_reversal", count), count,
                     "C9");
}

static bool check_multiple(Check *check, const char *what, int64_t size, int64_t groups,
                           const char *constraint) {
  REQUIRE(size == DYNAMIC || size % groups == 0, DIAG_SHAPE, constraint,
          "%s: expected a multiple of %" PRId64 " groups, got %" PRId64, what, groups, size);
  return true;
}

static bool check_groups(Check *check, const Conv *conv) {
  int64_t features = conv->feature_groups, batches = conv->batch_groups;
  TRY(check_at_least(check, "feature_group_count", DIMS(features), 1, "C21"));
  TRY(check_at_least(check, "batch_group_count", DIMS(batches), 1, "C22"));
  REQUIRE(features == 1 || batches == 1, DIAG_INVALID_ATTRIBUTE, "C23",
          "expected feature_group_count or batch_group_count to be 1, got %" PRId64 " and %" PRId64,
          features, batches);
  TRY(check_multiple(check, "input batch", conv->input.at[CONV_BATCH], batches, "C10"));
  TRY(check_multiple(check, "input features", conv->input.at[CONV_FEATURE], features, "C11"));
  int64_t expected = size_divide(conv->input.at[CONV_FEATURE], features);
  REQUIRE(size_compatible(expected, conv->kernel.at[CONV_FEATURE]), DIAG_SHAPE, "C14",
          "kernel input features: expected %" PRId64 ", got %" PRId64, expected,
          conv->kernel.at[CONV_FEATURE]);
  int64_t outputs = conv->kernel.at[CONV_BATCH];
  return check_multiple(check, "kernel output features", outputs, batches, "C15") &&
         check_multiple(check, "kernel output features", outputs, features, "C16");
}

static bool shape_conv(Check *check, const Op *op) {
  const Value *lhs = op->operands.at[0], *rhs = op->operands.at[1];
  int rank = type_rank(lhs->type);
  TRY(check_class(check, lhs, CLASS_HLO, "I1") && check_class(check, rhs, CLASS_HLO, "I2"));
  TRY(check_rank(check, rhs, rank, "C1"));
  REQUIRE(rank >= CONV_SPATIAL, DIAG_SHAPE, "C12", "%s: expected a rank of at least 2, got %d",
          check_value_text(check, lhs), rank);
  // Frameworks widen the result and mix 8-bit formats, though C27 allows neither.
  bool mixes_formats = lhs->type->elem.width == 8 && elem_in(lhs->type->elem, CLASS_FLOAT) &&
                       rhs->type->elem.width == 8 && elem_in(rhs->type->elem, CLASS_FLOAT);
  TRY(mixes_formats || check_elem(check, rhs, lhs->type->elem, "C27"));
  TRY(check_numbers(check, op, rank) && check_window(check, op, rank - CONV_SPATIAL));
  Conv conv = op_conv(op);
  TRY(check_groups(check, &conv) && check_precision(check, "C24"));
  TRY(!result_type(op, 0) || check_rank(check, op->results.at[0], rank, "C26"));
  return check_product_result(check, laid_out(&conv.numbers, CONV_OUTPUT, output_sizes(&conv)),
                              "C25");
}

// Generating

static ConvNumbers gen_numbers(Gen *gen, int rank) {
  Dims features_first = dims_range(0, rank);
  Dims features_last = dims_concat(DIMS(0, rank - 1), dims_range(1, rank - 1));
  Dims kernel_last = dims_concat(DIMS(rank - 1, rank - 2), dims_range(0, rank - 2));
  ConvNumbers numbers = gen_percent(gen, 50)
                            ? (ConvNumbers){{features_last, kernel_last, features_last}}
                            : (ConvNumbers){{features_first, features_first, features_first}};
  for (int i = 0; i < CONV_TENSORS; i++)
    if (gen_percent(gen, 35))
      numbers.layouts[i] = gen_permutation(gen, rank);
  return numbers;
}

// A divisor of the size, and most often 1.
static int64_t gen_groups(Gen *gen, int64_t size) {
  int64_t groups = gen_between(gen, 2, 4);
  return size > 0 && size % groups == 0 && gen_percent(gen, 75) ? groups : 1;
}

static void gen_window_attrs(Gen *gen, Op *op, const Sliding *sliding) {
  gen_factors_attr(gen, op, "window_strides", sliding->stride);
  gen_factors_attr(gen, op, "lhs_dilation", sliding->base_dilation);
  gen_factors_attr(gen, op, "rhs_dilation", sliding->window_dilation);
  if (takes_padding(op)) {
    Elem elem = ELEM_I(gen_percent(gen, 50) ? 32 : 64);
    op_add_operand(gen->module, op,
                   gen_constant(gen, padding_attr(gen->arena, elem, sliding->low, sliding->high)));
  } else {
    gen_padding_attr(gen, op, sliding);
  }
  Dims flags = {0};
  for (int i = 0; i < sliding->size.count; i++)
    dims_push(&flags, gen_percent(gen, 40));
  if (gen_percent(gen, 30))
    op_set_attr(gen->module, op, "window_reversal",
                attr_array(gen->arena, ELEM_BOOL, flags.at, flags.count));
}

static bool generate_conv(Gen *gen, Op *op) {
  Want want = {.min_rank = gen_percent(gen, 88) ? 3 : 2, .is_static = gen_percent(gen, 60)};
  const Type *lhs = gen_operand(gen, op, want)->type;
  ConvNumbers numbers = gen_numbers(gen, type_rank(lhs));
  Dims input = dims_pick(lhs->shape, numbers.layouts[CONV_INPUT]);
  int64_t feature_groups = gen_groups(gen, input.at[CONV_FEATURE]);
  int64_t batch_groups = feature_groups == 1 ? gen_groups(gen, input.at[CONV_BATCH]) : 1;
  Sliding sliding = gen_sliding(gen, spatial_part(input), true);
  Dims kernel = dims_concat(DIMS(gen_between(gen, 1, 3) * feature_groups * batch_groups,
                                 size_divide(input.at[CONV_FEATURE], feature_groups)),
                            sliding.size);
  TRY(dims_product(kernel) <= MAX_GEN_LANES);
  gen_operand_of(gen, op,
                 type_with_shape(gen->arena, lhs, laid_out(&numbers, CONV_KERNEL, kernel)));
  gen_window_attrs(gen, op, &sliding);
  op_set_attr(gen->module, op, "dimension_numbers", conv_numbers_attr(gen->arena, &numbers));
  op_set_int(gen->module, op, "feature_group_count", feature_groups);
  op_set_int(gen->module, op, "batch_group_count", batch_groups);
  gen_precision(gen, op);
  Conv conv = op_conv(op);
  gen_result(gen, op,
             type_tensor(gen->arena, gen_accumulator(gen, lhs->elem),
                         laid_out(&numbers, CONV_OUTPUT, output_sizes(&conv))));
  return true;
}

// Evaluating

// A copy whose dimensions are in the order of its layout.
static const Tensor *in_layout_order(Eval *eval, const Tensor *tensor, Dims layout) {
  Dims shape = dims_pick(tensor->type->shape, layout);
  Tensor *ordered = eval_new(eval, type_with_shape(eval->arena, tensor->type, shape));
  copy_transposed(ordered, tensor, layout);
  return ordered;
}

// The tensors are in the order of their layouts.
typedef struct {
  Conv conv;
  Dims reversal;
  const Tensor *input, *kernel;
  Tensor *output;
} ConvRun;

// The specification multiplies the padding too, and compilers skip it.
static Lane padding_factor(Elem elem, Lane weight) {
  return (Lane){.state =
                    isfinite(cabs(lane_complex(elem, weight))) ? LANE_EXACT : LANE_UNSPECIFIED};
}

static Lane convolve_at(const ConvRun *run, const Dims *position) {
  const Conv *conv = &run->conv;
  int64_t filter = position->at[CONV_FEATURE], features = conv->kernel.at[CONV_FEATURE];
  int64_t group =
      filter / (conv->kernel.at[CONV_BATCH] / conv->feature_groups / conv->batch_groups);
  int64_t batch = position->at[CONV_BATCH];
  if (conv->batch_groups > 1)
    batch += group * run->output->type->shape.at[CONV_BATCH];
  int64_t first_plane =
      batch * conv->input.at[CONV_FEATURE] + (conv->feature_groups > 1 ? group * features : 0);
  ProductSum sum = sum_start(run->input->type, run->kernel->type, run->output->type);
  if (!run->kernel->count)
    return sum_result(&sum);
  Dims base = spatial_part(conv->input), window = spatial_part(*position);
  int64_t plane = run->input->count ? dims_product(base) : 0;
  int64_t taps = dims_product(conv->sliding.size), tap = 0;
  FOR_EACH_INDEX (offset, conv->sliding.size) {
    Dims reach = offset, index;
    for (int i = 0; i < run->reversal.count; i++)
      if (run->reversal.at[i])
        reach.at[i] = conv->sliding.size.at[i] - 1 - offset.at[i];
    bool inside = sliding_locate(&conv->sliding, &base, &window, &reach, &index);
    for (int64_t i = 0; i < features; i++) {
      Lane weight = run->kernel->lanes[(filter * features + i) * taps + tap];
      sum_add_product(
          &sum,
          inside ? run->input->lanes[(first_plane + i) * plane + index_offset(&base, &index)]
                 : padding_factor(sum.rhs, weight),
          weight);
    }
    tap++;
  }
  // StableHLO spec, "Errors": integer overflow is implementation-defined, and XLA saturates here.
  if (elem_in(sum.elem, CLASS_INT))
    return lane_degrade(
        sum_result(&sum),
        lane_convert(ELEM_F64, sum.elem, lane_from_real(ELEM_F64, sum.unwrapped)).state);
  return sum_result(&sum);
}

static void read_run_time_padding(Eval *eval, Sliding *sliding, const Tensor *pairs) {
  const Attr *padding = attr_from_tensor(eval->arena, pairs);
  eval_decide_dims(eval, pairs);
  if (!padding_is_bounded(padding))
    eval_stop(eval, DIAG_UNSUPPORTED, "the padding is past the limit of %d", MAX_EXTENT);
  sliding_set_padding(sliding, padding);
}

static void evaluate_conv(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  ConvRun run = {op_conv(op), op_dims(op, "window_reversal")};
  const ConvNumbers *numbers = &run.conv.numbers;
  if (takes_padding(op))
    read_run_time_padding(eval, &run.conv.sliding, in[PADDING_OPERAND]);
  Dims sizes = output_sizes(&run.conv);
  run.input = in_layout_order(eval, in[0], numbers->layouts[CONV_INPUT]);
  run.kernel = in_layout_order(eval, in[1], numbers->layouts[CONV_KERNEL]);
  run.output = eval_new(eval, type_with_shape(eval->arena, result_type(op, 0), sizes));
  FOR_EACH_INDEX (position, sizes) {
    eval_spend(eval, run.kernel->count / sizes.at[CONV_FEATURE]);
    *tensor_at(run.output, &position) = convolve_at(&run, &position);
  }
  out[0] = in_layout_order(eval, run.output, dims_inverse(numbers->layouts[CONV_OUTPUT]));
}

static Value *build_part_size(Builder *builder, const Op *op, const Conv *conv, int tensor,
                              int part) {
  return build_size(builder, op->operands.at[tensor], (int)conv->numbers.layouts[tensor].at[part]);
}

static Value *reify_conv(Builder *builder, const Op *op, int result, int dim) {
  (void)result;
  Conv conv = op_conv(op);
  int part = dims_find(conv.numbers.layouts[CONV_OUTPUT], dim);
  if (part == CONV_FEATURE)
    return build_part_size(builder, op, &conv, CONV_KERNEL, CONV_BATCH);
  if (part != CONV_BATCH && conv.sliding.low.at[part - CONV_SPATIAL] == DYNAMIC)
    return NULL;
  Value *size = build_part_size(builder, op, &conv, CONV_INPUT, part);
  if (part == CONV_BATCH)
    return build_op(builder, "arith.divsi", VALUES(size, build_index(builder, conv.batch_groups)),
                    size->type);
  return build_window_count(builder, &conv.sliding, part - CONV_SPATIAL, size,
                            build_part_size(builder, op, &conv, CONV_KERNEL, part));
}

#define CONV_ROW(op_name, more_traits)                                                             \
  HLO_ROW(op_name), .traits = OP_TRACKS_LANES | (more_traits), .results = 1, .classes = CLASS_HLO, \
                    .shape = shape_conv, .generate = generate_conv, .evaluate = evaluate_conv,     \
                    .reify = reify_conv
#define CONV_ATTRS                                                                                 \
  {"window_strides", SPEC_DIMS, OPTIONAL}, {"lhs_dilation", SPEC_DIMS, OPTIONAL},                  \
      {"rhs_dilation", SPEC_DIMS, OPTIONAL}, {"window_reversal", SPEC_ANY, OPTIONAL},              \
      {"dimension_numbers", SPEC_ANY}, {"feature_group_count", SPEC_INT},                          \
      {"batch_group_count", SPEC_INT}, PRECISION_ATTR

static const OpRow rows[] = {
    {CONV_ROW("stablehlo.convolution", 0), .operands = 2,
     .attrs = ATTRS(CONV_ATTRS, {"padding", SPEC_VALUE, OPTIONAL}), .read = read_convolution,
     .print = print_convolution, .weight = 15},
    {CONV_ROW("stablehlo.dynamic_conv", OP_TAKES_SIZES), .operands = 3, .attrs = ATTRS(CONV_ATTRS),
     .weight = 4},
};

DEFINE_FAMILY(hlo_conv);
