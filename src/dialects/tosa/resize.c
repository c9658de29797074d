// Resizing images. A scale is [y numerator, y denominator, x numerator, x denominator].
#include "dialects/tosa/tosa.h"

#include <math.h>

static int64_t numerator(const Dims *scale, int64_t dim) { return scale->at[2 * dim]; }
static int64_t denominator(const Dims *scale, int64_t dim) { return scale->at[2 * dim + 1]; }

static bool shape_resize(Check *check, const Op *op) {
  Dims scale = shape_operand(op, "scale", 1, 4), offset = shape_operand(op, "offset", 2, 2),
       border = shape_operand(op, "border", 3, 2);
  TRY(check_kind(check, op->operands.at[0], TYPE_TENSOR, NULL) &&
      check_specified(check, op->operands.at[0]) &&
      check_rank(check, op->operands.at[0], 4, NULL) &&
      check_count(check, "scale", scale, 4, NULL) &&
      check_count(check, "offset", offset, 2, NULL) &&
      check_count(check, "border", border, 2, NULL));
  Dims shape = operand_type(op, 0)->shape;
  for (int i = 0; i < 2; i++) {
    int64_t *size = &shape.at[i + 1], unit = numerator(&scale, i);
    if (dims_contain(DIMS(*size, unit, offset.at[i], border.at[i]), DYNAMIC)) {
      *size = DYNAMIC;
      continue;
    }
    int64_t span = (*size - 1) * unit - offset.at[i] + border.at[i];
    REQUIRE(unit > 0 && denominator(&scale, i) > 0 && offset.at[i] >= -unit &&
                border.at[i] < unit && span >= 0,
            DIAG_INVALID_ATTRIBUTE, NULL, "the scale, the offset or the border is out of range");
    *size = span / denominator(&scale, i) + 1;
  }
  return check_result_shape(check, 0, shape) &&
         check_class(check, op->results.at[0],
                     elem_is_integer(operand_type(op, 0)->elem) ? CLASS_SINT | CLASS_ODD_INT
                                                                : CLASS_FLOAT,
                     NULL);
}

static bool generate_resize(Gen *gen, Op *op) {
  const Type *image = gen_image(gen, op, 2)->type;
  Dims scale = {0}, offset = {0}, border = {0};
  for (int i = 0; i < 2; i++) {
    int64_t unit = gen_between(gen, 1, 4),
            step = gen_percent(gen, 30) ? unit : gen_between(gen, 1, 4);
    dims_push(&offset, gen_percent(gen, 50) ? 0 : gen_between(gen, -unit, 1));
    int64_t span = (image->shape.at[i + 1] - 1) * unit - offset.at[i],
            edge = gen_percent(gen, 50) ? 0 : gen_below(gen, unit);
    TRY(span + edge >= 0);
    dims_push(&border, edge - (span + edge) % step);
    scale = dims_concat(scale, DIMS(unit, step));
  }
  gen_shape_operand(gen, op, scale);
  gen_shape_operand(gen, op, offset);
  gen_shape_operand(gen, op, border);
  bool blends = gen_percent(gen, 50);
  gen_enum(gen, op, "mode", blends ? "BILINEAR" : "NEAREST_NEIGHBOR");
  return gen_result_of(gen, op,
                       blends && elem_is_integer(image->elem)
                           ? ELEM_I(image->elem.width == 8 ? 32 : 48)
                           : image->elem);
}

// The two rows or columns around a place, and their weights in units of the numerator.
typedef struct {
  int64_t at[2], weights[2];
} Neighbours;

static Neighbours neighbours_of(int64_t place, int64_t unit, int64_t size) {
  int64_t rest = (place % unit + unit) % unit, before = (place - rest) / unit;
  return (Neighbours){{before < 0 ? 0 : before, before + 1 < size ? before + 1 : size - 1},
                      {unit - rest, rest}};
}

static double largest_magnitude(const Tensor *image) {
  double largest = 0;
  for (int64_t i = 0; i < image->count; i++)
    largest = fmax(largest, fabs(lane_real(image->type->elem, image->lanes[i])));
  return largest;
}

static void evaluate_resize(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Dims scale = eval_shape_operand(eval, op, "scale", 1),
       offset = eval_shape_operand(eval, op, "offset", 2);
  eval_shape_operand(eval, op, "border", 3);
  const Tensor *image = flushable(eval, in[0]);
  Tensor *result = eval_result(eval, op, 0, out);
  Elem from = image->type->elem, to = result->type->elem;
  // RESIZE, "Precision Requirements": 20 units in the last place, or 0.6%, of the largest input.
  double allowed = largest_magnitude(image) *
                   (elem_is_integer(from) ? 0 : fmax(0.006, 40 * unit_roundoff(from.format)));
  bool is_wild = may_be_wild(image), blends = has_case(op, "mode", "BILINEAR");
  FOR_EACH_INDEX (index, result->type->shape) {
    Neighbours near[2];
    for (int i = 0; i < 2; i++)
      near[i] = neighbours_of(index.at[i + 1] * denominator(&scale, i) + offset.at[i],
                              numerator(&scale, i), image->type->shape.at[i + 1]);
    Wide whole = 0;
    double real = 0, error = allowed;
    LaneState state = LANE_EXACT;
    Lane nearest = {0};
    FOR_EACH_INDEX (corner, DIMS(2, 2)) {
      int64_t y = corner.at[0], x = corner.at[1], weight = near[0].weights[y] * near[1].weights[x];
      Lane lane = *tensor_at(image, &DIMS(index.at[0], near[0].at[y], near[1].at[x], index.at[3]));
      if (y == (near[0].weights[1] >= near[0].weights[0]) &&
          x == (near[1].weights[1] >= near[1].weights[0]))
        nearest = lane;
      whole += (Wide)weight * sign_extend(lane.bits, from.width);
      real += (double)weight * lane_real(from, lane) / (double)numerator(&scale, 0) /
              (double)numerator(&scale, 1);
      error += lane_error(lane);
      state = state_join(state, lane.state);
    }
    *tensor_at(result, &index) =
        !blends               ? lane_convert(from, to, nearest)
        : elem_is_integer(to) ? checked_lane(eval, to, whole, state)
        : is_wild             ? lane_degrade(lane_from_real(to, real), LANE_UNSPECIFIED)
                  : maybe_flushed(to, lane_near(to, lane_from_real(to, real), real, error));
  }
}

static const OpRow rows[] = {
    {TOSA_ROW("resize", AT_LEAST(1), 1), TOSA_OP(ON_SAMPLES & ~ON_FP8), .traits = OP_TRACKS_LANES,
     .attrs = ATTRS(TOSA_ENUM("mode", "resize_mode", "NEAREST_NEIGHBOR", "BILINEAR"),
                    {"scale", SPEC_DIMS, OPTIONAL}, {"offset", SPEC_DIMS, OPTIONAL},
                    {"border", SPEC_DIMS, OPTIONAL}),
     .shape = shape_resize, .generate = generate_resize, .evaluate = evaluate_resize, .weight = 14,
     .family = "tosa_windows"},
};
DEFINE_FAMILY(tosa_resize);
