// Each layer is written as text, which is shorter than building its attributes.
#include "dialects/stablehlo/models.h"

#include "dialects/common/family.h"
#include "verify/verify.h"

#include <inttypes.h>
#include <math.h>

typedef struct {
  Gen *gen;
  Elem elem;
  Buffer body;
  Strings arguments;
  int values;
  int64_t most_lanes; // of one tensor
} Model;

typedef struct {
  const char *name;
  Dims shape;
} Array;

static const char *type_of(const Model *model, Dims shape) {
  return type_text(model->gen->arena, type_tensor(model->gen->arena, model->elem, shape));
}

static const char *list(const Model *model, Dims dims) {
  return dims_text(model->gen->arena, dims);
}
static Array fresh(Model *model, Dims shape) {
  return (Array){arena_printf(model->gen->arena, "%%v%d", model->values++), shape};
}

static Array parameter(Model *model, Dims shape) {
  Array array = fresh(model, shape);
  strings_push(model->gen->arena, &model->arguments,
               arena_printf(model->gen->arena, "%s: %s", array.name, type_of(model, shape)));
  return array;
}

// `%r = stablehlo.NAME a, b ATTRS : (types) -> type`, where `b` may have no name.
static Array emit(Model *model, Dims shape, const char *name, Array a, Array b, const char *attrs) {
  Array result = fresh(model, shape);
  buffer_printf(&model->body, "%s = stablehlo.%s %s%s%s%s : (%s%s%s) -> %s\n", result.name, name,
                a.name, b.name ? ", " : "", b.name ? b.name : "", attrs, type_of(model, a.shape),
                b.name ? ", " : "", b.name ? type_of(model, b.shape) : "", type_of(model, shape));
  return result;
}

static Array unary(Model *model, const char *name, Array a) {
  return emit(model, a.shape, name, a, (Array){0}, "");
}
static Array binary(Model *model, const char *name, Array a, Array b) {
  return emit(model, a.shape, name, a, b, "");
}

static Array along(Model *model, const char *name, Array a, Dims shape, Dims dims) {
  return emit(model, shape, name, a, (Array){0},
              arena_printf(model->gen->arena, ", dims = %s", list(model, dims)));
}

static Array spread(Model *model, Array a, Dims shape, Dims dims) {
  return along(model, "broadcast_in_dim", a, shape, dims);
}
static Array reshaped(Model *model, Array a, Dims shape) {
  return emit(model, shape, "reshape", a, (Array){0}, "");
}

static Array number(Model *model, double value) {
  Array result = fresh(model, (Dims){0});
  buffer_printf(&model->body, "%s = stablehlo.constant dense<%s> : %s\n", result.name,
                lane_text(model->gen->arena, model->elem, lane_from_number(model->elem, value)),
                type_of(model, result.shape));
  return result;
}

static Array with_number(Model *model, const char *name, Array a, double value) {
  return binary(model, name, a, spread(model, number(model, value), a.shape, (Dims){0}));
}

static Array with_row(Model *model, const char *name, Array a) {
  int last = a.shape.count - 1;
  return binary(model, name, a,
                spread(model, parameter(model, DIMS(a.shape.at[last])), a.shape, DIMS(last)));
}

// Along one dimension, and spread over it again.
static Array reduced(Model *model, const char *name, Array a, int dim) {
  Dims kept = dims_complement(a.shape.count, DIMS(dim));
  double least = elem_is_integer(model->elem) ? (double)signed_min(model->elem.width) : -INFINITY;
  Array start = number(model, text_equal(name, "add") ? 0 : least),
        result = fresh(model, dims_pick(a.shape, kept));
  buffer_printf(&model->body,
                "%s = stablehlo.reduce(%s init: %s) applies stablehlo.%s across dimensions = [%d] "
                ": (%s, %s) -> %s\n",
                result.name, a.name, start.name, name, dim, type_of(model, a.shape),
                type_of(model, start.shape), type_of(model, result.shape));
  return spread(model, result, a.shape, kept);
}

static Array mean(Model *model, Array a, int dim) {
  return with_number(model, "divide", reduced(model, "add", a, dim), (double)a.shape.at[dim]);
}

// Small, or around a power of two, where tiles, vectors and threads begin and end.
static int64_t gen_extent(Model *model, int64_t others) {
  Gen *gen = model->gen;
  int64_t room = model->most_lanes / others;
  if (room < 32)
    return gen_between(gen, 1, room < 6 ? room + !room : 6);
  int bits = 63 - __builtin_clzll((uint64_t)room);
  return ((int64_t)1 << gen_between(gen, bits > 10 ? bits - 7 : 3, bits)) +
         (gen_percent(gen, 50) ? 0 : gen_between(gen, -1, 1));
}

static Array dense(Model *model, Array x, int64_t width) {
  bool is_transposed = gen_percent(model->gen, 35);
  Array weights =
      parameter(model, is_transposed ? DIMS(width, x.shape.at[1]) : DIMS(x.shape.at[1], width));
  return emit(model, DIMS(x.shape.at[0], width), "dot_general", x, weights,
              is_transposed ? ", contracting_dims = [1] x [1]" : ", contracting_dims = [1] x [0]");
}

static int64_t longer_side(Array x) { return x.shape.at[x.shape.at[0] < x.shape.at[1]]; }

static Array activation(Model *model, Array x) {
  int kind = elem_is_integer(model->elem) ? 0 : gen_below(model->gen, 4);
  return kind == 0   ? with_number(model, "maximum", x, 0)
         : kind == 1 ? unary(model, "tanh", x)
                     : binary(model, "multiply", x, kind == 2 ? unary(model, "logistic", x) : x);
}

static Array feed_forward(Model *model, Array x) {
  Array hidden =
      activation(model, with_row(model, "add", dense(model, x, gen_extent(model, longer_side(x)))));
  return gen_percent(model->gen, 50) ? hidden
                                     : binary(model, "add", x, dense(model, hidden, x.shape.at[1]));
}

static Array statistics(Model *model, Array x) {
  Gen *gen = model->gen;
  return binary(model, "subtract", x,
                reduced(model, gen_percent(gen, 70) ? "add" : "maximum", activation(model, x),
                        gen_below(gen, 2)));
}

// Over the features, or over the batch, with or without the mean.
static Array normalization(Model *model, Array x) {
  int dim = gen_percent(model->gen, 75);
  if (gen_percent(model->gen, 60))
    x = binary(model, "subtract", x, mean(model, x, dim));
  Array variance =
      with_number(model, "add", mean(model, binary(model, "multiply", x, x), dim), 0x1p-10);
  return with_row(model, "multiply", binary(model, "multiply", x, unary(model, "rsqrt", variance)));
}

static Array attention(Model *model, Array x) {
  int64_t rows = x.shape.at[0], width = x.shape.at[1],
          heads = width % 2 ? 1 : gen_between(model->gen, 1, 2);
  if (rows * rows * heads > 2 * model->most_lanes || width * width > model->most_lanes)
    return normalization(model, x);
  Dims split = DIMS(rows, heads, width / heads);
  Array queries = reshaped(model, dense(model, x, width), split),
        keys = reshaped(model, dense(model, x, width), split);
  Array scores = emit(model, DIMS(heads, rows, rows), "dot_general",
                      with_number(model, "multiply", queries, 0x1p-4), keys,
                      ", batching_dims = [1] x [1], contracting_dims = [2] x [2]");
  Array weights = unary(model, "exponential",
                        binary(model, "subtract", scores, reduced(model, "maximum", scores, 2)));
  weights = binary(model, "divide", weights, reduced(model, "add", weights, 2));
  Array mixed =
      emit(model, DIMS(heads, rows, width / heads), "dot_general", weights,
           reshaped(model, x, split), ", batching_dims = [0] x [1], contracting_dims = [2] x [0]");
  return reshaped(model, along(model, "transpose", mixed, split, DIMS(1, 0, 2)), x.shape);
}

// The rows are pixels, and the features channels.
static Array convolution_block(Model *model, Array x) {
  Gen *gen = model->gen;
  Dims sides = gen_factors(gen, x.shape.at[0], 2);
  int64_t depth = x.shape.at[1], side = gen_percent(gen, 70) ? 3 : 1,
          stride = gen_between(gen, 1, 2);
  bool is_depthwise = depth > 8 || gen_percent(gen, 25);
  int64_t filters = is_depthwise ? depth : gen_between(gen, 1, 4);
  Array image = reshaped(model, x, DIMS(1, sides.at[0], sides.at[1], depth));
  Array kernel = parameter(model, DIMS(side, side, is_depthwise ? 1 : depth, filters));
  Array result = fresh(
      model, DIMS(1, (sides.at[0] - 1) / stride + 1, (sides.at[1] - 1) / stride + 1, filters));
  const char *padding = list(model, DIMS(side / 2, side / 2));
  buffer_printf(&model->body,
                "%s = stablehlo.convolution(%s, %s) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, "
                "0, 1, f], window = {stride = %s, "
                "pad = [%s, %s]} {batch_group_count = 1 : i64, feature_group_count = %" PRId64
                " : i64} : (%s, %s) -> %s\n",
                result.name, image.name, kernel.name, list(model, DIMS(stride, stride)), padding,
                padding, is_depthwise ? depth : 1, type_of(model, image.shape),
                type_of(model, kernel.shape), type_of(model, result.shape));
  return reshaped(model, activation(model, with_row(model, "add", result)),
                  DIMS(result.shape.at[1] * result.shape.at[2], filters));
}

// A recurrence over the first rows, each of which it replaces by its state.
static Array scan(Model *model, Array x) {
  Dims one = DIMS(1, x.shape.at[1]);
  Array start = parameter(model, one), all = fresh(model, x.shape), state = fresh(model, one),
        row = fresh(model, one);
  const char *whole = type_of(model, x.shape), *part = type_of(model, one);
  int id = model->values++;
  buffer_printf(
      &model->body,
      "%%zero%1$d = stablehlo.constant dense<0> : tensor<i32>\n"
      "%%loop%1$d:3 = stablehlo.while(%2$s = %3$s, %4$s = %5$s, %%i%1$d = %%zero%1$d) : %6$s, "
      "%7$s, tensor<i32> cond {\n"
      "%%end = stablehlo.constant dense<%8$d> : tensor<i32>\n"
      "%%more = stablehlo.compare LT, %%i%1$d, %%end : (tensor<i32>, tensor<i32>) -> tensor<i1>\n"
      "stablehlo.return %%more : tensor<i1>\n} do {\n"
      "%9$s = stablehlo.dynamic_slice %2$s, %%i%1$d, %%zero%1$d, sizes = %10$s : (%6$s, "
      "tensor<i32>, tensor<i32>) -> %7$s\n",
      id, all.name, x.name, state.name, start.name, whole, part,
      x.shape.at[0] < 5 ? (int)x.shape.at[0] : 5, row.name, list(model, one));
  Array next = binary(model, "add", with_row(model, "multiply", state), row);
  next = elem_is_integer(model->elem) ? next : unary(model, "tanh", next);
  buffer_printf(&model->body,
                "%%all = stablehlo.dynamic_update_slice %2$s, %3$s, %%i%1$d, %%zero%1$d : (%4$s, "
                "%5$s, tensor<i32>, tensor<i32>) -> %4$s\n"
                "%%one = stablehlo.constant dense<1> : tensor<i32>\n%%next = stablehlo.add "
                "%%i%1$d, %%one : tensor<i32>\n"
                "stablehlo.return %%all, %3$s, %%next : %4$s, %5$s, tensor<i32>\n}\n",
                id, all.name, next.name, whole, part);
  return (Array){arena_printf(model->gen->arena, "%%loop%d#0", id), x.shape};
}

// With `x` as the gradient: momentum, or Adam's.
static Array optimizer_step(Model *model, Array x) {
  Array step =
      binary(model, "add", with_number(model, "multiply", parameter(model, x.shape), 0.9), x);
  if (gen_percent(model->gen, 60)) {
    Array second = binary(model, "add", unary(model, "abs", parameter(model, x.shape)),
                          binary(model, "multiply", x, x));
    step = binary(model, "divide", step,
                  with_number(model, "add", unary(model, "sqrt", second), 0x1p-10));
  }
  return binary(model, "subtract", parameter(model, x.shape),
                with_number(model, "multiply", step, 0.01));
}

static bool is_in_palette(const Module *module, const Palette *palette) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++)
    TRY(!ops.at[i]->row->generate || palette_has_row(palette, ops.at[i]->row));
  return true;
}

Module *gen_model(Gen *gen) {
  enum { ON_INTEGERS = 4, SMALL_LANES = 30, ODDS_OF_MILLIONS = 6 };
  static Array (*const layers[])(Model *, Array) = {feed_forward, statistics,    convolution_block,
                                                    scan,         feed_forward,  normalization,
                                                    attention,    optimizer_step};
  const Elem elems[] = {
      ELEM_F32,   ELEM_F32, ELEM_F32, elem_float(FORMAT_BF16), elem_float(FORMAT_F16),
      ELEM_I(32), ELEM_I(8)};
  Model model = {
      gen, CHOOSE(gen->choices, elems), {.arena = gen->arena}, .most_lanes = SMALL_LANES};
  bool is_huge = gen->palette->has_real_sizes && gen_percent(gen, ODDS_OF_MILLIONS);
  if (gen->palette->has_real_sizes && (is_huge || gen_percent(gen, 70)))
    model.most_lanes =
        (int64_t)1 << (is_huge ? gen_between(gen, 19, 21) : gen_between(gen, 10, 17));
  int64_t side = gen_percent(gen, 40) ? gen_between(gen, 1, 5)
                                      : gen_extent(&model, (int64_t)sqrt((double)model.most_lanes));
  Dims shape = dims_inserted(DIMS(side), gen_below(gen, 2), gen_extent(&model, side));
  // Its inputs are text, so a huge tensor is made from two short ones.
  Array x = is_huge ? binary(&model, "add",
                             spread(&model, parameter(&model, DIMS(shape.at[0])), shape, DIMS(0)),
                             spread(&model, parameter(&model, DIMS(shape.at[1])), shape, DIMS(1)))
                    : parameter(&model, shape);
  for (int left = is_huge ? 1 : gen_between(gen, 1, 2); left > 0; left--)
    x = layers[is_huge ? 1
                       : gen_below(gen, elem_is_integer(model.elem) ? ON_INTEGERS
                                                                    : COUNT_OF(layers))](&model, x);
  const char *result = type_of(&model, x.shape);
  const char *text =
      arena_printf(gen->arena, "func.func @main(%s) -> %s {\n%sfunc.return %s : %s\n}\n",
                   strings_join(gen->arena, model.arguments, ", "), result,
                   buffer_text(&model.body), x.name, result);
  Module *module = read_module(gen->arena, gen->palette->table, text, 1, &(Diag){0});
  return module && palette_has_elem(gen->palette, model.elem) &&
                 is_in_palette(module, gen->palette) && verify_module(module, &(Diag){0})
             ? module
             : NULL;
}
