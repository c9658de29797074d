// Linalg's convolutions and poolings. In a row's `indices`, `(14)` is a dimension of the image that
// a window slides along: loop 1 times the stride, plus loop 4 times the dilation.
#include "dialects/linalg/named.h"

static int window_rank(const Op *op) {
  int rank = 0;
  for (const char *at = op_structured(op)->indices; *at; at++)
    rank += *at == '(';
  return rank;
}

static bool is_factor_list(const Op *op, const Attr *list) {
  return list->kind == ATTR_DENSE && elem_equal(list->type->elem, ELEM_I(64)) &&
         dims_equal(list->type->shape, DIMS(window_rank(op)));
}

static int64_t window_factor(const Op *op, const char *name, int dim) {
  const Attr *list = row_attr_spec(op->row, name) ? op_attr(op, name) : NULL;
  return list && is_factor_list(op, list) ? (int64_t)attr_lane(list, dim).bits : 1;
}

static const AffineExpr *new_expr(Arena *arena, AffineExpr expr) {
  return arena_copy(arena, &expr, sizeof expr);
}

static const AffineExpr *scaled_loop(Arena *arena, char digit, int64_t factor) {
  return new_expr(arena,
                  (AffineExpr){AFFINE_MUL,
                               .left = new_expr(arena, (AffineExpr){AFFINE_DIM, digit - '0'}),
                               .right = new_expr(arena, (AffineExpr){AFFINE_CONSTANT, factor})});
}

static AffineMap map_image(Arena *arena, const Op *op) {
  AffineMap map = {0};
  int dim = 0;
  for (const char *at = op_structured(op)->indices; *at != ','; at++) {
    AffineExpr expr = {AFFINE_DIM, *at - '0'};
    if (*at == '(') {
      expr = (AffineExpr){AFFINE_ADD,
                          .left = scaled_loop(arena, at[1], window_factor(op, "strides", dim)),
                          .right = scaled_loop(arena, at[2], window_factor(op, "dilations", dim))};
      at += strlen("14)");
      dim++;
    }
    map.results[map.result_count++] = new_expr(arena, expr);
  }
  return map;
}

static bool shape_windowed(Check *check, const Op *op) {
  for (const AttrSpec *spec = op->row->attrs; spec && spec->name; spec++) {
    const Attr *list = op_attr(op, spec->name);
    REQUIRE(!list || is_factor_list(op, list), DIAG_INVALID_ATTRIBUTE, NULL,
            "%s: expected %d elements of i64, got %s", spec->name, window_rank(op),
            attr_text(check->arena, list));
    for (int i = 0; i < window_rank(op); i++)
      REQUIRE(window_factor(op, spec->name, i) > 0, DIAG_UNSUPPORTED, NULL,
              "%s: a factor below 1 has no documented meaning", spec->name);
  }
  return shape_named(check, op);
}

static void gen_factors_attr(Gen *gen, Op *op, const char *name) {
  Tensor *list = tensor_new(gen->arena, type_tensor(gen->arena, ELEM_I(64), DIMS(window_rank(op))));
  for (int i = 0; i < list->count; i++)
    list->lanes[i].bits = 1 + gen_percent(gen, 35);
  op_set_attr(gen->module, op, name, attr_from_tensor(gen->arena, list));
}

// Sizes of 1 are common, since many rewrites drop them. The image may have a margin.
static bool generate_windowed(Gen *gen, Op *op) {
  static const int sizes[] = {1, 1, 2, 2, 3};
  for (const AttrSpec *spec = op->row->attrs; spec && spec->name; spec++)
    if (gen_percent(gen, 85))
      gen_factors_attr(gen, op, spec->name);
  Dims window = map_contraction(op, 1), result = map_contraction(op, 2), loops = {0}, last;
  for (int i = DIMS_CAPACITY - dims_complement(DIMS_CAPACITY, dims_concat(window, result)).count;
       i > 0; i--)
    dims_push(&loops, CHOOSE(gen->choices, sizes));
  AffineMap map = map_image(gen->arena, op);
  map.dim_count = loops.count;
  Dims corner = dims_shifted(loops, -1), direct = affine_map_dims(&map);
  TRY(affine_map_evaluate(&map, corner.at, &last));
  Mixed image = {0}, loop_sizes = mixed_from_dims(loops);
  for (int i = 0; i < last.count; i++) {
    bool has_margin = direct.at[i] == AFFINE_COMPOUND && gen_percent(gen, 15);
    gen_push_number(gen, &image, last.at[i] + 1 + has_margin, gen_dynamic_percent(gen) / 4);
  }
  Elem elem = gen_elem(gen, op->row->classes);
  op_add_operand(gen->module, op, gen_sized_tensor(gen, elem, &image, false));
  gen_loop_operand(gen, op, elem, &loop_sizes, window, false);
  gen_sum_destination(gen, op, gen_percent(gen, 15) ? gen_elem(gen, op->row->classes) : elem,
                      &loop_sizes, result);
  return complete_named(gen->module, op);
}

#define FACTORS                                                                                    \
  .attrs = ATTRS({"strides", SPEC_VALUE, OPTIONAL}, {"dilations", SPEC_VALUE, OPTIONAL})
#define WINDOWED_ROW(op_name, odds, element_classes, ...)                                          \
  NAMED_ROW("linalg." op_name, 3, generate_windowed, odds),                                        \
      .classes = (element_classes), .shape = shape_windowed,                                       \
      .detail = STRUCTURED(map_contraction, __VA_ARGS__, .image_map = map_image)
#define CONVOLUTION_ROW(op_name, odds, indices) WINDOWED_ROW(op_name, odds, NUMBERS, indices)
#define POOLING_ROW(op_name, indices, ...)                                                         \
  WINDOWED_ROW(op_name, 1, NUMBERS, indices, {__VA_ARGS__, 2}), FACTORS
#define UNSIGNED_POOLING_ROW(op_name, indices, combiner)                                           \
  WINDOWED_ROW(op_name, 1, CLASS_SINT, indices, {NULL, combiner, combiner, 2},                     \
               .casts_unsigned = true),                                                            \
      FACTORS
#define SUM "arith.addf", "arith.addi", "arith.ori"
#define GREATEST "arith.maximumf", "arith.maxsi", "arith.maxsi"
#define LEAST "arith.minimumf", "arith.minsi", "arith.minsi"
#define NWC "0(13)2,3,012"
#define NHWC "0(14)(25)3,45,0123"
#define NCHW "03(14)(25),45,0312"

static const OpRow rows[] = {
    {CONVOLUTION_ROW("conv_1d", 1, "(01),1,0")},
    {CONVOLUTION_ROW("conv_2d", 1, "(02)(13),23,01")},
    {CONVOLUTION_ROW("conv_1d_nwc_wcf", 2, "0(13)4,342,012"), FACTORS},
    {CONVOLUTION_ROW("conv_1d_ncw_fcw", 1, "04(13),243,021"), FACTORS},
    {CONVOLUTION_ROW("conv_2d_nhwc_hwcf", 3, "0(14)(25)6,4563,0123"), FACTORS},
    {CONVOLUTION_ROW("conv_2d_nhwc_fhwc", 1, "0(14)(25)6,3456,0123"), FACTORS},
    {CONVOLUTION_ROW("conv_2d_nchw_fchw", 2, "06(14)(25),3645,0312"), FACTORS},
    {CONVOLUTION_ROW("depthwise_conv_1d_nwc_wc", 1, "0(13)2,32,012"), FACTORS},
    {CONVOLUTION_ROW("depthwise_conv_2d_nhwc_hwc", 1, "0(14)(25)3,453,0123"), FACTORS},
    {CONVOLUTION_ROW("depthwise_conv_2d_nchw_chw", 1, "03(14)(25),345,0312"), FACTORS},
    {CONVOLUTION_ROW("depthwise_conv_2d_nhwc_hwcm", 2, "0(14)(25)3,4536,01236"), FACTORS},
    {POOLING_ROW("pooling_nwc_sum", NWC, SUM)},
    {POOLING_ROW("pooling_nwc_max", NWC, GREATEST)},
    {POOLING_ROW("pooling_nhwc_sum", NHWC, SUM)},
    {POOLING_ROW("pooling_nhwc_max", NHWC, GREATEST)},
    {POOLING_ROW("pooling_nhwc_min", NHWC, LEAST)},
    {POOLING_ROW("pooling_nchw_sum", NCHW, SUM)},
    {POOLING_ROW("pooling_nchw_max", NCHW, GREATEST)},
    {UNSIGNED_POOLING_ROW("pooling_nhwc_max_unsigned", NHWC, "arith.maxui")},
    {UNSIGNED_POOLING_ROW("pooling_nhwc_min_unsigned", NHWC, "arith.minui")},
};

DEFINE_FAMILY(linalg_windows);
