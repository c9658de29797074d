// Convolutions and pools. Images have their channels last.
#include "dialects/tosa/sums.h"

typedef enum { DENSE, DEPTHWISE, TRANSPOSED, AVERAGE, LARGEST } Kind;

typedef struct {
  Kind kind;
  int count; // of spatial dimensions
  Dims kernel, stride, dilation, pad;
} Windows;

static Windows windows_of(const Op *op) {
  Kind kind = tosa_op(op)->variant;
  int count = type_rank(operand_type(op, 0)) - 2, first = kind != DEPTHWISE;
  return (Windows){kind,
                   count,
                   kind >= AVERAGE ? op_dims(op, "kernel")
                                   : dims_slice(operand_type(op, 1)->shape, first, first + count),
                   op_dims(op, "stride"),
                   op_attr(op, "dilation") ? op_dims(op, "dilation") : dims_filled(count, 1),
                   op_dims(op, kind == TRANSPOSED ? "out_pad" : "pad")};
}

static int64_t padding(const Windows *windows, int64_t dim, int side) {
  return windows->pad.at[2 * dim + side];
}

// How far a window can move in the padded image.
static int64_t room(const Windows *windows, int dim, int64_t size) {
  return size - 1 + padding(windows, dim, 0) + padding(windows, dim, 1) -
         (windows->kernel.at[dim] - 1) * windows->dilation.at[dim];
}

static bool check_windows(Check *check, const Op *op, int64_t channels) {
  Windows windows = windows_of(op);
  Dims shape = operand_type(op, 0)->shape;
  TRY(check_count(check, "kernel", windows.kernel, windows.count, NULL) &&
      check_count(check, "stride", windows.stride, windows.count, NULL) &&
      check_count(check, "dilation", windows.dilation, windows.count, NULL) &&
      check_count(check, "pad", windows.pad, 2 * windows.count, NULL) &&
      check_at_least(check, "stride", windows.stride, 1, NULL) &&
      check_at_least(check, "dilation", windows.dilation, 1, NULL) &&
      (windows.kind == TRANSPOSED || check_at_least(check, "pad", windows.pad, 0, NULL)));
  for (int i = 0; i < windows.count; i++) {
    int64_t *size = &shape.at[i + 1], kernel = windows.kernel.at[i], stride = windows.stride.at[i];
    REQUIRE(windows.kind < AVERAGE ||
                (padding(&windows, i, 0) < kernel && padding(&windows, i, 1) < kernel),
            DIAG_INVALID_ATTRIBUTE, NULL, "pad: expected less than the kernel");
    if (*size == DYNAMIC || kernel == DYNAMIC) {
      *size = DYNAMIC;
    } else if (windows.kind == TRANSPOSED) {
      *size = (*size - 1) * stride + padding(&windows, i, 0) + padding(&windows, i, 1) + kernel;
      REQUIRE(*size > 0, DIAG_SHAPE, NULL, "the result is empty");
    } else {
      REQUIRE(room(&windows, i, *size) >= 0, DIAG_SHAPE, NULL,
              "the kernel is larger than the image");
      *size = room(&windows, i, *size) / stride + 1;
    }
  }
  shape.at[shape.count - 1] = channels;
  TRY(check_result_shape(check, 0, shape));
  return check_class(
      check, op->results.at[0],
      elem_is_integer(operand_type(op, 0)->elem) ? CLASS_SINT | CLASS_ODD_INT : CLASS_FLOAT, NULL);
}

static int rank_of(const Op *op) { return text_ends_with(op->name, "3d") ? 5 : 4; }

static bool shape_convolution(Check *check, const Op *op) {
  int rank = rank_of(op);
  TRY(check_specified(check, op->operands.at[0]) && check_specified(check, op->operands.at[1]) &&
      check_rank(check, op->operands.at[0], rank, NULL) &&
      check_rank(check, op->operands.at[1], rank, NULL) &&
      check_rank(check, op->operands.at[2], 1, NULL) && check_single_elements(check, op, 3));
  Dims weights = operand_type(op, 1)->shape;
  bool is_depthwise = tosa_op(op)->variant == DEPTHWISE;
  int64_t channels = is_depthwise ? dims_product(dims_slice(weights, 2, 4)) : weights.at[0];
  int64_t biases = operand_type(op, 2)->shape.at[0];
  REQUIRE(size_compatible(weights.at[is_depthwise ? 2 : rank - 1],
                          operand_type(op, 0)->shape.at[rank - 1]) &&
              (biases == 1 || size_compatible(biases, channels)),
          DIAG_SHAPE, NULL, "the operands differ in their channels");
  return check_windows(check, op, channels);
}

static bool shape_pool(Check *check, const Op *op) {
  return check_specified(check, op->operands.at[0]) &&
         check_rank(check, op->operands.at[0], 4, NULL) && check_single_elements(check, op, 1) &&
         check_windows(check, op, operand_type(op, 0)->shape.at[3]) &&
         check_elem(check, op->results.at[0], operand_type(op, 0)->elem, NULL);
}

// The place in the image that a place in the kernel reads for a result. False in the padding.
static bool source_of(const Windows *windows, const Tensor *image, const Dims *result,
                      const Dims *tap, Dims *source) {
  *source = *result;
  source->at[source->count - 1] = 0;
  for (int i = 0; i < windows->count; i++) {
    int64_t stride = windows->stride.at[i], at = result->at[i + 1];
    if (windows->kind != TRANSPOSED) {
      source->at[i + 1] =
          at * stride - padding(windows, i, 0) + tap->at[i] * windows->dilation.at[i];
      continue;
    }
    at -= padding(windows, i, 0) + tap->at[i];
    TRY(at % stride == 0);
    source->at[i + 1] = at / stride;
  }
  return index_in_bounds(&image->type->shape, source);
}

static Lane convolved(Eval *eval, const Op *op, const Tensor *const *in, const Windows *windows,
                      const Dims *at) {
  Term pixel = {in[0]->type->elem, .zero = zero_point(eval, op, in, 3, "input_zp")};
  Term weight = {in[1]->type->elem, .zero = zero_point(eval, op, in, 4, "weight_zp")};
  int64_t channel = at->at[at->count - 1], depth = in[1]->type->shape.at[at->count - 1];
  Sum sum = {eval, result_type(op, 0)->elem};
  Dims source;
  FOR_EACH_INDEX (tap, windows->kernel) {
    eval_spend(eval, 1);
    if (!source_of(windows, in[0], at, &tap, &source))
      continue;
    bool is_depthwise = windows->kind == DEPTHWISE;
    Dims place = dims_concat(
        is_depthwise ? dims_concat(tap, DIMS(0)) : dims_inserted(tap, 0, channel), DIMS(0));
    for (int64_t i = 0; i < (is_depthwise ? 1 : depth); i++) {
      pixel.lane = tensor_at(in[0], &source)[is_depthwise ? channel / depth : i];
      weight.lane = tensor_at(in[1], &place)[is_depthwise ? channel : i];
      sum_take_product(&sum, pixel, weight);
    }
  }
  sum_take(&sum, (Term){in[2]->type->elem, in[2]->lanes[channel % in[2]->count]});
  return sum_total(&sum);
}

// Unless `local_bound` is set, the error is relative to the largest input, and with
// "tosa_extra_multiplies" padding meets the weights. So one infinity leaves every lane open.
static void evaluate_convolution(Eval *eval, const Op *op, const Tensor *const *in,
                                 const Tensor **out) {
  Windows windows = windows_of(op);
  LaneState state = may_be_wild(in[0]) || may_be_wild(in[1]) ? LANE_UNSPECIFIED : LANE_EXACT;
  Tensor *result = eval_result(eval, op, 0, out);
  FOR_EACH_INDEX (index, result->type->shape)
    *tensor_at(result, &index) = lane_degrade(convolved(eval, op, in, &windows, &index), state);
}

static Lane average(Eval *eval, Elem elem, const Sum *sum, int64_t count, int64_t zero) {
  Lane total = sum_total(sum);
  if (elem_is_integer(elem)) {
    int bits = count > 1 ? 64 - __builtin_clzll((uint64_t)count - 1) : 0;
    int64_t multiplier = (int64_t)(((Wide)((1 << 30) + 1) << bits) / count);
    return clipped_lane(
        elem, apply_scale_32(eval, sum->whole, multiplier, 30 + bits, false, total.state) + zero,
        false, total.state);
  }
  Lane divisor = lane_from_real(sum->elem, (double)count);
  Lane mean =
      bound_real((RealFunction){NULL, real_divide, CURVE_MONOTONE, ACCURACY_REWRITTEN}, sum->elem,
                 total, divisor, sum->elem, lane_from_real(sum->elem, sum->real / (double)count));
  return float_result(elem,
                      elem_equal(elem, sum->elem) ? mean : lane_convert(sum->elem, elem, mean));
}

static void evaluate_pool(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Windows windows = windows_of(op);
  const Tensor *image = flushable(eval, in[0]);
  Elem elem = image->type->elem;
  Term term = {elem, .zero = zero_point(eval, op, in, 1, "input_zp")};
  Tensor *result = eval_result(eval, op, 0, out);
  FOR_EACH_INDEX (index, result->type->shape) {
    Sum sum = {eval, elem_is_integer(elem) ? ELEM_I(elem.width > 32 ? 64 : 32)
                     : elem.width < 16     ? elem_float(FORMAT_F16)
                                           : elem};
    Lane largest = {0};
    int64_t count = 0;
    Dims source;
    FOR_EACH_INDEX (tap, windows.kernel) {
      eval_spend(eval, 1);
      if (!source_of(&windows, image, &index, &tap, &source))
        continue;
      term.lane = tensor_at(image, &source)[index.at[3]];
      largest = extreme_lane(op, elem, count++ ? largest : term.lane, term.lane, true);
      if (windows.kind == AVERAGE)
        sum_take(&sum, term);
    }
    if (!count)
      eval_stop(eval, DIAG_UNDEFINED, "a window is empty");
    *tensor_at(result, &index) =
        windows.kind == LARGEST
            ? largest
            : average(eval, elem, &sum, count, zero_point(eval, op, in, 2, "output_zp"));
  }
}

// The specification wants the last window to end where the padded image does.
static Dims gen_windows(Gen *gen, Op *op, Dims image) {
  Kind kind = tosa_op(op)->variant;
  Windows windows = {kind, image.count - 2};
  int largest = gen_percent(gen, 20) ? 1 : 3;
  for (int i = 0; i < windows.count; i++) {
    int kernel = gen_between(gen, 1, largest), stride = gen_between(gen, 1, largest);
    dims_push(&windows.kernel, kernel);
    dims_push(&windows.dilation, kind < TRANSPOSED && gen_percent(gen, 25) ? 2 : 1);
    for (int side = 0; side < 2; side++)
      dims_push(&windows.pad, gen_percent(gen, 50) ? 0
                              : kind == TRANSPOSED ? gen_between(gen, 1 - kernel, 1)
                                                   : gen_below(gen, kernel + (kind < TRANSPOSED)));
    while (kind != TRANSPOSED && room(&windows, i, image.at[i + 1]) < 0)
      windows.pad.at[2 * i + (padding(&windows, i, 0) > padding(&windows, i, 1))]++;
    while (kind != TRANSPOSED && room(&windows, i, image.at[i + 1]) % stride)
      stride--;
    dims_push(&windows.stride, stride);
  }
  op_set_dims(gen->module, op, "stride", windows.stride);
  op_set_dims(gen->module, op, kind == TRANSPOSED ? "out_pad" : "pad", windows.pad);
  if (kind != TRANSPOSED)
    op_set_dims(gen->module, op, kind >= AVERAGE ? "kernel" : "dilation",
                kind >= AVERAGE ? windows.kernel : windows.dilation);
  return windows.kernel;
}

static Elem gen_accumulator(Gen *gen, Op *op, Elem elem, int width_for_i16) {
  bool is_half = elem.width == 8 || (elem.format == FORMAT_F16 && gen_percent(gen, 40));
  Elem accumulator = elem_is_integer(elem) ? ELEM_I(elem.width == 8 ? 32 : width_for_i16)
                     : is_half             ? elem_float(FORMAT_F16)
                                           : ELEM_F32;
  op_set_attr(gen->module, op, "acc_type",
              attr_type(gen->arena, type_scalar(gen->arena, accumulator)));
  gen->stuck |= elem.width == 64;
  return accumulator;
}

static bool generate_convolution(Gen *gen, Op *op) {
  const Type *image = gen_image(gen, op, rank_of(op) - 2)->type;
  Elem elem = image->elem, accumulator = gen_accumulator(gen, op, elem, 48);
  Elem result = elem_is_among(elem, ON_FLOAT) ? elem : accumulator,
       weight = elem_is_integer(elem) ? ELEM_I(8) : elem;
  int64_t depth = image->shape.at[image->shape.count - 1], filters = gen_between(gen, 1, 3);
  Dims kernel = gen_windows(gen, op, image->shape);
  bool is_depthwise = tosa_op(op)->variant == DEPTHWISE;
  Dims weights = is_depthwise ? dims_concat(kernel, DIMS(depth, filters))
                              : dims_concat(dims_inserted(kernel, 0, filters), DIMS(depth));
  gen_operand_of(gen, op, type_tensor(gen->arena, weight, weights));
  gen_operand_of(
      gen, op,
      type_tensor(gen->arena, result,
                  DIMS(gen_percent(gen, 25) ? 1 : filters * (is_depthwise ? depth : 1))));
  gen_zero_point(gen, op, elem);
  gen_zero_point(gen, op, weight);
  if (gen_percent(gen, gen->attr_percent))
    gen_flag(gen, op, "local_bound", true);
  return gen_result_of(gen, op, result);
}

static bool generate_pool(Gen *gen, Op *op) {
  const Type *image = gen_image(gen, op, 2)->type;
  gen_windows(gen, op, image->shape);
  gen_nan_mode(gen, op);
  if (tosa_op(op)->variant == AVERAGE) {
    gen_accumulator(gen, op, image->elem, 32);
    gen_zero_point(gen, op, image->elem);
    gen_zero_point(gen, op, image->elem);
  }
  return true;
}

#define LIST(attr)                                                                                 \
  { attr, SPEC_DIMS, OPTIONAL }
#define ROW(op_name, operand_count, kind, job, row_weight)                                         \
  TOSA_ROW(op_name, AT_LEAST(operand_count), 1), TOSA_OP(ON_SAMPLES, kind),                        \
      .traits = OP_TRACKS_LANES, .kinds = TYPE_TENSOR, .shape = shape_##job,                       \
      .generate = generate_##job, .evaluate = evaluate_##job, .weight = (row_weight)
#define WINDOW_ATTRS LIST("kernel"), LIST("stride"), LIST("dilation"), LIST("pad"), LIST("out_pad")

static const OpRow rows[] = {
    {ROW("conv2d", 3, DENSE, convolution, 14), .attrs = ATTRS(WINDOW_ATTRS)},
    {ROW("conv3d", 3, DENSE, convolution, 4), .attrs = ATTRS(WINDOW_ATTRS)},
    {ROW("depthwise_conv2d", 3, DEPTHWISE, convolution, 14), .attrs = ATTRS(WINDOW_ATTRS)},
    {ROW("transpose_conv2d", 3, TRANSPOSED, convolution, 12), .attrs = ATTRS(WINDOW_ATTRS)},
    {ROW("avg_pool2d", 1, AVERAGE, pool, 12), .attrs = ATTRS(WINDOW_ATTRS)},
    {ROW("max_pool2d", 1, LARGEST, pool, 12), .attrs = ATTRS(WINDOW_ATTRS, NAN_MODE)},
};
DEFINE_FAMILY(tosa_windows);
