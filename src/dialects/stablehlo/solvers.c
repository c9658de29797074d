// StableHLO's fft, cholesky and triangular_solve, which act on the last dimensions of a batch.
#include "dialects/stablehlo/numeric.h"

#include <math.h>

static int64_t size_from_end(const Type *type, int back) {
  return dims_slice(type->shape, type_rank(type) - back, type_rank(type)).at[0];
}

static bool check_least_rank(Check *check, const Value *value, int rank, const char *constraint) {
  REQUIRE(type_rank(value->type) >= rank, DIAG_SHAPE, constraint,
          "%s: expected a rank of at least %d, got %d", check_value_text(check, value), rank,
          type_rank(value->type));
  return true;
}

static bool batch_leading(Builder *builder, Op *op, Dims batch) {
  (void)builder, (void)op, (void)batch;
  return true;
}

static Value *reify_like_last_operand(Builder *builder, const Op *op, int result, int dim) {
  (void)result;
  return build_size(builder, op->operands.at[op->operands.count - 1], dim);
}

// fft

typedef enum { FFT, IFFT, RFFT, IRFFT } FftType;

enum { MAX_FFT_RANK = 3 };

static FftType fft_type(const Op *op) {
  return spec_case(row_attr_spec(op->row, "fft_type"), op_attr(op, "fft_type")->text);
}

static int64_t half_spectrum(int64_t length) { return length ? length / 2 + 1 : 0; }

static Dims with_last(Dims dims, int64_t size) {
  dims.at[dims.count - 1] = size;
  return dims;
}

static bool shape_fft(Check *check, const Op *op) {
  const Value *operand = op->operands.at[0];
  Dims length = op_dims(op, "fft_length"), shape = operand->type->shape;
  FftType type = fft_type(op);
  TRY(check_class(check, operand, CLASS_INEXACT, "I1"));
  REQUIRE(length.count >= 1 && length.count <= MAX_FFT_RANK, DIAG_INVALID_ATTRIBUTE, "C3",
          "fft_length: expected 1 to 3 entries, got %s", DIMS_TEXT(length));
  TRY(check_least_rank(check, operand, length.count, "C1"));
  TRY(check_class(check, operand, type == RFFT ? CLASS_FLOAT : CLASS_COMPLEX, "C2"));
  Elem elem = type == IRFFT ? elem_part(operand->type->elem) : elem_complex(operand->type->elem);
  REQUIRE(elem_in(elem, CLASS_INEXACT), DIAG_ELEMENT_TYPE, "C2",
          "%s: expected f32 or f64 elements, got %s", check_value_text(check, operand),
          TYPE_TEXT(operand->type));
  TRY(!result_type(op, 0) || check_elem(check, op->results.at[0], elem, "C2"));
  Dims bounds = type_bounds(operand->type);
  if (type == RFFT || type == IRFFT) {
    TRY(check_at_least(check, "fft_length", length, 0, NULL));
    int64_t real = length.at[length.count - 1], half = half_spectrum(real);
    Dims expected = dims_concat(dims_slice(shape, 0, shape.count - length.count), length);
    TRY(check_shape(check, operand, with_last(expected, type == RFFT ? real : DYNAMIC), "C4"));
    // StableHLO also takes one element as the spectrum of nothing.
    if (type == IRFFT && (real || size_from_end(operand->type, 1) != 1))
      TRY(check_shape(check, operand, with_last(expected, half), "C5"));
    shape = with_last(shape, type == RFFT ? half : real);
  }
  return check_result(
      check, 0, type_with_bounds(check->arena, type_tensor(check->arena, elem, shape), bounds),
      "C5");
}

static bool generate_fft(Gen *gen, Op *op) {
  Want want = {.min_rank = 1, .is_static = gen_percent(gen, 70), .nonempty = gen_percent(gen, 70)};
  const Value *operand = gen_operand(gen, op, want);
  Dims shape = operand->type->shape;
  int count = gen_percent(gen, 60)
                  ? 1
                  : gen_between(gen, 1, shape.count < MAX_FFT_RANK ? shape.count : MAX_FFT_RANK);
  Dims length = dims_slice(shape, shape.count - count, shape.count);
  FftType type = operand->type->elem.kind == ELEM_FLOAT ? RFFT
                 : gen_percent(gen, 30)                 ? IRFFT
                                                        : gen_below(gen, 2);
  TRY(!dims_contain(length, DYNAMIC));
  int64_t last = length.at[count - 1];
  if (type == IRFFT && last)
    length = with_last(length, last == 1 ? 1 : 2 * last - gen_between(gen, 1, 2));
  if (op_is(operand->op, op->name) && gen_percent(gen, 60)) {
    type = fft_type(operand->op) ^ 1; // each stands next to its inverse
    length = op_dims(operand->op, "fft_length");
  }
  gen_case(gen, op, "fft_type", row_attr_spec(op->row, "fft_type")->cases[type]);
  op_set_dims(gen->module, op, "fft_length", length);
  return true;
}

// Exact at quarter turns, where sin and cos would leave a residue in place of 0.
static double complex root_of_unity(int64_t k, int64_t size) {
  static const double complex quarters[] = {1, I, -1, -I};
  double turn = 2 * acos(-1) * (double)k / (double)size;
  return 4 * k % size ? cos(turn) + sin(turn) * I : quarters[4 * k / size];
}

// Of `count` values with this shape, along one dimension.
static double complex *transform(Eval *eval, const double complex *from, int64_t count, Dims shape,
                                 int dim, bool inverse) {
  int64_t size = shape.at[dim], stride = dims_product(dims_slice(shape, dim + 1, shape.count));
  eval_spend(eval, dims_product(DIMS(count, size)));
  double complex *to = NEW_ARRAY(eval->arena, double complex, count);
  double complex *roots = NEW_ARRAY(eval->arena, double complex, size);
  for (int64_t k = 0; k < size; k++)
    roots[k] = root_of_unity((inverse ? k : size - k) % size, size);
  for (int64_t i = 0; i < count; i++) {
    int64_t k = i / stride % size, first = i - k * stride;
    for (int64_t j = 0; j < size; j++)
      to[i] += from[first + j * stride] * roots[j * k % size];
    to[i] /= inverse ? (double)size : 1;
  }
  return to;
}

// Cuts each row of a spectrum, or extends it by the symmetry that real signals have.
static double complex *resize_rows(Eval *eval, const double complex *from, int64_t rows,
                                   int64_t old_size, int64_t size) {
  double complex *to = NEW_ARRAY(eval->arena, double complex, rows *size);
  for (int64_t row = 0; row < rows; row++)
    for (int64_t k = 0; k < size; k++)
      to[row * size + k] =
          k < old_size ? from[row * old_size + k] : conj(from[row * old_size + size - k]);
  return to;
}

static bool is_nearly_real(const double complex *values, int64_t count) {
  double real = 0, imag = 0;
  for (int64_t i = 0; i < count; i++) {
    real = fmax(real, fabs(creal(values[i])));
    imag = fmax(imag, fabs(cimag(values[i])));
  }
  return imag <= real * 1e-6;
}

static void evaluate_fft(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  int64_t count = in[0]->count, result_count = eval_result(eval, op, 0, out)->count;
  if (!result_count)
    return;
  FftType type = fft_type(op);
  bool inverse = type == IFFT || type == IRFFT, tame = numeric_is_tame(in[0]);
  Dims shape = in[0]->type->shape, length = op_dims(op, "fft_length");
  int last = shape.count - 1, first = shape.count - length.count;
  double complex *values = numeric_values(eval, in[0]);
  for (int dim = first; dim <= last - (type == IRFFT); dim++) {
    values = transform(eval, values, count, shape, dim, inverse);
    // The specification ignores a length that differs from the size, and compilers do not.
    tame &= length.at[dim - first] == shape.at[dim];
  }
  int64_t size = size_from_end(out[0]->type, 1);
  values = resize_rows(eval, values, result_count / size, shape.at[last], size);
  if (type == IRFFT) {
    values = transform(eval, values, result_count, out[0]->type->shape, last, true);
    // It is defined as the inverse of RFFT, so only for the spectrum of a real signal.
    tame &= is_nearly_real(values, result_count);
  }
  // Each result is a sum of operand lanes, weighted by at most 2.
  double complex *sizes = NEW_ARRAY(eval->arena, double complex, result_count);
  for (int64_t i = 0; i < count; i++)
    sizes[0] += 2 * cabs(lane_complex(in[0]->type->elem, in[0]->lanes[i]));
  for (int64_t i = 1; i < result_count; i++)
    sizes[i] = sizes[0];
  numeric_bound(numeric_result(eval, op, 0, out, values, tame), sizes,
                1 + log2((double)(count + result_count)));
}

static Value *reify_fft(Builder *builder, const Op *op, int result, int dim) {
  Dims length = op_dims(op, "fft_length");
  int64_t real = length.at[length.count - 1];
  if (fft_type(op) < RFFT || dim + 1 < type_rank(operand_type(op, 0)))
    return reify_like_last_operand(builder, op, result, dim);
  return build_index(builder, fft_type(op) == RFFT ? half_spectrum(real) : real);
}

// Square matrices

// A view of one matrix, which may be transposed.
typedef struct {
  double complex *at;
  int64_t row_stride, column_stride;
} Matrix;

static Matrix matrix_view(double complex *at, int64_t columns, bool transposed) {
  return transposed ? (Matrix){at, 1, columns} : (Matrix){at, columns, 1};
}

static double complex *entry(Matrix matrix, int64_t row, int64_t column) {
  return &matrix.at[row * matrix.row_stride + column * matrix.column_stride];
}

static bool check_square(Check *check, const Value *value, const char *constraint) {
  REQUIRE(size_compatible(size_from_end(value->type, 2), size_from_end(value->type, 1)), DIAG_SHAPE,
          constraint, "%s: expected square matrices, got %s", check_value_text(check, value),
          TYPE_TEXT(value->type));
  return true;
}

static const Type *square_type(Gen *gen, const Type *like, int64_t size) {
  Dims batch = dims_slice(like->shape, 0, type_rank(like) - 2);
  return type_with_shape(gen->arena, like, dims_concat(batch, DIMS(size, size)));
}

// Hermitian matrices whose diagonal is 1, or else so large that they are positive-definite.
static Value *gen_well_conditioned(Gen *gen, const Type *type, bool unit_diagonal) {
  Tensor *tensor = tensor_new(gen->arena, type);
  int64_t size = size_from_end(type, 1), spread = gen_below(gen, 3) ? 1 : 0;
  for (int64_t i = 0; i < tensor->count; i++) {
    int64_t row = i / size % size, column = i % size;
    if (row == column)
      tensor->lanes[i] =
          lane_from_real(type->elem, unit_diagonal ? 1 : 2 * size + gen_below(gen, 3));
    if (row <= column)
      continue;
    double real = gen_between(gen, -spread, spread);
    Lane *mirror = &tensor->lanes[i + (column - row) * (size - 1)];
    *mirror = tensor->lanes[i] = lane_from_real(type->elem, real);
    if (type->elem.kind == ELEM_COMPLEX) {
      double complex value = real + gen_between(gen, -spread, spread) * I;
      tensor->lanes[i] = lane_from_complex(type->elem, value);
      *mirror = lane_from_complex(type->elem, conj(value));
    }
  }
  return gen_constant(gen, attr_from_tensor(gen->arena, tensor));
}

static bool gen_flag(Gen *gen, Op *op, const char *name) {
  bool value = gen_percent(gen, 50);
  op_set_attr(gen->module, op, name, attr_bool(gen->arena, value));
  return value;
}

// cholesky

static bool shape_cholesky(Check *check, const Op *op) {
  const Value *a = op->operands.at[0];
  return check_class(check, a, CLASS_INEXACT, "I1") && check_least_rank(check, a, 2, "C2") &&
         check_square(check, a, "C3") && check_result(check, 0, a->type, "C1");
}

static bool generate_cholesky(Gen *gen, Op *op) {
  Want want = {TYPE_TENSOR, CLASS_INEXACT, .min_rank = 2, .is_static = gen_percent(gen, 80)};
  const Type *like = gen_type(gen, want);
  const Type *type = square_type(gen, like, size_from_end(like, 1));
  TRY(dims_product(type->shape) <= MAX_GEN_LANES);
  // Few other values are positive-definite, and the op is undefined on the rest.
  bool constant = type_is_static(type) && gen_percent(gen, 85);
  op_add_operand(gen->module, op,
                 constant ? gen_well_conditioned(gen, type, false) : gen_value(gen, type));
  if (gen_percent(gen, 80))
    gen_flag(gen, op, "lower");
  return true;
}

// Overwrites the lower triangle with the factor, and the rest with zeros.
static bool factor_in_place(Matrix a, int64_t size) {
  for (int64_t row = 0; row < size; row++) {
    for (int64_t column = 0; column <= row; column++) {
      double complex rest = *entry(a, row, column);
      TRY(rest == conj(*entry(a, column, row)));
      for (int64_t k = 0; k < column; k++)
        rest -= *entry(a, row, k) * conj(*entry(a, column, k));
      TRY(row != column || (creal(rest) > 0 && isfinite(creal(rest))));
      *entry(a, column, row) = 0;
      *entry(a, row, column) =
          row == column ? sqrt(creal(rest)) : rest / creal(*entry(a, column, column));
    }
  }
  return true;
}

static void evaluate_cholesky(Eval *eval, const Op *op, const Tensor *const *in,
                              const Tensor **out) {
  int64_t size = size_from_end(in[0]->type, 1);
  bool lower = op_int(op, "lower");
  eval_spend(eval, dims_product(DIMS(in[0]->count, size)));
  double complex *values = numeric_values(eval, in[0]);
  for (int64_t start = 0; start < in[0]->count; start += size * size)
    if (!factor_in_place(matrix_view(values + start, size, !lower), size))
      eval_stop(eval, DIAG_UNDEFINED, "the matrix is not Hermitian positive-definite");
  Tensor *result = numeric_result(eval, op, 0, out, values, numeric_is_tame(in[0]));
  // StableHLO spec: the values in the opposite triangle "are implementation-defined".
  for (int64_t i = 0; i < result->count; i++)
    if (lower ? i % size > i / size % size : i % size < i / size % size)
      result->lanes[i].state = LANE_UNSPECIFIED;
}

// triangular_solve

static int64_t solved_size(const Op *op, const Type *b) {
  return size_from_end(b, op_int(op, "left_side") ? 2 : 1);
}

static bool shape_triangular_solve(Check *check, const Op *op) {
  const Value *a = op->operands.at[0], *b = op->operands.at[1];
  TRY(check_class(check, a, CLASS_INEXACT, "I1") && check_elem(check, b, a->type->elem, "C1"));
  TRY(check_least_rank(check, a, 2, "C2") && check_rank(check, b, type_rank(a->type), "C2"));
  TRY(check_square(check, a, "C3"));
  Dims batch = dims_slice(b->type->shape, 0, type_rank(b->type) - 2);
  int64_t size = solved_size(op, b->type);
  TRY(check_shape(check, a, dims_concat(batch, DIMS(DYNAMIC, DYNAMIC)), NULL));
  TRY(check_shape(check, a, dims_concat(batch, DIMS(size, size)), "C3"));
  return check_result(check, 0, b->type, "C4");
}

static bool generate_triangular_solve(Gen *gen, Op *op) {
  Value *b = gen_pick(gen, (Want){TYPE_TENSOR, CLASS_INEXACT, .min_rank = 2});
  gen_flag(gen, op, "left_side");
  gen_flag(gen, op, "lower");
  gen_case(gen, op, "transpose_a", NULL);
  bool unit_diagonal = gen_flag(gen, op, "unit_diagonal");
  const Type *type = square_type(gen, b->type, solved_size(op, b->type));
  TRY(dims_product(type->shape) <= MAX_GEN_LANES);
  bool constant = type_is_static(type) && gen_percent(gen, unit_diagonal ? 85 : 40);
  op_add_operands(
      gen->module, op,
      VALUES(constant ? gen_well_conditioned(gen, type, unit_diagonal) : gen_value(gen, type), b));
  return true;
}

// Solves a x = b for one column, which x overwrites.
static void substitute(Matrix a, Matrix b, int64_t size, int64_t column, bool lower, bool unit) {
  for (int64_t step = 0; step < size; step++) {
    int64_t row = lower ? step : size - 1 - step;
    for (int64_t k = lower ? 0 : row + 1; k < (lower ? row : size); k++)
      *entry(b, row, column) -= *entry(a, row, k) * *entry(b, k, column);
    if (!unit)
      *entry(b, row, column) /= *entry(a, row, row);
  }
}

static void evaluate_triangular_solve(Eval *eval, const Op *op, const Tensor *const *in,
                                      const Tensor **out) {
  const char *mode = op_attr(op, "transpose_a")->text;
  bool left = op_int(op, "left_side"), unit = op_int(op, "unit_diagonal");
  // x a = b is the transpose of a system with the unknown on the right.
  bool transposed = text_equal(mode, "NO_TRANSPOSE") != left;
  bool lower = (bool)op_int(op, "lower") != transposed;
  bool tame = numeric_is_tame(in[0]) && numeric_is_tame(in[1]);
  int64_t size = size_from_end(in[0]->type, 1), others = size_from_end(in[1]->type, left ? 1 : 2);
  eval_spend(eval, dims_product(DIMS(in[1]->count, size)));
  double complex *a = numeric_values(eval, in[0]), *b = numeric_values(eval, in[1]);
  // Higham, "Accuracy and Stability of Numerical Algorithms": the error is relative to the solution
  // of the system in which nothing cancels.
  double complex *comparison = numeric_magnitudes(eval, in[0]),
                 *sizes = numeric_magnitudes(eval, in[1]);
  for (int64_t i = 0; i < in[0]->count; i++) {
    comparison[i] *= i % size == i / size % size ? 1 : -1;
    // The specification lets a compiler assume a unit diagonal, and frameworks expect that it does.
    tame &= !unit || i % size != i / size % size || a[i] == 1;
    a[i] = text_equal(mode, "ADJOINT") ? conj(a[i]) : a[i];
  }
  double complex *systems[][2] = {{a, b}, {comparison, sizes}};
  for (int system = 0; system < COUNT_OF(systems); system++)
    for (int64_t i = 0; i * size * others < in[1]->count; i++)
      for (int64_t column = 0; column < others; column++)
        substitute(matrix_view(systems[system][0] + i * size * size, size, transposed),
                   matrix_view(systems[system][1] + i * size * others, left ? others : size, !left),
                   size, column, lower, unit);
  numeric_bound(numeric_result(eval, op, 0, out, b, tame), sizes, (double)(size * size));
}

#define LINALG_ROW(op_name)                                                                        \
  HLO_ROW(op_name), .traits = OP_INEXACT, .results = 1, .classes = CLASS_INEXACT,                  \
                    .batch = batch_leading, .weight = 4

static const OpRow rows[] = {
    {LINALG_ROW("stablehlo.fft"), .operands = 1,
     .attrs = ATTRS({"fft_type", SPEC_ENUM, .prefix = "#stablehlo<fft_type ",
                     .cases = CASES("FFT", "IFFT", "RFFT", "IRFFT")},
                    {"fft_length", SPEC_DIMS}),
     .syntax = " {%}, type = {$fft_type}, length = {$fft_length}{attrs} : {signature}",
     .shape = shape_fft, .generate = generate_fft, .evaluate = evaluate_fft, .reify = reify_fft},
    {LINALG_ROW("stablehlo.cholesky"), .operands = 1,
     .attrs = ATTRS({"lower", SPEC_BOOL, OPTIONAL}),
     .syntax = " {%}{if}, lower = {$lower}{end}{attrs} : {same}", .shape = shape_cholesky,
     .generate = generate_cholesky, .evaluate = evaluate_cholesky,
     .reify = reify_like_last_operand},
    {LINALG_ROW("stablehlo.triangular_solve"), .operands = 2,
     .attrs = ATTRS({"left_side", SPEC_BOOL}, {"lower", SPEC_BOOL}, {"unit_diagonal", SPEC_BOOL},
                    {"transpose_a", SPEC_ENUM, .prefix = "#stablehlo<transpose ",
                     .cases = CASES("NO_TRANSPOSE", "TRANSPOSE", "ADJOINT")}),
     .shape = shape_triangular_solve, .generate = generate_triangular_solve,
     .evaluate = evaluate_triangular_solve, .reify = reify_like_last_operand},
};

DEFINE_FAMILY(hlo_solvers);
