// Programs of MLIR's own dialects.
#include "dialects/common/family.h"
#include "dialects/common/older_attrs.h"

WeightedElems common_elems(Arena *arena) {
  static const int float_weights[FORMAT_COUNT] = {
      [FORMAT_F32] = 60, [FORMAT_F64] = 12, [FORMAT_F16] = 12, [FORMAT_BF16] = 16};
  static const struct {
    uint8_t width, weight;
  } integers[] = {{1, 12}, {2, 2}, {4, 3}, {8, 18}, {16, 8}, {32, 40}, {64, 20}};
  WeightedElems elems = {0};
  for (int i = 0; i < COUNT_OF(integers); i++)
    PUSH(arena, elems.at, elems.count,
         (WeightedElem){ELEM_I(integers[i].width), integers[i].weight});
  for (int format = 0; format < FORMAT_COUNT; format++)
    PUSH(arena, elems.at, elems.count,
         (WeightedElem){elem_float(format), float_weights[format] ? float_weights[format] : 1});
  return elems;
}

static WeightedElems upstream_elems(Arena *arena) {
  static const uint8_t odd_widths[] = {3, 7, 13, 24, 33, 63};
  WeightedElems elems = common_elems(arena);
  PUSH(arena, elems.at, elems.count, (WeightedElem){ELEM_IDX, 25});
  for (int i = 0; i < COUNT_OF(odd_widths); i++)
    PUSH(arena, elems.at, elems.count, (WeightedElem){ELEM_I(odd_widths[i]), 1});
  return elems;
}

// The Elementwise trait, and the descriptions of the tensor and linalg ops, make a mismatch
// undefined. Upstream's sizes and offsets may be operands, and folding learns nothing of an
// argument. An op that only reads a tensor, as `tensor.dim` does, has no type in which a mismatch
// could show.
static bool may_learn_sizes(const Op *op) {
  bool is_fed = false, takes_index = false;
  for (int i = 0; i < op->operands.count; i++) {
    is_fed |= op->operands.at[i]->op != NULL;
    takes_index |= operand_type(op, i)->elem.kind == ELEM_INDEX;
  }
  return is_fed && result_type(op, 0)->kind & (TYPE_TENSOR | TYPE_MEMREF) &&
         (op_has_dynamic_type(op) || takes_index);
}

#define ON(type, op) "func.func @main(%x: " type ") {\n  %y = " op "\n  func.return\n}\n"

const Language upstream_language = {
    "upstream",
    IN_UPSTREAM,
    "arith.constant",
    .samples =
        CASES(ON("i32", "arith.addi %x, %x : i32"), ON("f32", "math.absf %x : f32"),
              ON("index", "index.add %x, %x"), ON("index", "tensor.empty(%x) : tensor<?xf32>"),
              ON("f32", "vector.broadcast %x : f32 to vector<2xf32>")),
    .kinds = TYPE_DATA,
    .features = FEATURES_ALL & ~(FEATURE_BOUNDS | FEATURE_LOOSE_RESULTS),
    .elems = upstream_elems,
    .weight = 4,
    .comes_with_framework = true,
    .rank_0_percent = 3,
    .idiom_percent = 12,
    .has_loose_passes = true,
    .regions_capture = true,
    .upgrade = upgrade_older_attrs,
    .may_hide_mismatch = may_learn_sizes};
