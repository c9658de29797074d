// StableHLO's three batch norms. Each value has the operand's shape, or one lane for each feature.
#include "dialects/stablehlo/numeric.h"

#include <math.h>

enum { MAX_NORM_VALUES = 8 };

// The `detail` of a row: what the specification says of its operands and then of its results.
typedef struct {
  struct {
    bool per_feature;
    const char *constraint; // on its shape
  } values[MAX_NORM_VALUES];
  int variance; // the operand, or 0 if the op computes it
} NormKind;

static const Value *norm_value(const Op *op, int i) {
  return i < op->operands.count ? op->operands.at[i] : op->results.at[i - op->operands.count];
}

static const Type *norm_value_type(Arena *arena, const Op *op, int i) {
  const Type *type = operand_type(op, 0);
  if (!((const NormKind *)op->row->detail)->values[i].per_feature)
    return type;
  return type_tensor(arena, type->elem, DIMS(type->shape.at[op_int(op, "feature_index")]));
}

static bool shape_batch_norm(Check *check, const Op *op) {
  const NormKind *kind = op->row->detail;
  const Type *from = operand_type(op, 0);
  const Attr *epsilon = op_attr(op, "epsilon");
  TRY(check_class(check, op->operands.at[0], CLASS_FLOAT, "I1"));
  REQUIRE(elem_equal(epsilon->type->elem, ELEM_F32), DIAG_INVALID_ATTRIBUTE, NULL,
          "epsilon: expected an f32, got %s", attr_text(check->arena, epsilon));
  TRY(check_below(check, "feature_index", DIMS(op_int(op, "feature_index")), type_rank(from),
                  "C1"));
  for (int i = 1; i < op->operands.count + op->results.count; i++) {
    const Value *value = norm_value(op, i);
    const Type *type = norm_value_type(check->arena, op, i);
    const char *constraint = kind->values[i].constraint;
    TRY(!value->type || check_elem(check, value, from->elem, "C2"));
    TRY(i < op->operands.count ? check_shape(check, value, type->shape, constraint)
                               : check_result(check, i - op->operands.count, type, constraint));
  }
  return true;
}

static bool generate_batch_norm(Gen *gen, Op *op) {
  static const double epsilons[] = {0.001, 0.00001, 0, 1};
  const NormKind *kind = op->row->detail;
  int rank = type_rank(gen_operand(gen, op, (Want){.min_rank = 1})->type);
  op_set_int(gen->module, op, "feature_index", gen_below(gen, rank));
  op_set_attr(gen->module, op, "epsilon",
              attr_splat(gen->arena, type_scalar(gen->arena, ELEM_F32),
                         lane_from_real(ELEM_F32, CHOOSE(gen->choices, epsilons))));
  for (int i = 1; i < op->row->operands; i++) {
    const Type *type = norm_value_type(gen->arena, op, i);
    bool positive = i == kind->variance && type_is_static(type) && gen_percent(gen, 60);
    op_add_operand(gen->module, op,
                   positive ? gen_splat(gen, type, gen_between(gen, 1, 4)) : gen_value(gen, type));
  }
  return true;
}

typedef struct {
  Eval *eval;
  double complex **in;
  int64_t count, features, stride;
  double epsilon;
  bool tame;
  double minus; // -1, or 1 where `in` holds magnitudes, to find how large the terms are
} Norm;

static Norm norm_start(Eval *eval, const Op *op, const Tensor *const *in) {
  Dims shape = in[0]->type->shape;
  int dim = (int)op_int(op, "feature_index");
  Norm norm = {eval,
               NEW_ARRAY(eval->arena, double complex *, op->operands.count),
               .count = in[0]->count,
               .features = shape.at[dim],
               .stride = dims_product(dims_slice(shape, dim + 1, shape.count)),
               .epsilon = lane_real(ELEM_F32, op_attr(op, "epsilon")->lanes[0]),
               .tame = true,
               .minus = -1};
  for (int i = 0; i < op->operands.count; i++) {
    norm.in[i] = numeric_values(eval, in[i]);
    norm.tame &= numeric_is_tame(in[i]);
  }
  return norm;
}

static Norm magnitudes_start(Eval *eval, const Op *op, const Tensor *const *in) {
  Norm sizes = norm_start(eval, op, in);
  sizes.minus = 1;
  for (int i = 0; i < op->operands.count; i++)
    sizes.in[i] = numeric_magnitudes(eval, in[i]);
  return sizes;
}

static int64_t feature_of(const Norm *norm, int64_t lane) {
  return lane / norm->stride % norm->features;
}

static double lanes_per_feature(const Norm *norm) {
  return norm->count ? (double)norm->count / (double)norm->features : 0;
}

// For each feature, the sum of a, or of a * b where b is given, over `divisor`.
static double complex *feature_sums(const Norm *norm, const double complex *a,
                                    const double complex *b, double divisor) {
  double complex *sums = NEW_ARRAY(norm->eval->arena, double complex, norm->features);
  for (int64_t i = 0; i < norm->count; i++)
    sums[feature_of(norm, i)] += creal(a[i]) * (b ? creal(b[i]) : 1);
  for (int64_t i = 0; i < norm->features; i++)
    sums[i] = creal(sums[i]) / divisor;
  return sums;
}

static double deviation(const Norm *norm, const double complex *variance, int64_t feature) {
  return sqrt(creal(variance[feature]) + norm->epsilon);
}

// The next two overwrite operand 0.
static void center(const Norm *norm, const double complex *mean) {
  for (int64_t i = 0; i < norm->count; i++)
    norm->in[0][i] += norm->minus * mean[feature_of(norm, i)];
}

static void normalize(const Norm *norm, const double complex *variance) {
  double complex *x = norm->in[0], *scale = norm->in[1], *offset = norm->in[2];
  for (int64_t i = 0; i < norm->count; i++) {
    int64_t feature = feature_of(norm, i);
    x[i] = creal(scale[feature]) * (creal(x[i]) / deviation(norm, variance, feature)) +
           creal(offset[feature]);
  }
}

// By how much the errors of variances of these sizes grow in the deviation.
static double cancellation(const Norm *norm, const double complex *variance,
                           const double complex *sizes) {
  double worst = 1;
  for (int64_t i = 0; i < norm->features; i++)
    worst = fmax(worst, (creal(sizes[i]) + fabs(norm->epsilon)) /
                            fabs(creal(variance[i]) + norm->epsilon));
  return worst;
}

static void evaluate_inference(Eval *eval, const Op *op, const Tensor *const *in,
                               const Tensor **out) {
  Norm norm = norm_start(eval, op, in), sizes = magnitudes_start(eval, op, in);
  center(&norm, norm.in[3]);
  normalize(&norm, norm.in[4]);
  center(&sizes, sizes.in[3]);
  normalize(&sizes, norm.in[4]);
  numeric_bound(numeric_result(eval, op, 0, out, norm.in[0], norm.tame), sizes.in[0],
                cancellation(&norm, norm.in[4], sizes.in[4]));
}

typedef struct {
  double complex *mean, *variance;
} Moments;

// Also centers operand 0.
static Moments take_moments(const Norm *norm) {
  double complex *x = norm->in[0], *mean = feature_sums(norm, x, NULL, lanes_per_feature(norm));
  center(norm, mean);
  return (Moments){mean, feature_sums(norm, x, x, lanes_per_feature(norm))};
}

static void evaluate_training(Eval *eval, const Op *op, const Tensor *const *in,
                              const Tensor **out) {
  Norm norm = norm_start(eval, op, in), sizes = magnitudes_start(eval, op, in);
  Moments moments = take_moments(&norm), moment_sizes = take_moments(&sizes);
  normalize(&norm, moments.variance);
  normalize(&sizes, moments.variance);
  double terms = lanes_per_feature(&norm);
  numeric_bound(numeric_result(eval, op, 0, out, norm.in[0], norm.tame), sizes.in[0],
                terms * cancellation(&norm, moments.variance, moment_sizes.variance));
  numeric_bound(numeric_result(eval, op, 1, out, moments.mean, norm.tame), moment_sizes.mean,
                terms);
  numeric_bound(numeric_result(eval, op, 2, out, moments.variance, norm.tame),
                moment_sizes.variance, terms);
}

typedef struct {
  double complex *of[3]; // the operand, the scale and the offset
} Gradients;

static Gradients take_gradients(const Norm *norm, const double complex *variance) {
  double complex *x = norm->in[0], *scale = norm->in[1], *grad = norm->in[4];
  center(norm, norm->in[2]);
  double complex *grad_offset = feature_sums(norm, grad, NULL, 1);
  double complex *grad_scale = feature_sums(norm, grad, x, 1);
  for (int64_t feature = 0; feature < norm->features; feature++)
    grad_scale[feature] = creal(grad_scale[feature]) / deviation(norm, variance, feature);
  for (int64_t i = 0; i < norm->count; i++) {
    int64_t feature = feature_of(norm, i);
    double spread = deviation(norm, variance, feature);
    double shared = creal(grad_offset[feature]) + creal(grad_scale[feature]) * creal(x[i]) / spread;
    x[i] = creal(scale[feature]) / spread *
           (creal(grad[i]) + norm->minus * shared / lanes_per_feature(norm));
  }
  return (Gradients){{x, grad_scale, grad_offset}};
}

static void evaluate_grad(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Norm norm = norm_start(eval, op, in), sizes = magnitudes_start(eval, op, in);
  const double complex *variance = norm.in[3];
  Gradients gradients = take_gradients(&norm, variance),
            gradient_sizes = take_gradients(&sizes, variance);
  double roundings = lanes_per_feature(&norm) * cancellation(&norm, variance, sizes.in[3]);
  for (int i = 0; i < COUNT_OF(gradients.of); i++)
    numeric_bound(numeric_result(eval, op, i, out, gradients.of[i], norm.tame),
                  gradient_sizes.of[i], roundings);
}

static Value *reify_batch_norm(Builder *builder, const Op *op, int result, int dim) {
  return build_size(builder, op->operands.at[0], result ? (int)op_int(op, "feature_index") : dim);
}

#define FULL(constraint)                                                                           \
  { false, constraint }
#define PER_FEATURE(constraint)                                                                    \
  { true, constraint }

static const NormKind inference = {{FULL(NULL), PER_FEATURE("C3"), PER_FEATURE("C4"),
                                    PER_FEATURE("C5"), PER_FEATURE("C6"), FULL("C7")},
                                   .variance = 4};
static const NormKind training = {{FULL(NULL), PER_FEATURE("C3"), PER_FEATURE("C4"), FULL("C7"),
                                   PER_FEATURE("C5"), PER_FEATURE("C6")}};
static const NormKind grad = {{FULL(NULL), PER_FEATURE("C5"), PER_FEATURE("C4"), PER_FEATURE("C4"),
                               FULL("C3"), FULL("C3"), PER_FEATURE("C4"), PER_FEATURE("C4")},
                              .variance = 3};

#define NORM_ROW(kind)                                                                             \
  HLO_ROW("stablehlo.batch_norm_" #kind),                                                          \
      .traits = OP_INEXACT, .classes = CLASS_FLOAT, .detail = &(kind),                             \
      .attrs = ATTRS({"epsilon", SPEC_FLOAT}, {"feature_index", SPEC_INT}),                        \
      .shape = shape_batch_norm, .generate = generate_batch_norm, .weight = 4,                     \
      .evaluate = evaluate_##kind, .reify = reify_batch_norm

static const OpRow rows[] = {
    {NORM_ROW(inference), .operands = 5, .results = 1},
    {NORM_ROW(training), .operands = 3, .results = 3},
    {NORM_ROW(grad), .operands = 5, .results = 3},
};

DEFINE_FAMILY(hlo_batch_norm);
