// Programs of StableHLO, with CHLO and Enzyme.
#include "dialects/common/family.h"
#include "dialects/stablehlo/models.h"
#include "dialects/stablehlo/quantized.h"

static WeightedElems hlo_elems(Arena *arena) {
  WeightedElems elems = common_elems(arena);
  for (int i = 0, count = elems.count; i < count; i++) {
    WeightedElem signless = elems.at[i];
    if (elem_in(signless.elem, CLASS_SINT))
      PUSH(arena, elems.at, elems.count,
           (WeightedElem){ELEM_UI(signless.elem.width), signless.weight / 3 + 1});
  }
  PUSH(arena, elems.at, elems.count, (WeightedElem){elem_complex(ELEM_F32), 12});
  PUSH(arena, elems.at, elems.count, (WeightedElem){elem_complex(ELEM_F64), 6});
  return elems;
}

// StableHLO spec, "Shape mismatches": sizes that disagree at run time are undefined behaviour,
// which refinement may expose as a type error, even in code that is never reached.
static bool has_run_time_sizes(const Op *op) {
  FOR_EACH_BLOCK (block, op)
    if (block->last && op_has_dynamic_type(block->last))
      return true;
  return op_has(op, OP_TAKES_SIZES) || op_has_dynamic_type(op);
}

// StableHLO spec, (C2) of `while` and `if`, and (C3) of `case`: the body and every branch give the
// types of the results, though a run need not enter them.
static bool regions_give_result_shapes(const Op *op, const ValueMap *values) {
  bool is_loop = op_is(op, "stablehlo.while");
  if (!is_loop && !op_is(op, "stablehlo.if") && !op_is(op, "stablehlo.case"))
    return true;
  for (int region = is_loop; region < op->region_count; region++) {
    Values given = op->regions[region]->last->operands;
    for (int i = 0; i < given.count; i++) {
      const Tensor *seen = value_map_get(values, given.at[i]);
      const Tensor *result = value_map_get(values, op->results.at[i]);
      const Type *type = seen ? seen->type : given.at[i]->type;
      TRY(type->kind != TYPE_TENSOR ||
          (type_is_static(type) && type_compatible(type, result->type)));
    }
  }
  return true;
}

const Language hlo_language = {
    "hlo",
    IN_HLO,
    "stablehlo.constant",
    CASES("chlo.constant", "chlo.constant", "arith.constant"),
    .effect = "stablehlo.custom_call",
    .samples = CASES("func.func @main(%x: tensor<f32>) {\n"
                     "  %y = stablehlo.sine %x : tensor<f32>\n  func.return\n}\n"),
    .kinds = TYPE_TENSOR,
    .features = FEATURES_ALL & ~(FEATURE_SCALABLE | FEATURE_BUFFERS),
    .elems = hlo_elems,
    .weight = 4,
    .rank_0_percent = 15,
    .idiom_percent = 35,
    .lacks_poison = true,
    .shape_interned = shape_quantized,
    .evaluate_interned = evaluate_quantized,
    .model = gen_model,
    .may_hide_mismatch = has_run_time_sizes,
    .run_shows_sizes = regions_give_result_shapes};
